"""Dijkstra's search, bounded by the range. An arc is one direction of a road, listed under the region it leaves."""

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import ReadI32, ReadI64, cancelled, helper, kernel, unsigned
from lootpath.core.search.heap_kernels import pop, push

UNKNOWN = -1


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
    """Fill in the `UNKNOWN` totals from `first` up to `stop`. Returns how many regions the last search settled."""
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
