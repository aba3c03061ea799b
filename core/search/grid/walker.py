"""Legal walks through keys and doors, found by always going to the nearest thing that is wanted."""

import numpy as np

from lootpath.core.base.arrays import I32, U8
from lootpath.core.base.job import Job
from lootpath.core.model.map.tiles import GIVES, NEEDS, WALKABLE
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.nearby_kernels import FINISHED, LENGTH, OPEN, OUT_OF_ROOM, SHUT, TARGET, collect_nearest
from lootpath.core.search.grid.tile_kernels import GOAL_MARK

ANY_TARGET = 0


def tile_roles(keys: int, wanted_keys: int = 0) -> U8:
    """What each tile is to someone who holds `keys`, and is looking for `wanted_keys` or the goal."""
    roles = np.where(WALKABLE & (NEEDS & ~keys == 0), np.uint8(OPEN), np.uint8(SHUT))
    roles[GIVES & wanted_keys & ~keys != 0] = roles[GOAL_MARK] = TARGET
    return roles


class Walker:
    """Searches over one ground, sharing their scratch memory. Documents that are walked over leave the ground."""

    def __init__(self, board: Board, ground: U8, job: Job, searches: int) -> None:
        """`searches` is about how many times the whole map will be covered."""
        self._board = board
        self._ground = ground
        self._job = job
        self._came = np.zeros(board.size, np.uint8)
        self._queue = board.queue()
        self._route = board.queue()
        self._collect = collect_nearest.prepare(job, board.size * searches)

    def collect(self, starts: I32, roles: U8, prize: int, wanted: int) -> I32 | None:
        """The cells of a walk from one of `starts` over `wanted` targets of the tile `prize`, if there is one."""
        state = np.zeros(2, np.int64)
        while True:
            outcome = self._collect(
                self._ground, self._board.stride, roles, starts, prize, wanted,
                self._route, state, self._came, self._queue, self._job.signals,
            )  # fmt: skip
            if outcome != OUT_OF_ROOM:
                return self._route[: state[LENGTH]].copy() if outcome == FINISHED else None
            self._route = np.concatenate([self._route, np.empty_like(self._route)])

    def to_nearest(self, start: int, goal: int, keys: int, wanted_keys: int = 0) -> I32 | None:
        """A shortest walk with `keys` to the cell `goal` or to a wanted key, whichever is nearer."""
        return self.to_goal(np.array([start], np.int32), goal, tile_roles(keys, wanted_keys))

    def to_goal(self, starts: I32, goal: int, roles: U8) -> I32 | None:
        """A shortest walk from any of `starts` to the cell `goal`, unless another target is nearer."""
        covered = self._ground[goal]
        self._ground[goal] = GOAL_MARK
        cells = self.collect(starts, roles, ANY_TARGET, 1)
        self._ground[goal] = covered
        return cells
