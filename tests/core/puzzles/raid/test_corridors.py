"""The wave skips along straight corridors, which small random maps hardly have."""

import random

import numpy as np
import pytest

from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.puzzles.raid.searches.wave import WAY_BACK
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.grid.walker import step_back
from support import naive
from support.replay import check_raid_walks
from support.small_puzzles import both_ways  # noqa: F401

pytestmark = pytest.mark.usefixtures("both_ways")


def corridors(seed):
    """The outlines of a few rectangles: they cross, run side by side, and bring waves head to head."""
    rng, tiles = random.Random(seed), np.full((24, 40), WALL, np.uint8)
    for _ in range(rng.randint(1, 4)):
        (top, bottom), (left, right) = (sorted(rng.choices(range(side), k=2)) for side in tiles.shape)
        tiles[[top, bottom], left : right + 1] = tiles[top : bottom + 1, [left, right]] = FLOOR
    boss, *cells = map(tuple, rng.choices(np.argwhere(tiles == FLOOR).tolist(), k=5))
    return MapPuzzle("raid", tiles, boss=Boss(boss, 99), players=tuple(map(Player, "abcd", cells)))


def test_arrivals_reach_and_every_way_back_agree_with_the_naive_solver():
    for seed in range(200):
        puzzle = corridors(seed)
        result = solve(puzzle).with_walks(Job())
        assert [player.arrival for player in result.players] == naive.arrivals(puzzle), seed
        check_raid_walks(result)
        states = naive.states_from(naive.tiles_by_cell(puzzle), puzzle.boss.at, "")
        assert set(map(tuple, np.argwhere(result.reachable).tolist())) == {cell for cell, _ in states}, seed
        board, field = result.approach.wave.board, result.approach.wave.field
        times = {board.index(cell): time for (cell, _), time in states.items()}
        for cell, time in times.items():
            assert not time or times[step_back(cell, field[cell] & WAY_BACK, board.stride)] == time - 1, seed
