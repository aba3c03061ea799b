"""The field that a wave spreads over: a byte a cell, which says whether a wall or a shut door is in the way."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I64, U8
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import ReadU8, cancelled, helper, kernel, unsigned
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.search.grid.board import MARGIN, Board
from lootpath.core.search.grid.tile_lookups import key_for, walkable

FREE, BLOCKED = 0, 1


@dataclass(frozen=True, eq=False)
class Obstacles:
    board: Board
    field: U8
    """A wave takes this over, and writes its ways back on it."""
    bare: bool
    """Whether the map has nothing but floor and walls."""

    @classmethod
    def of(cls, board: Board, tiles: U8, keys: int, job: Job) -> Self:
        """The doors of `keys`, which are key bits, count as floor, and the other doors as walls."""
        field = np.empty(board.size, np.uint8)
        bare = mark_obstacles.prepare(job, tiles.size)(tiles.ravel(), board.width, keys, field, job.signals)
        return cls(board, field, bare)


@helper
def _block(field: U8, start: int, stop: int) -> None:
    for cell in range(unsigned(start), unsigned(stop)):
        field[cell] = BLOCKED


@kernel
def mark_obstacles(tiles: ReadU8, width: int, keys: int, field: U8, signals: I64) -> bool:
    """Fill the field, margin and all. Returns whether there were only floor and walls.

    A row of those is done with vector instructions. Only a row with another tile is looked up in the tile table.
    """
    stride = width + 2 * MARGIN
    left, bare = MARGIN * stride + MARGIN, True
    _block(field, 0, left)
    for first in range(0, len(tiles), width):
        any_other = False
        for column in range(width):
            tile = tiles[unsigned(first + column)]
            field[unsigned(left + column)] = tile == WALL
            any_other |= (tile != WALL) & (tile != FLOOR)
        for column in range(width if any_other else 0):
            tile = tiles[unsigned(first + column)]
            field[unsigned(left + column)] = (not walkable(tile)) | (key_for(tile) & ~keys != 0)
        _block(field, left + width, left + stride)
        left, bare = left + stride, bare and not any_other
        if cancelled(signals):
            break
    _block(field, left, len(field))
    return bare
