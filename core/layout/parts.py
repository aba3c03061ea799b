"""The network as a layout sees it: springs between regions, in connected parts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import F64, I64
from lootpath.core.model.network.puzzle import DropPuzzle

Points = NDArray[np.complex128]

LARGEST_FULL = 250
"""Up to this many regions in a part, every pair of them is weighed."""
_SHORTEST, _TYPICAL, _LONGEST = 70.0, 170.0, 520.0
_PAIRS_AT_ONCE = 250_000


@dataclass(frozen=True)
class Springs:
    """One for each pair of regions that a road joins, with the length in pixels that it should be drawn at."""

    region_count: int
    first: I64
    second: I64
    rest: F64

    @classmethod
    def of(cls, puzzle: DropPuzzle) -> Self:
        """The springs of a network. They grow with the roads' lengths, within bounds, so that 0 and 10^9 both fit."""
        ends = np.sort(puzzle.ends.astype(np.int64), axis=1)
        pair = ends[:, 0] * puzzle.region_count + ends[:, 1]
        order = np.lexsort((puzzle.lengths, pair))
        order = order[(np.diff(pair[order], prepend=-1) != 0) & (ends[order, 0] != ends[order, 1])]
        lengths = puzzle.lengths[order]
        typical = np.median(lengths[lengths > 0]) if lengths.any() else 1.0
        rest = np.minimum(_SHORTEST + (_TYPICAL - _SHORTEST) * lengths / typical, _LONGEST)
        return cls(puzzle.region_count, ends[order, 0], ends[order, 1], rest)


def sum_by(groups: I64, values: Points, count: int) -> Points:
    total: Points = np.bincount(groups, values.real, count) + 1j * np.bincount(groups, values.imag, count)
    return total


def part_numbers(springs: Springs) -> I64:
    """For each region, the lowest region that it is connected to."""
    part = np.arange(springs.region_count, dtype=np.int64)
    while ((first := part[springs.first]) != (second := part[springs.second])).any():
        np.minimum.at(part, np.maximum(first, second), np.minimum(first, second))
        while ((above := part[part]) != part).any():
            part = above
    return part


def parts_by_size(parts: I64, springs: Springs) -> Iterator[tuple[I64, Springs]]:
    """Batches of equally large parts, a row of regions each, with their springs numbered along those rows.

    Thousands of small parts then cost a few array operations. A part too large to share a batch comes alone.
    """
    sizes = np.bincount(parts)[parts]
    order = np.lexsort((parts, sizes))
    rank = np.argsort(order)
    by_rank = np.argsort(rank[springs.first], kind="stable")
    first, second, rest = rank[springs.first[by_rank]], rank[springs.second[by_rank]], springs.rest[by_rank]
    sizes, start = sizes[order], 0
    while start < len(order):
        size = int(sizes[start])
        batch = size * (1 if size > LARGEST_FULL else max(1, _PAIRS_AT_ONCE // size**2))
        stop = min(start + batch, int(np.searchsorted(sizes, size, "right")))
        own = slice(*np.searchsorted(first, (start, stop)))
        members = order[start:stop].reshape(-1, size)
        yield members, Springs(stop - start, first[own] - start, second[own] - start, rest[own])
        start = stop
