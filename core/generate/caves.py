"""Open fields and caves."""

import numpy as np

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.recipe import Ground, Recipe, populated
from lootpath.core.generate.rng import Dice
from lootpath.core.generate.survey import Survey
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.search.grid.flood import UNREACHED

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
    """Make all the floor one area that is open to the outside, and have the kind populate it."""
    tiles = np.ascontiguousarray(np.where(rock, np.uint8(WALL), np.uint8(FLOOR)))
    wide = tiles.shape[1] >= tiles.shape[0]
    mouth = _dig_trail(tiles if wide else tiles.T, rim, dice)
    survey = Survey.of(tiles, (mouth, 0) if wide else (0, mouth), job)
    tiles[survey.board.inside(survey.steps) == UNREACHED] = WALL
    return populated(Ground(tiles), recipe, dice, job)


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
