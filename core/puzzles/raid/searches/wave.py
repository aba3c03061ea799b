"""The fastest walks to the boss when nobody picks up a key: one breadth-first search from the boss serves everyone.

It keeps a byte a cell, which holds the way back rather than the distance.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import (
    CHECK_EVERY,
    ReadI32,
    ReadI64,
    cancelled,
    helper,
    keep_order,
    kernel,
    lookup,
    report,
    subroutine,
    unsigned,
)
from lootpath.core.puzzles.raid.searches.obstacles import BLOCKED, FREE, Obstacles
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

WAY_BACK = 7
"""The bits of a cell that hold `FREE`, `BLOCKED` or a direction."""
OCCUPIED = 8
TRACED = 16
_NARROW = 4
"""A frontier below this size runs along corridors, where the processor guesses branches well."""
_LONG_RUN = 16
"""A longer run along a row is filled as one block of memory."""
_is_free = lookup((np.arange(TRACED) & WAY_BACK == FREE).astype(np.int64))
"""A wide frontier tests its cells by this table, which takes fewer instructions than a comparison."""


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


def spread(obstacles: Obstacles, boss: int, starts: tuple[int, ...], job: Job) -> Wave:
    board, field = obstacles.board, obstacles.field
    job.begin(tr("Searching from the boss"), board.height * board.width)
    arrivals = np.empty(len(starts), np.int64)
    run = spread_wave.prepare(job, board.size)
    aheads = np.empty(SOURCE, np.int64)
    run(field, board.stride, aheads, boss, np.array(starts, np.int32), arrivals, board.queue(), job.signals)
    return Wave(board, field, boss, starts, tuple([None if second < 0 else second for second in arrivals.tolist()]))


@helper
def _next_frontier_start(start: int, stop: int) -> int:
    """Where to put the next frontier: at the front of the queue if it must fit there, so as to stay in the cache."""
    return 0 if start > 4 * (stop - start) else stop


@helper
def _reach(field: U8, queue: I32, tail: int, cell: int, before: int, direction: int, narrow: bool) -> int:
    free = int(before & WAY_BACK == FREE) if narrow else _is_free(before)
    if narrow and not free:
        return tail
    # A wide frontier goes without a branch, which scattered walls would make unpredictable.
    field[unsigned(cell)] = before + free * direction
    queue[unsigned(tail)] = cell
    return tail + free


@helper
def _widen(field: U8, stride: int, queue: I32, start: int, stop: int, tail: int, narrow: bool) -> tuple[int, int]:
    """Queue the next frontier from `tail` on. Returns its stop, and the bits of this frontier's cells together."""
    bits = 0
    while start < stop:
        cell = queue[unsigned(start)]
        start += 1
        # Read before any is written, or each read would wait to learn where the write to the queue goes.
        above, below = field[unsigned(cell - stride)], field[unsigned(cell + stride)]
        left, right = field[unsigned(cell - 1)], field[unsigned(cell + 1)]
        bits |= field[unsigned(cell)]
        keep_order()
        tail = _reach(field, queue, tail, cell - stride, above, FROM_BELOW, narrow)
        tail = _reach(field, queue, tail, cell - 1, left, FROM_RIGHT, narrow)
        tail = _reach(field, queue, tail, cell + 1, right, FROM_LEFT, narrow)
        tail = _reach(field, queue, tail, cell + stride, below, FROM_ABOVE, narrow)
    return tail, bits


@subroutine
def _widen_broad(field: U8, stride: int, queue: I32, start: int, stop: int, tail: int) -> tuple[int, int]:
    return _widen(field, stride, queue, start, stop, tail, False)


@subroutine
def _note_arrivals(field: U8, frontier: I32, players: ReadI32, arrivals: I64, second: int) -> None:
    for cell in frontier:
        if field[unsigned(cell)] & OCCUPIED:
            for player in range(len(players)):
                if players[player] == cell:
                    arrivals[player] = second


@helper
def _straight_on(field: U8, aheads: ReadI64, cell: int, most: int) -> int:
    """How many steps, up to `most`, the wave runs on from a cell between two walls, with no player on the way."""
    way = field[unsigned(cell)]
    if way & OCCUPIED:
        return 0
    # Directions that differ in their lowest bit are at right angles.
    ahead, aside = aheads[unsigned(way)], aheads[unsigned(way ^ 1)]
    steps = 0
    while steps < most:
        # Joined without a branch each, since in a corridor all three hold.
        gaps = (field[unsigned(cell - aside)] ^ BLOCKED) | (field[unsigned(cell + aside)] ^ BLOCKED)
        cell += ahead
        if gaps | (field[unsigned(cell)] ^ FREE):
            break
        steps += 1
    return steps


@helper
def _run_corridors(field: U8, aheads: ReadI64, queue: I32, start: int, stop: int, most: int) -> int:
    """Move a whole frontier along straight corridors, sparing it a pass through the queue a step. Returns the steps."""
    steps = most
    for position in range(start, stop):
        steps = _straight_on(field, aheads, queue[unsigned(position)], steps)
    if stop - start > 1:
        # Two of its cells may be heading for each other.
        steps >>= 1
    for position in range(start, stop if steps else start):
        cell = queue[unsigned(position)]
        way = field[unsigned(cell)]
        ahead = aheads[unsigned(way)]
        last = queue[unsigned(position)] = cell + steps * ahead
        if steps > _LONG_RUN and abs(ahead) == 1:
            for along in range(unsigned(min(cell, last)), unsigned(max(cell, last) + 1)):
                field[along] = way
        else:
            while cell != last:
                cell += ahead
                field[unsigned(cell)] = way
    return steps


@kernel
def spread_wave(
    field: U8, stride: int, aheads: I64, boss: int, players: ReadI32, arrivals: I64, queue: I32, signals: I64
) -> None:
    """Fill in the way back to the boss from every free cell it reaches, and the arrivals of the players there.

    `aheads` gets for each direction the step that leads straight on.
    """
    for way in range(SOURCE):
        aheads[way] = -step_back(0, way, stride)
    for player in range(len(players)):
        field[players[player]] |= OCCUPIED
        arrivals[player] = -1
    field[boss] |= SOURCE
    queue[0] = boss
    start, stop = 0, 1
    second = run = done = next_check = 0
    while start < stop:
        first = _next_frontier_start(start, stop)
        if stop - start < _NARROW:
            tail, bits = _widen(field, stride, queue, start, stop, first, True)
        else:
            tail, bits = _widen_broad(field, stride, queue, start, stop, first)
        if bits & OCCUPIED:
            _note_arrivals(field, queue[start:stop], players, arrivals, second)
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
            run = _run_corridors(field, aheads, queue, start, stop, 4 * run + 2)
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
