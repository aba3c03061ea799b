"""DOT's grammar, for Lark's LALR parser, and the statements that it yields."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_ROADS
from lootpath.core.base.translation import tr
from lootpath.core.formats import networks
from lootpath.core.formats.graphs.attributed import DEEPEST, Values, too_deep
from lootpath.core.formats.text.source import Source

# Graphviz splits `2nd` into `2` and `nd`, with a warning. Here a NUMBER may not run into a word, so that is refused.
_GRAMMAR = r"""
start: graph+
graph: [STRICT] (GRAPH | DIGRAPH) [id] body
body: _OPEN (_statement ";"?)* _CLOSE
_statement: defaults | setting | path
defaults: (GRAPH | NODE | EDGE) attributes
setting: id "=" id
path: _end (LINK _end)* [attributes]
_end: nodes | subgraph
nodes: node ("," node)*
node: id (":" id)~0..2
subgraph: ["subgraph"i [id]] body
attributes: ("[" (id "=" id ("," | ";")?)* "]")+
id: WORD | NUMBER | HTML | QUOTED ("+" QUOTED)*

STRICT: "strict"i
GRAPH: "graph"i
DIGRAPH: "digraph"i
NODE: "node"i
EDGE: "edge"i
_OPEN: "{"
_CLOSE: "}"
LINK: /-[->]/
WORD: /[^\x00-@\[-^`{-\x7f][^\x00-\/:-@\[-^`{-\x7f]*/
NUMBER: /-?(?:\.[0-9]++|[0-9]++\.?+[0-9]*+)(?![\w.])/
QUOTED: /"(?:[^"\\]++|\\.)*+"/s
HTML: /<(?:[^<>]++|<(?:[^<>]++|<[^<>]*+>)*+>)*+>/
%ignore /\s+|(?:#|\/\/)[^\n]*|\/\*.*?\*\//s
"""
_LONGEST_VALUE = 1000
"""Characters that are read of a node's or edge's attribute, since one value may be given to all of them."""


class Id(NamedTuple):
    text: str
    at: int


@dataclass(slots=True)
class Defaults:
    at: int
    owner: str
    """`graph`, `node` or `edge`."""
    values: Values


@dataclass(slots=True)
class Subgraph:
    name: str | None
    statements: "list[Defaults | Path]"


@dataclass(slots=True)
class Path:
    """Edges from each end to the next. With one end, it states nodes or a subgraph."""

    ends: list[list[Id] | Subgraph]
    links: list[Id]
    values: Values


@dataclass(slots=True)
class Root:
    at: int
    strict: bool
    directed: bool
    body: Subgraph


def _plain(token: Token) -> str:
    """An id without its quotes. HTML becomes its text, with entities left in as they are in any label."""
    if token.type == "HTML":
        return " ".join(re.sub(r"<[^<>]*>", " ", re.sub(r"(?i)</?(?:[bius]|su[bp])>", "", token[1:-1])).split())
    if token.type == "QUOTED":
        return re.sub(r"(?s)\\.", lambda escape: {'\\"': '"', "\\\n": ""}.get(escape[0], escape[0]), token[1:-1])
    return str(token)


def _trimmed(values: Values) -> Values:
    return {name: text.strip()[:_LONGEST_VALUE] for name, text in values.items()}


class _Statements(Transformer[Token, list[Root]]):
    """Each method is given the parts of the rule that it is named after."""

    start = body = nodes = list

    def graph(self, parts: list[Any]) -> Root:
        strict, kind, name, statements = parts
        return Root(kind.start_pos, bool(strict), kind.type == "DIGRAPH", self.subgraph([name, statements]))

    def defaults(self, parts: list[Any]) -> Defaults:
        owner = parts[0].lower()
        return Defaults(parts[0].start_pos, owner, parts[1] if owner == "graph" else _trimmed(parts[1]))

    def setting(self, parts: list[Id]) -> Defaults:
        return Defaults(parts[0].at, "graph", self.attributes(parts))

    def path(self, parts: list[Any]) -> Path:
        return Path(parts[:-1:2], [Id(link.value, link.start_pos) for link in parts[1:-1:2]], _trimmed(parts[-1] or {}))

    def node(self, parts: list[Id]) -> Id:
        return parts[0]

    def subgraph(self, parts: list[Any]) -> Subgraph:
        return Subgraph(parts[0] and parts[0].text, parts[-1])

    def attributes(self, parts: list[Id]) -> Values:
        return {name.text: value.text for name, value in zip(parts[::2], parts[1::2], strict=True)}

    def id(self, parts: list[Token]) -> Id:
        return Id("".join(map(_plain, parts)), parts[0].start_pos or 0)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Statements())


def parse(source: Source, job: Job) -> list[Root]:
    parser, depth, links = _parser().parse_interactive(source.text), 0, 0
    job.begin(tr("Reading"), len(source.text))
    try:
        for count, token in enumerate(parser.iter_parse()):
            depth += (token.type == "_OPEN") - (token.type == "_CLOSE")
            links = links + (token.type == "LINK") if depth else 0
            if depth > DEEPEST or links > MAX_ROADS:
                raise (too_deep if depth > DEEPEST else networks.too_many_roads)(source.place(token.start_pos or 0))
            if not count % 1024:
                job.report(token.start_pos or 0)
        roots: list[Root] = parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedCharacters as error:
        raise _unreadable(source, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise source.cut_short(_expected(error.expected)) from None
        raise source.unexpected(error.token, _expected(error.expected), error.token.start_pos) from None
    return roots


def _unreadable(source: Source, offset: int) -> LootpathError:
    found = source.text[offset : offset + 50].split()[0]
    if found.startswith(('"', "<", "/*")):
        return source.error(tr("a quotation or comment starts here; expected it to be closed"), offset)
    return source.unexpected(found, tr("a word, a number, or other text in double quotes"), offset)


def _expected(terminals: set[str]) -> str:
    marks = {"DIGRAPH": "'graph', 'digraph'", "_CLOSE": "'}'", "RSQB": "']'", "_OPEN": "'{'"}
    if "EQUAL" in terminals and "LINK" not in terminals:
        return "'='"
    return (
        ", ".join([tr("a name or a value")] * ("WORD" in terminals) + [marks[t] for t in marks if t in terminals])
        or "'['"
    )
