"""Puts documents on generated ground. Open ground has no doorways, so vaults are built into it."""

from math import isqrt

from lootpath.core.base.arrays import U8
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.recipe import Generation, Ground, LockedGround, Recipe, Staging
from lootpath.core.generate.registry import MAP_GENERATORS
from lootpath.core.generate.rng import Dice
from lootpath.core.generate.survey import floor_cells
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, DOOR_CODES, FLOOR, KEY_CODES, LETTERS, WALL
from lootpath.core.puzzles.heist.advice import HEIST_SIDE
from lootpath.core.puzzles.heist.solver import HeistResult

_MOST_DOCUMENTS = 200


def generation() -> Generation:
    return Generation(MAP_GENERATORS, "dungeon", HEIST_SIDE, _populate, staging=Staging(True, _populate_locked, _par))


def _populate(ground: Ground, recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    tiles, (row, column) = ground.tiles, ground.first_room
    if ground.zone_ends:
        tiles[row, :column] = FLOOR
        tiles[ground.zone_ends[-1]] = DOCUMENT
    else:
        _build_vaults(tiles, dice)
    job.begin(tr("Hiding the documents"))
    for cell in floor_cells(tiles, min(_MOST_DOCUMENTS, 1 + isqrt(tiles.size) // 4), dice):
        tiles[cell] = DOCUMENT
    return MapPuzzle("heist", tiles)


def _populate_locked(ground: LockedGround, recipe: Recipe, dice: Dice) -> MapPuzzle:
    tiles, (row, column) = ground.tiles, ground.entrance
    tiles[row, :column] = FLOOR
    for cell in ground.prize_cells:
        tiles[cell] = DOCUMENT
    return MapPuzzle("heist", tiles, single_use=ground.single_use)


def _par(result: HeistResult, job: Job) -> int | None:
    walked = result.with_walks(job)
    return walked.route.steps if walked.route and walked.shortest and walked.exact else None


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
        tiles[centre[0] + down * radius, centre[1] + right * radius] = DOOR_CODES[LETTERS[letter]]
    keys = len(centres) - (len(centres) > 1)
    for letter, cell in enumerate(dice.shuffled(floor_cells(outdoors, keys, dice))):
        if letter % 2 and radius > 1:
            cell = centres[letter - 1][0] - 1, centres[letter - 1][1] + 1
        tiles[cell] = KEY_CODES[LETTERS[letter]]


def _square(tiles: U8, centre: Cell, reach: int) -> U8:
    return tiles[centre[0] - reach : centre[0] + reach + 1, centre[1] - reach : centre[1] + reach + 1]
