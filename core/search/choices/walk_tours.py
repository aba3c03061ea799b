"""A walk with single-use keys or arrows, as a problem for `search/tours`, which knows only keys that last.

The walk's choices are kept. Each single-use door that it opens is given the key that it spent there, as a lasting key
of its own, and the others stay shut. Any order that suits those keys can be walked under the real rules. For the
bounds, every key lasts instead, which shuts out no real walk.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lootpath.core.base.arrays import I32, I64, first_places
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import GIVES, LETTERS, NEEDS, WALL, key_bits, single_bits
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices.dungeon import BestWalk, Dungeon
from lootpath.core.search.choices.follower import Trail
from lootpath.core.search.choices.pathfinder import Pathfinder
from lootpath.core.search.grid.walker import OPEN, SHUT, TARGET
from lootpath.core.search.keys.point_graph import RouteQuery
from lootpath.core.search.tours.problem import TourProblem
from lootpath.core.search.tours.tour_search import Tour, TourSearch

_NO_KEY = 1 << 62
"""What a door needs that stays shut. The bits between the letters' and this are for the doors that are opened."""


def better_walks(dungeon: Dungeon, walk: BestWalk, seed: int, with_proofs: bool, job: Job) -> Iterator[BestWalk]:
    """A heist's walk, ever shorter or with a higher bound. It may raise `OverBudget` before the first."""
    (start,) = dungeon.floorplan.quest.starts.values()
    real = _problem(dungeon, start, walk, job)
    problem = _with_a_key_for_each_door(real, dungeon, walk.cells)
    relaxed = replace(real, needs=real.needs & ~key_bits(dungeon.floorplan.quest.puzzle.keys))
    # A walk that leaves prizes behind might have chosen others, so no bound on these prizes holds for it.
    tours = TourSearch(problem, relaxed if walk.prizes == dungeon.possible_prizes() else None, seed)
    for stage in [tours.drafted, tours.annealed, tours.bounded] if with_proofs else [tours.annealed]:
        stops = problem.graph.cells[problem.stops_among(_nodes_passed(problem, walk.cells))]
        for tour in stage(Tour(stops, walk.steps, walk.lower_bound)):
            if tour.steps < walk.steps or tour.lower_bound > walk.lower_bound:
                cells = _walked(problem, dungeon, start, tour.stops) if tour.steps < walk.steps else walk.cells
                yield (walk := dungeon.measured(cells, walk.prizes_proven, tour.lower_bound, walk.prizes))
            if walk.shortest:
                return


def _problem(dungeon: Dungeon, start: Cell | None, walk: BestWalk, job: Job) -> TourProblem:
    plan, puzzle = dungeon.floorplan, dungeon.floorplan.quest.puzzle
    prizes = walk.cells[dungeon.prize_steps(walk.cells)]
    wanted = int(np.bitwise_or.reduce(GIVES[plan.ground[prizes]]))
    held = key_bits(puzzle.keys) & ~key_bits(puzzle.single_use)
    letters = (int(np.bitwise_or.reduce(NEEDS[plan.tiles])) | wanted) & ~held
    query = RouteQuery(
        held, letters, [plan.board.index(start)] if start else [], None, wanted, [] if wanted else prizes
    )
    return TourProblem.of(plan.board, puzzle.tiles, query, walk.cells, job)


def _nodes_passed(problem: TourProblem, cells: I32) -> I64:
    """In the order of their first visits."""
    met = cells[np.isin(cells, problem.graph.cells)]
    return np.searchsorted(problem.graph.cells, met[first_places(met)]).astype(np.int64)


def _with_a_key_for_each_door(problem: TourProblem, dungeon: Dungeon, cells: I32) -> TourProblem:
    puzzle, passed = dungeon.floorplan.quest.puzzle, _nodes_passed(problem, cells)
    gives, needs, bit = problem.gives.copy(), problem.needs.copy(), 1 << len(LETTERS)
    for letter in single_bits(key_bits(puzzle.single_use)):
        doors, in_hand = passed[problem.needs[passed] == letter], bool(letter & key_bits(puzzle.keys))
        needs[problem.needs == letter] = _NO_KEY
        needs[doors[:in_hand]] = 0
        for key, door in zip(passed[problem.gives[passed] == letter], doors[in_hand:], strict=False):
            if bit == _NO_KEY:
                raise OverBudget(for_good=True)
            gives[key], needs[door], bit = letter | bit, bit, 2 * bit
    return replace(problem, gives=gives, needs=needs)


def _walked(problem: TourProblem, dungeon: Dungeon, start: Cell | None, stops: I32) -> I32:
    plan, held = dungeon.floorplan, 0
    trail = Trail(plan, Pathfinder(plan, problem.job, len(stops).bit_length()), start)
    roles, parts = np.where(plan.tiles == WALL, SHUT, OPEN).astype(np.uint8), plan.parts[problem.graph.cells]
    roles[parts[problem.needs != 0]] = SHUT
    for node in np.searchsorted(problem.graph.cells, stops).tolist():
        roles[parts[node]] = TARGET
        leg = trail.extend(roles)
        assert leg is not None
        roles[parts[node]] = OPEN
        if problem.gives[node] & ~held:
            held |= int(problem.gives[node])
            roles[parts[(problem.needs != 0) & (problem.needs & ~held == 0)]] = OPEN
    return trail.cells
