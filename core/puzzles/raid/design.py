"""The data behind a raid's design views and its replay."""

from collections import Counter

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadI64, ReadU8, cancelled, kernel, report, unsigned
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import KEY_CODES, key_bits, key_letters
from lootpath.core.puzzles.raid.fight import dealt_by
from lootpath.core.puzzles.raid.searches.arrival_fields import NEVER, ArrivalFields
from lootpath.core.puzzles.raid.solver import RaidResult
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import Contents
from lootpath.core.search.grid.stages import Stages, find_stages, reach_from
from lootpath.core.search.grid.tile_lookups import key_for, neighbours, walkable

MAX_ARRIVALS = 64_000_000
"""Cells times the players' different starting cells, at four bytes each."""
NO_SPOT = 255
_SAFE_WAIT = 1 << 24
"""The most seconds for which the greatest possible damage still fits in 64 bits."""


def boss_of(result: RaidResult) -> Boss:
    assert result.puzzle.boss is not None
    return result.puzzle.boss


def keys_to_fetch(puzzle: MapPuzzle, job: Job) -> int:
    """As key bits, the keys that lie on the map, have a door there, and are not held from the start."""
    locked = Contents.of(puzzle, job).doors & ~key_bits(puzzle.keys)
    lying = 0
    for key in key_letters(locked):
        job.check()
        lying |= key_bits(key) if (puzzle.tiles == KEY_CODES[key]).any() else 0
    return lying


def boss_distances(result: RaidResult, job: Job) -> I32:
    """Each cell's steps to the boss, or -1, which is also the number of the breadth-first wave that reaches it.

    A door is open if its key is held from the start or lies anywhere on the map, and a wall otherwise. Fetching keys is
    not counted, so with such doors this is a lower bound on an arrival; `distance_note` says so.
    """
    if result.dungeon:
        raise LootpathError(
            tr(
                "With single-use keys or arrows, the way from a cell to the boss depends on the moves made before, "
                "so one wave from the boss cannot measure it. Replay the raid instead."
            )
        )
    puzzle, board = result.puzzle, Board.of(result.puzzle)
    job.begin(tr("Measuring distances to the boss"))
    earliest = np.full(board.size, NEVER, np.int32)
    ArrivalFields(puzzle, key_bits(puzzle.keys) | keys_to_fetch(puzzle, job), 0, 1, job).fill(
        boss_of(result).at, earliest
    )
    earliest[earliest == NEVER] = -1
    return np.ascontiguousarray(board.inside(earliest), np.int32)


def distance_note(result: RaidResult, job: Job) -> str:
    """What to show beside `boss_distances`. It is empty where the distances are the arrivals."""
    if not keys_to_fetch(result.puzzle, job):
        return ""
    return tr("Doors whose key is on the map count as open. Fetching the keys can take a player longer.")


def boss_spots(result: RaidResult, job: Job) -> U8:
    """The exact answer if the boss were placed on each cell, and 255 on walls.

    Placing the boss clears its cell. That changes nothing for a document or a key, which nobody has used before first
    standing there, and a door is entered from its nearest side without its key.
    """
    if result.dungeon:
        raise LootpathError(
            tr(
                "With single-use keys or arrows, each place for the boss needs its own search through the orders "
                "of doors, so they cannot all be tried at once. Move the boss to try one."
            )
        )
    puzzle, board = result.puzzle, Board.of(result.puzzle)
    headcounts = Counter(player.at for player in puzzle.players)
    if puzzle.tiles.size * len(headcounts) > MAX_ARRIVALS:
        message = tr(
            "This map is too large to try the boss on every cell: {cells:,} cells times {starts} starting cells "
            "is over the limit of {most:,}.",
            cells=puzzle.tiles.size,
            starts=len(headcounts),
            most=MAX_ARRIVALS,
        )
        raise LootpathError(message)
    job.begin(tr("Walking each player to every cell"), len(headcounts))
    fields = ArrivalFields(puzzle, key_bits(puzzle.keys), keys_to_fetch(puzzle, job), len(headcounts), job)
    earliest = np.empty((len(headcounts), board.size), np.int32)
    for party, start in enumerate(headcounts):
        job.report(party)
        earliest[party] = NEVER
        if not fields.fill(start, earliest[party]):
            message = tr(
                "The players can hold too many different sets of keys to try the boss on every cell. "
                "Fewer keys, fewer players or a smaller map would make it affordable."
            )
            raise LootpathError(message)
    job.begin(tr("Trying the boss on every cell"), board.size)
    dps = np.array([sum(player.dps for player in puzzle.players if player.at == at) for at in headcounts], np.int64)
    order, looters = np.arange(len(dps), dtype=np.int64), np.empty(board.size, np.uint8)
    fight_everywhere.prepare(job, earliest.size)(
        fields.ground, board.stride, earliest.reshape(-1), dps, np.array(list(headcounts.values()), np.int64),
        boss_of(result).hp, order, np.empty_like(order), looters, job.signals,
    )  # fmt: skip
    return board.inside(looters).copy()


def stages(result: RaidResult, player: Player, job: Job) -> Stages:
    """For one player, with the boss in place of documents."""
    return find_stages(result.puzzle, player.at, job, boss_of(result).at, reach_from(result.dungeon, player.at))


def least_hp_for_loot(result: RaidResult, arrival: int) -> int:
    """The least HP with which the boss is still standing when someone arrives."""
    return _dealt_by(result, arrival) + 1


def answer_by_hp(result: RaidResult) -> list[tuple[int, int]]:
    """The steps of the answer as HP grows from 1: the least HP, and the answer from there on."""
    needs = sorted(least_hp_for_loot(result, each.arrival) for each in result.players if each.arrival is not None)
    return list({hp: answer for answer, hp in enumerate(needs, 1)}.items()) or [(1, 0)]


def hp_at(result: RaidResult, second: int) -> int:
    """The HP left at the end of a second, which is never below 0."""
    return max(0, boss_of(result).hp - _dealt_by(result, second))


def damage_at(result: RaidResult, second: int) -> list[int]:
    """What each player has dealt by the end of a second."""
    end, players = min(second, result.defeated_at or 0), zip(result.players, result.puzzle.players, strict=True)
    return [dealt_by(end, [outcome.arrival], [player.dps]) for outcome, player in players]


def hp_over_time(result: RaidResult) -> list[tuple[int, int]]:
    """The corners of `hp_at`, as seconds and HP, from 0 to the defeat. If nobody arrives there is only the first."""
    seconds = {0}
    if (end := result.defeated_at) is not None:
        seconds |= {end, *(player.arrival for player in result.players if player.loot and player.arrival)}
        # The last hits take only what is left, so the line is flatter there.
        if _dealt_by(result, end) > boss_of(result).hp:
            seconds.add(end - 1)
    return [(second, hp_at(result, second)) for second in sorted(seconds)]


def _dealt_by(result: RaidResult, second: int) -> int:
    arrivals = [player.arrival for player in result.players]
    return dealt_by(second, arrivals, [player.dps for player in result.puzzle.players])


@kernel
def fight_everywhere(
    ground: ReadU8,
    stride: int,
    earliest: ReadI32,
    dps: ReadI64,
    headcounts: ReadI64,
    hp: int,
    order: I64,
    arrivals: I64,
    looters: U8,
    signals: I64,
) -> None:
    """`earliest` holds a board for each party, the players who start on one cell. `order` starts as their numbers.

    Neighbouring cells have nearly the same order of arrival, so an insertion sort of the last one has little to do.
    """
    size = len(ground)
    for cell in range(size):
        if cell % CHECK_EVERY == 0:
            report(signals, cell)
            if cancelled(signals):
                return
        tile = ground[cell]
        if not walkable(tile):
            looters[cell] = NO_SPOT
            continue
        door = key_for(tile)
        for rank in range(len(order)):
            party = order[rank]
            at = party * size + cell
            arrival = earliest[unsigned(at)]
            if door:
                # The boss would replace the door, so getting next to it is enough.
                above, left, right, below = neighbours(at, stride)
                arrival = 1 + min(earliest[above], earliest[left], earliest[right], earliest[below])
            place = rank
            while place and arrivals[unsigned(place - 1)] > arrival:
                arrivals[unsigned(place)] = arrivals[unsigned(place - 1)]
                order[unsigned(place)] = order[unsigned(place - 1)]
                place -= 1
            arrivals[unsigned(place)], order[unsigned(place)] = arrival, party
        count = rate = dealt = second = 0
        for rank in range(len(order)):
            wait = arrivals[rank] - second
            if arrivals[rank] >= NEVER or (wait > _SAFE_WAIT and rate and wait > hp // rate):
                break
            dealt += wait * rate
            if dealt >= hp:
                break
            second = arrivals[rank]
            rate += dps[unsigned(order[rank])]
            count += headcounts[unsigned(order[rank])]
        looters[cell] = count
