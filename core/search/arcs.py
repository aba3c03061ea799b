"""A road network as the kernels see it. An arc is one direction of a road, listed under the region that it leaves."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.model.network.puzzle import DropPuzzle

CROWDED = 32
"""A region with more arcs than this is worth sorting them for."""
_DIGIT_BITS = 8
_DIGITS = 1 << _DIGIT_BITS


@dataclass(frozen=True, eq=False)
class Adjacency:
    """A network's roads within range, by region. `reach` and all lengths are in multiples of `unit` millionths."""

    items: I64
    unit: int
    reach: int
    first_arc: I32
    arc_regions: I32
    arc_lengths: I64
    arc_roads: I32
    sorted_above: int
    """A region with more arcs than this lists them shortest first, and any other in the order of the roads."""

    @classmethod
    def of(cls, puzzle: DropPuzzle, job: Job, searches: int = 1) -> Self:
        """`searches` is about how many will follow. If they need compiled kernels, this may as well use one."""
        first_arc = np.zeros(puzzle.region_count + 2, np.int32)
        regions, roads = np.empty((2, 2 * puzzle.road_count), np.int32)
        lengths = np.empty(2 * puzzle.road_count, np.int64)
        run = list_arcs.prepare(job, searches * (puzzle.region_count + 2 * puzzle.road_count))
        unit = run(
            puzzle.ends.reshape(-1), puzzle.lengths, puzzle.range, first_arc, regions, lengths, roads, job.signals
        )
        arcs = int(first_arc[-1])
        return cls(
            puzzle.items, unit, puzzle.range // unit, first_arc[:-1], regions[:arcs], lengths[:arcs], roads[:arcs], arcs
        )

    @property
    def size(self) -> int:
        """The most that one search visits, in regions and arcs."""
        return len(self.items) + len(self.arc_regions)

    @property
    def degrees(self) -> I32:
        return np.diff(self.first_arc)

    @cached_property
    def most_arcs(self) -> int:
        return int(self.degrees.max(initial=0))

    def trimmed(self, job: Job) -> Self:
        """The same network for a search from every region, whose work must not grow with roads that it cannot use.

        If any region is crowded, only the shortest of parallel roads stay, and crowded regions have their arcs sorted.
        The distances are the same, but a search may choose otherwise among equal ways.
        """
        if self.most_arcs <= CROWDED:
            return self
        first_arc, kept = np.zeros_like(self.first_arc), np.empty_like(self.arc_regions)
        count = trim_arcs.prepare(job, len(self.items) * self.size)(
            self.first_arc, self.arc_regions, self.arc_lengths, CROWDED, first_arc, kept,
            np.full(len(self.items), -1, np.int32), np.empty(self.most_arcs, np.int32), np.empty(_DIGITS, np.int32),
            job.signals,
        )  # fmt: skip
        regions, roads = np.empty((2, count), np.int32)
        lengths = np.empty(count, np.int64)
        for piece in job.pieces(count):
            for column, into in (self.arc_regions, regions), (self.arc_lengths, lengths), (self.arc_roads, roads):
                column.take(kept[piece], out=into[piece], mode="clip")
        return replace(
            self, first_arc=first_arc, arc_regions=regions, arc_lengths=lengths, arc_roads=roads, sorted_above=CROWDED
        )


@helper
def arcs_to_try(
    first_arc: ReadI32, arc_lengths: ReadI64, sorted_above: int, region: int, spare: int
) -> tuple[int, int]:
    """The start and stop of a region's arcs. If they are sorted, those longer than `spare` are left out."""
    start, stop = first_arc[unsigned(region)], first_arc[unsigned(region + 1)]
    if stop - start > sorted_above:
        for arc in range(start, stop):
            if arc_lengths[unsigned(arc)] > spare:
                return start, arc
    return start, stop


@helper
def _common_divisor(first: int, second: int) -> int:
    while first > 1:
        first, second = second % first, first
    return first or second


@kernel
def list_arcs(
    ends: ReadI32,
    lengths: ReadI64,
    reach: int,
    first_arc: I32,
    arc_regions: I32,
    arc_lengths: I64,
    arc_roads: I32,
    signals: I64,
) -> int:
    """List the roads that can matter, with lengths in the largest unit that keeps them whole. Returns that unit."""
    unit = 0
    for road in range(len(lengths)):
        first, second, length = ends[2 * road], ends[2 * road + 1], lengths[road]
        if length <= reach and first != second:
            first_arc[unsigned(first + 2)] += 1
            first_arc[unsigned(second + 2)] += 1
            unit = _common_divisor(unit, length)
    unit, arcs = max(unit, 1), 0
    for region in range(len(first_arc)):
        arcs = first_arc[region] = arcs + first_arc[region]
    for road in range(len(lengths)):
        if cancelled(signals):
            break
        first, second, length = ends[2 * road], ends[2 * road + 1], lengths[road]
        if length <= reach and first != second:
            length = unsigned(length) // unsigned(unit)
            for region, neighbour in (first, second), (second, first):
                arc = unsigned(first_arc[unsigned(region + 1)])
                first_arc[unsigned(region + 1)] += 1
                arc_regions[arc], arc_lengths[arc], arc_roads[arc] = neighbour, length, road
    return unit


@helper
def _sort_by_length(arcs: I32, start: int, stop: int, arc_lengths: ReadI64, scratch: I32, places: I32) -> None:
    """A radix sort of `arcs[start:stop]`, so that a hub of any size takes linear time."""
    longest = 0
    for position in range(start, stop):
        longest = max(longest, arc_lengths[arcs[position]])
    shift = 0
    while longest >> shift:
        for digit in range(_DIGITS):
            places[digit] = 0
        for position in range(start, stop):
            scratch[position - start] = arcs[position]
            places[arc_lengths[arcs[position]] >> shift & _DIGITS - 1] += 1
        place = start
        for digit in range(_DIGITS):
            places[digit], place = place, place + places[digit]
        for position in range(stop - start):
            digit = arc_lengths[scratch[position]] >> shift & _DIGITS - 1
            arcs[places[digit]] = scratch[position]
            places[digit] += 1
        shift += _DIGIT_BITS


@kernel
def trim_arcs(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    crowded: int,
    first_kept: I32,
    kept: I32,
    last_kept_to: I32,
    scratch: I32,
    places: I32,
    signals: I64,
) -> int:
    """List each region's shortest arc to each neighbour, sorted if they are over `crowded`. Returns their number."""
    count = 0
    for region in range(len(first_arc) - 1):
        start = count
        for arc in range(first_arc[region], first_arc[region + 1]):
            parallel = last_kept_to[arc_regions[arc]]
            if parallel < start:
                kept[count], last_kept_to[arc_regions[arc]] = arc, count
                count += 1
            elif arc_lengths[arc] < arc_lengths[kept[parallel]]:
                kept[parallel] = arc
        first_kept[region + 1] = count
        if count - start > crowded:
            _sort_by_length(kept, start, count, arc_lengths, scratch, places)
        if cancelled(signals):
            break
    return count
