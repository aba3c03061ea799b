"""Dijkstra's search over a road network. An arc is one direction of a road, listed under the region that it leaves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.search.heap import pop, push

MAX_BUCKETS = 1024
"""Up to this range, in the roads' own unit, stepping over empty buckets is cheaper than keeping a heap."""
UNKNOWN = -1
FAR = 2**63 - 1
SETTLED = -1
REBASE_AT = 2**62


@dataclass(frozen=True, eq=False)
class Adjacency:
    """A network's roads within range, by region. `reach` and all lengths are in multiples of `unit` millionths."""

    items: I64
    unit: int
    reach: int
    longest: int
    first_arc: I32
    arc_regions: I32
    arc_lengths: I64
    arc_roads: I32

    @classmethod
    def of(cls, puzzle: DropPuzzle, job: Job) -> Self:
        first_arc = np.zeros(puzzle.region_count + 2, np.int32)
        regions, roads = np.empty((2, 2 * puzzle.road_count), np.int32)
        lengths = np.empty(2 * puzzle.road_count, np.int64)
        run = list_arcs.prepare(job, puzzle.region_count + 2 * puzzle.road_count)
        unit = run(puzzle.ends.reshape(-1), puzzle.lengths, puzzle.range, first_arc, regions, lengths, roads)
        arcs = first_arc[-1]
        longest = int(lengths[:arcs].max(initial=0))
        return cls(
            puzzle.items, unit, puzzle.range // unit, longest, first_arc, regions[:arcs], lengths[:arcs], roads[:arcs]
        )


class Searcher:
    """One thread's memory for searching. `settled`, `settled_distances` and `via_arc` describe its last search."""

    def __init__(self, roads: Adjacency, add_up_yields: Callable[..., int], job: Job) -> None:
        self._roads = roads
        self._add_up_yields = add_up_yields
        self._job = job
        regions, room = len(roads.items), len(roads.arc_regions) + 2
        self.via_arc = np.empty(regions, np.int32)
        self.settled = np.empty(regions, np.int32)
        self.settled_distances = np.empty(regions, np.int64)
        self._distances = np.full(regions, roads.reach + 1, np.int64)
        self._buckets = np.zeros(roads.reach + 1 if roads.reach < MAX_BUCKETS else 0, np.int32)
        self._links = np.empty(room, np.int64)
        self._entries = np.empty(room, np.int32)

    def run(self, first: int, stop: int, totals: I64) -> int:
        roads = self._roads
        return self._add_up_yields(
            roads.first_arc, roads.arc_regions, roads.arc_lengths, roads.items, roads.reach, roads.longest,
            first, stop, totals, self._distances, self.via_arc, self.settled, self.settled_distances,
            self._buckets, self._links, self._entries, self._job.signals,
        )  # fmt: skip


@kernel
def list_arcs(
    ends: ReadI32, lengths: ReadI64, reach: int, first_arc: I32, arc_regions: I32, arc_lengths: I64, arc_roads: I32
) -> int:
    """List the roads that can matter, with lengths in the largest unit that keeps them whole. Returns that unit."""
    unit = 0
    for road in range(len(lengths)):
        if lengths[road] <= reach and ends[2 * road] != ends[2 * road + 1]:
            first_arc[ends[2 * road] + 2] += 1
            first_arc[ends[2 * road + 1] + 2] += 1
            divisor = lengths[road]
            while unit:
                divisor, unit = unit, divisor % unit
            unit = divisor
    unit = max(unit, 1)
    for region in range(2, len(first_arc)):
        first_arc[region] += first_arc[region - 1]
    for road in range(len(lengths)):
        if lengths[road] <= reach and ends[2 * road] != ends[2 * road + 1]:
            length = lengths[road] // unit
            for side in range(2):
                arc = first_arc[ends[2 * road + side] + 1]
                first_arc[ends[2 * road + side] + 1] += 1
                arc_regions[arc] = ends[2 * road + 1 - side]
                arc_lengths[arc] = length
                arc_roads[arc] = road
    return unit


@helper
def _settle(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    source: int,
    distances: I64,
    via_arc: I32,
    settled: I32,
    buckets: I32,
    links: I64,
    entries: I32,
    signals: I64,
) -> int:
    """List the regions in range, nearest first, and return their number. `distances` start just past the range.

    With a bucket for each distance, `links` chains a bucket's entries, counted from 1. With none it is a heap's keys.
    """
    bucketed = len(buckets) > 0
    distances[source] = distance = count = 0
    waiting = used = 1
    if bucketed:
        buckets[0], links[1], entries[1] = 1, 0, source
    else:
        links[0], entries[0] = 0, source
    while waiting and not cancelled(signals):
        if bucketed:
            while not buckets[unsigned(distance)]:
                distance += 1
            entry = unsigned(buckets[unsigned(distance)])
            region = entries[entry]
            buckets[unsigned(distance)] = links[entry]
            waiting -= 1
        else:
            distance, region = links[0], entries[0]
            waiting = pop(links, entries, waiting)
        if distance != distances[unsigned(region)]:
            continue
        settled[unsigned(count)] = region
        count += 1
        for arc in range(first_arc[unsigned(region)], first_arc[unsigned(region + 1)]):
            neighbour = arc_regions[unsigned(arc)]
            further = distance + arc_lengths[unsigned(arc)]
            if further < distances[unsigned(neighbour)]:
                distances[unsigned(neighbour)] = further
                via_arc[unsigned(neighbour)] = arc
                if bucketed:
                    used += 1
                    entries[unsigned(used)] = neighbour
                    links[unsigned(used)] = buckets[unsigned(further)]
                    buckets[unsigned(further)] = used
                    waiting += 1
                else:
                    waiting = push(links, entries, waiting, further, neighbour)
    return count


@kernel
def add_up_yields(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    items: ReadI64,
    reach: int,
    longest: int,
    first: int,
    stop: int,
    totals: I64,
    distances: I64,
    via_arc: I32,
    settled: I32,
    settled_distances: I64,
    buckets: I32,
    links: I64,
    entries: I32,
    signals: I64,
) -> int:
    """Total the items in range of each source from `first` up to `stop`. Returns how many the last search settled."""
    count = 0
    for source in range(first, stop):
        if totals[source] != UNKNOWN:
            continue
        count = _settle(
            first_arc, arc_regions, arc_lengths, source, distances, via_arc, settled, buckets, links, entries, signals
        )
        if cancelled(signals):
            break
        total = 0
        for position in range(count):
            region = unsigned(settled[position])
            total += items[region]
            settled_distances[position] = distances[region]
            distances[region] = reach + 1
        totals[source] = total
        # With more to spare than any road is long, the search has covered all that is connected to the source. So
        # will the search from any region within that spare distance, which keeps a huge range from being quadratic.
        spare = reach - settled_distances[count - 1]
        if spare >= longest:
            for position in range(count):
                if settled_distances[position] <= spare:
                    totals[settled[position]] = total
    return count


@kernel
def settle_all(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    arc_roads: ReadI32,
    source: int,
    distances: I64,
    via_road: I32,
    settled: I32,
    priorities: I64,
    entries: I32,
    signals: I64,
) -> int:
    """Dijkstra's search with no range. Lists the regions nearest first and returns their number.

    A long way does not fit in 64 bits, but the distances that wait differ by at most one road. So they start at `FAR`,
    and are all lowered together whenever they grow large.
    """
    distances[source] = count = 0
    waiting = push(priorities, entries, 0, 0, source)
    while waiting and not cancelled(signals):
        if priorities[0] > REBASE_AT:
            for position in range(waiting):
                priorities[position] -= REBASE_AT
            for region in range(len(distances)):
                if SETTLED < distances[region] < FAR:
                    distances[region] -= REBASE_AT
        distance, region = priorities[0], entries[0]
        waiting = pop(priorities, entries, waiting)
        if distances[region] == SETTLED:
            continue
        distances[region], settled[count] = SETTLED, region
        count += 1
        for arc in range(first_arc[region], first_arc[region + 1]):
            neighbour, further = arc_regions[arc], distance + arc_lengths[arc]
            if further < distances[neighbour]:
                distances[neighbour], via_road[neighbour] = further, arc_roads[arc]
                waiting = push(priorities, entries, waiting, further, neighbour)
    return count
