"""Swaps each leg of a walk for one as long, so that the walk comes back the way it went, and has few turns."""

from collections.abc import Sequence

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Indices
from lootpath.core.base.job import Job
from lootpath.core.model.map.tiles import LETTERED, key_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.pickups import pickups_among
from lootpath.core.search.grid.straight_kernels import HEADINGS, straighten_legs, straighten_tree
from lootpath.core.search.grid.walker import tile_roles

MAX_CELL_VISITS = 5_000_000
"""For one result, and the size of the largest map too. What is left over stays as the plain search found it."""
_WORK_A_CELL = 3


def _scratch(board: Board) -> tuple[I32, I64, U8, I32]:
    return np.zeros(board.size, np.int32), np.empty(board.size, np.int64), np.empty(board.size, np.uint8), board.queue()


def straight_ways(board: Board, ground: U8, roles: U8, starts: Sequence[int], goal: int, longest: int, job: Job) -> U8:
    """For walks that need no key: the direction of each step, on the cells that they pass, and 0 elsewhere."""
    ways = np.zeros(board.size, np.uint8)
    if board.size <= MAX_CELL_VISITS:
        run = straighten_tree.prepare(job, _WORK_A_CELL * min(board.size, 2 * (longest + 1) ** 2))
        run(ground, board.stride, roles, np.array(starts, np.int32), goal, longest, ways, *_scratch(board), job.signals)
    return ways


class Straightener:
    """For walks by way of keys and prizes. A later walk goes along with an earlier one where it can."""

    def __init__(self, board: Board, ground: U8, held: str, job: Job) -> None:
        self._board, self._ground, self._held, self._job = board, ground, held, job
        self._trodden, self._scratch = np.zeros(board.size, np.uint8), _scratch(board)
        self._budget = MAX_CELL_VISITS if board.size <= MAX_CELL_VISITS else 0

    def affords(self, steps: int) -> bool:
        """Whether to begin on a walk. A search visits some four cells for each step, at the least."""
        return 4 * steps < self._budget

    def stops(self, walk: I32, prizes: Indices | None = None) -> I32:
        """The seconds at which a walk must be where it is: its ends, the `prizes`, and the keys that it uses."""
        lettered = np.flatnonzero(LETTERED[self._ground[walk]])
        keys = [each.step for each in pickups_among(lettered, self._ground[walk[lettered]], self._held) if each.used]
        is_stop = np.zeros(len(walk), np.bool_)
        is_stop[[0, -1, *keys]] = True
        if prizes is not None:
            is_stop[prizes] = True
        return np.flatnonzero(is_stop).astype(np.int32)

    def straightened(self, walk: I32, stops: I32) -> I32:
        walk, board = walk.copy(), self._board
        # A shortest way of so many steps across open floor lies within a square of half that side.
        cells = np.minimum((np.diff(stops).astype(np.int64) // 2 + 2) ** 2, board.size).sum()
        self._budget = straighten_legs.prepare(self._job, _WORK_A_CELL * int(cells))(
            self._ground, board.stride, tile_roles(key_bits(self._held)), walk, stops, self._budget,
            self._trodden, *self._scratch, self._job.signals,
        )  # fmt: skip
        ways = self._trodden[walk]
        self._trodden[walk] = (ways | ways >> HEADINGS) << HEADINGS
        return walk
