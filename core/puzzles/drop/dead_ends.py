"""Dead ends off crowded regions, which need no search of their own: all that they reach, they reach by one road."""

from dataclasses import replace

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, kernel
from lootpath.core.search.arcs import Adjacency


def with_far_ends_level(roads: Adjacency, crowded: int, job: Job) -> Adjacency:
    """A network in which each region reaches the same ones, though not at the same distances.

    A dead end that is too far off to reach anything beyond its neighbour is moved out to the very range. Such ends
    then need no sorting, and a search takes them in the order of their memory.
    """
    if roads.most_arcs <= crowded:
        return roads
    lengths = roads.arc_lengths.copy()
    level = level_far_ends.prepare(job, len(roads.items) * roads.size)
    level(roads.first_arc, roads.arc_regions, lengths, roads.reach, crowded, job.signals)
    return replace(roads, arc_lengths=lengths)


@helper
def _is_dead_end(first_arc: ReadI32, region: int) -> bool:
    return bool(first_arc[region + 1] - first_arc[region] == 1)


@kernel
def level_far_ends(
    first_arc: ReadI32, arc_regions: ReadI32, arc_lengths: I64, reach: int, crowded: int, signals: I64
) -> None:
    for region in range(len(first_arc) - 1):
        start, stop = first_arc[region], first_arc[region + 1]
        if stop - start <= crowded or cancelled(signals):
            continue
        shortest = reach
        for arc in range(start, stop):
            shortest = min(shortest, arc_lengths[arc])
        for arc in range(start, stop):
            if arc_lengths[arc] + shortest > reach and _is_dead_end(first_arc, arc_regions[arc]):
                arc_lengths[arc] = arc_lengths[first_arc[arc_regions[arc]]] = reach


@helper
def answer_dead_ends(
    first_arc: ReadI32,
    arc_regions: ReadI32,
    arc_lengths: ReadI64,
    reach: int,
    items: ReadI64,
    total: int,
    distances: I64,
    settled: I32,
    totals: I64,
) -> None:
    """Find the totals of the dead ends off the source. Its arcs are sorted, so each reaches less than the last."""
    source, count = settled[0], len(settled)
    for arc in range(first_arc[source], first_arc[source + 1]):
        end, spare = arc_regions[arc], reach - arc_lengths[arc]
        if _is_dead_end(first_arc, end):
            while distances[settled[count - 1]] > spare:
                count -= 1
                total -= items[settled[count]]
            totals[end] = total + (items[end] if distances[end] > spare else 0)
