"""Turns a level's rooms into tiles."""

from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import U8
from lootpath.core.generate.recipe import LockedGround
from lootpath.core.generate.rng import Dice
from lootpath.core.generate.single_use.level import Level
from lootpath.core.generate.single_use.locks import SINGLE_USE
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.rules import Move
from lootpath.core.model.map.tiles import ARROW_CODES, DOOR_CODES, FLOOR, KEY_CODES, WALL

_LEAST_PILLARED = 5
_PILLAR_PERCENT = 35


@dataclass(frozen=True)
class _Room:
    rows: range
    columns: range

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.rows.start, self.rows.stop), slice(self.columns.start, self.columns.stop)

    def free_cell(self, tiles: U8) -> Cell:
        """The middle, or the floor nearest to it. A room has four cells at least, and holds four things at most."""
        row, column = self.rows[len(self.rows) // 2], self.columns[len(self.columns) // 2]
        around = ((0, 0), (-1, -1), (-1, 1), (0, -1), (-1, 0), (0, 1))
        cells = ((row + down, column + right) for down, right in around)
        return next(at for at in cells if at[0] in self.rows and at[1] in self.columns and tiles[at] == FLOOR)


def build(level: Level, size: tuple[int, ...], plots: tuple[int, int], dice: Dice) -> LockedGround:
    tree, zones, tiles = level.tree, level.locks.zones, np.full(size, WALL, np.uint8)
    walls = [[line * (side - 1) // count for line in range(count + 1)] for side, count in zip(size, plots, strict=True)]
    rooms = [
        _Room(_span(walls[0][row : row + 2], dice), _span(walls[1][column : column + 2], dice))
        for row, column in np.ndindex(plots)
    ]
    for number, room in enumerate(rooms):
        tiles[room.area] = FLOOR
        if number == tree.goal or dice.number(1, 100) <= _PILLAR_PERCENT:
            _raise_pillars(tiles[room.area])
    doors = {zones.rooms[zone][0]: DOOR_CODES[letter] for zone, letter in level.locks.doors.items()}
    for number in tree.order[1:]:
        tiles[_dig_passage(tiles, rooms[tree.parents[number]], rooms[number], dice)[0]] = doors.get(number, FLOOR)
    for one, other in level.loops:
        _dig_passage(tiles, rooms[one], rooms[other], dice)
    for high, low in level.ledges:
        cell, way = _dig_passage(tiles, rooms[high], rooms[low], dice)
        tiles[cell] = ARROW_CODES[way]
    for number, letter in level.keys:
        tiles[rooms[number].free_cell(tiles)] = KEY_CODES[letter]
    first = rooms[tree.order[0]]
    return LockedGround(
        tiles,
        SINGLE_USE,
        [rooms[number].free_cell(tiles) for number in level.prize_rooms],
        (first.rows[len(first.rows) // 2], first.columns[0]),
        [rooms[number].area for number in zones.rooms[0]],
    )


def _span(walls: list[int], dice: Dice) -> range:
    """A room's extent between two walls. It covers the middle, so a straight passage joins it to its neighbours."""
    most = (walls[1] - walls[0] - 1) // 4
    before, after = dice.numbers(2, -1, most).clip(0).tolist()
    return range(walls[0] + 1 + before, walls[1] - (after if walls[1] - walls[0] - before - after > 3 else 0))


def _raise_pillars(floor: U8) -> None:
    """Four, clear of the walls and of the middle, if there is space."""
    if min(floor.shape) >= _LEAST_PILLARED:
        side = min(floor.shape) // 8 or 1
        lines = [np.r_[side : 2 * side, length - 2 * side : length - side] for length in floor.shape]
        floor[np.ix_(*lines)] = WALL


def _dig_passage(tiles: U8, one: _Room, other: _Room, dice: Dice) -> tuple[Cell, Move]:
    """Between neighbours. Gives the passage's middle cell, and the way that leads from the one to the other."""
    sideways = one.rows.start < other.rows.stop and other.rows.start < one.rows.stop
    across = (one.rows, other.rows) if sideways else (one.columns, other.columns)
    along = (one.columns, other.columns) if sideways else (one.rows, other.rows)
    least, most = max(each[0] for each in across), min(each[-1] for each in across)
    margin = (most - least + 2) // 4
    line = dice.number(least + margin, most - margin)
    start, stop = min(each.stop for each in along), max(each.start for each in along)
    (tiles if sideways else tiles.T)[line, start:stop] = FLOOR
    middle, onwards = (start + stop) // 2, along[0].start < along[1].start
    if sideways:
        return (line, middle), Move.RIGHT if onwards else Move.LEFT
    return (middle, line), Move.DOWN if onwards else Move.UP
