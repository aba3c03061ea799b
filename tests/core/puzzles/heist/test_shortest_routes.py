import random
import subprocess
import sys
from dataclasses import replace

import pytest

from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.puzzles.heist import route
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.keys import point_graph
from lootpath.core.search.keys.key_order import NO_BEAM, Round
from lootpath.core.search.tours import tour_search
from lootpath.core.search.tours.tour_search import TourSearch
from support import naive
from support.key_mazes import key_maze, use_rounds
from support.replay import check_heist_route
from support.route_maps import keys_in_the_open, office_block, open_room, scattered, varied_heist
from support.small_puzzles import both_ways  # noqa: F401


def inside(rows, at, **fields):
    return MapPuzzle.from_rows("heist", rows, players=(Player("p", at),), **fields)


@pytest.fixture
def only_the_search_over_orders(monkeypatch):
    for stage in "drafted", "annealed", "bounded":
        monkeypatch.setattr(TourSearch, stage, lambda search, tour: iter(()))


@pytest.fixture(scope="module")
def solved_by_brute_force():
    return [(puzzle, naive.shortest_heist(puzzle, solve(puzzle).answer)) for puzzle in map(varied_heist, range(150))]


@pytest.mark.usefixtures("both_ways", "only_the_search_over_orders")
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


@pytest.mark.usefixtures("only_the_search_over_orders")
@pytest.mark.parametrize("limit", [Round(1, 1 << 20, with_tree=False), Round(NO_BEAM, 40), "no graph"])
def test_past_a_budget_the_route_is_legal_and_the_bound_is_true(monkeypatch, solved_by_brute_force, limit):
    if limit == "no graph":
        monkeypatch.setattr(point_graph, "MAX_NODES", 0)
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


@pytest.mark.usefixtures("only_the_search_over_orders")
def test_the_two_bounds_agree_on_a_maze_too_large_for_brute_force(monkeypatch):
    found = set()
    for only in Round(NO_BEAM, 1 << 28), Round(NO_BEAM, 1 << 28, 1 << 23, with_tree=False):
        use_rounds(monkeypatch, only)
        result = solve(key_maze(3, side=41, keys=20, loops=0.1)).with_walks(Job())
        check_heist_route(result)
        found.add((result.route.steps, result.shortest))
    assert found == {(result.lower_bound, True)}


@pytest.mark.usefixtures("only_the_search_over_orders")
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
    assert best.answer > 1000
    assert best.route.steps < 0.85 * quick.route.steps
    assert best.lower_bound < best.route.steps < 1.05 * best.lower_bound
    assert best.can_search_longer


@pytest.mark.parametrize("documents", [62, 63, 150])
def test_there_is_no_cliff_past_the_items_that_can_be_ordered(documents):
    best = solve(open_room(0, documents)).with_walks(Job())
    check_heist_route(best)
    assert best.percent_over <= 2
    assert best.can_search_longer == best.improvable == (not best.shortest)


def test_among_many_documents_a_key_is_fetched_that_only_opens_a_short_cut():
    rows = ["$" * 7 + "#" + "$" * 7] * 5 + ["." * 7 + "#" + "." * 7] * 30 + ["." * 15]
    rows[0], rows[7] = "$" * 7 + "A" + "$" * 7, "a" + rows[7][1:]
    best = solve(inside(rows, (5, 0))).with_walks(Job())
    check_heist_route(best)
    assert [0, 7] in best.route.cells().tolist()
    assert (best.answer, best.route.steps, best.shortest) == (70, 75, True)


def test_keys_in_the_open_are_proven_by_following_the_few_that_matter(monkeypatch):
    use_rounds(monkeypatch, Round(NO_BEAM, 1 << 26))
    monkeypatch.setattr(TourSearch, "bounded", lambda search, tour: iter(()))
    for seed in range(4):
        best = solve(keys_in_the_open(seed)).with_walks(Job())
        check_heist_route(best)
        assert best.shortest


def test_many_documents_and_an_arrow_get_a_short_route_and_a_close_bound():
    best = solve(scattered(0, 30, "$" * 100 + "→aA", walls=0.1, single_use="a")).with_walks(Job())
    check_heist_route(best)
    assert best.dungeon and best.percent_over <= 3


@pytest.fixture
def hard_office(monkeypatch):
    """One whose budgets are too small to finish it."""
    monkeypatch.setattr(tour_search, "ANNEALING_WORK", 2_000_000)
    monkeypatch.setattr(tour_search, "FLOW_ARCS", 0)
    return solve(office_block(19))


def test_each_improvement_is_legal_and_no_worse_and_they_repeat(hard_office):
    steps = list(hard_office.improvements(Job()))
    for result in steps:
        check_heist_route(result)
    lengths, bounds = [each.route.steps for each in steps], [each.lower_bound for each in steps]
    assert (lengths, bounds) == (sorted(lengths, reverse=True), sorted(bounds))
    assert len(set(lengths)) > 2
    for again in hard_office, steps[1]:
        assert again.with_walks(Job()).route.cells().tolist() == steps[-1].route.cells().tolist()


def test_a_search_goes_on_from_the_last_even_at_the_most_effort(hard_office):
    results = [hard_office.with_walks(Job())]
    for _ in range(4):
        assert results[-1].improvable
        *_, last = results[-1].improvements(Job(MAX_EFFORT))
        results.append(last)
    check_heist_route(results[-1])
    lengths = [each.route.steps for each in results]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[0] > lengths[1] > lengths[-1]


@pytest.mark.parametrize(("steps", "bound", "percent"), [(100, 100, 0), (103, 100, 3), (1001, 1000, 1)])
def test_the_percentage_is_rounded_up(steps, bound, percent):
    result = solve(inside(["." * steps + "$"], (0, 0))).with_walks(Job())
    assert replace(result, lower_bound=bound).percent_over == percent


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
