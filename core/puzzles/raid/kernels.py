"""Breadth-first waves from the boss. The plain one keeps a byte a cell: the way back, rather than the distance."""

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel, report, unsigned
from lootpath.core.search.grid.nearby_kernels import (
    FROM_ABOVE,
    FROM_BELOW,
    FROM_LEFT,
    FROM_RIGHT,
    SHUT,
    SOURCE,
    step_back,
)
from lootpath.core.search.grid.tile_kernels import neighbours

FREE, BLOCKED = 0, 1
WAY_BACK = 7
"""The bits of a cell that hold `FREE`, `BLOCKED` or a direction."""
OCCUPIED = 8
TRACED = 16
UNREACHED = -1
_NARROW = 4
"""A frontier below this size runs along corridors, where the processor guesses branches well."""


@helper
def _next_frontier_start(start: int, stop: int) -> int:
    """Where to put the next frontier: at the front of the queue if it must fit there, so as to stay in the cache."""
    return 0 if start > 4 * (stop - start) else stop


@helper
def _reach(field: U8, queue: I32, tail: int, cell: int, direction: int, narrow: bool) -> int:
    before = field[unsigned(cell)]
    free = before & WAY_BACK == FREE
    if narrow and not free:
        return tail
    # Written without a branch, which scattered walls would make unpredictable.
    field[unsigned(cell)] = before + free * direction
    queue[unsigned(tail)] = cell
    return int(tail + free)


@helper
def _straight_on(field: U8, stride: int, cell: int, most: int) -> int:
    """How many steps, up to `most`, the wave runs on from a cell between two walls, with no player on the way."""
    way = field[unsigned(cell)]
    if way & OCCUPIED:
        return 0
    ahead = -step_back(0, way, stride)
    aside = stride + 1 - abs(ahead)
    for steps in range(most):
        # Joined without a branch each, since in a corridor all three hold.
        walled = (field[unsigned(cell - aside)] == BLOCKED) & (field[unsigned(cell + aside)] == BLOCKED)
        cell += ahead
        if not walled & (field[unsigned(cell)] == FREE):
            return steps
    return most


@helper
def _run_corridors(field: U8, stride: int, queue: I32, start: int, stop: int, most: int) -> int:
    """Move a whole frontier along straight corridors, sparing it a pass through the queue a step. Returns the steps."""
    steps = most
    for position in range(start, stop):
        steps = _straight_on(field, stride, queue[unsigned(position)], steps)
    if stop - start > 1:
        # Two of its cells may be heading for each other.
        steps //= 2
    for position in range(start, stop if steps else start):
        cell = queue[unsigned(position)]
        way = field[unsigned(cell)]
        ahead = -step_back(0, way, stride)
        for step in range(1, steps + 1):
            field[unsigned(cell + step * ahead)] = way
        queue[unsigned(position)] = cell + steps * ahead
    return steps


@kernel
def spread_wave(field: U8, stride: int, boss: int, players: ReadI32, arrivals: I64, queue: I32, signals: I64) -> None:
    """Fill in the way back to the boss from every free cell it reaches, and the arrivals of the players there."""
    for player in range(len(players)):
        field[players[player]] |= OCCUPIED
    field[boss] |= SOURCE
    queue[0] = boss
    start, stop = 0, 1
    second = run = done = next_check = 0
    while start < stop:
        first = tail = _next_frontier_start(start, stop)
        narrow = stop - start < _NARROW
        for position in range(start, stop):
            cell = queue[unsigned(position)]
            if field[unsigned(cell)] & OCCUPIED:
                for player in range(len(players)):
                    if players[player] == cell:
                        arrivals[player] = second
            tail = _reach(field, queue, tail, cell - stride, FROM_BELOW, narrow)
            tail = _reach(field, queue, tail, cell - 1, FROM_RIGHT, narrow)
            tail = _reach(field, queue, tail, cell + 1, FROM_LEFT, narrow)
            tail = _reach(field, queue, tail, cell + stride, FROM_ABOVE, narrow)
        done += stop - start
        if done >= next_check:
            next_check = done + CHECK_EVERY
            report(signals, done)
            if cancelled(signals):
                return
        start, stop = first, tail
        second += 1
        if 0 < stop - start < _NARROW:
            # Looking only a little further than last time, one cell's long corridor is cheap while another's winds.
            run = _run_corridors(field, stride, queue, start, stop, 4 * run + 2)
            second += run
            done += run * (stop - start)


@kernel
def trace_back(field: U8, stride: int, cell: int, cells: I32, signals: I64) -> int:
    """Write the way back from a cell, up to and including the boss or a cell traced before. Returns its length."""
    length = 0
    while not cancelled(signals):
        cells[length] = cell
        length += 1
        before = field[cell]
        field[cell] = before | TRACED
        if before & TRACED or before & WAY_BACK == SOURCE:
            break
        cell = step_back(cell, before & WAY_BACK, stride)
    return length


@kernel
def spread_staggered(
    ground: ReadU8,
    stride: int,
    roles: ReadU8,
    seeds: ReadI32,
    seed_steps: ReadI32,
    steps: I32,
    origins: I32,
    queue: I32,
    signals: I64,
) -> None:
    """A wave that each seed joins at its own step, in ascending order. `origins` gets the seed that came first."""
    head = tail = joined = level = 0
    while head < tail or joined < len(seeds):
        if head == tail:
            level = seed_steps[joined]
        while joined < len(seeds) and seed_steps[joined] == level:
            cell = seeds[joined]
            joined += 1
            if steps[cell] == UNREACHED:
                steps[cell], origins[cell], queue[tail] = level, cell, cell
                tail += 1
        level += 1
        level_end = tail
        while head < level_end:
            cell = queue[unsigned(head)]
            head += 1
            for neighbour in neighbours(cell, stride):
                if steps[unsigned(neighbour)] == UNREACHED and roles[ground[unsigned(neighbour)]] != SHUT:
                    steps[unsigned(neighbour)] = level
                    origins[unsigned(neighbour)] = origins[unsigned(cell)]
                    queue[unsigned(tail)] = neighbour
                    tail += 1
        if cancelled(signals):
            return
