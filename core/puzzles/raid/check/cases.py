"""Raids aimed at the usual mistakes. Most put the boss's death right at someone's arrival, where a slip shows."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from random import Random

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Scale
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, LETTERS, WALL
from lootpath.core.puzzles.raid.advice import RAID_DPS, RAID_HP, RAID_SIDE
from lootpath.core.puzzles.raid.fight import dealt_by
from lootpath.core.puzzles.raid.solver import solve_raid

Raid = tuple[MapPuzzle]


def line_order(raid: MapPuzzle) -> list[Player]:
    """The order of the dps lines: column by column.

    A puzzle keeps no such order, so it is read off the map. That lets a case choose any order, the alphabet's
    and the rows' included, and lets the order survive shrinking.
    """
    return sorted(raid.players, key=lambda player: player.at[::-1])


def arrivals_of(raid: MapPuzzle) -> list[int | None]:
    return [player.arrival for player in solve_raid(raid, Job()).players]


def boss_of(raid: MapPuzzle) -> Boss:
    assert raid.boss, "every raid of a check has a boss"
    return raid.boss


def with_hp(raid: MapPuzzle, hp: int) -> MapPuzzle:
    """The raid with the legal HP that is nearest to `hp`."""
    return replace(raid, boss=Boss(boss_of(raid).at, max(RAID_HP.least, min(hp, RAID_HP.most))))


def corridor(hp: int, walkers: Sequence[tuple[Player, int]]) -> MapPuzzle:
    """A nearly square map of one winding corridor, with each player so many steps from the boss."""
    longest = max(steps for _, steps in walkers)
    width = max(RAID_SIDE.least, min(isqrt(2 * longest) + 1, RAID_SIDE.most))

    def cell(steps: int) -> Cell:
        lap, along = divmod(steps, width + 1)
        column = min(along, width - 1)
        return 2 * lap + (along == width), width - 1 - column if lap % 2 else column

    last_row = cell(longest)[0]
    tiles = np.full((max(RAID_SIDE.least, last_row + 1), width), FLOOR, np.uint8)
    tiles[1:last_row:4, :-1] = WALL
    tiles[3:last_row:4, 1:] = WALL
    players = tuple(replace(player, at=cell(steps)) for player, steps in walkers)
    return MapPuzzle("raid", tiles, boss=Boss((0, 0), hp), players=players)


def _drawn(rows: str, hp: int, **dps: int) -> Raid:
    """A raid from its rows, which are separated by spaces. Floor is added up to the judge's smallest size."""
    lines = rows.split()
    tiles = np.full((max(RAID_SIDE.least, len(lines)), max(RAID_SIDE.least, *map(len, lines))), FLOOR, np.uint8)
    cells = {tile: (row, column) for row, line in enumerate(lines) for column, tile in enumerate(line)}
    for row, line in enumerate(lines):
        tiles[row, : len(line)] = [WALL if tile == "#" else FLOOR for tile in line]
    players = tuple(Player(name, cells[name], strength) for name, strength in dps.items())
    return (MapPuzzle("raid", tiles, boss=Boss(cells["B"], hp), players=players),)


def _straggler(count: int, steps: int) -> Raid:
    """The strongest players stand by the boss, but for one who is far away: the damage by then is huge."""
    players = [Player(name, (0, 0), RAID_DPS.most) for name in LETTERS[:count]]
    return (corridor(RAID_HP.most, list(zip(players, [*range(1, count), steps], strict=True))),)


def edges() -> list[Raid]:
    return [
        _drawn("Ba", 10, a=1),
        _drawn("Bab", 10, a=10, b=1),  # exactly 0 HP as b arrives
        _drawn("Bab", 11, a=10, b=1),
        _drawn("Bab", 10, a=11, b=1),
        _drawn("aBb", 10, a=10, b=10),  # a tie, where either hit would do
        _drawn("Ba..#b .....#", 100, a=1, b=1),
        _drawn("Bz", 10, z=1),
        _drawn("Bba", 15, a=1, b=20),  # the dps lines are not in the order of the alphabet
        _drawn(".Bb a", 15, a=1, b=20),  # nor in that of the rows
        _drawn("Ba..#b .....#", 10, a=1, b=10_000),
        _drawn("B#b a#. .#. .#.", 20, a=10, b=1),
        _drawn(".a bBc .d", 10, a=10, b=10, c=10, d=10),
        _drawn("Bc.q.x", 45, c=10, q=7, x=3),
        _drawn("a.......B ......... ........b", 30, a=1, b=5),
        _drawn("a . . . . . . . B.b", 30, a=1, b=5),
        _drawn("Babcde fghijk lmnopq rstuvw xyz", RAID_HP.most, **dict.fromkeys(LETTERS, 1)),
        _straggler(len(LETTERS), 9000),  # just past 2^31 damage
        _straggler(15, 16_000),  # the same, with the boss still standing when the others have all come
    ]


def _scattered(random: Random, height: int, width: int, count: int, walls: float) -> MapPuzzle:
    chances = np.random.default_rng(random.getrandbits(64)).random((height, width))
    names = LETTERS[:count] if random.random() < 0.5 else random.sample(LETTERS, count)
    strongest = random.choice([10, 30, RAID_DPS.most])
    while True:
        boss, *cells = (divmod(index, width) for index in random.sample(range(height * width), count + 1))
        tiles = np.where(chances < walls, WALL, FLOOR).astype(np.uint8)
        for cell in (boss, *cells):
            tiles[cell] = FLOOR
        players = tuple(Player(name, at, random.randint(1, strongest)) for name, at in zip(names, cells, strict=True))
        raid = MapPuzzle("raid", tiles, boss=Boss(boss, RAID_HP.least), players=players)
        arrivals = arrivals_of(raid)
        if seconds := [arrival for arrival in arrivals if arrival is not None]:
            dealt = dealt_by(random.choice(seconds), arrivals, [player.dps for player in raid.players])
            return with_hp(raid, dealt + random.choice([0, 0, 1, 1, -1, random.randint(2, 5 * strongest)]))
        walls *= 0.9


def small(random: Random) -> Raid:
    count = random.choice([2, 2, 3, 3, 4, 6, 10, len(LETTERS)])
    height, width = (random.randint(RAID_SIDE.least, 12) for _ in range(2))
    raid = _scattered(random, height, width, count, random.choice([0, 0.15, 0.3, 0.45]))
    if random.random() < 0.5:
        # Ids and dps lines as in the samples, so that a mistake with those does not hide every other.
        players = tuple(replace(player, id=name) for player, name in zip(line_order(raid), LETTERS, strict=False))
        raid = replace(raid, players=players)
    return (raid,)


def _open_field(random: Random) -> Raid:
    return (_scattered(random, RAID_SIDE.most, RAID_SIDE.most, len(LETTERS), 0),)


def _longest_walk(random: Random) -> Raid:
    """A player arrives so late that the damage by then, cut to 32 bits, is negative."""
    return _straggler(len(LETTERS), random.randrange(495_000, 498_000))


def _rubble(random: Random) -> Raid:
    return (_scattered(random, RAID_SIDE.most, RAID_SIDE.most, len(LETTERS), 0.35),)


def _longest_fight(random: Random) -> Raid:
    raid = _scattered(random, RAID_SIDE.most, RAID_SIDE.most, 1, 0.1)
    return (with_hp(replace(raid, players=(replace(raid.players[0], dps=RAID_DPS.least),)), RAID_HP.most),)


LARGEST = (_open_field, _longest_walk, _rubble, _longest_fight)


def _far_corners(cells: int, count: int) -> Raid:
    """An open square, with the players as far from the boss as can be, and all in time for loot."""
    side = isqrt(cells)
    players = tuple(Player(name, (side - 1, side - count + place)) for place, name in enumerate(LETTERS[:count]))
    return (replace(MapPuzzle.blank("raid", side, side), boss=Boss((0, 0), 1000), players=players),)


SCALES = (
    Scale(
        lambda: tr("the number of cells on the map"),
        [side**2 for side in (32, 64, 125, 250, 500, RAID_SIDE.most)],
        lambda cells, _: _far_corners(cells, len(LETTERS)),
    ),
    Scale(
        lambda: tr("the number of players"),
        [3, 9, len(LETTERS)],
        lambda count, cells: _far_corners(cells, count),
        lambda: tr("One search from the boss finds the distance of every player."),
    ),
)


def ids_by_line(raid: MapPuzzle, text: str) -> list[str]:
    """The players in the order of the dps lines of its judge text."""
    return [line[0] for line in text.rsplit("\n", len(raid.players) + 2)[1:-2]]


def with_lines(text: str, ids: Sequence[str]) -> str:
    """Judge text with its dps lines in the order of `ids`."""
    grid, *lines, hp, end = text.rsplit("\n", len(ids) + 2)
    return "\n".join([grid, *sorted(lines, key=lambda line: ids.index(line[0])), hp, end])


def in_line_order(case: Raid, text: str) -> str:
    """Judge text with the dps lines in `line_order`. A saved file has them in the order of the alphabet."""
    return with_lines(text, [player.id for player in line_order(case[0])])
