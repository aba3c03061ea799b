"""Searches that go on where a solver stops: through locked doors, and beyond the range."""

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import ReadI32, ReadI64, ReadU8, cancelled, kernel, unsigned
from lootpath.core.search.grid.tile_kernels import FLOODED, key_for, neighbours, walkable
from lootpath.core.search.heap_kernels import pop, push

IN_A_ROW = 1 << 26
"""Beside the key bits of a cell's locks: it takes all of them, rather than any one."""
FAR = 2**63 - 1
SETTLED = -1
REBASE_AT = 2**62


@kernel
def force_doors(
    ground: ReadU8, stride: int, keys: int, locks: I32, gates: I32, doors: I32, queue: I32, signals: I64
) -> int:
    """Go on from a flood through the locked doors, those behind the fewest letters first.

    Each cell beyond gets in `locks` the letters on its way, and in `gates` the last door before it that added one, or
    0. `doors` starts with those that the flood stopped at, and their number is returned.
    """
    waiting = 0
    for cell in range(stride, len(ground) - stride):
        bit = key_for(ground[cell]) & ~keys
        if bit:
            for neighbour in neighbours(cell, stride):
                if ground[neighbour] >= FLOODED:
                    locks[cell], doors[waiting] = bit | IN_A_ROW, cell
                    waiting += 1
                    break
    outermost, forced = waiting, 0
    while forced < waiting:
        gate = queue[0] = doors[forced]
        forced += 1
        letters = locks[gate]
        head, tail = 0, 1
        while head < tail:
            if cancelled(signals):
                return 0
            cell = queue[unsigned(head)]
            head += 1
            for neighbour in neighbours(cell, stride):
                tile = ground[unsigned(neighbour)]
                if walkable(tile) and not locks[unsigned(neighbour)]:
                    bit = key_for(tile) & ~(keys | letters)
                    locks[unsigned(neighbour)], gates[unsigned(neighbour)] = letters | bit, gate
                    if bit:
                        doors[waiting] = neighbour
                        waiting += 1
                    else:
                        queue[unsigned(tail)] = neighbour
                        tail += 1
    return outermost


@kernel
def lend_each_key(ground: ReadU8, stride: int, keys: int, doors: ReadI32, locks: I32, queue: I32, signals: I64) -> None:
    """Wherever a single key would get through from the outermost `doors`, make `locks` the set of such keys."""
    for door in doors:
        bit = key_for(ground[door]) & ~keys
        if locks[door] == bit:
            continue
        locks[door], queue[0] = bit, door
        head, tail = 0, 1
        while head < tail:
            if cancelled(signals):
                return
            cell = queue[unsigned(head)]
            head += 1
            for neighbour in neighbours(cell, stride):
                tile, letters = ground[unsigned(neighbour)], locks[unsigned(neighbour)]
                known = 0 if letters & IN_A_ROW else letters
                if letters and not known & bit and not key_for(tile) & ~(keys | bit):
                    locks[unsigned(neighbour)] = known | bit
                    queue[unsigned(tail)] = neighbour
                    tail += 1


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
