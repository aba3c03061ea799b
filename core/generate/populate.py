"""What turns bare ground into a puzzle: a boss and players, or documents."""

from dataclasses import dataclass
from math import isqrt
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, U8
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_HP
from lootpath.core.base.translation import tr
from lootpath.core.generate.kernels import BLOCKED, UNSEEN, measure_steps
from lootpath.core.generate.recipe import Recipe
from lootpath.core.generate.rng import Dice
from lootpath.core.model.judge_limits import RAID_HP
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle, Player
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS
from lootpath.core.puzzles.raid.fight import dealt_by

USUAL_PLAYERS = 6
_MOST_DPS = 99
_MOST_DOCUMENTS = 200


@dataclass(frozen=True, eq=False)
class Survey:
    """The floor that can be walked to from a cell without passing a door."""

    steps: I32
    """For the map and a margin of one cell. Negative where the walk does not get to."""
    order: I32
    """Flat indices into `steps`, nearest first."""

    @classmethod
    def of(cls, tiles: U8, source: Cell, job: Job) -> Self:
        job.begin(tr("Measuring the map"), tiles.size)
        steps = np.full((tiles.shape[0] + 2, tiles.shape[1] + 2), BLOCKED, np.int32)
        steps[1:-1, 1:-1][tiles == FLOOR] = UNSEEN
        order, stride = np.empty(tiles.size, np.int32), steps.shape[1]
        measure = measure_steps.prepare(job, 2 * tiles.size)
        count = measure(steps.reshape(-1), stride, (source[0] + 1) * stride + source[1] + 1, order, job.signals)
        return cls(steps, order[:count])

    def cell(self, rank: int) -> Cell:
        row, column = divmod(int(self.order[rank]), self.steps.shape[1])
        return row - 1, column - 1

    def distance(self, rank: int) -> int:
        return int(self.steps.flat[self.order[rank]])


def floor_cells(tiles: U8, count: int, dice: Dice) -> list[Cell]:
    """Up to `count` different floor cells, from all over the map."""
    floor = np.flatnonzero(tiles == FLOOR)
    return [divmod(cell, tiles.shape[1]) for cell in floor[dice.spaced(min(count, len(floor)), len(floor))].tolist()]


def make_heist(tiles: U8, dice: Dice, job: Job) -> MapPuzzle:
    job.begin(tr("Hiding the documents"))
    for cell in floor_cells(tiles, min(_MOST_DOCUMENTS, 1 + isqrt(tiles.size) // 4), dice):
        tiles[cell] = DOCUMENT
    return MapPuzzle("heist", tiles)


def make_raid(tiles: U8, boss: Cell, first_stop: Cell, recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    """Every walk to the boss must pass `first_stop` before any door, which is the boss's own cell if there are none.

    From there on all walk alike, so the distances to it settle the fight, and no search through doors is needed.
    """
    survey = Survey.of(tiles, first_stop, job)
    room = len(survey.order) - 1
    count = recipe.players or max(1, min(USUAL_PLAYERS, room))
    if count > room:
        message = tr(
            "the number of players is {count}, but this map has room for {room}; expected fewer, or a larger map",
            count=count,
            room=room,
        )
        raise LootpathError(message)
    ranks: list[int] = (dice.spaced(count, room) + 1).tolist()
    if count > 1 and survey.distance(ranks[0]) == survey.distance(ranks[-1]):
        ranks[0], ranks[-1] = 1, room
    dps, hp = _close_fight([survey.distance(rank) for rank in ranks], RAID_HP.most if recipe.judge else MAX_HP, dice)
    players = map(Player, dice.shuffled(LETTERS[:count]), map(survey.cell, ranks), dps)
    return MapPuzzle("raid", tiles, boss=Boss(boss, hp), players=tuple(players))


def _close_fight(arrivals: list[int], most_hp: int, dice: Dice) -> tuple[list[int], int]:
    """Each player's dps, and HP that run out between two arrivals near the middle of the party."""
    seconds = sorted(set(arrivals))
    if len(seconds) == 1:
        seconds.append(seconds[0] + 10)
    late = dice.number(max(1, len(seconds) // 3), max(1, 3 * len(seconds) // 4))
    strongest = max(1, min(_MOST_DPS, most_hp // dealt_by(seconds[late], arrivals, [1] * len(arrivals))))
    dps = dice.numbers(len(arrivals), 1 + strongest // 10, strongest).tolist()
    hp = dice.number(dealt_by(seconds[late - 1], arrivals, dps) + 1, dealt_by(seconds[late], arrivals, dps))
    return dps, max(RAID_HP.least, min(hp, most_hp))
