"""Answers and walks on maps with single-use keys and arrows, against every state that `step` allows."""

from dataclasses import replace

import numpy as np
import pytest

from lootpath.core import solve
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.model.map.map_shape import flip_vertically, rotate_right
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import ARROW_CODES, Move
from lootpath.core.puzzles import solving
from lootpath.core.search.choices import room_graph, situations, stop_order, stops
from support.dungeons import DUNGEONS, drawn, middling_dungeon, room_dungeon, walkers
from support.replay import check_heist_route, check_raid_walks
from support.small_puzzles import both_ways  # noqa: F401


def solved_and_true(puzzle):
    """Checks that every walk is legal, that no bound is wrong, and that what is called proven is true."""
    result, truth = solve(puzzle).with_walks(Job()), walkers(puzzle)
    if puzzle.kind == "raid":
        check_raid_walks(result)
        for player in result.players:
            fastest = truth[player.id].par if truth[player.id].best else None
            if player.earliest is None:
                assert player.arrival == fastest
            else:
                assert fastest is None or player.earliest <= fastest
        return result, result.exact
    check_heist_route(result)
    assert result.answer == truth[None].best if result.exact else result.answer <= truth[None].best
    if result.answer == truth[None].best:
        assert result.lower_bound <= truth[None].par <= result.route.steps
        assert result.shortest == (result.lower_bound == result.route.steps)
    return result, result.exact and result.shortest


@pytest.mark.parametrize("make", DUNGEONS)
@pytest.mark.usefixtures("both_ways")
def test_answers_and_shortest_walks_are_those_of_a_search_of_every_state(make):
    searched = 0
    for puzzle in map(make, range(150)):
        result, proven = solved_and_true(puzzle)
        assert proven
        if result.dungeon:
            searched += 1
            cells = set().union(*(walker.cells for walker in walkers(puzzle).values()))
            assert {*map(tuple, np.argwhere(result.reachable).tolist())} == set(filter(puzzle.contains, cells))
    assert searched > 80


def test_so_are_those_of_dungeons_with_more_orders_to_choose_from():
    assert all(solved_and_true(middling_dungeon(seed))[1] for seed in range(40))


@pytest.mark.parametrize(
    "limits",
    [
        {(situations, "WORK"): 30, (stop_order, "WORK"): 60_000},
        {(situations, "WORK"): 30, (stops, "MAX_STOPS"): 0},
        {(room_graph, "MAX_PLACES"): 0, (stop_order, "WORK"): 60_000},
        {(room_graph, "MAX_PLACES"): 0, (stops, "MAX_STOPS"): 0},
        {(stops, "MAX_VISITS"): 5},
        {(stop_order, "WORK"): 30_000},
    ],
    ids=lambda limits: "+".join(name for _, name in limits),
)
def test_past_a_budget_walks_are_legal_and_nothing_false_is_claimed(limits, monkeypatch):
    for (module, name), value in limits.items():
        monkeypatch.setattr(module, name, value)
    outcomes = [solved_and_true(make(seed)) for make in DUNGEONS for seed in range(70)]
    assert not all(proven for _, proven in outcomes)
    for result, _ in outcomes:
        assert result.exact or ("not proven" in result.headline() and result.notices())


def test_a_narrow_search_brackets_the_shortest_route(monkeypatch):
    puzzles = [room_dungeon(seed, "heist") for seed in range(8)]
    shortest = [solve(puzzle).with_walks(Job()) for puzzle in puzzles]
    monkeypatch.setattr(stop_order, "QUICK_WIDTHS", (1,))
    monkeypatch.setattr(stop_order, "_WIDEST", 2)
    narrow = [solve(puzzle).with_walks(Job()) for puzzle in puzzles]
    for best, found in zip(shortest, narrow, strict=True):
        check_heist_route(found)
        assert best.shortest and found.lower_bound <= best.route.steps <= found.route.steps
    assert any(each.can_search_longer and not each.shortest for each in narrow)


def test_more_effort_proves_a_heists_answer(monkeypatch):
    monkeypatch.setattr(situations, "WORK", 40)
    monkeypatch.setattr(stops, "MAX_STOPS", 0)
    puzzle = drawn("heist", "$#$#$", "A#A#A", "a.1.a", single_use="a")
    first, longer = solve(puzzle), solving.solve(puzzle, Job(effort=16))
    assert (first.exact, first.can_search_longer, first.to_json(Job())["exact"]) == (False, True, False)
    assert (longer.exact, longer.answer) == (True, 2)


def test_a_map_with_neither_keeps_the_plain_solver():
    assert solve(drawn("raid", "1aA!", single_use="b")).dungeon is None
    assert solve(drawn("heist", "1a.$", single_use="a")).dungeon is None
    assert solve(drawn("heist", "1aA$", single_use="a")).dungeon is not None


@pytest.mark.parametrize("kind", ["raid", "heist"])
def test_turning_a_dungeon_changes_no_answer(kind):
    def facts(puzzle):
        found = solve(puzzle).to_json(Job(), paths=False)
        assert found["exact"]
        return found["answer"], found.get("steps"), found.get("players")

    for seed in range(6):
        puzzle = room_dungeon(seed, kind, "AAAAAABB", arrows=3)
        assert facts(puzzle) == facts(rotate_right(puzzle)) == facts(flip_vertically(puzzle))


def test_a_map_of_more_arrows_than_there_can_be_places_is_solved_exactly():
    tiles = np.full((110, 110), ARROW_CODES[Move.RIGHT], np.uint8)
    tiles[:, 0] = tiles[:, -1] = ord(".")
    players = Player("p", (0, 0)), Player("q", (0, 109))
    result = solve(MapPuzzle("raid", tiles.copy(), boss=Boss((5, 0), 9), players=players))
    assert (result.dungeon.graph, result.exact, [each.arrival for each in result.players]) == (None, True, [5, None])
    tiles[3, 50] = tiles[4, 50] = tiles[9, 109] = ord("$")
    tiles[3, 20] = tiles[5, 20] = ord("$")  # No walk takes both of these.
    result = solve(MapPuzzle("heist", tiles, players=players[:1])).with_walks(Job())
    check_heist_route(result)
    assert (result.answer, result.exact) == (4, True)


def test_a_long_row_of_single_use_doors_needs_no_search_over_orders():
    result = solve(drawn("raid", "1" + "aA" * 400 + "!", single_use="a")).with_walks(Job())
    check_raid_walks(result)
    assert result.players[0].arrival == 801


def test_thousands_of_documents_in_a_room_are_one_place():
    rows = ["." * 121, *([".$" * 60 + ".", "." * 121] * 40), "#" * 120 + "↓", "$" + "." * 120]
    result = solve(replace(drawn("heist", *rows), players=(Player("p", (0, 0)),))).with_walks(Job())
    check_heist_route(result)
    assert (result.answer, result.exact, result.dungeon.graph.size) == (2401, True, 5)


def test_a_cancelled_solve_stops():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        solving.solve(room_dungeon(1), job)
