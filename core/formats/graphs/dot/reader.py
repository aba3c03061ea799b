"""What DOT's statements mean, as Graphviz has it: defaults hold from where they stand to the end of their subgraph."""

import html
import re
import sys
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise, product

from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_ROADS
from lootpath.core.formats import networks
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.graphs.attributed import MOST_DEFAULTS, Graph, Node, Values, too_many_defaults
from lootpath.core.formats.graphs.dot.syntax import Defaults, Id, Path, Root, Subgraph, parse
from lootpath.core.formats.graphs.drops import flipped, read_drops
from lootpath.core.formats.text.source import Source

_ESCAPE = re.compile(r"\\([\\nlrNG])|&#([0-9]{1,7});|&#?\w{1,20};")
_LONGEST = 100
"""Characters of a name that a label takes in, since it may do so any number of times."""


def read_dot(source: Source, job: Job) -> Loaded:
    return read_drops(map(_Reader(source, job).graph, parse(source, job)), "dot", source, job)


@dataclass
class _Scope:
    """A graph or subgraph. One with a name can be opened again."""

    parent: "_Scope | None" = None
    defaults: dict[str, Values] = field(default_factory=dict)
    members: dict[str, None] = field(default_factory=dict)
    children: "dict[str, _Scope]" = field(default_factory=dict)


class _Reader:
    def __init__(self, source: Source, job: Job) -> None:
        self._source, self._job = source, job
        self._multiplied = 0
        """Edges between groups, in the whole file. A short text can state a great many."""

    def graph(self, root: Root) -> Graph:
        self._root, self._graph = root, Graph(self._source.place, root.at, is_drawing=True)
        self._merged: dict[tuple[str, ...], int] = {}
        scope, name = _Scope(), root.body.name or ""
        self._run(root.body, scope, {"node": {}, "edge": {}})
        values = scope.defaults.get("graph", {})
        self._graph.values = {**values, "label": _shown(values.get("label") or name, "", name)}
        for node in self._graph.nodes.values():
            self._job.check()
            _interpret(node, name)
        return self._graph

    def _run(self, subgraph: Subgraph, scope: _Scope, inherited: dict[str, Values]) -> None:
        defaults = {owner: values | scope.defaults.get(owner, {}) for owner, values in inherited.items()}
        for statement in subgraph.statements:
            self._job.check()
            if isinstance(statement, Defaults):
                scope.defaults.setdefault(statement.owner, {}).update(statement.values)
                if statement.owner in defaults:
                    defaults[statement.owner] = self._joined(defaults[statement.owner], statement.values, statement.at)
            else:
                self._path(statement, scope, defaults)

    def _joined(self, old: Values, new: Values, at: int) -> Values:
        if len(joined := old | new if new else old) > MOST_DEFAULTS:
            raise too_many_defaults(self._source.place(at))
        return joined

    def _path(self, path: Path, scope: _Scope, defaults: dict[str, Values]) -> None:
        groups = [self._group(end, scope, defaults) for end in path.ends]
        if not path.links:
            for id in path.ends[0] if isinstance(path.ends[0], list) else ():
                node = self._graph.nodes[_key(id)]
                node.values = self._joined(node.values, path.values, id.at)
                node.at = id.at if path.values else node.at
            return
        values = self._joined(defaults["edge"], path.values, path.links[0].at)
        for link, (tails, heads) in zip(path.links, pairwise(groups), strict=True):
            if (count := len(tails) * len(heads)) > 1:
                self._multiplied += count
                if self._multiplied > MAX_ROADS:
                    raise networks.too_many_roads(self._source.place(link.at))
            for tail, head in product(tails, heads) if count else ():
                self._edge(link, tail, head, values, path.values)

    def _group(self, end: list[Id] | Subgraph, scope: _Scope, defaults: dict[str, Values]) -> Collection[str]:
        if isinstance(end, Subgraph):
            inner = _Scope(scope) if end.name is None else scope.children.setdefault(end.name, _Scope(scope))
            self._run(end, inner, defaults)
            return inner.members
        keys = [*map(_key, end)]
        for id, key in zip(end, keys, strict=True):
            if key not in self._graph.nodes:
                self._graph.add_node(id.at, key, defaults["node"])
            holder = scope
            while holder.parent and key not in holder.members:
                holder.members[key] = None
                holder = holder.parent
        return keys

    def _edge(self, link: Id, tail: str, head: str, values: Values, stated: Values) -> None:
        """In a strict graph, or with the same `key`, an edge that is stated again is the same edge."""
        self._job.check()
        edges = self._graph.edges
        if self._root.strict or "key" in stated:
            ends = [tail, head] if self._root.directed else sorted((tail, head))
            number = self._merged.setdefault((*ends, "" if self._root.strict else stated["key"]), len(edges))
            if number < len(edges):
                edges[number] = edges[number]._replace(values=self._joined(edges[number].values, stated, link.at))
                return
        self._graph.add_edge(
            link.at, tail, head, values, link.text == "->" and values.get("dir") not in ("both", "none")
        )


def _key(id: Id) -> str:
    """DOT allows an empty name, as for the start of an automaton, and a region needs one."""
    return id.text or '""'


def _interpret(node: Node, graph_name: str) -> None:
    """Give a node the name that Graphviz shows, and its position."""
    node.name = _shown(node.name, "", "") or node.name
    if node.values.keys().isdisjoint(("label", "pos")):
        return  # and it goes on sharing the defaults
    values = node.values = dict(node.values)
    label = values.pop("label", "")
    if label not in ("", "\\N") and not ("record" in values.get("shape", "") and "|" in label):
        values["label"] = _shown(label, node.name, graph_name)
    if position := values.pop("pos", ""):
        x, comma, rest = position.removesuffix("!").partition(",")
        values.update({"x": x, "y": flipped(rest.partition(",")[0])} if comma else {"pos": position})


def _shown(label: str, node_name: str, graph_name: str) -> str:
    """A label on one line, without its escapes and entities."""

    def meaning(escape: re.Match[str]) -> str:
        if escape[1]:
            return {"\\": "\\", "N": node_name[:_LONGEST], "G": graph_name[:_LONGEST]}.get(escape[1], " ")
        return chr(int(escape[2])) if escape[2] and int(escape[2]) <= sys.maxunicode else html.unescape(escape[0])

    return _ESCAPE.sub(meaning, label)
