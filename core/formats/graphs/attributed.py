"""Nodes and edges with attributes: what every graph tool's file is read into, before it becomes a drop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.limits import MAX_REGIONS, MAX_ROADS, too_many
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import networks

DEEPEST = 100
MOST_DEFAULTS = 1000
"""Defaults are copied to every node or edge, so without a limit the work could grow as the square of the file."""

Values = dict[str, str]
"""Attributes by name, as they are written. A blank one counts as absent. Several edges may share one such table."""


@dataclass(slots=True)
class Node:
    at: Any
    values: Values
    name: str
    """What it is called unless it has a label."""


class Edge(NamedTuple):
    at: Any
    source: str
    target: str
    values: Values


@dataclass
class Graph:
    locate: Callable[[Any], Place]
    """Turns an `at`, which is whatever the reader keeps cheaply, into a place."""
    at: Any
    values: Values = field(default_factory=dict)
    nodes: dict[str, Node] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    one_way: int = 0
    remarks: list[str] = field(default_factory=list)
    """What the reader has to say of it."""
    is_drawing: bool = False
    """In a drawing, an edge's label is as likely to be the length as its weight, which may only steer the layout."""
    trusts_lone_number: bool = False
    """Whether the edges' only number is their length under nearly any name, as scripts that read GraphML rely on."""

    def error(self, message: str, at: Any) -> LootpathError:
        return LootpathError(message, self.locate(at))

    def add_node(self, at: Any, id: str, values: Values) -> Node:
        if not id or id in self.nodes:
            message = tr("found the name {name} again, or an empty one; expected each region once", name=quote(id))
            raise self.error(message, at)
        if len(self.nodes) == MAX_REGIONS:
            raise networks.too_many_regions(self.locate(at))
        self.nodes[id] = Node(at, values, id)
        return self.nodes[id]

    def add_edge(self, at: Any, source: str, target: str, values: Values, one_way: bool) -> None:
        """Its ends may be added later."""
        if len(self.edges) == MAX_ROADS:
            raise networks.too_many_roads(self.locate(at))
        self.edges.append(Edge(at, source, target, values))
        self.one_way += one_way


def too_many_defaults(place: Place) -> LootpathError:
    return too_many(tr("the number of attributes with a default"), MOST_DEFAULTS, place)


def too_deep(place: Place) -> LootpathError:
    return LootpathError(tr("elements are nested too deeply; the limit is {most}", most=DEEPEST), place)
