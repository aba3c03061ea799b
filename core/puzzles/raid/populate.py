"""Puts a boss and a party on generated ground, so that the fight is a close one."""

from dataclasses import replace

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_HP
from lootpath.core.base.translation import tr
from lootpath.core.generate.recipe import USUAL_PLAYERS, Generation, Ground, LockedGround, Recipe, Staging
from lootpath.core.generate.registry import MAP_GENERATORS
from lootpath.core.generate.rng import Dice
from lootpath.core.generate.survey import Survey, floor_cells
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import LETTERS, WALL
from lootpath.core.puzzles.raid.advice import RAID_HP, RAID_SIDE
from lootpath.core.puzzles.raid.fight import dealt_by
from lootpath.core.puzzles.raid.solver import RaidResult

_MOST_DPS = 99


def generation() -> Generation:
    staging = Staging(False, _populate_locked, _par, _with_close_fight)
    return Generation(
        MAP_GENERATORS, "cave", RAID_SIDE, _populate, has_players=True, judge_has_doors=False, staging=staging
    )


def _populate(ground: Ground, recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    """Every walk to the boss passes `first_stop` before any door: the first key, or with no doors the boss's own cell.

    From there on all walk alike, so the distances to it settle the fight, and no search through doors is needed.
    """
    tiles = ground.tiles
    stops = ground.zone_ends if len(ground.zone_ends) > 1 else floor_cells(tiles, 1, dice)
    first_stop, boss = stops[0], stops[-1]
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


def _populate_locked(ground: LockedGround, recipe: Recipe, dice: Dice) -> MapPuzzle:
    """The fight is left until the arrivals are known, which takes a search here."""
    tiles, count = ground.tiles, recipe.players or USUAL_PLAYERS
    hall = np.full_like(tiles, WALL)
    for room in ground.open_rooms:
        hall[room] = tiles[room]
    players = tuple(map(Player, dice.shuffled(LETTERS[:count]), floor_cells(hall, count, dice)))
    return MapPuzzle("raid", tiles, boss=Boss(ground.prize_cells[0], 1), players=players, single_use=ground.single_use)


def _arrivals(result: RaidResult) -> list[int]:
    return [player.arrival or 0 for player in result.players]


def _par(result: RaidResult, job: Job) -> int | None:
    return sum(_arrivals(result)) if result.exact and all(each.earliest is None for each in result.players) else None


def _with_close_fight(result: RaidResult, dice: Dice) -> MapPuzzle | None:
    puzzle, arrivals = result.puzzle, _arrivals(result)
    if len(arrivals) > 1 and min(arrivals) == max(arrivals):
        return None
    assert puzzle.boss
    dps, hp = _close_fight(arrivals, MAX_HP, dice)
    players = tuple(replace(player, dps=each) for player, each in zip(puzzle.players, dps, strict=True))
    return replace(puzzle, boss=replace(puzzle.boss, hp=hp), players=players)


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
