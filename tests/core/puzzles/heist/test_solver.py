import numpy as np
import pytest

from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.puzzles.solving import solve
from support import naive
from support.replay import check_heist_route
from support.small_puzzles import both_ways, small_heist  # noqa: F401

pytestmark = pytest.mark.usefixtures("both_ways")


def test_agrees_with_the_naive_solver():
    for seed in range(300):
        puzzle = small_heist(seed)
        result = solve(puzzle).with_walks(Job())
        cells, keys = naive.heist(puzzle)
        everything, reached = "".join(puzzle.rows), [puzzle.rows[row][column] for row, column in cells]
        documents = reached.count("$")
        assert result.answer == (len(keys) - len(puzzle.keys) if puzzle.collect == "keys" else documents), seed
        assert result.keys == "".join(sorted(keys))
        assert set(map(tuple, np.argwhere(result.reachable).tolist())) == cells
        assert (result.documents_taken, result.documents_missed) == (documents, everything.count("$") - documents)
        assert list(result.opened_doors) == sorted({tile for tile in reached if tile.isupper()})
        assert list(result.locked_doors) == sorted({t for t in everything if t.isupper() and t.lower() not in keys})
        check_heist_route(result)


def test_routes_on_tiny_maps_are_proven_shortest():
    for seed in range(300):
        result = solve(small_heist(seed, side=4)).with_walks(Job())
        assert (result.route.steps, result.shortest) == (naive.shortest_heist(result.puzzle, result.answer), True), seed


def test_json_with_and_without_the_route():
    result = solve(MapPuzzle.from_rows("heist", ["#C#", "#$#", "###"], keys="zc"))
    summary = {"kind": "heist", "answer": 1, "keys": "cz", "steps": 2, "shortest": True, "lower_bound": 2}
    assert result.route is None
    assert result.to_json(Job()) == {**summary, "route": [[-1, 1], [0, 1], [1, 1]]}
    assert result.to_json(Job(), paths=False) == summary


def test_nothing_to_collect_is_an_empty_route():
    entry = solve(MapPuzzle.from_rows("heist", ["###", "#$#", "###"])).to_json(Job())
    assert (entry["answer"], entry["route"], entry["steps"]) == (0, [], 0)


def test_the_route_skips_a_key_that_is_not_needed():
    puzzle = MapPuzzle.from_rows("heist", ["Aa....$"], players=(Player("p", (0, 2)),))
    assert solve(puzzle).with_walks(Job()).route.steps == 4


def test_a_route_can_be_longer_than_the_map_is_large():
    row = "$FeDcBa" + "." * 60 + "AbCdEf"
    result = solve(MapPuzzle.from_rows("heist", [row], players=(Player("p", (0, 60)),))).with_walks(Job())
    check_heist_route(result)
    assert result.route.steps == naive.shortest_heist(result.puzzle, 1) > 5 * (len(row) + 4)


def test_a_map_of_documents_is_swept_with_no_step_wasted():
    result = solve(MapPuzzle.from_rows("heist", ["$" * 60] * 50)).with_walks(Job())
    check_heist_route(result)
    assert (result.answer, result.route.steps, result.shortest) == (3000, 3000, True)
