"""From graphs with attributes to drops: the one path for every graph tool's format."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_COORDINATE, MAX_PUZZLES, too_many
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats import networks
from lootpath.core.formats.format import Loaded, NeedsChoice
from lootpath.core.formats.graphs.attributed import Graph
from lootpath.core.formats.graphs.length_choice import LengthChoice, choose_length
from lootpath.core.formats.networks import LENGTH_NAMES, column_key
from lootpath.core.formats.tables.decimals import DecimalReader
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle


def read_drops(graphs: Iterable[Graph], format: str, source: Source, job: Job) -> Loaded:
    """A drop for each graph."""
    maker = _Maker(source, job)
    puzzles: list[Puzzle] = []
    for graph in graphs:
        if len(puzzles) == MAX_PUZZLES:
            raise too_many(tr("the number of puzzles"), MAX_PUZZLES, graph.locate(graph.at))
        puzzles.append(maker.drop(graph))
    assumed = networks.assumptions(
        source, no_items=maker.no_items, one_way=maker.one_way, rounded=maker.lengths.rounded
    )
    return Loaded(puzzles, format, source.notices([*dict.fromkeys(maker.messages), *assumed]))


class _Maker:
    """Makes the drops of one file, and gathers what there is to say of them."""

    def __init__(self, source: Source, job: Job) -> None:
        self._source, self._job = source, job
        self.messages: list[str] = []
        self.no_items = self.one_way = 0
        self.lengths = DecimalReader(None)

    def drop(self, graph: Graph) -> DropPuzzle:
        self.one_way += graph.one_way
        given = {name: text for name, text in graph.values.items() if text}
        reach = given.get(_named(given, "range"))
        choice = choose_length(graph, self._source, reach is None, self._job)
        puzzle = self._with_regions(self._roads(graph, choice), graph)
        title = given.get(_named(given, "title", "name", "label"), "")
        puzzle = replace(puzzle, title=_whole_characters(title, graph, graph.at))
        self.messages += graph.remarks
        if reach is None or self._source.options.range is not None:
            return networks.with_range(puzzle, self._source, choice.preview)
        try:
            return replace(puzzle, range=self.lengths.length(reach.strip()))
        except LootpathError as error:
            raise graph.error(tr("{what}: {fault}", what=tr("the range"), fault=error.message), graph.at) from None

    def _note_unused(self, names: set[str]) -> None:
        if names:
            listed = ", ".join(map(quote, sorted(names)[:10]))
            message = trn("attribute {names} is not used", "attributes {names} are not used", len(names), names=listed)
            self.messages.append(message)

    def _roads(self, graph: Graph, choice: LengthChoice) -> DropPuzzle:
        attribute, chosen = choice.attribute, self._source.options.length_column is not None
        if attribute is not None and not chosen and column_key(attribute) not in LENGTH_NAMES:
            self.messages.append(tr("column {name} was read as the length", name=quote(attribute)))
        self._note_unused(choice.unused)
        index, roads, unmeasured = {id: number for number, id in enumerate(graph.nodes)}, networks.RoadList(), 0
        for batch in self._job.pieces(len(graph.edges), 4096):
            for at, first, second, values in graph.edges[batch]:
                if first not in index or second not in index:
                    missing = quote(second if first in index else first)
                    raise graph.error(tr("there is no node {name}; expected the id of one", name=missing), at)
                text = "" if attribute is None else values.get(attribute, "").strip()
                unmeasured += not text
                try:
                    length = self.lengths.length(text.removesuffix(choice.unit).rstrip()) if text else UNIT
                except LootpathError as error:
                    raise _bad_length(error, graph, at, choice, chosen) from None
                roads.add(index[first], index[second], length)
        if unmeasured and not (chosen and attribute is None):
            message = trn(
                "1 road has no length given, and counts as 1",
                "{count} roads have no length given, and count as 1 each",
                unmeasured,
            )
            self.messages.append(message)
        return roads.puzzle(list(index))

    def _with_regions(self, puzzle: DropPuzzle, graph: Graph) -> DropPuzzle:
        nodes = list(graph.nodes.values())
        attributes = dict.fromkeys(name for node in nodes for name, text in node.values.items() if text)
        label = _named(attributes, "label", "name", "maintext")
        count = _named(attributes, "items", "item", "itemcount", "loot")
        axes = _named(attributes, "x", "positionx"), _named(attributes, "y", "positiony")
        self._note_unused(attributes.keys() - {label, count, *axes})
        names = tuple(node.values.get(label, "").strip() or node.name for node in nodes)
        if len(set(names)) < len(names):
            self.messages.append(tr("some labels are repeated, so the regions are named by their ids"))
            names = tuple(node.name for node in nodes)
            names = names if len(set(names)) == len(names) else puzzle.names
        items, xy = puzzle.items.copy(), puzzle.xy.copy()
        for number, node in enumerate(nodes):
            self._job.check()
            _whole_characters(names[number], graph, node.at)
            amount, x, y = (node.values.get(name, "").strip() for name in (count, *axes))
            self.no_items += not amount
            try:
                if amount:
                    items[number] = DecimalReader(".").whole(amount)
                if x and y and not x.lower() == y.lower() == "nan":
                    xy[number] = _coordinate(x), _coordinate(y)
            except LootpathError as error:
                message = tr("{what}: {fault}", what=quote(names[number]), fault=error.message)
                raise graph.error(message, node.at) from None
        placed = xy[~np.isnan(xy[:, 0])]
        if len(placed) > 1 and np.ptp(placed, axis=0).max() < 4 * math.sqrt(len(placed)):
            self.messages.append(tr("the positions are very close together; the automatic layout would spread them"))
        return replace(puzzle, names=names, items=items, xy=xy)


def _named(names: Iterable[str], *wanted: str) -> str:
    """The attribute that has one of these names, in any case; or else a name that none has."""
    return next((name for each in wanted for name in names if column_key(name) == each), "\0")


def _bad_length(error: LootpathError, graph: Graph, at: Any, choice: LengthChoice, chosen: bool) -> LootpathError:
    message, attribute = tr("a road's length: {fault}", fault=error.message), choice.attribute or ""
    if chosen:
        return graph.error(message, at)
    message = tr(
        "{fault}; if {name} is not the length, --length-column chooses another, and 'none' makes every road 1",
        fault=message,
        name=quote(attribute),
    )
    if column_key(attribute) in LENGTH_NAMES:
        return graph.error(message, at)
    return NeedsChoice(message, graph.locate(at), choice.preview)


def _whole_characters(text: str, graph: Graph, at: Any) -> str:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        message = tr("found {text}, which is half of a character; expected whole ones", text=quote(text[error.start]))
        raise graph.error(message, at) from None
    return text


def _coordinate(text: str) -> float:
    with suppress(ValueError):
        if abs(value := float(text)) <= MAX_COORDINATE:
            return value
    message = tr("found {text}; expected a coordinate within {most:,} of 0", text=quote(text), most=MAX_COORDINATE)
    raise LootpathError(message)


def flipped(y: str) -> str:
    """A coordinate that grows upwards, as one that grows downwards. What is no number is left to be refused."""
    try:
        return repr(0 - float(y))
    except ValueError:
        return y
