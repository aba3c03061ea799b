"""Ways to simplify a raid.

A raid's failure usually hangs on how much HP is left as one player arrives, which any change upsets. So each changed
raid is also offered with the HP that restores that moment.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from lootpath.core.check.shrinking import lower, plainer, replaced, spans, without
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, LETTERS, WALL
from lootpath.core.puzzles.raid.advice import RAID_DPS, RAID_HP, RAID_SIDE
from lootpath.core.puzzles.raid.check.cases import Raid, arrivals_of, boss_of, corridor, line_order, with_hp
from lootpath.core.puzzles.raid.fight import dealt_by

_SIDE = RAID_SIDE.least
_FEW = 6
"""With more players than this, their dps is only lowered all at once."""


def cost(case: Raid) -> tuple[int, ...]:
    (raid,) = case
    return (
        raid.tiles.size,
        len(raid.players),
        int(np.count_nonzero(raid.tiles == WALL)),
        boss_of(raid).hp,
        sum(player.dps for player in raid.players),
        sum(ord(player.id) for player in raid.players),
        line_order(raid) != list(raid.players),
    )


def _arrivals(raid: MapPuzzle) -> dict[str, int]:
    """The arrival of each player who reaches the boss, earliest first."""
    pairs = zip(arrivals_of(raid), raid.players, strict=True)
    return {name: arrival for arrival, name in sorted((each, player.id) for each, player in pairs if each is not None)}


def _dealt(raid: MapPuzzle) -> dict[str, int]:
    """The damage done by the time that each player arrives, earliest first."""
    arrivals = _arrivals(raid)
    seconds, dps = [arrivals.get(player.id) for player in raid.players], [player.dps for player in raid.players]
    return {name: dealt_by(arrival, seconds, dps) for name, arrival in arrivals.items()}


def _close_calls(raid: MapPuzzle) -> dict[str, int]:
    """The last player who gets loot and the first who does not, each with the sign of the HP when they arrive."""
    left = [(name, boss_of(raid).hp - dealt) for name, dealt in _dealt(raid).items()]
    looters = sum(hp > 0 for _, hp in left)
    closest = sorted(left[looters - 1 : looters + 1], key=lambda pair: abs(pair[1]))
    return {name: max(-1, min(hp, 1)) for name, hp in closest}


def _rebalanced(changed: MapPuzzle, calls: dict[str, int]) -> Iterator[Raid]:
    dealt = _dealt(changed)
    for name, left in calls.items():
        if name in dealt:
            yield (with_hp(changed, dealt[name] + left),)
    yield (changed,)


def _staged(hp: int, cast: Sequence[Player], arrivals: dict[str, int], flip: bool) -> MapPuzzle | None:
    """The smallest map on which these players come in the same order. None if they do not fit."""
    ranks = sorted({arrivals[player.id] for player in cast if player.id in arrivals})
    tiles = np.full((_SIDE, _SIDE), FLOOR, np.uint8)
    free = list(product(range(_SIDE), range(_SIDE)))
    players = []
    for place, player in enumerate(cast):
        if player.id in arrivals:
            steps = ranks.index(arrivals[player.id]) + 1
        else:
            steps = 2 * (_SIDE - 1)
            tiles[-1, -2] = tiles[-2, -1] = WALL
        cells = [cell for cell in free if sum(cell) == steps and tiles[cell] == FLOOR]
        if not cells or steps == 2 * _SIDE - 3:
            return None
        # Taking turns between the top and the left edge, either way round, gives both orders of dps lines.
        players.append(replace(player, at=cells[-((place + flip) % 2)]))
        free.remove(players[-1].at)
    return MapPuzzle("raid", tiles, boss=Boss((0, 0), hp), players=tuple(players))


def _smallest_map(case: Raid) -> Iterator[Raid]:
    """Jump to the smallest map, keeping the first player to arrive and the few others who are likely to matter."""
    (raid,) = case
    arrivals, calls, by_id = _arrivals(raid), _close_calls(raid), {player.id: player for player in raid.players}
    first, *later = arrivals
    walled_off = [name for name in by_id if name not in arrivals]
    seconds = dict.fromkeys([*calls, *walled_off[:1], *later[:1], *later[-1:]])
    casts = [[first], [max(arrivals)], *([first, name] for name in seconds if name != first), [first, *later]]
    for names, plain, flip in product(casts, (True, False), (True, False)):
        cast = [by_id[name] for name in names]
        if plain:
            cast = [replace(player, dps=RAID_HP.least if player.id == first else 1) for player in cast]
        if staged := _staged(boss_of(raid).hp, cast, arrivals, flip):
            yield (with_hp(staged, RAID_HP.least),)
            yield from _rebalanced(staged, calls)
    if len(by_id) > 1:
        yield from _tie(by_id[first], next(player for player in raid.players if player.id != first))


def _tie(first: Player, second: Player) -> Iterator[Raid]:
    """Two players who arrive together, for a failure that needs a first hit to fall in the boss's last second."""
    cast = [replace(first, dps=RAID_HP.least), replace(second, dps=RAID_HP.least)]
    if staged := _staged(RAID_HP.least, cast, {first.id: 1, second.id: 1}, flip=True):
        yield (staged,)


def _one_corridor(case: Raid) -> Iterator[Raid]:
    """For a failure that needs a long walk: one corridor, with the last to arrive as near as the failure allows."""
    (raid,) = case
    arrivals, by_id = _arrivals(raid), {player.id: player for player in raid.players}
    *early, last = arrivals
    # Doubling from below finds the first overflow, where halving from above would land on any later wrap.
    doubling = [2**power for power in range(5, arrivals[last].bit_length())]
    for steps in sorted({*doubling, *lower(arrivals[last], len(arrivals))}):
        walkers = [(by_id[name], place + 1) for place, name in enumerate(early)]
        yield (corridor(boss_of(raid).hp, [*walkers, (by_id[last], steps)]),)


def _cut(raid: MapPuzzle, axis: int, band: range) -> MapPuzzle:
    """Without some rows or columns. Whoever stood there moves to the nearest free cell."""
    tiles = np.delete(raid.tiles, slice(band.start, band.stop), axis)
    taken: set[Cell] = set()

    def moved(cell: Cell) -> Cell:
        along = cell[axis] if cell[axis] < band.start else max(band.start, cell[axis] - len(band))
        row, column = (along, cell[1]) if axis == 0 else (cell[0], along)
        near = product(
            range(max(0, row - _SIDE), min(row + _SIDE, tiles.shape[0])),
            range(max(0, column - _SIDE), min(column + _SIDE, tiles.shape[1])),
        )
        at = min((each for each in near if each not in taken), key=lambda at: abs(at[0] - row) + abs(at[1] - column))
        taken.add(at)
        tiles[at] = FLOOR
        return at

    boss = replace(boss_of(raid), at=moved(boss_of(raid).at))
    players = tuple(replace(player, at=moved(player.at)) for player in raid.players)
    return replace(raid, tiles=tiles, boss=boss, players=players)


def _cut_along(axis: int, case: Raid) -> Iterator[Raid]:
    (raid,) = case
    calls = _close_calls(raid)
    for band in spans(raid.tiles.shape[axis], _SIDE):
        yield from _rebalanced(_cut(raid, axis, band), calls)


def _fewer_players(case: Raid) -> Iterator[Raid]:
    (raid,) = case
    calls = _close_calls(raid)
    for span in spans(len(raid.players), 1):
        yield from _rebalanced(replace(raid, players=without(raid.players, span)), calls)


def _fewer_walls(case: Raid) -> Iterator[Raid]:
    (raid,) = case
    calls, walls = _close_calls(raid), np.flatnonzero(raid.tiles == WALL)
    for span in spans(len(walls)):
        tiles = raid.tiles.copy()
        tiles.flat[walls[span.start : span.stop]] = FLOOR
        yield from _rebalanced(replace(raid, tiles=tiles), calls)


def _lower_hp(case: Raid) -> Iterator[Raid]:
    return ((with_hp(case[0], hp),) for hp in plainer(boss_of(case[0]).hp, RAID_HP.least))


def _lower_dps(case: Raid) -> Iterator[Raid]:
    (raid,) = case
    calls = _close_calls(raid)
    for cap in plainer(max(player.dps for player in raid.players), RAID_DPS.least):
        capped = tuple(replace(player, dps=min(player.dps, cap)) for player in raid.players)
        yield from _rebalanced(replace(raid, players=capped), calls)
    for index, player in enumerate(raid.players if len(raid.players) <= _FEW else ()):
        for dps in plainer(player.dps, RAID_DPS.least):
            players = replaced(raid.players, index, replace(player, dps=dps))
            yield from _rebalanced(replace(raid, players=players), calls)


def _earlier_ids(case: Raid) -> Iterator[Raid]:
    (raid,) = case
    for letters, order in product((LETTERS, LETTERS[1:]), (line_order(raid), raid.players)):
        players = tuple(replace(player, id=name) for player, name in zip(order, letters, strict=False))
        yield (replace(raid, players=players),)


STEPS = (
    _smallest_map,
    _one_corridor,
    partial(_cut_along, 0),
    partial(_cut_along, 1),
    _fewer_players,
    _fewer_walls,
    _lower_hp,
    _lower_dps,
    _earlier_ids,
)
