"""GML, through NetworkX.

Left to itself, NetworkX reads `1e-05` as 1, refuses repeated edges, reorders the rest and tells no places. So it is
given one tidied word a line: values in quotes, attributes under stand-in names, and each node's and edge's offset.
"""

import re
from collections.abc import Iterator
from typing import Any

import networkx

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS, MAX_ROADS
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import networks
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.graphs.attributed import DEEPEST, Graph, Values, too_deep
from lootpath.core.formats.graphs.drops import read_drops
from lootpath.core.formats.text.source import Source

_WORD = re.compile(r'#.*|"[^"]*"|[^\s\[\]"]+|\S')
_KEY = re.compile(r"[^\W\d][\w.-]*")
_STRUCTURE = {
    (): ("graph",),
    ("graph",): ("node", "edge"),
    ("graph", "node"): ("id",),
    ("graph", "edge"): ("source", "target"),
}
"""The keys that NetworkX needs, by the lists that they stand in."""
_DRAWN = {"graphics": {"x": "x", "y": "y"}, "LabelGraphics": {"text": "label"}}
"""What is taken from a drawing's lists, and as which attribute."""


def read_gml(source: Source, job: Job) -> Loaded:
    words = _Words(source, job)
    try:
        read = networkx.parse_gml(words.tidied(), label=None)
    except (networkx.NetworkXError, AttributeError, TypeError, ValueError) as error:
        raise words.fault(error) from None
    graph = Graph(source.place, read.graph["at"], words.values(read.graph))
    for id, node in read.nodes(data=True):
        job.check()
        graph.add_node(node["at"], str(id), words.values(node))
    directed = graph.values.get("directed", "0")
    for first, second, edge in sorted(read.edges(data=True), key=lambda edge: edge[2]["at"]):
        job.check()
        values = words.values(edge)
        graph.add_edge(edge["at"], str(first), str(second), values, values.pop("directed", directed) != "0")
    return read_drops([graph], "gml", source, job)


class _Words:
    def __init__(self, source: Source, job: Job) -> None:
        self._source, self._job = source, job
        self._stand_ins: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._starts: dict[str, list[int]] = {"graph": [], "node": [], "edge": []}

    def tidied(self) -> Iterator[str]:
        source, key = self._source, ""
        inside: tuple[str, ...] = ()
        self._job.begin(tr("Reading"), len(source.text))
        for count, match in enumerate(_WORD.finditer(source.text)):
            word, at = match[0], match.start()
            if not count % 1024:
                self._job.report(at)
            if word[0] == "#":
                continue
            if key:
                needed = key in _STRUCTURE.get(inside, ())
                is_list = key in self._starts if needed else word == "["
                if word in ("]", '"') or is_list != (word == "["):
                    raise source.unexpected(word, "'['" if is_list else tr("a value for {name}", name=quote(key)), at)
                yield key if needed else self._stand_in(key)
                yield self._opening(key, at) if needed and is_list else word if is_list else _value(word)
                inside, key = (*inside, key) if is_list else inside, ""
                if len(inside) > DEEPEST:
                    raise too_deep(source.place(at))
            elif word == "]" and inside:
                inside = inside[:-1]
                yield word
            elif _KEY.fullmatch(word):
                key = word
            else:
                raise source.unexpected(word, tr("the name of an attribute"), at)
        if key or inside or not self._starts["graph"]:
            raise source.cut_short("']'" if inside else "'graph ['")

    def _stand_in(self, key: str) -> str:
        if key not in self._stand_ins:
            self._stand_ins[key] = f"k{len(self._names)}"
            self._names[self._stand_ins[key]] = key
        return self._stand_ins[key]

    def _opening(self, key: str, at: int) -> str:
        self._starts[key].append(at)
        if len(self._starts["graph"]) > 1:
            raise self._source.error(tr("a second graph starts here; expected one in a file"), at)
        if len(self._starts["node"]) > MAX_REGIONS:
            raise networks.too_many_regions(self._source.place(at))
        if len(self._starts["edge"]) > MAX_ROADS:
            raise networks.too_many_roads(self._source.place(at))
        return f"[ at {at}" + " directed 1 multigraph 1" * (key == "graph")

    def values(self, read: dict[str, Any]) -> Values:
        values: Values = {}
        for name, value in self._named(read):
            if name not in _DRAWN:
                values[name] = _text(value) or values.get(name, "")
                continue
            for drawing in value if isinstance(value, list) else [value]:
                for part, text in self._named(drawing) if isinstance(drawing, dict) else ():
                    if attribute := _DRAWN[name].get(part):
                        values[attribute] = values.get(attribute) or _text(text)
        return values

    def _named(self, read: dict[str, Any]) -> list[tuple[str, Any]]:
        return [(self._names[key], value) for key, value in read.items() if key in self._names]

    def fault(self, error: Exception) -> LootpathError:
        """NetworkX's complaint in our words, at the node or edge that it counts up to."""
        said, source = str(error), self._source
        if match := re.match(r"(node|edge) #(\d+) has (?:no '(\w+)'|undefined \w+ .(.*).$)", said):
            at = self._starts[match[1]][int(match[2])]
            if match[3]:
                return source.error(tr("this has no {name}; expected one", name=quote(match[3])), at)
            return source.error(tr("there is no node {name}; expected the id of one", name=quote(match[4])), at)
        if match := re.match(r"node id .(.*). is duplicated", said):
            message = tr(
                "found the name {name} again, or an empty one; expected each region once", name=quote(match[1])
            )
        else:
            message = tr("this is not valid {format}: {reason}", format="GML", reason=quote(said, 100))
        return LootpathError(message, Place(source.name))


def _value(word: str) -> str:
    """NetworkX takes only one line of text."""
    text = " ".join(filter(None, map(str.strip, word.strip('"').splitlines())))
    return f'"{text}"'


def _text(value: Any) -> str:
    """A list, or an attribute that is given twice, is neither a number nor a name."""
    return value if isinstance(value, str) else "[…]"
