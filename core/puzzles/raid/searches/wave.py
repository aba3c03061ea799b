"""The fastest walks to the boss when nobody picks up a key: one breadth-first search from the boss serves everyone.

It keeps a byte a cell, which holds the way back rather than the distance.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, cancelled, helper, kernel, report, unsigned
from lootpath.core.model.map.tiles import IS_TILE, NEEDS, WALKABLE
from lootpath.core.search.grid.board import Board, Spans
from lootpath.core.search.grid.straightening import straight_ways
from lootpath.core.search.grid.walker import (
    FROM_ABOVE,
    FROM_BELOW,
    FROM_LEFT,
    FROM_RIGHT,
    OPEN,
    SHUT,
    SOURCE,
    step_back,
)

FREE, BLOCKED = 0, 1
WAY_BACK = 7
"""The bits of a cell that hold `FREE`, `BLOCKED` or a direction."""
OCCUPIED = 8
TRACED = 16
_NARROW = 4
"""A frontier below this size runs along corridors, where the processor guesses branches well."""


@dataclass(frozen=True, eq=False)
class Wave:
    board: Board
    field: U8
    boss: int
    starts: tuple[int, ...]
    arrivals: tuple[int | None, ...]

    def reached(self) -> Mask:
        return (self.board.inside(self.field) & WAY_BACK) > BLOCKED

    def trace(self, players: Sequence[int], job: Job) -> tuple[I32, list[Spans]]:
        """The cells and the spans of these players' walks. Where two walks merge, the rest is stored once."""
        room = min(sum((self.arrivals[player] or 0) + 1 for player in players), self.board.size + len(players))
        cells = np.empty(room, np.int32)
        field = self._straightened(players, job)
        trace = trace_back.prepare(job, room)
        walks: list[Spans] = []
        used = 0
        for player in players:
            length = trace(field, self.board.stride, self.starts[player], cells[used:], job.signals)
            own = (used, used + length)
            remaining = (self.arrivals[player] or 0) + 1 - length
            walks.append((own, *_shared_ending(cells, walks, int(cells[own[1] - 1]), remaining)))
            used += length
        return cells[:used], walks

    def _straightened(self, players: Sequence[int], job: Job) -> U8:
        """A copy of the field in which these players' ways have few turns."""
        # The field stands in for the tiles: a cell is open if the wave reached it.
        roles = np.where(np.arange(256) & WAY_BACK > BLOCKED, OPEN, SHUT).astype(np.uint8)
        starts = [self.starts[player] for player in players]
        longest = max((self.arrivals[player] or 0 for player in players), default=0)
        ways = straight_ways(self.board, self.field, roles, starts, self.boss, longest, job)
        ways += self.field * (ways == 0)
        return ways


def _shared_ending(cells: I32, walks: list[Spans], junction: int, remaining: int) -> Spans:
    """The last `remaining` cells of an earlier walk that passes the junction. It is as far from the end in each."""
    for walk in walks if remaining else ():
        after = remaining
        for number in reversed(range(len(walk))):
            start, stop = walk[number]
            if after < stop - start:
                if cells[stop - after - 1] == junction:
                    return (((stop - after, stop),) if after else ()) + walk[number + 1 :]
                break
            after -= stop - start
    return ()


def spread(board: Board, tiles: U8, shut_doors: int, boss: int, starts: tuple[int, ...], job: Job) -> Wave:
    """`shut_doors`, as key bits, count as walls, and the other doors as floor."""
    job.begin(tr("Searching from the boss"), tiles.size)
    field = board.framed(BLOCKED)
    blocked = board.inside(field).view(np.bool_)
    first, *others = np.flatnonzero(IS_TILE & ~WALKABLE | (NEEDS & shut_doors != 0)).tolist()
    np.equal(tiles, first, out=blocked)
    for code in others:
        blocked |= tiles == code
        job.check()
    arrivals = np.full(len(starts), -1, np.int64)
    run = spread_wave.prepare(job, board.size)
    run(field, board.stride, boss, np.array(starts, np.int32), arrivals, board.queue(), job.signals)
    return Wave(board, field, boss, starts, tuple(None if second < 0 else second for second in arrivals.tolist()))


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
