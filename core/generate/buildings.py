"""Mazes, rooms and dungeons: plots on a lattice, walled off from each other but for one doorway a link.

Locks come from cutting the order in which the tree grew into zones. A link into a later zone gets that zone's door,
whose key lies in the zone just before, and loops are added only within a zone. So the first n keys open exactly the
first n zones after the entrance's, and no key can be skipped.
"""

from dataclasses import dataclass
from math import isqrt
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.lattice import Lattice
from lootpath.core.generate.recipe import MAX_DEPTH, USUAL_PLAYERS, Ground, Recipe, generation_for, populated
from lootpath.core.generate.rng import Dice
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOOR_CODES, FLOOR, KEY_CODES, LETTERS, WALL

_USUAL_DEPTH = 5
_SMALLEST_PITCH = 2
"""A plot of one cell, and its wall."""


@dataclass(frozen=True, eq=False)
class _Plan:
    walls: tuple[I64, I64]
    """The rows and the columns that part the plots, the map's edges included."""
    root: int
    zones: U8
    last_plots: list[int]
    """The last plot of each zone."""
    links: I32

    @classmethod
    def drawn(cls, recipe: Recipe, pitch: int, depth: int, branching: int, loops: int, dice: Dice, job: Job) -> Self:
        """`loops` is the percentage of the spare links that are opened."""
        rows, columns = _plots(recipe, pitch)
        count, root = rows * columns, dice.number(0, rows - 1) * columns
        lattice = Lattice.grown(count, columns, root, branching, dice, job)
        job.begin(tr("Building the walls"))
        first = count // (depth + 1)
        if generation_for(recipe).has_players:  # The whole party starts in the first zone.
            first = max(first, min(count - depth, 1 + (recipe.players or USUAL_PLAYERS) // (pitch - 1) ** 2))
        ends = first + np.arange(depth + 1) * (count - first) // max(depth, 1)
        zones = np.empty(count, np.uint8)
        zones[lattice.order] = np.repeat(np.arange(depth + 1, dtype=np.uint8), np.diff(ends, prepend=0))
        links = [lattice.links()]
        for down in (0, 1):
            job.check()
            spare = lattice.spare_links(down, 1 - down)
            links.append(spare[dice.chances(len(spare), loops) & (zones[spare[:, 0]] == zones[spare[:, 1]])])
        height, width = recipe.size
        walls = np.arange(rows + 1) * (height - 1) // rows, np.arange(columns + 1) * (width - 1) // columns
        return cls(walls, root, zones, lattice.order[ends - 1].tolist(), np.concatenate(links))

    @property
    def columns(self) -> int:
        return len(self.walls[1]) - 1


def maze(recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    plan = _Plan.drawn(recipe, _SMALLEST_PITCH, _casual_depth(recipe, _SMALLEST_PITCH), 4, 3, dice, job)
    rows, columns = plan.walls[0][:-1] + 1, plan.walls[1][:-1] + 1
    tiles = np.full(recipe.size, WALL, np.uint8)
    tiles[np.ix_(rows, columns)] = FLOOR
    centres = rows.repeat(len(columns)), np.tile(columns, len(rows))
    down = plan.links[:, 1] - plan.links[:, 0] == plan.columns
    doorways = centres[0][plan.links[:, 0]] + down, centres[1][plan.links[:, 0]] + ~down
    tiles[doorways] = FLOOR
    return _furnish(tiles, plan, centres, doorways, False, recipe, dice, job)


def rooms(recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    pitch = _pitch(recipe, 8, 4)
    plan = _Plan.drawn(recipe, pitch, _casual_depth(recipe, pitch), 40, 30, dice, job)
    tiles, centres, doorways = _dig_rooms(plan, 45, dice, job)
    return _furnish(tiles, plan, centres, doorways, False, recipe, dice, job)


def dungeon(recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    most = _plot_count(recipe, _SMALLEST_PITCH) - 1
    depth = recipe.depth
    if depth is None:
        depth = 0 if recipe.judge and not generation_for(recipe).judge_has_doors else min(_USUAL_DEPTH, most // 3)
    if depth > most:
        message = tr(
            "the depth is {depth}, but a dungeon of {rows} × {columns} holds at most {most}; expected a larger map",
            depth=depth,
            rows=recipe.size[0],
            columns=recipe.size[1],
            most=most,
        )
        raise LootpathError(message)
    plan = _Plan.drawn(recipe, _pitch(recipe, 5, 2 * depth + 2), depth, 25, 25, dice, job)
    tiles, centres, doorways = _dig_rooms(plan, 85, dice, job)
    return _furnish(tiles, plan, centres, doorways, True, recipe, dice, job)


def _plots(recipe: Recipe, pitch: int) -> tuple[int, int]:
    return max(1, (recipe.size[0] - 1) // pitch), max(1, (recipe.size[1] - 1) // pitch)


def _plot_count(recipe: Recipe, pitch: int) -> int:
    rows, columns = _plots(recipe, pitch)
    return rows * columns


def _pitch(recipe: Recipe, usual: int, plots: int) -> int:
    """The distance between walls: more than usual on a large map, and less where that many plots would not fit."""
    pitches = range(min(usual + min(recipe.size) // 64, min(recipe.size) - 1), _SMALLEST_PITCH, -1)
    return next((pitch for pitch in pitches if _plot_count(recipe, pitch) >= plots), _SMALLEST_PITCH)


def _casual_depth(recipe: Recipe, pitch: int) -> int:
    """How many locks a maze or a set of rooms gets: a few, or none if the kind's judge text has no doors."""
    if not generation_for(recipe).judge_has_doors:
        return 0
    return min(MAX_DEPTH, _plot_count(recipe, pitch) // 3, 2 + isqrt(recipe.size[0] * recipe.size[1]) // 16)


def _dig_rooms(plan: _Plan, fill: int, dice: Dice, job: Job) -> tuple[U8, tuple[I64, I64], tuple[I64, I64]]:
    """A room in each plot, spanning at least `fill` percent of it each way, and bent corridors to the doorways."""
    count = len(plan.zones)
    places = np.divmod(np.arange(count), plan.columns)
    lows, highs, centres = [], [], []
    for walls, place in zip(plan.walls, places, strict=True):
        room = walls[place + 1] - walls[place] - 1
        side = dice.numbers(count, np.maximum(1, room * fill // 100), np.maximum(1, room - (fill < 50) * (room > 3)))
        lows.append(walls[place] + 1 + dice.numbers(count, 0, room - side))
        highs.append(lows[-1] + side - 1)
        centres.append(lows[-1] + side // 2)
    first, second = plan.links.T
    down = second - first == plan.columns
    door_rows = np.where(down, plan.walls[0][places[0][second]], centres[0][first])
    door_columns = np.where(down, centres[1][first], plan.walls[1][places[1][second]])
    bend = np.where(down, centres[0][second], door_rows), np.where(down, door_columns, centres[1][second])
    # Boxes are marked at their corners and filled by two running sums, which takes one pass however many there are.
    cover = np.zeros((plan.walls[0][-1] + 1, plan.walls[1][-1] + 1), np.int8)
    for one, other in ((lows, highs), *(((centres[0][end], centres[1][end]), bend) for end in (first, second))):
        (top, left), (bottom, right) = np.minimum(one, other), np.maximum(one, other) + 1
        for rows, columns, sign in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
            np.add.at(cover, (rows, columns), sign)
            job.check()
    dug = cover.cumsum(0, np.int8).cumsum(1, np.int8) > 0
    return np.where(dug, np.uint8(FLOOR), np.uint8(WALL)), (centres[0], centres[1]), (door_rows, door_columns)


def _furnish(
    tiles: U8,
    plan: _Plan,
    centres: tuple[I64, I64],
    doorways: tuple[I64, I64],
    every_key: bool,
    recipe: Recipe,
    dice: Dice,
    job: Job,
) -> MapPuzzle:
    """Without `every_key` the last of several zones stays shut, so that counting the documents is not the answer."""
    job.check()
    one, other = plan.zones[plan.links[:, 0]], plan.zones[plan.links[:, 1]]
    locked = one != other
    doors = np.array([DOOR_CODES[letter] for letter in LETTERS], np.uint8)
    tiles[doorways[0][locked], doorways[1][locked]] = doors[np.maximum(one, other)[locked] - 1]
    spots: list[Cell] = [(int(centres[0][plot]), int(centres[1][plot])) for plot in plan.last_plots]
    depth = len(spots) - 1
    for letter in range(depth if every_key or depth < 2 else depth - 1):
        tiles[spots[letter]] = KEY_CODES[LETTERS[letter]]
    first_room = int(centres[0][plan.root]), int(centres[1][plan.root])
    return populated(Ground(tiles, spots, first_room), recipe, dice, job)
