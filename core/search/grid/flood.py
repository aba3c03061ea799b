"""Everything a walker can get to, given all the time in the world."""

from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS, NEEDS, WALL, key_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood_kernels import door_letters, flood_ground
from lootpath.core.search.grid.tile_kernels import FLOODED

ALL_KEYS = key_bits(LETTERS)


@dataclass(frozen=True, eq=False)
class Flood:
    """Sets of keys and doors are key bits."""

    ground: U8
    """The tiles, with `FLOODED` added to those that were reached."""
    keys: int
    met: I64

    @property
    def documents(self) -> int:
        return int(self.met[DOCUMENT])

    @property
    def opened_doors(self) -> int:
        return int(np.bitwise_or.reduce(NEEDS[np.flatnonzero(self.met)]))


def flood(board: Board, ground: U8, source: int, keys: int, job: Job, usable: int = ALL_KEYS) -> Flood:
    """Flood `ground`, which the result takes over."""
    met = np.zeros(FLOODED, np.int64)
    run = flood_ground.prepare(job, board.size)
    keys = run(ground, board.stride, source, keys, usable, met, board.queue(), board.queue(), job.signals)
    return Flood(ground, keys, met)


def doors_on(tiles: U8, job: Job) -> int:
    """The doors of a map, as key bits."""
    if not NEEDS[: int(tiles.max()) + 1].any():
        return 0
    return door_letters.prepare(job, tiles.size)(tiles.reshape(-1))


def same_tile_area(puzzle: MapPuzzle, cell: Cell, job: Job) -> Mask:
    """What a flood fill covers: the cells joined to `cell` through cells of its own tile."""
    board = Board.of(puzzle)
    ground = board.ground(np.uint8(WALL) ^ (puzzle.tiles == puzzle.tiles[cell]) * np.uint8(FLOOR ^ WALL))
    return board.inside(flood(board, ground, board.index(cell), 0, job).ground) >= FLOODED
