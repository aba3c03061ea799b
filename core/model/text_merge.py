"""Carries what judge text cannot say from a puzzle over to the one that was read from its edited text."""

from dataclasses import replace

import numpy as np

from lootpath.core.base.arrays import I64
from lootpath.core.model.map.puzzle import OUTSIDE, Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle

_MOST_CUTS_TRIED = 100


def carry_over(old: Puzzle, read: Puzzle) -> Puzzle:
    """A puzzle of another kind keeps only the title."""
    read = replace(read, title=old.title)
    if isinstance(old, DropPuzzle) and isinstance(read, DropPuzzle):
        return _carry_regions(old, read)
    if isinstance(old, MapPuzzle) and isinstance(read, MapPuzzle) and old.kind == read.kind:
        read = replace(read, keys=old.keys) if read.kind == "raid" else _carry_markers(old, read)
        start = old.start if old.start in (OUTSIDE, *(player.id for player in read.players)) else None
        return replace(read, collect=old.collect, start=start)
    return read


def _carry_markers(old: MapPuzzle, read: MapPuzzle) -> MapPuzzle:
    """A marker whose cell is gone or no longer floor steps to the nearest floor. With no floor left, it goes."""
    if not old.marker_cells or FLOOR not in read.tiles:
        return read

    def footing(cell: Cell) -> Cell:
        if read.contains(cell) and read.tiles[cell] == FLOOR:
            return cell
        rows, columns = np.nonzero(read.tiles == FLOOR)
        nearest = (np.abs(rows - cell[0]) + np.abs(columns - cell[1])).argmin()
        return int(rows[nearest]), int(columns[nearest])

    boss = old.boss and replace(old.boss, at=footing(old.boss.at))
    return replace(read, boss=boss, players=tuple(replace(player, at=footing(player.at)) for player in old.players))


def _carry_regions(old: DropPuzzle, read: DropPuzzle) -> DropPuzzle:
    origins = _origins(old, read)
    xy = np.vstack([old.xy, (np.nan, np.nan)])[origins]
    if all(name == str(number) for number, name in enumerate(old.names, 1)):
        return replace(read, xy=xy)  # regions that only have numbers follow the text's numbers
    names, taken, number = [], set(old.names), 0
    for region, origin in enumerate(origins.tolist()):
        if origin < 0:
            number = max(number, region) + 1
            while str(number) in taken:
                number += 1
        names.append(old.names[origin] if origin >= 0 else str(number))
    return replace(read, names=tuple(names), xy=xy)


def _origins(old: DropPuzzle, read: DropPuzzle) -> I64:
    """For each region that was read, its index in `old`, or -1 if it is new."""
    if read.region_count <= old.region_count:
        return _kept(old, read)
    origins = np.full(read.region_count, -1, np.int64)
    origins[_kept(read, old)] = np.arange(old.region_count)
    return origins


def _kept(larger: DropPuzzle, smaller: DropPuzzle) -> I64:
    """Where each region of `smaller` is in `larger`, taking the difference to be one run of regions.

    The run is put where most item counts agree, then where most roads agree, and then as late as possible.
    """
    count, gap = smaller.region_count, larger.region_count - smaller.region_count
    regions = np.arange(count)
    if not gap:
        return regions
    gain = (smaller.items == larger.items[:count]).astype(np.int64) - (smaller.items == larger.items[gap:])
    agreement = np.concatenate([[0], gain.cumsum()])
    cuts = np.flatnonzero(agreement == agreement.max())[::-1][:_MOST_CUTS_TRIED]
    weights = np.array([larger.region_count, 1])
    roads, ends = np.sort(larger.ends) @ weights, np.sort(smaller.ends)
    cut = max(cuts, key=lambda cut: int(np.isin((ends + gap * (ends >= cut)) @ weights, roads).sum()))
    kept: I64 = regions + gap * (regions >= cut)
    return kept
