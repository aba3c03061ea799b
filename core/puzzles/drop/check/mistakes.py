"""The known mistakes in drops, each acted out as a change to the roads or to the search."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from typing import Literal

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Mistake
from lootpath.core.puzzles.drop.check.cases import WholeDrop

_Exits = list[list[tuple[int, int]]]
"""For each region, where its roads lead and their lengths."""
_FAR = 10**6


def _nearest_first(exits: _Exits, start: int, reach: int) -> Collection[int]:
    settled, heap = set(), [(0, start)]
    while heap:
        distance, region = heappop(heap)
        if distance <= reach and region not in settled:
            settled.add(region)
            for onward, length in exits[region]:
                heappush(heap, (distance + length, onward))
    return settled


def _breadth_first(exits: _Exits, start: int, reach: int, as_stack: bool = False) -> Collection[int]:
    distances, queue = {start: 0}, deque([start])
    while queue:
        region = queue.pop() if as_stack else queue.popleft()
        for onward, length in exits[region]:
            if onward not in distances and distances[region] + length <= reach:
                distances[onward] = distances[region] + length
                queue.append(onward)
    return distances


def _depth_first(exits: _Exits, start: int, reach: int) -> Collection[int]:
    met = set()

    def visit(region: int, distance: int) -> None:
        met.add(region)
        for onward, length in exits[region]:
            if onward not in met and distance + length <= reach:
                visit(onward, distance + length)

    visit(start, 0)
    return met


def _middle_loop_innermost(exits: _Exits, reach: int) -> list[Collection[int]]:
    regions = range(len(exits))
    table = [[_FAR * (a != b) for b in regions] for a in regions]
    for a, roads in enumerate(exits):
        for b, length in roads:
            table[a][b] = min(table[a][b], length)
    for row in table:
        for end in regions:
            row[end] = min(row[middle] + table[middle][end] for middle in regions)
    return [[end for end in regions if row[end] <= reach] for row in table]


@dataclass(frozen=True)
class Student:
    """A drop solver whose fields each swap in a mistake."""

    of_repeated_roads: Literal["all", "first", "last"] = "all"
    both_ways: bool = True
    short_of_range: bool = False
    search: Callable[[_Exits, int, int], Collection[int]] | None = _nearest_first
    """None for Floyd and Warshall's algorithm with its loops in the wrong order."""
    by_number: bool = False
    """Whether a region's roads are met by the number of their far end, as in a table of lengths."""
    lands_without_roads: bool = True
    takes_unconnected: bool = False

    def __call__(self, drop: WholeDrop) -> list[int]:
        exits, reach, regions = self._exits(drop), drop.range - self.short_of_range, range(len(drop.items))
        if self.search:
            hauls = [self.search(exits, start, reach) for start in regions]
        else:
            hauls = _middle_loop_innermost(exits, reach)
        if self.takes_unconnected:
            hauls = [{*haul, *(set(regions) - {*_nearest_first(exits, at, _FAR)})} for at, haul in enumerate(hauls)]
        landings = (start for start in regions if exits[start] or self.lands_without_roads)
        return [max(sum(drop.items[region] for region in hauls[start]) for start in landings)]

    def _exits(self, drop: WholeDrop) -> _Exits:
        exits: _Exits = [[] for _ in drop.items]
        for a, b, length in drop.roads:
            exits[a].append((b, length))
            if self.both_ways:
                exits[b].append((a, length))
        if self.of_repeated_roads != "all":
            exits = [list(dict(roads[:: 1 if self.of_repeated_roads == "last" else -1]).items()) for roads in exits]
        return [sorted(roads) for roads in exits] if self.by_number else exits


MISTAKES = (
    Mistake(
        "repeated-roads",
        lambda: tr("The program goes wrong when several roads join the same two regions. Keep only the shortest."),
        [{"of_repeated_roads": "last"}, {"of_repeated_roads": "first"}],
        telltale=True,
    ),
    Mistake(
        "exact-range",
        lambda: tr("The program leaves out a region whose distance is exactly the range. Compare with 'at most'."),
        [{"short_of_range": True}],
        telltale=True,
    ),
    Mistake(
        "shorter-later",
        lambda: tr(
            "The program keeps the first way that it finds to a region, though a shorter one may turn up later. "
            "Use Dijkstra's algorithm, or visit a region again when its distance improves."
        ),
        [
            {"search": search, "by_number": by_number}
            for search in (_breadth_first, partial(_breadth_first, as_stack=True), _depth_first)
            for by_number in (False, True)
        ],
    ),
    Mistake(
        "loop-order",
        lambda: tr(
            "The program runs the loops of Floyd and Warshall's algorithm in the wrong order. "
            "The loop over the region in the middle goes outermost."
        ),
        [{"search": None}],
    ),
    Mistake(
        "isolated",
        lambda: tr("The program never lands in a region that has no roads. Try every region, with its own items."),
        [{"lands_without_roads": False}],
    ),
    Mistake(
        "unconnected",
        lambda: tr(
            "The program collects items from regions that no way leads to. "
            "Start every distance at a value such as 1000: not 0 or -1, nor so large that a sum of two overflows."
        ),
        [{"takes_unconnected": True}],
        telltale=True,
    ),
    Mistake(
        "one-way",
        lambda: tr("The program follows a road in one direction only. Add each road in both directions."),
        [{"both_ways": False}],
        telltale=True,
    ),
)
