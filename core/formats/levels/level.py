"""A level as its reader gives it: layers of symbols, with no meaning yet."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.limits import MAX_LEVEL_CELLS, MAX_PUZZLES, MAX_SIDE, MAX_SYMBOLS, require_within, too_many
from lootpath.core.base.translation import quote, tr
from lootpath.core.model.map.puzzle import Label

Symbols = NDArray[np.uint16]
"""A grid of indices into `LevelFile.symbols`."""

NO_SYMBOL = 0
"""The index of `empty`, in every file."""
GID_BITS = 2**28 - 1
"""Those of a Tiled tile's number that are not its flips."""
FLIP_DIAGONAL, FLIP_VERTICAL, FLIP_HORIZONTAL = 1, 2, 4


@dataclass(frozen=True)
class Look:
    """How a symbol looks in the tool that it comes from."""

    colour: str = ""
    file: Path | None = None
    box: tuple[int, int, int, int] | None = None
    """Its part of that picture, as x, y, width and height."""


@dataclass(frozen=True)
class Symbol:
    label: str
    """What it is listed as. Symbols with one label are listed together."""
    names: tuple[str, ...]
    """Everything that a legend may call it, the most exact first."""
    look: Look | None = None


@dataclass(frozen=True)
class Thing:
    """An object. Its bounds are in cells."""

    symbol: int
    left: float
    top: float
    right: float
    bottom: float
    fields: Mapping[str, object] = field(default_factory=dict)
    """Its `name` and properties, of which a player's `dps` and the boss's `hp` are used."""
    flips: int = 0

    @property
    def cell(self) -> tuple[int, int]:
        """The one under its centre."""
        return math.floor((self.top + self.bottom) / 2), math.floor((self.left + self.right) / 2)


@dataclass(frozen=True, eq=False)
class Layer:
    names: tuple[str, ...] = ()
    """Its own, and then those of the groups around it."""
    cells: Symbols | None = None
    things: Sequence[Thing] = ()
    flips: U8 | None = None

    @cached_property
    def counts(self) -> Counter[int]:
        counts = Counter(thing.symbol for thing in self.things)
        if self.cells is not None:
            # In pieces, since NumPy counts in a copy that is four times as large.
            size, pieces = int(self.cells.max()) + 1, np.array_split(self.cells.ravel(), self.cells.size // 2**20 + 1)
            found = np.sum([np.bincount(piece, minlength=size) for piece in pieces], axis=0)
            counts.update({index: int(found[index]) for index in np.flatnonzero(found).tolist() if index != NO_SYMBOL})
        return counts


@dataclass(frozen=True, eq=False)
class Level:
    shape: tuple[int, int]
    layers: Sequence[Layer]
    """From the bottom up."""
    title: str = ""
    labels: tuple[Label, ...] = ()
    fields: Mapping[str, str] = field(default_factory=dict)
    """Those of a native puzzle that the file states, such as `kind` and `single_use`."""
    locate: Callable[[int, int], Place] | None = None
    """Where a row and column are in a text."""

    @cached_property
    def empty(self) -> Mask:
        """The cells in which no layer has a tile."""
        empty = np.ones(self.shape, np.bool_)
        for layer in self.layers:
            if layer.cells is not None:
                empty &= layer.cells == NO_SYMBOL
        return empty


@dataclass(frozen=True)
class Entry:
    """A line of a legend that is still to be filled in."""

    symbol: Symbol
    count: int


class LevelFile:
    """The levels of a file. Its reader fills it, and it holds the reader to the limits."""

    def __init__(self, name: str, format: str) -> None:
        self.place, self.format = Place(name), format
        self.family = format
        """Files of one family are likely to share a legend, as Tiled maps with the same tilesets are."""
        self.levels: list[Level] = []
        self.symbols = [Symbol("empty", ("empty", "space"))]
        self.notices: list[Notice] = []
        self.linked: list[Path] = []
        """The other files that were read with it."""
        self._indices: dict[tuple[str, ...], int] = {}
        self._cells = 0

    def error(self, message: str) -> LootpathError:
        return LootpathError(message, self.place)

    def note(self, message: str, place: Place | None = None) -> None:
        self.notices.append(Notice(message, place or self.place))

    def symbol(self, label: str, names: Sequence[str] = (), look: Look | None = None) -> int:
        """The index of a symbol, which is added if it is new."""
        known_as = tuple(dict.fromkeys(filter(None, (*names, label))))
        if known_as not in self._indices:
            if len(self.symbols) > MAX_SYMBOLS:
                raise too_many(tr("the number of different symbols"), MAX_SYMBOLS, self.place)
            self._indices[known_as] = len(self.symbols)
            self.symbols.append(Symbol(label, known_as, look))
        return self._indices[known_as]

    def reserve(self, height: int, width: int, place: Place | None = None) -> None:
        """Call this before making a grid of that size, or unpacking one."""
        require_within(tr("the number of rows"), height, 1, MAX_SIDE, place or self.place)
        require_within(tr("the number of columns"), width, 1, MAX_SIDE, place or self.place)
        self._cells += height * width
        if self._cells > MAX_LEVEL_CELLS:
            raise too_many(tr("the number of cells in all layers"), MAX_LEVEL_CELLS, self.place)

    def add(self, level: Level) -> None:
        if len(self.levels) == MAX_PUZZLES:
            raise too_many(tr("the number of puzzles"), MAX_PUZZLES, self.place)
        self.levels.append(level)

    @property
    def layer_names(self) -> list[str]:
        """From the top down, as their tools list them."""
        layers = (layer for level in self.levels for layer in reversed(level.layers))
        return list(dict.fromkeys(layer.names[0] for layer in layers if layer.names))

    def with_layers(self, wanted: Sequence[str]) -> list[Level]:
        """The levels with only these layers, or with all if none is named. A level with none of them is left out."""
        known = {name for level in self.levels for layer in level.layers for name in layer.names}
        if not wanted or not known:
            return self.levels
        if unknown := [name for name in wanted if name not in known]:
            names = ", ".join(map(quote, self.layer_names[:20]))
            message = tr("there is no layer {name}; expected one of: {names}", name=quote(unknown[0]), names=names)
            raise self.error(message)
        kept = ((level, [each for each in level.layers if set(each.names) & set(wanted)]) for level in self.levels)
        return [
            Level(was.shape, layers, was.title, was.labels, was.fields, was.locate) for was, layers in kept if layers
        ]

    def counts(self, levels: Sequence[Level]) -> Counter[int]:
        """How often each symbol occurs, by its index."""
        counts = Counter({NO_SYMBOL: sum(int(np.count_nonzero(level.empty)) for level in levels)})
        for level in levels:
            for layer in level.layers:
                counts.update(layer.counts)
        return +counts

    def cells_of(self, level: Level, labels: Collection[str]) -> Mask:
        """Where the symbols with these labels are. An object counts in the cell under its centre."""
        wanted = np.array([symbol.label in labels for symbol in self.symbols])
        found: Mask = level.empty & wanted[NO_SYMBOL]
        wanted[NO_SYMBOL] = False
        for layer in level.layers:
            if layer.cells is not None:
                found |= wanted[layer.cells]
            for row, column in (thing.cell for thing in layer.things if wanted[thing.symbol]):
                if 0 <= row < level.shape[0] and 0 <= column < level.shape[1]:
                    found[row, column] = True
        return found

    def labels_in(self, layers: Iterable[Layer]) -> set[str]:
        return {self.symbols[index].label for layer in layers for index in layer.counts}

    def entries(self, levels: Sequence[Level]) -> list[Entry]:
        """The symbols as they are listed, commonest first."""
        by_label: dict[str, Entry] = {}
        for index, count in self.counts(levels).most_common():
            entry = by_label.get(self.symbols[index].label, Entry(self.symbols[index], 0))
            by_label[entry.symbol.label] = Entry(entry.symbol, entry.count + count)
        return sorted(by_label.values(), key=lambda entry: -entry.count)
