"""Floods: everything that a walker can get to, picking up keys on the way, and how many steps away it is."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel, report, unsigned
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, IS_TILE, LETTERS, NEEDS, POINTS, WALL, key_bits
from lootpath.core.model.validate import first_unknown_tile
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import FLOODED, key_for, key_on, neighbours, walkable
from lootpath.core.search.grid.walker import SHUT

ALL_KEYS = key_bits(LETTERS)
UNREACHED = -1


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


@dataclass(frozen=True)
class Contents:
    """What a map has on it. Solvers ask this first, since it refuses a map with an unknown tile."""

    doors: int
    """As key bits."""
    has_choices: bool
    """Whether it has an arrow or a single-use door, so that not every step can be taken back."""

    @classmethod
    def of(cls, puzzle: MapPuzzle, job: Job) -> Self:
        tiles = puzzle.tiles
        if tiles.size <= CHECK_EVERY:
            counts = np.bincount(tiles.ravel())
        else:
            counts = np.zeros(256, np.int64)
            _mark_tiles_present.prepare(job, tiles.size)(tiles.ravel(), counts)
        if not IS_TILE[codes := counts.nonzero()].all():
            raise first_unknown_tile(tiles)
        doors = int(np.bitwise_or.reduce(NEEDS[codes]))
        return cls(doors, bool(doors & key_bits(puzzle.single_use) or (POINTS[codes] >= 0).any()))


@kernel
def _mark_tiles_present(tiles: ReadU8, found: I64) -> None:
    """Mark the tiles other than floor and wall. A block with none is passed over with vector instructions."""
    for start in range(0, len(tiles), 512):
        stop, any_other = min(start + 512, len(tiles)), False
        for cell in range(start, stop):
            any_other |= (tiles[unsigned(cell)] != FLOOR) & (tiles[unsigned(cell)] != WALL)
        for cell in range(start, stop if any_other else start):
            found[tiles[unsigned(cell)]] = 1


def same_tile_area(puzzle: MapPuzzle, cell: Cell, job: Job) -> Mask:
    """What a flood fill covers: the cells joined to `cell` through cells of its own tile."""
    board = Board.of(puzzle)
    ground = board.ground(np.uint8(WALL) ^ (puzzle.tiles == puzzle.tiles[cell]) * np.uint8(FLOOR ^ WALL))
    return board.inside(flood(board, ground, board.index(cell), 0, job).ground) >= FLOODED


@helper
def _wet(ground: U8, stack: I32, top: int, cell: int) -> int:
    tile = ground[unsigned(cell)]
    dry = walkable(tile)
    # Written without a branch, which scattered walls would make unpredictable.
    ground[unsigned(cell)] = tile + dry * FLOODED
    stack[unsigned(top)] = cell
    return int(top + dry)


@helper
def _run(ground: U8, cell: int, step: int) -> int:
    """Flood plain floor along a row from `cell`, and return the last cell flooded."""
    while ground[unsigned(cell + step)] == FLOOR:
        cell += step
        ground[unsigned(cell)] = FLOOR + FLOODED
    return cell


@helper
def _climb(ground: U8, cell: int, step: int) -> int:
    """The same up or down a column, for as long as there is a wall on each side."""
    while (
        (ground[unsigned(cell + step)] == FLOOR)
        & (ground[unsigned(cell + step - 1)] == WALL)
        & (ground[unsigned(cell + step + 1)] == WALL)
    ):
        cell += step
        ground[unsigned(cell)] = FLOOR + FLOODED
    return cell


@helper
def _wet_beside(ground: U8, stack: I32, top: int, first: int, last: int) -> int:
    """Of a stretch of plain floor only the first cell is needed, since the rest is flooded along with it."""
    before = WALL
    for cell in range(first, last + 1):
        tile = ground[unsigned(cell)]
        if tile != before or (tile != FLOOR and walkable(tile)):
            top = _wet(ground, stack, top, cell)
        before = tile
    return top


@kernel
def flood_ground(
    ground: U8, stride: int, source: int, keys: int, usable: int, met: I64, stack: I32, waiting: I32, signals: I64
) -> int:
    """Flood in stages: locked doors wait until the flood stops, and those whose key has turned up start the next one.

    The order within a stage does not matter, so floor is flooded a stretch of a row at a time. Only `usable` keys are
    picked up. Counts in `met` the tiles reached other than floor, and returns the keys held.
    """
    ground[source] += FLOODED
    stack[0] = source
    top = 1
    locked = done = next_check = 0
    while top:
        top -= 1
        cell = stack[unsigned(top)]
        tile = ground[unsigned(cell)] - FLOODED
        if key_for(tile) & ~keys:
            waiting[locked] = cell
            locked += 1
        else:
            if tile != FLOOR:
                met[tile] += 1
                keys |= usable & key_on(tile)
            left, right = _run(ground, cell, -1), _run(ground, cell, 1)
            top = _wet(ground, stack, top, left - 1)
            top = _wet(ground, stack, top, right + 1)
            if left == right:
                upper, lower = _climb(ground, cell, -stride), _climb(ground, cell, stride)
                top = _wet(ground, stack, top, upper - stride)
                top = _wet(ground, stack, top, lower + stride)
                done += (lower - upper) // stride
            else:
                top = _wet_beside(ground, stack, top, left - stride, right - stride)
                top = _wet_beside(ground, stack, top, left + stride, right + stride)
            done += right - left + 1
        if done >= next_check:
            next_check = done + CHECK_EVERY
            report(signals, done)
            if cancelled(signals):
                return keys
        if not top:
            still_locked = 0
            for position in range(locked):
                cell = waiting[position]
                if keys & key_for(ground[cell] - FLOODED):
                    stack[top] = cell
                    top += 1
                else:
                    waiting[still_locked] = cell
                    still_locked += 1
            locked = still_locked
    for position in range(locked):
        ground[waiting[position]] -= FLOODED
    return keys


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
) -> int:
    """A breadth-first wave that each seed joins at its own step. The seeds come in the order of those steps.

    `origins` gets the seed that reached each cell, and `queue` the cells, nearest first. Returns their number.
    """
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
            break
    return tail
