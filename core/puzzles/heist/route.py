"""The thief's route: first a quick one, then ever shorter ones, until one is proven or the budgets are spent.

The quick route goes each time to the nearest prize, or key that is needed. Annealing shortens a route of any size, and
bounds say how far from the best it can be (`search/tours`). With few enough items, the search over orders settles it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import SMALL_WORK
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, WALL, key_bits, single_bits
from lootpath.core.puzzles.heist.targets import Targets
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import ALL_KEYS, Flood, flood, flood_ground
from lootpath.core.search.grid.walker import ANY_TARGET, TARGET, Walker, tile_roles
from lootpath.core.search.keys import key_order, point_graph
from lootpath.core.search.keys.key_graph import MAX_ITEMS, build_key_graph
from lootpath.core.search.keys.key_order import OrderSearch, Progress, Round
from lootpath.core.search.keys.point_graph import RouteQuery
from lootpath.core.search.tours.problem import TourProblem
from lootpath.core.search.tours.tour_search import Tour, TourSearch

PRUNING_BUDGET = 30_000_000
"""How many cells may be flooded to find the keys that the thief can do without, or the documents on the way."""
FEW_DOCUMENTS = 12
"""Up to this many documents, it is quicker to order them all than to look for those that can be left out."""


@dataclass(frozen=True, eq=False)
class Route:
    """A walk over all the prizes that ends on the last."""

    cells: I32
    lower_bound: int
    beyond_help: bool = False
    """Whether the map is too large to search at any effort."""

    @property
    def steps(self) -> int:
        return max(0, len(self.cells) - 1)

    @property
    def shortest(self) -> bool:
        return self.steps == self.lower_bound


def flood_from_start(puzzle: MapPuzzle, job: Job, usable: int = ALL_KEYS) -> Flood:
    board, thief = Board.of(puzzle), puzzle.thief
    ground = board.ground(puzzle.tiles, open_ring=thief is None)
    return flood(board, ground, board.index(thief.at if thief else (-1, -1)), key_bits(puzzle.keys), job, usable)


def first_route(targets: Targets) -> Route:
    """The quick route, or on a small map the shortest if the proof is immediate."""
    route = _nearest_first(targets)
    if not route.shortest and targets.board.size * (targets.prizes + 2 * targets.unlocked.bit_count()) <= SMALL_WORK:
        route = _with_spanning_bound(targets, route)
        for tour in () if route.shortest else _Prover(targets).stage(key_order.QUICK_ROUNDS, _tour_of(targets, route)):
            cells = targets.walk_through(tour.stops.tolist()) if tour.steps < route.steps else route.cells
            route = Route(cells, tour.lower_bound)
    return replace(route, cells=targets.straightened(route.cells))


def better_routes(targets: Targets, route: Route, seed: int, with_proofs: bool) -> Iterator[Route]:
    """Ever shorter, or with a higher bound. Only annealing gains from another `seed`."""
    job = targets.job
    yield (route := _with_spanning_bound(targets, route))
    if route.shortest:
        return
    prover, rounds = _Prover(targets), key_order.slow_rounds(job)
    early, late = rounds[: -key_order.LARGE_ROUNDS], rounds[-key_order.LARGE_ROUNDS :]
    stages: list[Callable[[Tour], Iterator[Tour]]]
    try:
        query = _query(targets, [] if targets.wanted_keys else targets.prize_cells)
        problem = TourProblem.of(targets.board, targets.tiles, query, route.cells, job)
    except OverBudget:
        # Without the documents that lie on the way to others, the graph may be small enough.
        yield (route := replace(route, beyond_help=True))
        stages = [partial(prover.stage, rounds)]
    else:
        tours = TourSearch(problem, problem, seed)
        stages = [tours.drafted, partial(prover.stage, early), tours.annealed, partial(prover.stage, late)]
        stages = [*stages, tours.bounded] if with_proofs else [tours.annealed]
    for stage in stages:
        for tour in stage(_tour_of(targets, route)):
            if tour.steps < route.steps:
                cells = targets.straightened(targets.walk_through(tour.stops.tolist()))
                yield (route := replace(route, cells=cells, lower_bound=tour.lower_bound))
            elif tour.lower_bound > route.lower_bound:
                yield (route := replace(route, lower_bound=tour.lower_bound))
            if route.shortest:
                return


def _tour_of(targets: Targets, route: Route) -> Tour:
    return Tour(route.cells[targets.pickups(route.cells)], route.steps, route.lower_bound)


def _with_spanning_bound(targets: Targets, route: Route) -> Route:
    targets.job.begin(tr("Measuring between the prizes"))
    return replace(route, lower_bound=max(route.lower_bound, targets.spanning_bound))


def _query(targets: Targets, documents: Sequence[int] | I32) -> RouteQuery:
    starts, wanted = targets.starts.tolist() if targets.puzzle.thief else [], targets.wanted_keys
    return RouteQuery(targets.held, targets.unlocked | wanted, starts, None, wanted, documents)


def _nearest_first(targets: Targets) -> Route:
    if not targets.prizes:
        return Route(np.empty(0, np.int32), 0)
    if targets.wanted_keys:
        prize, roles = ANY_TARGET, tile_roles(targets.held, targets.wanted_keys)
    else:
        prize, roles = DOCUMENT, tile_roles(targets.held, _needed_keys(targets))
        roles[DOCUMENT] = TARGET
    targets.job.begin(tr("Finding the route"), targets.prizes)
    walker = Walker(
        targets.board, targets.ground.copy(), targets.job, targets.prizes.bit_length() + targets.unlocked.bit_count()
    )
    cells = walker.collect(targets.starts, roles, prize, targets.prizes)
    assert cells is not None
    one_search = targets.prizes == 1 and (targets.wanted_keys or not targets.unlocked)
    return Route(cells, len(cells) - 1 if one_search else targets.prizes)


def _needed_keys(targets: Targets) -> int:
    """Leave out, one at a time, the keys without which all the documents can still be reached."""
    puzzle, keys = targets.puzzle, targets.unlocked
    targets.job.begin(tr("Finding which keys are needed"), puzzle.tiles.size)
    for bit in single_bits(keys)[: PRUNING_BUDGET // puzzle.tiles.size]:
        if flood_from_start(puzzle, targets.job, keys & ~bit).documents == targets.prizes:
            keys &= ~bit
    return keys


class _Prover:
    """The search over orders. It is prepared when it is first needed, and kept for later rounds."""

    def __init__(self, targets: Targets) -> None:
        self._targets = targets

    @cached_property
    def _search(self) -> OrderSearch | None:
        targets, job = self._targets, self._targets.job
        try:
            query = _query(targets, [] if targets.wanted_keys else _documents_to_order(targets))
            return OrderSearch(build_key_graph(targets.board, targets.tiles, query, point_graph.MAX_NODES, job), job)
        except OverBudget:
            return None

    def stage(self, rounds: Sequence[Round], tour: Tour) -> Iterator[Tour]:
        if self._search is None:
            return
        for each in rounds:
            self._targets.job.begin(tr("Looking for the shortest route"))
            known = self._search.improve(int(self._targets.starts[0]), Progress(tour.lower_bound, tour.steps), [each])
            stops = np.array(known.itinerary.stops[1:], np.int32) if known.itinerary else tour.stops
            yield (tour := Tour(stops, known.steps, known.lower_bound))


def _documents_to_order(targets: Targets) -> list[int]:
    """The documents, but for those that every walk passes on its way to another. May raise `OverBudget`."""
    board, job = targets.board, targets.job
    room, work = MAX_ITEMS - targets.unlocked.bit_count(), targets.prizes * board.size
    if targets.prizes > room and work > PRUNING_BUDGET:
        raise OverBudget(for_good=True)
    documents: list[int] = targets.prize_cells.tolist()
    if targets.prizes <= FEW_DOCUMENTS or work > PRUNING_BUDGET:
        return documents
    if work > SMALL_WORK:
        flood_ground.load(job)
    kept: list[int] = []
    for document in documents:
        ground = targets.ground.copy()
        ground[document] = WALL
        if flood(board, ground, int(targets.starts[0]), targets.held, job).documents == targets.prizes - 1:
            kept.append(document)
            if len(kept) > room:
                raise OverBudget(for_good=True)
    return kept
