"""Measuring the floor of a generated map, and picking cells of it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, U8
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.rng import Dice
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import FLOOR
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import UNREACHED, spread_staggered
from lootpath.core.search.grid.walker import OPEN, SHUT


@dataclass(frozen=True, eq=False)
class Survey:
    """The floor that can be walked to from a cell without passing a door."""

    board: Board
    steps: I32
    """For each cell of the board, or `UNREACHED`."""
    order: I32
    """The cells reached, nearest first."""

    @classmethod
    def of(cls, tiles: U8, source: Cell, job: Job) -> Self:
        job.begin(tr("Measuring the map"))
        board, roles = Board(*tiles.shape), np.where(np.arange(256) == FLOOR, OPEN, SHUT).astype(np.uint8)
        steps, order = np.full(board.size, UNREACHED, np.int32), board.queue()
        seed = np.array([[board.index(source)], [0]], np.int32)
        spread = spread_staggered.prepare(job, 2 * tiles.size)
        count = spread(
            board.ground(tiles), board.stride, roles, seed[0], seed[1], steps, board.queue(), order, job.signals
        )
        return cls(board, steps, order[:count])

    def cell(self, rank: int) -> Cell:
        return self.board.cell(int(self.order[rank]))

    def distance(self, rank: int) -> int:
        return int(self.steps[self.order[rank]])


def floor_cells(tiles: U8, count: int, dice: Dice) -> list[Cell]:
    """Up to `count` different floor cells, from all over the map."""
    floor = np.flatnonzero(tiles == FLOOR)
    return [divmod(cell, tiles.shape[1]) for cell in floor[dice.spaced(min(count, len(floor)), len(floor))].tolist()]
