"""From a level's layers and the meanings of its symbols to a map. The topmost that is not floor wins."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
import numpy as np

from lootpath.core.base.arrays import U8
from lootpath.core.base.errors import NOWHERE, LootpathError
from lootpath.core.base.limits import MAX_AMOUNT, MAX_HP, MAX_LEVEL_CELLS, MAX_PLAYERS, too_many
from lootpath.core.base.translation import tr, trn
from lootpath.core.formats.levels.level import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    NO_SYMBOL,
    Layer,
    Level,
    Thing,
)
from lootpath.core.formats.levels.meanings import MEANINGS, TILE_OF
from lootpath.core.formats.text.numbers import Whole
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle, Player
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, GIVES, LETTERS, Move, look_up
from lootpath.core.model.validate import validate_map
from lootpath.core.puzzles.kind import MAP, kind_named

_ASSUMED_HP = 100
_SLACK = 1e-6
"""In cells. An object that ends on a line of the grid does not reach into the next cell by a rounding error."""

# While layers are stacked, a cell holds its meaning's place in `MEANINGS`.
_PLACE = {meaning: place for place, meaning in enumerate(MEANINGS)}
_FLOOR, _WALL, _FIRST_MARKER, _UNDER_OBJECT = _PLACE["floor"], _PLACE["wall"], len(TILE_OF), 255
_TO_TILE = np.array([*TILE_OF.values(), *[FLOOR] * (256 - len(TILE_OF))], np.uint8)


def _flipped(meaning: str, flips: int) -> int:
    """An arrow points the way that it is seen to, as Tiled flips it: across the diagonal first."""
    if meaning.upper() not in Move.__members__:
        return _PLACE[meaning]
    down, across = Move[meaning.upper()].value[:: -1 if flips & FLIP_DIAGONAL else 1]
    move = Move((-down if flips & FLIP_VERTICAL else down, -across if flips & FLIP_HORIZONTAL else across))
    return _PLACE[move.name.lower()]


_FLIPPED = np.array([[_flipped(meaning, flips) for flips in range(8)] for meaning in MEANINGS], np.uint8)


@dataclass(frozen=True)
class _Marker:
    at: Cell
    meaning: str
    fields: Mapping[str, object] = field(default_factory=dict)

    def number(self, name: str, number: Whole, default: int) -> int:
        return number.parse(str(self.fields.get(name, default)).removesuffix(".0"))


class _Stack:
    def __init__(self, level: Level, by_symbol: U8) -> None:
        self._by_symbol = by_symbol.copy()
        self.top: U8 = np.where(level.empty, self._by_symbol[NO_SYMBOL], np.uint8(_FLOOR))
        self._by_symbol[NO_SYMBOL] = _FLOOR
        self._placed: list[_Marker] = []
        self._outside = self._shrunk = self._under_doors = 0

    def add(self, layer: Layer) -> None:
        if layer.cells is not None:
            meant = self._by_symbol[layer.cells]
            meant = meant if layer.flips is None else _FLIPPED[meant, layer.flips]
            np.copyto(self.top, meant, where=meant != _FLOOR)
        for thing in layer.things:
            if (meant_by_thing := int(_FLIPPED[self._by_symbol[thing.symbol], thing.flips])) != _FLOOR:
                self._put(thing, meant_by_thing)

    def _put(self, thing: Thing, meant: int) -> None:
        row, column = thing.cell
        if MEANINGS[meant].startswith("door"):
            under = self.top[_span(thing.top, thing.bottom, row), _span(thing.left, thing.right, column)]
            self._outside += not under.size
            self._under_doors += under.size
            if self._under_doors > MAX_LEVEL_CELLS:
                raise too_many(tr("the number of cells in all layers"), MAX_LEVEL_CELLS, NOWHERE)
            under[under != _WALL] = meant
        elif not (0 <= row < self.top.shape[0] and 0 <= column < self.top.shape[1]):
            self._outside += 1
        elif meant >= _FIRST_MARKER:
            self.top[row, column] = _UNDER_OBJECT
            self._placed.append(_Marker((row, column), MEANINGS[meant], thing.fields))
        else:
            self.top[row, column] = meant
            self._shrunk += meant == _WALL and max(thing.right - thing.left, thing.bottom - thing.top) >= 2

    def markers(self) -> list[_Marker]:
        """In reading order. Of too many, only enough to show it."""
        places = np.flatnonzero((self.top >= _FIRST_MARKER) & (self.top != _UNDER_OBJECT))[: MAX_PLAYERS + 3]
        cells = (divmod(place, self.top.shape[1]) for place in places.tolist())
        found = [_Marker(cell, MEANINGS[self.top[cell]]) for cell in cells]
        found += [marker for marker in self._placed if self.top[marker.at] == _UNDER_OBJECT]
        return sorted(found, key=lambda marker: marker.at)

    def losses(self) -> Iterator[str]:
        if self._outside:
            yield trn("skipped 1 object outside the map", "skipped {count} objects outside the map", self._outside)
        if covered := sum(bool(self.top[marker.at] != _UNDER_OBJECT) for marker in self._placed):
            yield trn(
                "skipped 1 player or boss that something else covers",
                "skipped {count} players or bosses that something else covers",
                covered,
            )
        if self._shrunk:
            yield trn(
                "1 large object is a wall only in the cell under its centre",
                "{count} large objects are walls only in the cells under their centres",
                self._shrunk,
            )


def _span(start: float, end: float, centre: int) -> slice:
    first, stop = math.floor(start + _SLACK), math.ceil(end - _SLACK)
    return slice(max(0, first), max(0, stop)) if stop > first else slice(max(0, centre), max(0, centre + 1))


def meaning_table(meanings: Iterable[str]) -> U8:
    """For `stack_layers`, from the meaning of each symbol of a file."""
    return np.array([_PLACE[meaning] for meaning in meanings], np.uint8)


def stack_layers(level: Level, meanings: U8, single_use: str) -> tuple[MapPuzzle, list[str]]:
    """The map, and what was skipped."""
    stack = _Stack(level, meanings)
    for layer in level.layers:
        stack.add(layer)
    tiles, markers = _TO_TILE[stack.top], stack.markers()
    boss = _boss(level, [marker for marker in markers if marker.meaning == "boss"])
    players = _players(level, [marker for marker in markers if marker.meaning != "boss"])
    has_documents = bool((tiles == DOCUMENT).any())
    is_key_maze = bool(players and not boss and not has_documents and look_up(GIVES != 0, tiles).any())
    fields: dict[str, Any] = {"title": level.title, "kind": "raid"}
    if "kind" not in level.fields and not boss and (has_documents or is_key_maze):
        fields |= {"kind": "heist", "collect": "keys" if is_key_maze else "documents"}
    fields |= {**level.fields, "intended": _intended(level.fields.get("intended", "[]"))}
    if kind_named(fields["kind"]).shape is not MAP:
        raise LootpathError(tr("a {kind} is not played on a map", kind=kind_named(fields["kind"]).title()))
    puzzle = MapPuzzle(tiles=tiles, boss=boss, players=players, labels=level.labels, **fields)
    if single_use:
        puzzle = replace(puzzle, single_use=puzzle.single_use + "".join(puzzle.letters_in_use & set(single_use)))
    validate_map(puzzle, NOWHERE)
    return puzzle, list(stack.losses())


def _intended(text: str) -> tuple[Intended, ...]:
    try:
        return msgspec.json.decode(text, type=tuple[Intended, ...])
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        raise LootpathError(tr("{what}: {fault}", what="lootpath_intended", fault=error)) from None


def _one_too_many(level: Level, marker: _Marker, message: str) -> LootpathError:
    row, column = marker.at
    where = tr("row {row}, column {column}", row=row + 1, column=column + 1)
    return LootpathError(f"{where}: {message}", level.locate(row, column) if level.locate else NOWHERE)


def _boss(level: Level, markers: list[_Marker]) -> Boss | None:
    if len(markers) > 1:
        raise _one_too_many(level, markers[1], tr("this is a second boss; expected one"))
    hp = Whole(tr("the boss's HP"), 1, MAX_HP)
    return Boss(markers[0].at, markers[0].number("hp", hp, _ASSUMED_HP)) if markers else None


def _players(level: Level, markers: list[_Marker]) -> tuple[Player, ...]:
    """Each has the letter that its meaning or its name asks for, or else the first that is free."""
    if len(markers) > MAX_PLAYERS:
        message = tr("this is one player too many; the limit is {most}", most=MAX_PLAYERS)
        raise _one_too_many(level, markers[MAX_PLAYERS], message)
    free, ids = list(LETTERS), {}
    for index, marker in enumerate(markers):
        if (wanted := marker.meaning.partition(":")[2] or str(marker.fields.get("name"))) in free:
            ids[index] = free.pop(free.index(wanted))
    dps = Whole(tr("the dps"), 1, MAX_AMOUNT)
    return tuple(
        Player(ids.get(index) or free.pop(0), marker.at, marker.number("dps", dps, 1))
        for index, marker in enumerate(markers)
    )
