"""The yield of every landing: a search from each region, cut off at the range, unless another search answers for it.

A search answers for others in three ways, all of them exact:

- If it covers its whole part of the network with range to spare, so does one from anywhere within that spare range.
- A dead end off a crowded region reaches what that region reaches with one road less of range (see `dead_ends`).
- If it reaches many regions, the landings nearest to it are searched from together, as a bundle (see `bundles`).

Hubs go first, since they answer for the most. The work can still be quadratic where every region has a large, different
part of the network in range.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.jit.rows import LANES
from lootpath.core.puzzles.drop.bundles import bundle_memory, search_bundle
from lootpath.core.puzzles.drop.dead_ends import answer_dead_ends, with_far_ends_level
from lootpath.core.search.arcs import CROWDED, Adjacency
from lootpath.core.search.dijkstra import search_memory, settle

UNKNOWN = -1
BATCHES = 128
REGIONS_PER_THREAD = 500
MAX_THREADS = 8
HUB_FACTOR = 8
"""A hub is a crowded region with so many times the average number of roads."""
WIDE = 64
"""With so many regions in range, a bundle is quicker than a search from each of its landings."""
BUNDLES_FROM = 400
"""A smaller network may run uncompiled, where a row of lanes is no quicker than its lanes one by one."""
PATIENCE = LANES
"""A bundle that visits its regions more often than it has lanes is slower than a search for each lane."""
_FEWEST_LANES = 4
_NEARBY = 8 * LANES
"""A bundle's landings are among so many regions nearest to its middle. Further ones would share too little."""


def yield_by_region(roads: Adjacency, job: Job) -> I64:
    roads, regions = with_far_ends_level(roads, CROWDED, job).trimmed(job), len(roads.items)
    order, part_sizes = np.zeros((2, regions), np.int32)
    list_by_part.prepare(job, regions * roads.size)(roads.first_arc, roads.arc_regions, order, part_sizes, job.signals)
    hub_above = max(CROWDED, HUB_FACTOR * len(roads.arc_regions) // regions)
    wide = WIDE if regions >= BUNDLES_FROM else regions + 1
    totals, reaches_all = np.full(regions, UNKNOWN, np.int64), np.zeros(regions, np.uint8)
    add_up = add_up_yields.prepare(job, regions * roads.size)

    def work(batches: Iterator[tuple[int, I32]]) -> None:
        memory = *search_memory(roads), *bundle_memory(regions)
        for done, sources in batches:
            job.report(done)
            add_up(
                roads.first_arc, roads.arc_regions, roads.arc_lengths, roads.sorted_above, roads.reach, roads.items,
                part_sizes, hub_above, wide, PATIENCE, sources, totals, reaches_all, *memory, job.signals,
            )  # fmt: skip

    threads = thread_count(regions)
    if roads.most_arcs > hub_above:
        _share_out(work, np.flatnonzero(roads.degrees > hub_above).astype(np.int32), threads, 0, job)
        order = order[totals[order] == UNKNOWN]
    if len(order):
        _share_out(work, order, threads, regions - len(order), job)
    return totals


def thread_count(regions: int) -> int:
    processors = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(regions // REGIONS_PER_THREAD, processors, MAX_THREADS))


def _share_out(
    work: Callable[[Iterator[tuple[int, I32]]], None], sources: I32, threads: int, done: int, job: Job
) -> None:
    """Have each thread take batches of the sources, each with the number of regions that are done before it."""
    size = 1 + len(sources) // BATCHES if threads > 1 else REGIONS_PER_THREAD
    firsts = range(0, len(sources), size)
    # Batches that run at the same time lie far apart, or the threads would bundle the same landings.
    apart = -(-len(firsts) // threads)
    dealt = [first for turn in range(apart) for first in firsts[turn::apart]]
    batches = iter([(done + number * size, sources[first : first + size]) for number, first in enumerate(dealt)])
    if threads == 1 or len(firsts) == 1:
        work(batches)
        return
    with ThreadPoolExecutor(threads - 1, "drop") as pool:
        try:
            others = pool.map(work, [batches] * (threads - 1))
            work(batches)
            list(others)
        except KeyboardInterrupt:
            # Otherwise leaving the pool would wait for all the remaining searches.
            job.cancel()
            raise


@kernel
def list_by_part(first_arc: ReadI32, arc_regions: ReadI32, order: I32, part_sizes: I32, signals: I64) -> None:
    """List the regions breadth first, and give each the size of its connected part. `part_sizes` start at 0.

    In that order one search finds most of what it needs in the cache from the last, however the regions are numbered.
    """
    head = tail = 0
    for root in range(len(order)):
        if part_sizes[root]:
            continue
        start = tail
        order[tail], part_sizes[root] = root, 1
        tail += 1
        while head < tail:
            if cancelled(signals):
                return
            region = order[unsigned(head)]
            head += 1
            for arc in range(first_arc[unsigned(region)], first_arc[unsigned(region + 1)]):
                neighbour = arc_regions[unsigned(arc)]
                if not part_sizes[unsigned(neighbour)]:
                    order[unsigned(tail)], part_sizes[unsigned(neighbour)] = neighbour, 1
                    tail += 1
        for position in range(start, tail):
            part_sizes[unsigned(order[position])] = tail - start


@helper
def _total(items: ReadI64, regions: I32) -> int:
    total = 0
    for region in regions:
        total += items[unsigned(region)]
    return total


@helper
def _answer_for_part(reach: int, items: ReadI64, distances: I64, settled: I32, reaches_all: U8, totals: I64) -> None:
    """After a search that settled a whole part, give its total to the regions that must reach all of the part too.

    Roads go both ways, so a region that is known to reach all is in everyone's range, however far from the source.
    """
    reaches_all[settled[0]] = 1
    furthest = len(settled) - 1
    while furthest and reaches_all[settled[furthest]]:
        furthest -= 1
    spare, total = reach - distances[settled[furthest]], _total(items, settled)
    for region in settled:
        if distances[region] > spare:
            break
        totals[region], reaches_all[region] = total, 1


@helper
def _choose_landings(first_arc: ReadI32, hub_above: int, settled: I32, totals: I64, landings: I32) -> int:
    """Fill a bundle with the nearest regions that have no total yet. Hubs are left to their own searches."""
    count = 0
    for region in settled[:_NEARBY]:
        if totals[unsigned(region)] == UNKNOWN and first_arc[region + 1] - first_arc[region] <= hub_above:
            landings[count] = region
            count += 1
            if count == len(landings):
                break
    return count


@kernel
def add_up_yields(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    sorted_above: int,
    reach: int,
    items: ReadI64,
    part_sizes: ReadI32,
    hub_above: int,
    wide: int,
    patience: int,
    sources: ReadI32,
    totals: I64,
    reaches_all: U8,
    distances: I64,
    via_arc: I32,
    settled: I32,
    buckets: I32,
    links: I64,
    entries: I32,
    landings: I32,
    yields: I64,
    slots: I32,
    rows: I64,
    nearest: I64,
    changed: U8,
    queue: I32,
    signals: I64,
) -> None:
    """Find the totals of these sources, and of the regions that their searches answer for.

    Threads share `totals` and `reaches_all` with no lock. They write only final values, and at worst find one twice.
    """
    bundling = True
    for turn in range(len(sources)):
        source = sources[turn]
        if totals[unsigned(source)] != UNKNOWN:
            continue
        if len(buckets):
            count = settle(
                first_arc, arc_regions, arc_lengths, sorted_above, reach, source, True, False,
                distances, via_arc, settled, buckets, links, entries, signals,
            )  # fmt: skip
        else:
            count = settle(
                first_arc, arc_regions, arc_lengths, sorted_above, reach, source, False, False,
                distances, via_arc, settled, buckets, links, entries, signals,
            )  # fmt: skip
        if cancelled(signals):
            return
        in_range = settled[:count]
        if count == part_sizes[unsigned(source)]:
            _answer_for_part(reach, items, distances, in_range, reaches_all, totals)
        if first_arc[unsigned(source + 1)] - first_arc[unsigned(source)] > sorted_above:
            total = _total(items, in_range)
            answer_dead_ends(first_arc, arc_regions, arc_lengths, reach, items, total, distances, in_range, totals)
        total = 0
        for position in range(count):
            region = unsigned(settled[position])
            total, distances[region] = total + items[region], reach + 1
        totals[unsigned(source)] = total

        lanes = _choose_landings(first_arc, hub_above, in_range, totals, landings) if bundling and count >= wide else 0
        if lanes >= _FEWEST_LANES:
            bundling = search_bundle(
                first_arc, arc_regions, arc_lengths, sorted_above, reach, items, settled, count, patience,
                landings[:lanes], yields, slots, rows, nearest, changed, queue, signals,
            )  # fmt: skip
            for lane in range(lanes if bundling else 0):
                totals[landings[lane]] = yields[lane]
