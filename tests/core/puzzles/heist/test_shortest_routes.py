import random
import subprocess
import sys

import pytest

from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.model.map.puzzle import OUTSIDE, MapPuzzle, Player
from lootpath.core.puzzles.heist import route, two_opt
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.keys import key_graph
from lootpath.core.search.keys.key_order import NO_BEAM, Round
from support import naive
from support.key_mazes import key_maze, use_rounds
from support.replay import check_heist_route
from support.small_puzzles import both_ways  # noqa: F401


def inside(rows, at, **fields):
    return MapPuzzle.from_rows("heist", rows, players=(Player("p", at),), **fields)


def varied_heist(seed):
    """A small maze with documents, spare copies of keys and doors, and gaps in its outer wall."""
    rng = random.Random(seed)
    maze = key_maze(seed, side=7, keys=rng.randint(2, 4), loops=rng.choice([0, 0.3, 0.8]))
    rows = [list(row) for row in maze.rows]
    for tile in rng.choices("$$$$$$abcABC..", k=8):
        row, column = rng.randrange(7), rng.randrange(7)
        if (row, column) != maze.thief.at:
            rows[row][column] = tile
    return MapPuzzle.from_rows(
        "heist",
        ["".join(row) for row in rows],
        players=maze.players,
        keys=rng.choice(["", "", "b"]),
        start=rng.choice([None, OUTSIDE]),
        collect=rng.choice(["documents", "documents", "keys"]),
    )


@pytest.fixture(scope="module")
def solved_by_brute_force():
    return [(puzzle, naive.shortest_heist(puzzle, solve(puzzle).answer)) for puzzle in map(varied_heist, range(150))]


@pytest.mark.usefixtures("both_ways")
@pytest.mark.parametrize(
    "only",
    [
        None,
        Round(NO_BEAM, 1 << 20),
        Round(NO_BEAM, 1 << 20, 1 << 12, with_tree=False),
        Round(NO_BEAM, 1 << 20, 1 << 10),
    ],
    ids=["every round", "tree", "table", "both"],
)
def test_routes_match_brute_force(monkeypatch, solved_by_brute_force, only):
    if only:
        use_rounds(monkeypatch, only)
        monkeypatch.setattr(route, "FEW_DOCUMENTS", 0)
    for puzzle, steps in solved_by_brute_force:
        result = solve(puzzle).with_walks(Job())
        check_heist_route(result)
        assert (result.route.steps, result.lower_bound, result.shortest) == (steps, steps, True), puzzle.rows
        assert not result.can_search_longer


@pytest.mark.parametrize("limit", [Round(1, 1 << 20, with_tree=False), Round(NO_BEAM, 40), "no graph"])
def test_past_a_budget_the_route_is_legal_and_the_bound_is_true(monkeypatch, solved_by_brute_force, limit):
    if limit == "no graph":
        monkeypatch.setattr(key_graph, "MAX_NODES", 0)
        monkeypatch.setattr(two_opt, "WINDOW", 3)
    else:
        use_rounds(monkeypatch, limit)
    unproven = 0
    for puzzle, steps in solved_by_brute_force:
        refinements = list(solve(puzzle).refinements(Job()))
        for result in refinements:
            check_heist_route(result)
            assert result.answer <= result.lower_bound <= steps <= result.route.steps <= refinements[0].route.steps
            assert result.shortest == (result.lower_bound == result.route.steps)
        assert result.can_search_longer == (not result.shortest and limit != "no graph")
        unproven += not result.shortest
    assert unproven > 5


def test_mazes_with_loops_match_brute_force():
    for seed in range(10):
        puzzle = key_maze(seed, side=13, keys=8, loops=seed / 20)
        result = solve(puzzle).with_walks(Job())
        check_heist_route(result)
        assert (result.route.steps, result.shortest) == (naive.shortest_heist(puzzle, 8), True)


def test_the_two_bounds_agree_on_a_maze_too_large_for_brute_force(monkeypatch):
    found = set()
    for only in Round(NO_BEAM, 1 << 28), Round(NO_BEAM, 1 << 28, 1 << 23, with_tree=False):
        use_rounds(monkeypatch, only)
        result = solve(key_maze(3, side=41, keys=20, loops=0.1)).with_walks(Job())
        check_heist_route(result)
        found.add((result.route.steps, result.shortest))
    assert found == {(result.lower_bound, True)}


def test_more_effort_proves_what_less_could_not(monkeypatch):
    use_rounds(monkeypatch, Round(NO_BEAM, 1 << 15))
    first = solve(key_maze(1, side=31, keys=18, loops=0.1)).with_walks(Job())
    assert (first.shortest, first.can_search_longer) == (False, True)
    assert first.with_walks(Job()) is first
    assert first.with_walks(Job(effort=MAX_EFFORT)).shortest
    use_rounds(monkeypatch, Round(NO_BEAM, 1))
    last = first.with_walks(Job(effort=4 * MAX_EFFORT))
    assert (last.shortest, last.can_search_longer) == (False, False)
    assert last.route.steps <= first.route.steps
    assert last.lower_bound >= first.lower_bound


def test_a_quick_route_comes_first_unless_the_proof_is_immediate():
    quick, best = solve(key_maze(0, loops=0.1)).refinements(Job())
    check_heist_route(quick)
    assert (quick.shortest, best.shortest) == (False, True)
    assert quick.with_walks(Job()).route.steps == best.route.steps < quick.route.steps
    (only,) = solve(inside(["$..$....$"], (0, 2))).refinements(Job())
    assert (only.route.steps, only.shortest) == (10, True)


@pytest.mark.parametrize(
    ("puzzle", "steps"),
    [
        (inside(["a.A$", "#.#.", "#.#.", "#..."], (0, 1)), 4),
        (inside(["a...A$", "###.#.", "###..."], (0, 3)), 6),
        (inside(["a...A$..a"], (0, 3), keys="a"), 2),
        (inside(["a.....a.b"], (0, 2), collect="keys"), 6),
        (MapPuzzle.from_rows("heist", ["#a#A#", "###$#", "#####"]), 6),
    ],
    ids=["a key as a shortcut", "a key not worth it", "a key held", "the further copy", "out and in again"],
)
def test_known_routes(puzzle, steps):
    result = solve(puzzle).with_walks(Job())
    check_heist_route(result)
    assert (result.route.steps, result.shortest) == (steps, True)


def test_documents_on_the_way_to_others_need_no_ordering():
    result = solve(inside(["$." * 50 + "." + "$" * 150], (0, 100))).with_walks(Job())
    check_heist_route(result)
    assert (result.route.steps, result.shortest) == (350, True)


def test_thousands_of_documents_are_untangled():
    rng = random.Random(1)
    puzzle = MapPuzzle.from_rows("heist", ["".join(rng.choices(".......$#", k=130)) for _ in range(130)])
    quick, best = solve(puzzle).refinements(Job())
    check_heist_route(best)
    assert best.answer > two_opt.WINDOW
    assert best.route.steps < 0.95 * quick.route.steps
    assert best.lower_bound < best.route.steps < 1.4 * best.lower_bound
    assert not best.can_search_longer


def test_the_examples_are_proven_without_numba(pytestconfig):
    script = """
import pathlib, sys
from lootpath.core import load, solve
from lootpath.core.base.job import Job
for path in pathlib.Path("resources/examples").glob("*.lootpath"):
    entry = solve(load(path)[0]).to_json(Job())
    print(entry.get("shortest", entry.get("exact", True)) and "numba" not in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath, text=True)
    assert set(output.split()) == {"True"}
