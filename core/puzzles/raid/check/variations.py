"""Small changes to a raid. Each keeps the order of the dps lines, unless that is the change."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import is_legal, judge_text
from lootpath.core.check.checker import TRIVIAL, Marks, Variation
from lootpath.core.check.map_variations import FEW, MapChange, fewer_walls, resized, turned_over
from lootpath.core.check.shrinking import replaced, without
from lootpath.core.model.map.map_edits import free_player_ids
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.rules import Move
from lootpath.core.model.map.tiles import FLOOR
from lootpath.core.puzzles.raid.check.cases import Raid, arrivals_of, boss_of, ids_by_line, with_hp, with_lines


def variations(case: Raid, text: str) -> Iterator[Variation]:
    (raid,) = case
    lines = ids_by_line(raid, text)
    for order, change in (
        (sorted(lines), tr("with the dps lines in the order of the alphabet")),
        (lines[::-1], tr("with the dps lines in reverse order")),
    ):
        yield Variation("order", change, case, text=with_lines(text, order))
    changes = _renamed(raid), _numbers(raid), turned_over(raid), _fewer_players(raid), resized(raid), fewer_walls(raid)
    for family, change, changed, cells in chain(*changes, _moved(raid)):
        if is_legal((changed,)):
            # A player who was renamed keeps their line.
            gone, new = set(lines) - _ids(changed), _ids(changed) - set(lines)
            order = [name for each in lines for name in (new if each in gone else [each])]
            yield Variation(family, change, (changed,), Marks(cells), with_lines(judge_text((changed,)), order))


def _ids(raid: MapPuzzle) -> set[str]:
    return {player.id for player in raid.players}


def _few(raid: MapPuzzle) -> list[int]:
    """The players to change, by index: all, or of many the first and the last ones."""
    indices = list(range(len(raid.players)))
    return indices if len(indices) <= FEW // 2 else indices[:2] + indices[-2:]


def _renamed(raid: MapPuzzle) -> Iterator[MapChange]:
    for index in _few(raid):
        player = raid.players[index]
        for name in free_player_ids(raid)[:1]:
            changed = replace(raid, players=replaced(raid.players, index, replace(player, id=name)))
            yield "name", tr("with player {id} renamed {name}", id=player.id, name=name), changed, (player.at,)


def _numbers(raid: MapPuzzle) -> Iterator[MapChange]:
    boss = boss_of(raid)
    for hp in (boss.hp + 1, boss.hp - 1):
        yield "hp", tr("with {new:,} HP instead of {old:,}", new=hp, old=boss.hp), with_hp(raid, hp), (boss.at,)
    for index in _few(raid):
        player = raid.players[index]
        for dps in (player.dps + 1, player.dps - 1):
            change = tr("when player {id} has {new:,} dps instead of {old:,}", id=player.id, new=dps, old=player.dps)
            changed = replace(raid, players=replaced(raid.players, index, replace(player, dps=dps)))
            yield "dps", change, changed, (player.at,)


def _fewer_players(raid: MapPuzzle) -> Iterator[MapChange]:
    arrivals = arrivals_of(raid)
    for index in _few(raid):
        player, others = raid.players[index], without(raid.players, range(index, index + 1))
        family = TRIVIAL if len(others) == 1 and arrivals[index] is not None else "player"
        yield family, tr("without player {id}", id=player.id), replace(raid, players=others), (player.at,)


def _steps(raid: MapPuzzle, cell: Cell) -> Iterator[tuple[str, Cell]]:
    ways = {
        Move.RIGHT: tr("one cell to the right"),
        Move.DOWN: tr("one cell down"),
        Move.LEFT: tr("one cell to the left"),
        Move.UP: tr("one cell up"),
    }
    for move, way in ways.items():
        to = cell[0] + move.value[0], cell[1] + move.value[1]
        if raid.contains(to) and raid.tiles[to] == FLOOR:
            yield way, to


def _moved(raid: MapPuzzle) -> Iterator[MapChange]:
    for index in _few(raid):
        player = raid.players[index]
        for way, to in _steps(raid, player.at):
            changed = replace(raid, players=replaced(raid.players, index, replace(player, at=to)))
            yield "move", tr("with player {id} {way}", id=player.id, way=way), changed, (player.at,)
    boss = boss_of(raid)
    for way, to in _steps(raid, boss.at):
        yield "move", tr("with the boss {way}", way=way), replace(raid, boss=replace(boss, at=to)), (boss.at,)
