"""Edits of a road network. Each returns a new puzzle, or refuses with a reason and changes nothing."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import compress, count, product
from string import ascii_uppercase

import numpy as np
from numpy.typing import ArrayLike

from lootpath.core.base.arrays import F64
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.limits import MAX_AMOUNT, MAX_COORDINATE, MAX_REGIONS, MAX_ROADS, require_within
from lootpath.core.base.translation import quote, tr
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT
from lootpath.core.model.network.puzzle import DropPuzzle


def free_name(puzzle: DropPuzzle) -> str:
    """The first of A to Z, AA, AB and so on that is not taken. Numbers would be mistaken for items."""
    taken = set(puzzle.names)
    names = ("".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size))
    return next(name for name in names if name not in taken)


def parse_items(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,30}", text):
        raise LootpathError(tr("found {text}; expected a whole number of items from 0", text=quote(text)))
    return int(text)


def add_region(puzzle: DropPuzzle, x: float, y: float) -> DropPuzzle:
    """Append a region with one item and the next free name."""
    require_within(tr("the number of regions"), puzzle.region_count + 1, 0, MAX_REGIONS)
    xy = np.concatenate([puzzle.xy, _positions([(x, y)])])
    return replace(puzzle, names=(*puzzle.names, free_name(puzzle)), items=np.append(puzzle.items, 1), xy=xy)


def add_road(puzzle: DropPuzzle, first: int, second: int, length: int = UNIT) -> DropPuzzle:
    require_within(tr("the number of roads"), puzzle.road_count + 1, 0, MAX_ROADS)
    _require_length(length)
    ends = np.concatenate([puzzle.ends, np.array([(first, second)], np.int32)])
    return replace(puzzle, ends=ends, lengths=np.append(puzzle.lengths, length))


def move_regions(puzzle: DropPuzzle, regions: Collection[int], dx: float, dy: float) -> DropPuzzle:
    """Shift regions that have positions. They stop at the edge of the plane."""
    xy, moved = puzzle.xy.copy(), np.fromiter(regions, int)
    xy[moved] = _positions(xy[moved] + (dx, dy))
    return replace(puzzle, xy=xy)


def rename_region(puzzle: DropPuzzle, region: int, name: str) -> DropPuzzle:
    if name == puzzle.names[region]:
        return puzzle
    if not name.strip():
        raise LootpathError(tr("A region needs a name."))
    if name in puzzle.names:
        raise LootpathError(tr("Another region is already called {name}.", name=quote(name)))
    if re.search("[\ud800-\udfff]", name):
        raise LootpathError(tr("The name {name} holds half a character, which cannot be saved.", name=quote(name)))
    intended = tuple(
        replace(each, name=name) if each.name == puzzle.names[region] else each for each in puzzle.intended
    )
    return replace(puzzle, names=(*puzzle.names[:region], name, *puzzle.names[region + 1 :]), intended=intended)


def set_items(puzzle: DropPuzzle, regions: Collection[int], items: int) -> DropPuzzle:
    require_within(tr("the number of items"), items, 0, MAX_AMOUNT)
    changed = puzzle.items.copy()
    changed[list(regions)] = items
    return replace(puzzle, items=changed)


def set_lengths(puzzle: DropPuzzle, roads: Collection[int], length: int) -> DropPuzzle:
    _require_length(length)
    changed = puzzle.lengths.copy()
    changed[list(roads)] = length
    return replace(puzzle, lengths=changed)


def set_road_end(puzzle: DropPuzzle, road: int, side: int, name: str) -> DropPuzzle:
    """Lead one end of a road, 0 or 1, to the region of this name."""
    if name not in puzzle.names:
        raise LootpathError(tr("No region is called {name}.", name=quote(name)))
    ends = puzzle.ends.copy()
    ends[road, side] = puzzle.names.index(name)
    return replace(puzzle, ends=ends)


def set_range(puzzle: DropPuzzle, length: int) -> DropPuzzle:
    _require_length(length)
    return replace(puzzle, range=length)


def remove(puzzle: DropPuzzle, regions: Collection[int] = (), roads: Collection[int] = ()) -> DropPuzzle:
    """Remove these roads, these regions, and every road that ends in one of them. The rest keep their order."""
    kept = np.ones(puzzle.region_count, bool)
    kept[list(regions)] = False
    kept_roads = kept[puzzle.ends[:, 0]] & kept[puzzle.ends[:, 1]]
    kept_roads[list(roads)] = False
    new_index = np.cumsum(kept, dtype=np.int32) - np.int32(1)
    return replace(
        puzzle,
        names=tuple(compress(puzzle.names, kept.tolist())),
        items=puzzle.items[kept],
        xy=puzzle.xy[kept],
        ends=new_index[puzzle.ends[kept_roads]],
        lengths=puzzle.lengths[kept_roads],
    )


def extract(puzzle: DropPuzzle, regions: Collection[int], roads: Collection[int]) -> DropPuzzle:
    """A network of these regions with every road among them, and of these roads with their ends."""
    wanted = np.zeros(puzzle.region_count, bool)
    wanted[list(regions)] = True
    wanted_roads = wanted[puzzle.ends[:, 0]] & wanted[puzzle.ends[:, 1]]
    wanted_roads[list(roads)] = True
    wanted[puzzle.ends[wanted_roads]] = True
    return remove(puzzle, np.flatnonzero(~wanted).tolist(), np.flatnonzero(~wanted_roads).tolist())


def insert(puzzle: DropPuzzle, part: DropPuzzle, dx: float, dy: float) -> DropPuzzle:
    """Append another network, shifted. A name that is taken gets a number: a second Mill is Mill 2."""
    require_within(tr("the number of regions"), puzzle.region_count + part.region_count, 0, MAX_REGIONS)
    require_within(tr("the number of roads"), puzzle.road_count + part.road_count, 0, MAX_ROADS)
    return replace(
        puzzle,
        names=(*puzzle.names, *_distinct(part.names, set(puzzle.names))),
        items=np.concatenate([puzzle.items, part.items]),
        xy=np.concatenate([puzzle.xy, _positions(part.xy + np.array([dx, dy]))]),
        ends=np.concatenate([puzzle.ends, part.ends + puzzle.region_count]),
        lengths=np.concatenate([puzzle.lengths, part.lengths]),
    )


def _distinct(names: tuple[str, ...], taken: set[str]) -> Iterator[str]:
    unavailable = taken.union(names)
    numbers: dict[str, Iterator[int]] = {}
    for name in names:
        if name in taken:
            stem = re.sub(r"(?<=\S) [0-9]+\Z", "", name)
            numbered = (f"{stem} {number}" for number in numbers.setdefault(stem, count(2)))
            yield next(each for each in numbered if each not in unavailable)
        else:
            yield name


def _positions(xy: ArrayLike) -> F64:
    """Positions within the plane, rounded to hundredths of a pixel, which keeps files short."""
    return np.clip(np.asarray(xy, np.float64).round(2), -MAX_COORDINATE, MAX_COORDINATE)


def _require_length(length: int) -> None:
    if not 0 <= length <= MAX_LENGTH:
        raise LootpathError(tr("A length or range must be from 0 to {most:,}.", most=MAX_AMOUNT))
