"""Of the equally short walks, the one that is shown is easy to read."""

import heapq
import random
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from lootpath.core import solve
from lootpath.core.base.job import Job
from lootpath.core.jit import kernel
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.puzzles.heist.route import flood_from_start
from lootpath.core.puzzles.heist.targets import Targets
from lootpath.core.search.grid import straightening
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.walk import Pickup, pickups_of
from support.naive import neighbours
from support.replay import check_heist_route, check_raid_walks

ROOMS = [
    "......#.......",
    "......#.....a.",
    "..........#...",
    "......#.......",
    "##A###########",
    "......#.......",
    "..............",
    "......#....b..",
    "####B#########",
    "....$.........",
]


@pytest.fixture(autouse=True, params=["plain", "compiled"])
def either_way(request, monkeypatch):
    for each in (straightening.straighten_legs, straightening.straighten_tree):
        monkeypatch.setattr(each, "_compiled", None)
        monkeypatch.setattr(each, "_plain_work", -kernel.WORTH_LOADING * 100)
        if request.param == "compiled":
            each.load(Job())


def cells(walk):
    return [tuple(cell) for cell in walk.cells().tolist()]


def turns(path):
    return sum(a != b for a, b in pairwise((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)))


def loops(path):
    return len({frozenset(step) for step in pairwise(path)}) - len(set(path)) + 1


def best_way(puzzle, start, goal):
    """The steps and then the turns, by Dijkstra's search over cells and headings."""
    heap, seen = [(0, -1, start, ())], set()
    while heap:
        steps, bends, cell, heading = heapq.heappop(heap)
        if cell == goal:
            return steps, max(0, bends)
        if (cell, heading) not in seen:
            seen.add((cell, heading))
            for near in neighbours(cell):
                if puzzle.contains(near) and puzzle.rows[near[0]][near[1]] != "#":
                    way = near[0] - cell[0], near[1] - cell[1]
                    heapq.heappush(heap, (steps + 1, bends + (way != heading), near, way))
    return None


def cluttered(seed, corner):
    rng = random.Random(seed)
    rows = ["".join(rng.choices(".#", [7, 1], k=14)) for _ in range(11)]
    return ["." + rows[0][1:], *rows[1:-1], rows[-1][:-1] + corner]


@pytest.mark.parametrize("seed", range(25))
def test_a_walk_has_the_fewest_turns_that_a_shortest_one_can(seed):
    player = (Player("p", (0, 0)),)
    raid = MapPuzzle.from_rows("raid", cluttered(seed, "."), players=player, boss=Boss((10, 13), 1))
    heist = MapPuzzle.from_rows("heist", cluttered(seed, "$"), players=player)
    best = best_way(raid, (0, 0), (10, 13))
    for walk in (solve(raid).with_walks(Job()).players[0].walk, solve(heist).with_walks(Job()).route):
        assert ((walk.steps, turns(cells(walk))) if walk and walk.spans else None) == best


@pytest.mark.parametrize("start", [(0, 0), (3, 5), (0, 13)])
def test_a_walk_comes_back_from_a_key_the_way_it_went(start):
    heist = MapPuzzle.from_rows("heist", ROOMS, players=(Player("p", start),))
    stolen = solve(heist).with_walks(Job())
    raided = solve(replace(heist, kind="raid", boss=Boss((9, 13), 1))).with_walks(Job())
    check_heist_route(stolen)
    check_raid_walks(raided)
    assert (loops(cells(stolen.route)), loops(cells(raided.players[0].walk))) == (0, 0)


@pytest.mark.parametrize("budget", [0, 260, 400])
def test_past_the_budget_walks_are_as_short_and_as_legal(monkeypatch, budget):
    players = Player("p", (0, 0)), Player("q", (3, 13)), Player("r", (9, 0))
    raid = MapPuzzle.from_rows("raid", ROOMS, players=players, boss=Boss((9, 13), 1))
    heist = replace(raid, kind="heist")
    steps = solve(heist).with_walks(Job()).route.steps
    monkeypatch.setattr(straightening, "MAX_CELL_VISITS", budget)
    check_raid_walks(solve(raid).with_walks(Job()))
    check_heist_route(stolen := solve(heist).with_walks(Job()))
    assert stolen.route.steps == steps


def test_pickups_tell_a_key_that_is_used_from_one_that_is_only_passed():
    players = Player("p", (0, 2)), Player("q", (0, 7))
    raid = MapPuzzle.from_rows("raid", ["ac.kAKe.."], keys="k", players=players, boss=Boss((0, 8), 1))
    walks = [player.walk for player in solve(raid).with_walks(Job()).players]
    assert pickups_of(raid, walks) == [(Pickup(1, "c", False), Pickup(2, "a", True), Pickup(8, "e", False)), ()]


def test_a_later_player_keeps_to_an_earlier_ones_path():
    rows = ["........a", ".........", ".........", "A########", "........."]
    players = Player("p", (2, 0)), Player("q", (0, 7))
    raid = MapPuzzle.from_rows("raid", rows, players=players, boss=Boss((4, 0), 1))
    first, second = (set(cells(player.walk)) for player in solve(raid).with_walks(Job()).players)
    assert second - first == {(0, 7), (1, 7)}


def test_a_map_past_the_budget_is_not_searched_again(monkeypatch):
    players = Player("p", (0, 0)), Player("r", (9, 0))
    raid = MapPuzzle.from_rows("raid", ROOMS, players=players, boss=Boss((9, 13), 1))
    monkeypatch.setattr(straightening, "MAX_CELL_VISITS", Board.of(raid).size - 1)
    for name in ("straighten_legs", "straighten_tree"):
        monkeypatch.setattr(straightening, name, None)
    check_raid_walks(solve(raid).with_walks(Job()))
    check_heist_route(solve(replace(raid, kind="heist")).with_walks(Job()))


def test_an_unproven_route_that_now_passes_its_last_prize_ends_on_the_one_before():
    heist = MapPuzzle.from_rows("heist", ["..$", "$.$"], players=(Player("p", (0, 0)),))
    board = Board.of(heist)
    targets = Targets(heist, flood_from_start(heist, Job()), 3, Job())
    way = [(0, 0), (0, 1), (1, 1), (1, 2), (0, 2), (0, 1), (1, 1), (1, 0)]
    route = targets.straightened(np.array([board.index(cell) for cell in way], np.int32))
    assert len(route) < len(way)
    check_heist_route(replace(solve(heist), route=board.walks(route, [((0, len(route)),)])[0]))
