"""The known mistakes in drops, each acted out as a change to the roads or to the search."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import product

import numpy as np

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import Mistake
from lootpath.core.puzzles.drop.check.cases import Drop, Road, WholeDrop

_Exits = list[list[tuple[int, int]]]
"""For each region, where its roads lead and their lengths."""


def _exits(drop: WholeDrop, both_ways: bool = True) -> _Exits:
    exits: _Exits = [[] for _ in drop.items]
    for a, b, length in drop.roads:
        exits[a].append((b, length))
        if both_ways:
            exits[b].append((a, length))
    return exits


def _exits_by_number(drop: WholeDrop) -> _Exits:
    """Each region's roads by the number of their far end, as a program with a table of lengths meets them."""
    return [sorted(roads) for roads in _exits(drop)]


def _nearest_first(exits: _Exits, start: int, reach: int) -> Collection[int]:
    settled, heap = set(), [(0, start)]
    while heap:
        distance, region = heappop(heap)
        if distance <= reach and region not in settled:
            settled.add(region)
            for onward, length in exits[region]:
                heappush(heap, (distance + length, onward))
    return settled


def _breadth_first(exits: _Exits, start: int, reach: int) -> Collection[int]:
    distances, queue = {start: 0}, deque([start])
    while queue:
        region = queue.popleft()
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


def _unless_roadless(exits: _Exits, start: int, reach: int) -> Collection[int]:
    return _nearest_first(exits, start, reach) if exits[start] else ()


def _with_unconnected(exits: _Exits, start: int, reach: int) -> Collection[int]:
    connected = _nearest_first(exits, start, sum(length for roads in exits for _, length in roads))
    return {*_nearest_first(exits, start, reach), *(set(range(len(exits))) - set(connected))}


def _one_for_each_pair(roads: Iterable[Road]) -> list[Road]:
    return list({frozenset(road[:2]): road for road in roads}.values())


@dataclass(frozen=True)
class _Lander:
    """A drop solver whose fields each swap in a mistake. Calling it gives its answer to a case."""

    read: Callable[[WholeDrop], WholeDrop] = lambda drop: drop
    exits: Callable[[WholeDrop], _Exits] = _exits
    search: Callable[[_Exits, int, int], Collection[int]] = _nearest_first

    def __call__(self, case: Drop) -> list[int]:
        drop = self.read(WholeDrop.of(case[0]))
        exits = self.exits(drop)
        hauls = (self.search(exits, start, drop.range) for start in range(len(exits)))
        return [max(sum(drop.items[region] for region in haul) for haul in hauls)]


def _middle_loop_innermost(case: Drop) -> list[int]:
    drop = WholeDrop.of(case[0])
    count = len(drop.items)
    table = np.where(np.eye(count), 0, np.inf)
    for a, b, length in drop.roads:
        table[a, b] = table[b, a] = min(table[a, b], length)
    for start, end in product(range(count), repeat=2):
        table[start, end] = (table[start] + table[:, end]).min()
    return [int(((table <= drop.range) @ np.array(drop.items)).max())]


MISTAKES = (
    Mistake(
        "repeated-roads",
        lambda: tr("The program keeps the first or the last of several roads between two regions. Keep the shortest."),
        [
            _Lander(read=lambda drop: replace(drop, roads=_one_for_each_pair(drop.roads))),
            _Lander(read=lambda drop: replace(drop, roads=_one_for_each_pair(reversed(drop.roads)))),
        ],
    ),
    Mistake(
        "exact-range",
        lambda: tr("The program leaves out a region whose distance is exactly the range. Compare with 'at most'."),
        [_Lander(read=lambda drop: replace(drop, range=drop.range - 1))],
    ),
    Mistake(
        "shorter-later",
        lambda: tr(
            "The program keeps the first way that it finds to a region, though a shorter one may turn up later. "
            "Use Dijkstra's algorithm, or visit a region again when its distance improves."
        ),
        [
            _Lander(exits=exits, search=search)
            for search in (_breadth_first, _depth_first)
            for exits in (_exits, _exits_by_number)
        ],
    ),
    Mistake(
        "loop-order",
        lambda: tr(
            "The program runs the loops of Floyd and Warshall's algorithm in the wrong order. "
            "The loop over the region in the middle goes outermost."
        ),
        [_middle_loop_innermost],
    ),
    Mistake(
        "isolated",
        lambda: tr("The program never lands in a region that has no roads. Try every region, with its own items."),
        [_Lander(search=_unless_roadless)],
    ),
    Mistake(
        "unconnected",
        lambda: tr(
            "The program collects items from regions that no way leads to. "
            "Start every distance at a value beyond the range, not at 0 or -1."
        ),
        [_Lander(search=_with_unconnected)],
    ),
    Mistake(
        "one-way",
        lambda: tr("The program follows a road in one direction only. Add each road in both directions."),
        [_Lander(exits=lambda drop: _exits(drop, both_ways=False))],
    ),
)
