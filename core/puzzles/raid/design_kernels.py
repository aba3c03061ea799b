"""Arrival times at every cell, and a fight on each."""

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadI64, ReadU8, cancelled, kernel, report, unsigned
from lootpath.core.search.grid.nearby_kernels import SHUT, TARGET
from lootpath.core.search.grid.tile_kernels import FLOODED, key_for, neighbours, walkable

NEVER = 2**31 - 2
"""An arrival to which one more step can be added."""
NO_SPOT = 255
VISITS, STOPS = range(2)
_SAFE_WAIT = 1 << 24
"""So many seconds of the greatest possible damage fit in 64 bits."""


@kernel
def spread_to_keys(
    ground: U8,
    stride: int,
    roles: ReadU8,
    seeds: ReadI32,
    seed_seconds: ReadI32,
    earliest: I32,
    stops: I32,
    stop_seconds: I32,
    tally: I64,
    queue: I32,
    signals: I64,
) -> None:
    """Lower `earliest` by a wave that each seed joins at its own second, in ascending order, and that stops on targets.

    The ground is left as it was found.
    """
    head = tail = joined = second = stopped = 0
    while (head < tail or joined < len(seeds)) and not cancelled(signals):
        if head == tail:
            second = seed_seconds[joined]
        while joined < len(seeds) and seed_seconds[joined] == second:
            if ground[seeds[joined]] < FLOODED:
                ground[seeds[joined]] += FLOODED
                queue[tail] = seeds[joined]
                tail += 1
            joined += 1
        wave_end = tail
        for position in range(head, wave_end):
            cell = queue[unsigned(position)]
            earliest[unsigned(cell)] = min(earliest[unsigned(cell)], second)
            if roles[unsigned(ground[unsigned(cell)] - FLOODED)] == TARGET:
                stops[stopped], stop_seconds[stopped] = cell, second
                stopped += 1
                continue
            for neighbour in neighbours(cell, stride):
                # Written without a branch, which scattered walls would make unpredictable.
                tile = ground[unsigned(neighbour)]
                free = roles[tile] != SHUT
                ground[unsigned(neighbour)] = tile + free * FLOODED
                queue[unsigned(tail)] = neighbour
                tail += free
        head = wave_end
        second += 1
    for position in range(tail):
        ground[unsigned(queue[unsigned(position)])] -= FLOODED
    tally[VISITS], tally[STOPS] = tail, stopped


@kernel
def fight_everywhere(
    ground: ReadU8,
    stride: int,
    earliest: ReadI32,
    dps: ReadI64,
    headcounts: ReadI64,
    hp: int,
    order: I64,
    arrivals: I64,
    looters: U8,
    signals: I64,
) -> None:
    """`earliest` holds a board for each party, the players who start on one cell. `order` starts as their numbers.

    Neighbouring cells have nearly the same order of arrival, so an insertion sort of the last one has little to do.
    """
    size = len(ground)
    for cell in range(size):
        if cell % CHECK_EVERY == 0:
            report(signals, cell)
            if cancelled(signals):
                return
        tile = ground[cell]
        if not walkable(tile):
            looters[cell] = NO_SPOT
            continue
        door = key_for(tile)
        for rank in range(len(order)):
            party = order[rank]
            at = party * size + cell
            arrival = earliest[unsigned(at)]
            if door:
                # The boss would replace the door, so getting next to it is enough.
                above, left, right, below = neighbours(at, stride)
                arrival = 1 + min(earliest[above], earliest[left], earliest[right], earliest[below])
            place = rank
            while place and arrivals[unsigned(place - 1)] > arrival:
                arrivals[unsigned(place)] = arrivals[unsigned(place - 1)]
                order[unsigned(place)] = order[unsigned(place - 1)]
                place -= 1
            arrivals[unsigned(place)], order[unsigned(place)] = arrival, party
        count = rate = dealt = second = 0
        for rank in range(len(order)):
            wait = arrivals[rank] - second
            if arrivals[rank] >= NEVER or (wait > _SAFE_WAIT and rate and wait > hp // rate):
                break
            dealt += wait * rate
            if dealt >= hp:
                break
            second = arrivals[rank]
            rate += dps[unsigned(order[rank])]
            count += headcounts[unsigned(order[rank])]
        looters[cell] = count
