"""Dijkstra's search over a road network, from one region: cut off at the range, or with no range at all."""

from collections.abc import Callable

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.search.arcs import Adjacency, arcs_to_try
from lootpath.core.search.heap import pop, push

MAX_BUCKETS = 1024
"""Up to this range, in the roads' own unit, stepping over empty buckets is cheaper than keeping a heap."""
FAR = 2**63 - 1
SETTLED = -1
REBASE_AT = 2**62


def search_memory(roads: Adjacency) -> tuple[I64, I32, I32, I32, I64, I32]:
    """What `settle` works in, from `distances` to `entries`."""
    regions, room = len(roads.items), len(roads.arc_regions) + 2
    return (
        np.full(regions, roads.reach + 1, np.int64),
        np.empty(regions, np.int32),
        np.empty(regions, np.int32),
        # All of them, since a few might share a cache line with another thread's.
        np.zeros(MAX_BUCKETS if roads.reach < MAX_BUCKETS else 0, np.int32),
        np.empty(room, np.int64),
        np.empty(room, np.int32),
    )


class Searcher:
    """Searches that share their memory. `settled`, `settled_distances` and `via_arc` describe the last one."""

    def __init__(self, roads: Adjacency, settle_in_range: Callable[..., int], job: Job) -> None:
        self._roads = roads
        self._settle_in_range = settle_in_range
        self._job = job
        self._memory = search_memory(roads)
        self.via_arc, self.settled = self._memory[1:3]
        self.settled_distances = np.empty(len(roads.items), np.int64)

    def run(self, source: int) -> int:
        """Returns how many regions are in range."""
        roads = self._roads
        return self._settle_in_range(
            roads.first_arc, roads.arc_regions, roads.arc_lengths, roads.sorted_above, roads.reach, source,
            *self._memory, self.settled_distances, self._job.signals,
        )  # fmt: skip


@helper
def settle(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    sorted_above: int,
    reach: int,
    source: int,
    bucketed: bool,
    keep_ways: bool,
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
    A call that gives `bucketed` as a constant is compiled to a quicker loop of its own.
    """
    distances[unsigned(source)] = distance = count = 0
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
        start, stop = arcs_to_try(first_arc, arc_lengths, sorted_above, region, reach - distance)
        for arc in range(unsigned(start), unsigned(stop)):
            neighbour = arc_regions[arc]
            further = distance + arc_lengths[arc]
            if further < distances[unsigned(neighbour)]:
                distances[unsigned(neighbour)] = further
                if keep_ways:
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
def settle_in_range(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    sorted_above: int,
    reach: int,
    source: int,
    distances: I64,
    via_arc: I32,
    settled: I32,
    buckets: I32,
    links: I64,
    entries: I32,
    settled_distances: I64,
    signals: I64,
) -> int:
    """One search, after which the memory is ready for the next. Returns how many regions it settled."""
    count = settle(
        first_arc, arc_regions, arc_lengths, sorted_above, reach, source, len(buckets) > 0, True,
        distances, via_arc, settled, buckets, links, entries, signals,
    )  # fmt: skip
    for position in range(count):
        region = unsigned(settled[position])
        settled_distances[position], distances[region] = distances[region], reach + 1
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
