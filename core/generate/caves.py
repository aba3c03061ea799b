"""Open fields and caves. They have no doorways of their own, so a heist's doors belong to vaults built into them."""

from math import isqrt

import numpy as np

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.populate import Survey, floor_cells, make_heist, make_raid
from lootpath.core.generate.recipe import Recipe
from lootpath.core.generate.rng import Dice
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FIRST_DOOR, FIRST_KEY, FLOOR, LETTERS, WALL

_SMOOTHINGS = 4
_FINE_CAVE_SIDE = 128
"""A cave has its features doubled in size at this side, and so on, or a large one would look like static."""


def field(recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    """Boulders, and short walls both ways."""
    job.begin(tr("Laying out the puzzle"))
    rock = _noise(recipe.size, 3, dice)
    for turned in (rock, rock.T):
        starts = _noise(turned.shape, 2, dice)
        for shift in range(min(4, turned.shape[1] // 4)):
            turned[:, shift:] |= starts[:, : turned.shape[1] - shift]
            job.check()
    return _settle(rock, 0, recipe, dice, job)


def cave(recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    """Noise, smoothed by letting each cell follow the majority around it."""
    height, width = recipe.size
    doublings = min(3, (min(height, width) // _FINE_CAVE_SIDE).bit_length())
    job.begin(tr("Laying out the puzzle"), doublings + 1)
    rock = _noise((-(-height >> doublings), -(-width >> doublings)), 45 if min(height, width) > 12 else 25, dice)
    for level in range(doublings + 1):
        if level:
            rock = rock.repeat(2, 0).repeat(2, 1)
            rock ^= _noise(rock.shape, 15, dice)
        for _ in range(_SMOOTHINGS):
            padded = np.pad(rock, 1, constant_values=True).view(np.uint8)
            rows = padded[:-2] + padded[1:-1] + padded[2:]
            rock = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] >= 5
            job.report(level)
    rock = rock[:height, :width]
    rock[[0, -1]] = rock[:, [0, -1]] = True
    return _settle(rock, 1, recipe, dice, job)


def _noise(shape: tuple[int, ...], percent: int, dice: Dice) -> Mask:
    return dice.chances(shape[0] * shape[1], percent).reshape(shape)


def _settle(rock: Mask, rim: int, recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    """Make all the floor one area that is open to the outside, and stock it."""
    tiles = np.ascontiguousarray(np.where(rock, np.uint8(WALL), np.uint8(FLOOR)))
    wide = tiles.shape[1] >= tiles.shape[0]
    mouth = _dig_trail(tiles if wide else tiles.T, rim, dice)
    tiles[Survey.of(tiles, (mouth, 0) if wide else (0, mouth), job).steps[1:-1, 1:-1] < 0] = WALL
    if recipe.kind == "heist":
        _build_vaults(tiles, dice)
        return make_heist(tiles, dice, job)
    (boss,) = floor_cells(tiles, 1, dice)
    return make_raid(tiles, boss, boss, recipe, dice, job)


def _dig_trail(tiles: U8, rim: int, dice: Dice) -> int:
    """Wander from the left edge to the right one, keeping off the rim. Returns the row where it starts."""
    height, width = tiles.shape
    row = mouth = dice.number(height // 3, (2 * height - 1) // 3)
    breadth = 1 + height // 80
    turns = dice.numbers(width, -1, 1).repeat(2 * breadth - 1)[:width]
    for column, turn in enumerate(turns.tolist()):
        tiles[row : row + breadth, column] = FLOOR
        row = max(rim, min(row + turn, height - breadth - rim))
        tiles[row : row + breadth, column] = FLOOR
    return mouth


def _build_vaults(tiles: U8, dice: Dice) -> None:
    """A path runs round each vault, so none blocks the way. The last one's key is nowhere, so that not all is won."""
    radius = 2 if min(tiles.shape) >= 18 else 1
    plot = 2 * radius + 3
    top, left = (dice.number(0, side % plot) + radius + 1 for side in tiles.shape)
    plots = tiles[top : tiles.shape[0] - radius - 1 : plot, left : tiles.shape[1] - radius - 1 : plot]
    wanted = min(len(LETTERS), 1 + isqrt(tiles.size) // 8)
    centres = [(top + row * plot, left + column * plot) for row, column in floor_cells(plots, wanted, dice)]
    centres = dice.shuffled(centres)
    outdoors = tiles.copy()
    for letter, centre in enumerate(centres):
        for reach, tile in ((radius + 1, FLOOR), (radius, WALL), (radius - 1, FLOOR), (0, DOCUMENT)):
            _square(tiles, centre, reach)[:] = tile
        _square(outdoors, centre, radius + 1)[:] = FLOOR
        _square(outdoors, centre, radius)[:] = WALL
        down, right = ((0, 1), (1, 0), (0, -1), (-1, 0))[dice.number(0, 3)]
        tiles[centre[0] + down * radius, centre[1] + right * radius] = FIRST_DOOR + letter
    keys = len(centres) - (len(centres) > 1)
    for letter, cell in enumerate(dice.shuffled(floor_cells(outdoors, keys, dice))):
        if letter % 2 and radius > 1:
            cell = centres[letter - 1][0] - 1, centres[letter - 1][1] + 1
        tiles[cell] = FIRST_KEY + letter


def _square(tiles: U8, centre: Cell, reach: int) -> U8:
    return tiles[centre[0] - reach : centre[0] + reach + 1, centre[1] - reach : centre[1] + reach + 1]
