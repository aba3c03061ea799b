"""The fastest walks to the boss when nobody picks up a key: one search from the boss serves every player."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I32, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.tiles import IS_TILE, NEEDS, WALKABLE, look_up
from lootpath.core.puzzles.raid.kernels import BLOCKED, WAY_BACK, spread_wave, trace_back
from lootpath.core.search.grid.board import Board, Spans
from lootpath.core.search.grid.nearby_kernels import OPEN, SHUT
from lootpath.core.search.grid.straightening import straight_ways

_CELLS_AT_ONCE = 1 << 18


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
    blocked, shut = board.inside(field).view(np.bool_), IS_TILE & ~WALKABLE | (NEEDS & shut_doors != 0)
    for rows in job.pieces(board.height, max(1, _CELLS_AT_ONCE // board.width)):
        blocked[rows] = look_up(shut, tiles[rows])
    arrivals = np.full(len(starts), -1, np.int64)
    run = spread_wave.prepare(job, board.size)
    run(field, board.stride, boss, np.array(starts, np.int32), arrivals, board.queue(), job.signals)
    return Wave(board, field, boss, starts, tuple(None if second < 0 else second for second in arrivals.tolist()))
