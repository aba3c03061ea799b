"""Everything a walker can get to, given all the time in the world."""

from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FIRST_DOOR, FIRST_KEY, FLOOR, WALL
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood_kernels import FLOODED, door_letters, flood_ground

ALL_KEYS = (1 << 26) - 1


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
        return sum(1 << letter for letter in np.flatnonzero(self.met[FIRST_DOOR:FIRST_KEY]).tolist())


def flood(board: Board, ground: U8, source: int, keys: int, job: Job, usable: int = ALL_KEYS) -> Flood:
    """Flood `ground`, which the result takes over."""
    met = np.zeros(FLOODED, np.int64)
    run = flood_ground.prepare(job, board.size)
    keys = run(ground, board.stride, source, keys, usable, met, board.queue(), board.queue(), job.signals)
    return Flood(ground, keys, met)


def doors_on(tiles: U8, job: Job) -> int:
    """The doors of a map, as key bits."""
    if tiles.max() < FIRST_DOOR:
        return 0
    return door_letters.prepare(job, tiles.size)(tiles.reshape(-1))


def same_tile_area(puzzle: MapPuzzle, cell: Cell, job: Job) -> Mask:
    """What a flood fill covers: the cells joined to `cell` through cells of its own tile."""
    board = Board.of(puzzle)
    ground = board.ground(np.uint8(WALL) + (puzzle.tiles == puzzle.tiles[cell]) * np.uint8(FLOOR - WALL))
    return board.inside(flood(board, ground, board.index(cell), 0, job).ground) >= FLOODED
