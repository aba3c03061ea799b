"""The annealer and each bound on its own, against a search of every state."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pytest

from lootpath.core import solve
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import Kernel
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.puzzles.heist import route
from lootpath.core.puzzles.heist.route import Route
from lootpath.core.puzzles.heist.targets import Targets
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.choices.dungeon import WalkFinder
from lootpath.core.search.choices.walk_tours import better_walks
from lootpath.core.search.keys import point_graph
from lootpath.core.search.keys.point_graph import FAR
from lootpath.core.search.tours import tour_search
from lootpath.core.search.tours.annealing import Annealer
from lootpath.core.search.tours.flow_bound import FlowBound
from lootpath.core.search.tours.held_karp import held_karp_bound
from lootpath.core.search.tours.problem import TourProblem
from support import naive
from support.dungeons import DUNGEONS, walkers
from support.replay import check_heist_route
from support.route_maps import office_block, scattered, varied_heist


@dataclass
class Case:
    """A heist as a problem, with the order of its quick route."""

    puzzle: MapPuzzle

    def __post_init__(self):
        job, self.result = Job(), solve(self.puzzle)
        self.targets = targets = Targets(self.puzzle, self.result.flood, self.result.answer, job)
        query = route._query(targets, [] if targets.wanted_keys else targets.prize_cells)
        self.quick = route._nearest_first(targets)
        self.problem = TourProblem.of(targets.board, targets.tiles, query, self.quick.cells, job)
        graph = self.problem.graph
        self.order = np.searchsorted(graph.cells, self.quick.cells[targets.pickups(self.quick.cells)]).astype(np.int32)

    def replayed_steps(self, order):
        cells = self.targets.walk_through(self.problem.graph.cells[order].tolist())
        check_heist_route(self.result._with(Route(cells, 0)))
        return len(cells) - 1


@pytest.fixture(scope="module")
def small_cases():
    """With the fewest steps of each."""
    puzzles = [*map(varied_heist, range(120)), *(scattered(seed, 6, "$$$$$$aabAAB", 0.25) for seed in range(40))]
    cases = [Case(puzzle) for puzzle in puzzles if solve(puzzle).answer]
    return [(case, naive.shortest_heist(case.puzzle, case.result.answer)) for case in cases]


@pytest.fixture
def compiled(monkeypatch):
    monkeypatch.setattr(Kernel, "_worth_compiling", lambda kernel, work: True)


@pytest.mark.usefixtures("compiled")
def test_annealing_finds_the_shortest_route_and_measures_it_truly(small_cases):
    assert sum(case.quick.steps > fewest for case, fewest in small_cases) > 50
    for case, fewest in small_cases:
        annealer = Annealer(case.problem, seed=0)
        steps, order = min((annealer.cooled(case.order, 3, 300_000, 0) for _ in range(3)), key=lambda run: run[0])
        assert steps == annealer.steps_of(order) == case.replayed_steps(order) == fewest, case.puzzle.rows


def test_compiled_or_not_the_same_route_and_bounds_come_out(small_cases, monkeypatch):
    def outcomes(compiled):
        monkeypatch.setattr(Kernel, "_worth_compiling", lambda kernel, work: compiled)
        for case, _ in small_cases[::16]:
            steps, order = Annealer(case.problem, seed=5).cooled(case.order, 2, 30_000, 0)
            flow = FlowBound(case.problem, 1000, Budget(10**9, Job())).bounds(steps, in_whole_numbers=False)
            yield steps, order.tolist(), held_karp_bound(case.problem, case.quick.steps), list(flow)

    assert list(outcomes(True)) == list(outcomes(False))


def test_an_order_that_comes_to_a_door_before_its_key_has_no_length():
    case = Case(MapPuzzle.from_rows("heist", ["a..A$"], players=(Player("p", (0, 2)),)))
    annealer = Annealer(case.problem, seed=0)
    assert (annealer.steps_of(case.order), annealer.steps_of(case.order[::-1].copy())) == (6, FAR)


@pytest.mark.usefixtures("compiled")
def test_held_and_karps_bound_is_true_and_far_above_the_spanning_tree(small_cases):
    met = met_by_tree = 0
    for case, fewest in small_cases:
        bound = held_karp_bound(case.problem, case.quick.steps)
        assert bound <= fewest, case.puzzle.rows
        met, met_by_tree = met + (bound == fewest), met_by_tree + (case.targets.spanning_bound == fewest)
    assert met > max(2 * met_by_tree, len(small_cases) / 2)


@pytest.mark.usefixtures("compiled")
def test_the_flow_is_a_true_bound_and_in_whole_numbers_the_shortest_route(small_cases):
    raised_by_keys = 0
    for case, fewest in small_cases:
        program = FlowBound(case.problem, 10**5, Budget(10**10, Job()))
        bounds = list(program.bounds(fewest + 1, in_whole_numbers=True))
        assert max(bounds) == fewest, case.puzzle.rows
        assert case.replayed_steps(case.problem.stops_among(np.array(program.walk()))) == fewest
        raised_by_keys += held_karp_bound(case.problem, fewest) < fewest
    assert raised_by_keys > 20


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(("arcs", "work"), [(60, 10**10), (10**5, 4000)], ids=["few layers", "little work"])
def test_past_a_budget_the_flow_is_still_a_true_bound(small_cases, arcs, work):
    short = 0
    for case, fewest in small_cases[::2]:
        bounds = [0]
        with suppress(OverBudget):
            bounds.extend(FlowBound(case.problem, arcs, Budget(work, Job())).bounds(case.quick.steps + 1, True))
        assert max(bounds) <= fewest
        short += max(bounds) < fewest
    assert short > 5


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("make", DUNGEONS)
@pytest.mark.parametrize("visits", [10**6, 60], ids=["every link", "the shorter links"])
def test_walks_with_single_use_keys_and_arrows_get_shorter_and_stay_legal(make, visits, monkeypatch):
    monkeypatch.setattr(point_graph, "_NEAR_SEARCHES", 0)
    monkeypatch.setattr(point_graph, "MAX_CELL_VISITS", 20 * visits)
    monkeypatch.setattr(tour_search, "_RUN_WORK", 20_000)
    shortened = raised = 0
    for puzzle in map(make, range(120)):
        if puzzle.kind == "heist" and (result := solve(puzzle)).dungeon and result.answer:
            job, fewest = Job(effort=2), walkers(puzzle)[None].par
            quick = WalkFinder(result.dungeon, job).quick(puzzle.thief.at if puzzle.thief else None)
            for walk in () if quick.shortest else better_walks(result.dungeon, quick, 0, True, job):
                check_heist_route(result._with(Route(walk.cells, 0)))
                assert walk.lower_bound <= fewest <= walk.steps <= quick.steps, puzzle.rows
                shortened, raised = shortened + (walk.steps < quick.steps), raised + (walk.lower_bound == fewest)
    assert shortened > 3 and raised > 3


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("visits", [30, 120, 250])
def test_with_only_the_shorter_links_routes_are_legal_and_the_bound_is_true(small_cases, monkeypatch, visits):
    monkeypatch.setattr(point_graph, "_NEAR_SEARCHES", 0)
    monkeypatch.setattr(point_graph, "MAX_CELL_VISITS", 20 * visits)
    cut_short = shortened = 0
    for whole, fewest in small_cases:
        case = Case(whole.puzzle)
        steps, order = Annealer(case.problem, seed=0).cooled(case.order, 1, 50_000, 0)
        assert held_karp_bound(case.problem, steps) <= fewest <= case.replayed_steps(order) <= steps, case.puzzle.rows
        if not case.problem.graph.is_whole:
            cut_short, shortened = cut_short + 1, shortened + (steps < case.quick.steps)
    assert cut_short > 10 and shortened > 3


def test_links_are_few_however_many_the_documents():
    graph = Case(scattered(1, 100, "$" * 1000, walls=0.1)).problem.graph
    assert len(graph.link_nodes) < 15 * len(graph.cells)


def test_the_order_of_keys_raises_the_bound_of_an_office_block():
    case = Case(office_block(23, rooms=5))
    best = case.result.with_walks(Job())
    check_heist_route(best)
    assert best.answer > 62
    assert best.lower_bound > 1.1 * held_karp_bound(case.problem, best.route.steps)
