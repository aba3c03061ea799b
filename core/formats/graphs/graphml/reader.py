"""From GraphML's nodes and edges to drops, one for each graph."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_COORDINATE, MAX_PUZZLES, MAX_REGIONS, MAX_ROADS, too_many
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats import networks
from lootpath.core.formats.format import Loaded, Preview
from lootpath.core.formats.graphs.graphml import precheck_size
from lootpath.core.formats.graphs.graphml.parser import Element, GraphMLParser
from lootpath.core.formats.networks import LENGTH_NAMES, column_key, names_length
from lootpath.core.formats.tables.decimals import DecimalReader
from lootpath.core.formats.tables.table import is_number, looks_like_amount
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle

_SAMPLE_EDGES = 20

_Edge = tuple[int, int, str, str, dict[str, str]]
"""An edge's line, column, ends and values. That is less than its element, since there may be a million."""


def _named(names: dict[str, None], *wanted: str) -> str:
    """The attribute that has one of these names, in any case; or an empty name, which none has."""
    return next((name for each in wanted for name in names if column_key(name) == each), "")


class _Reader:
    def __init__(self, source: Source, job: Job) -> None:
        self._source, self._job = source, job
        self.parser = GraphMLParser(source, self._take)
        self.puzzles: list[Puzzle] = []
        self.messages: list[str] = []
        self.no_items = self.one_way = 0
        self.lengths = DecimalReader(".")
        self._nodes: dict[str, Element] = {}
        self._edges: list[_Edge] = []

    def _error(self, message: str, line: int, column: int) -> LootpathError:
        return LootpathError(message, self.parser.place(line, column))

    def _fault(self, what: str, error: LootpathError, element: Element) -> LootpathError:
        return self._error(tr("{what}: {fault}", what=what, fault=error.message), element.line, element.column)

    def _take(self, element: Element) -> None:
        attributes, where = element.attributes, (element.line, element.column)
        if element.tag == "node":
            if not (name := attributes.get("id", "")) or name in self._nodes:
                message = tr(
                    "found the name {name} again, or an empty one; expected each region once", name=quote(name)
                )
                raise self._error(message, *where)
            if len(self._nodes) == MAX_REGIONS:
                raise networks.too_many_regions(self.parser.place(*where))
            self._nodes[name] = element
        elif element.tag == "edge":
            if len(self._edges) == MAX_ROADS:
                raise networks.too_many_roads(self.parser.place(*where))
            self._edges.append((*where, attributes.get("source", ""), attributes.get("target", ""), element.values))
            self.one_way += (
                attributes["directed"] in ("true", "1") if "directed" in attributes else self.parser.directed
            )
        elif len(self.puzzles) == MAX_PUZZLES:
            raise too_many(tr("the number of puzzles"), MAX_PUZZLES, self.parser.place(*where))
        else:
            self.puzzles.append(self._graph(element))
            self._nodes, self._edges = {}, []

    def _graph(self, graph: Element) -> DropPuzzle:
        names = dict.fromkeys(graph.values)
        length, preview = self._length_attribute(needs_range=not _named(names, "range"))
        puzzle = self._with_regions(self._roads(length))
        puzzle = replace(puzzle, title=graph.values.get(_named(names, "title", "name"), ""))
        if (reach := graph.values.get(_named(names, "range"))) is None:
            return networks.with_range(puzzle, self._source, preview)
        try:
            return replace(puzzle, range=self.lengths.length(reach.strip()))
        except LootpathError as error:
            raise self._fault(tr("the range"), error, graph) from None

    def _length_attribute(self, needs_range: bool) -> tuple[str | None, Preview]:
        firsts: dict[str, str] = {}
        for *_, values in self._edges:
            if not values.keys() <= firsts.keys():
                firsts = values | firsts
        numeric = [name for name in firsts if self._is_numeric(name, firsts[name]) and column_key(name) != "id"]
        likely = [name for name in firsts if names_length(name, name in numeric)] or numeric
        first_edges = self._edges[: networks.PREVIEW_ROWS]
        rows = tuple((a, b, *(values.get(name, "") for name in firsts)) for _, _, a, b, values in first_edges)
        if (length := self._source.options.length_column) is not None and self._edges:
            matches = (
                [length] if length in firsts else [name for name in firsts if name.casefold() == length.casefold()]
            )
            if not matches:
                raise networks.no_such_column(self._source, length, list(firsts))
            likely = matches[:1]
        preview = Preview((tr("From"), tr("To"), *firsts), rows, tuple(dict.fromkeys(likely + numeric)), needs_range)
        if len(likely) > 1:
            raise networks.choose_length(self._source, preview)
        if likely and length is None and column_key(likely[0]) not in LENGTH_NAMES:
            self.messages.append(tr("column {name} was read as the length", name=quote(likely[0])))
        self._note_unused(firsts.keys() - set(likely))
        return next(iter(likely), None), preview

    def _is_numeric(self, name: str, first: str) -> bool:
        """Whether an attribute holds numbers: its first value or half of its first few do. A slip is then refused."""
        numbers = [is_number(values[name].strip()) for *_, values in self._edges[:_SAMPLE_EDGES] if name in values]
        return is_number(first.strip()) or (looks_like_amount(first) and 2 * sum(numbers) >= len(numbers) > 0)

    def _note_unused(self, names: set[str]) -> None:
        if names:
            listed = ", ".join(map(quote, sorted(names)[:10]))
            message = trn("attribute {names} is not used", "attributes {names} are not used", len(names), names=listed)
            self.messages.append(message)

    def _roads(self, attribute: str | None) -> DropPuzzle:
        index, roads, unmeasured = {name: number for number, name in enumerate(self._nodes)}, networks.RoadList(), 0
        for done, (line, column, first, second, values) in enumerate(self._edges):
            if not done % 4096:
                self._job.check()
            if first not in index or second not in index:
                missing = quote(second if first in index else first)
                raise self._error(tr("there is no node {name}; expected the id of one", name=missing), line, column)
            text = None if attribute is None else values.get(attribute)
            unmeasured += text is None
            try:
                roads.add(index[first], index[second], UNIT if text is None else self.lengths.length(text.strip()))
            except LootpathError as error:
                raise self._error(tr("a road's length: {fault}", fault=error.message), line, column) from None
        if unmeasured:
            message = trn(
                "1 road has no length given, and counts as 1",
                "{count} roads have no length given, and count as 1 each",
                unmeasured,
            )
            self.messages.append(message)
        return roads.puzzle(list(index))

    def _with_regions(self, puzzle: DropPuzzle) -> DropPuzzle:
        nodes = list(self._nodes.values())
        attributes = dict.fromkeys(name for node in nodes for name in node.values)
        label, count = _named(attributes, "label", "name"), _named(attributes, "items", "item", "itemcount", "loot")
        axes = _named(attributes, "x"), _named(attributes, "y")
        self._note_unused(attributes.keys() - {label, count, *axes})
        names = tuple(node.values.get(label, "").strip() or node.attributes["id"] for node in nodes)
        if len(set(names)) < len(names):
            self.messages.append(tr("some labels are repeated, so the regions are named by their ids"))
            names = puzzle.names
        items, xy = puzzle.items.copy(), puzzle.xy.copy()
        for number, node in enumerate(nodes):
            try:
                if count in node.values:
                    items[number] = DecimalReader(".").whole(node.values[count].strip())
                self.no_items += count not in node.values
                if all(axis in node.values for axis in axes):
                    xy[number] = [_coordinate(node.values[axis]) for axis in axes]
            except LootpathError as error:
                raise self._fault(quote(names[number]), error, node) from None
        placed = xy[~np.isnan(xy[:, 0])]
        if len(placed) > 1 and np.ptp(placed, axis=0).max() < 4 * math.sqrt(len(placed)):
            self.messages.append(tr("the positions are very close together; the automatic layout would spread them"))
        return replace(puzzle, names=names, items=items, xy=xy)


def _coordinate(text: str) -> float:
    with suppress(ValueError):
        if abs(value := float(text)) <= MAX_COORDINATE:
            return value
    message = tr("found {text}; expected a coordinate within {most:,} of 0", text=quote(text), most=MAX_COORDINATE)
    raise LootpathError(message)


def read_graphml(source: Source, job: Job) -> Loaded:
    precheck_size(source.text, source.name, job)
    reader = _Reader(source, job)
    reader.parser.run(job)
    if not reader.puzzles:
        raise source.cut_short("'<graph>'")
    if reader.parser.nested:
        reader.messages.append(tr("graphs inside nodes were read as part of the graph around them"))
    assumed = networks.assumptions(
        source, no_items=reader.no_items, one_way=reader.one_way, rounded=reader.lengths.rounded
    )
    return Loaded(reader.puzzles, "graphml", source.notices([*dict.fromkeys(reader.messages), *assumed]))
