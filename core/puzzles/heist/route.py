"""The thief's route: first a quick one, then the shortest, or the best that the budgets allow.

The quick route goes each time to the nearest prize, or key that is needed. The search over orders then has that to
beat. What it cannot prove, or cannot take on for the number of documents, is improved locally (`two_opt.py`).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import SMALL_WORK
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, WALL, key_bits, single_bits
from lootpath.core.puzzles.heist.targets import Targets
from lootpath.core.puzzles.heist.two_opt import improved_locally
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import ALL_KEYS, Flood, flood, flood_ground
from lootpath.core.search.grid.walker import ANY_TARGET, TARGET, Walker, tile_roles
from lootpath.core.search.keys import key_graph, key_order
from lootpath.core.search.keys.key_graph import MAX_ITEMS, OverBudget, RouteQuery, build_key_graph
from lootpath.core.search.keys.key_order import OrderSearch, Progress, Round

PRUNING_BUDGET = 30_000_000
"""How many cells may be flooded to find the keys that the thief can do without, or the documents on the way."""
FEW_DOCUMENTS = 12
"""Up to this many documents, it is quicker to order them all than to look for those that can be left out."""


@dataclass(frozen=True, eq=False)
class Route:
    """A walk over all the prizes that ends on the last."""

    cells: I32
    lower_bound: int
    effort: int = 0
    """The effort spent on it. Searching again with no more would give the same route."""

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


def find_routes(targets: Targets, known: Route | None) -> Iterator[Route]:
    """The quick route or the `known` one, unless a proof is immediate, and then the best."""
    route, prover = known or _nearest_first(targets), _Prover(targets)
    rounds: Sequence[Round] = key_order.QUICK_ROUNDS
    first = None
    if not route.shortest and targets.board.size * (targets.prizes + 2 * targets.unlocked.bit_count()) <= SMALL_WORK:
        route, rounds = prover.improve(route, rounds), ()
    if not route.shortest:
        # The search goes on from the route as it was found, so that how one is drawn changes no result.
        first = route.cells, targets.straightened(route.cells)
        yield replace(route, cells=first[1], effort=0)
        route = prover.improve(route, [*rounds, *key_order.slow_rounds(targets.job)])
    if not route.shortest:
        route = replace(route, cells=improved_locally(targets, route.cells))
    yield replace(route, cells=first[1] if first and route.cells is first[0] else targets.straightened(route.cells))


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
    """Prepares the search when it is first needed, and keeps it for later rounds."""

    def __init__(self, targets: Targets) -> None:
        self._targets = targets
        self._search: OrderSearch | OverBudget | None = None

    def improve(self, route: Route, rounds: Sequence[Round]) -> Route:
        targets = self._targets
        if self._search is None:
            targets.job.begin(tr("Measuring between the prizes"))
            route = replace(route, lower_bound=max(route.lower_bound, targets.spanning_bound()))
            if route.shortest:
                return route
            try:
                self._search = _order_search(targets)
            except OverBudget as over:
                self._search = over.with_traceback(None)
        if isinstance(self._search, OverBudget):
            return replace(route, effort=MAX_EFFORT if self._search.for_good else targets.job.effort)
        targets.job.begin(tr("Looking for the shortest route"))
        known = self._search.improve(int(targets.starts[0]), Progress(route.lower_bound, route.steps), rounds)
        cells = targets.walk_through(known.itinerary.stops[1:]) if known.itinerary else route.cells
        return Route(cells, known.lower_bound, targets.job.effort)


def _order_search(targets: Targets) -> OrderSearch:
    """May raise `OverBudget`."""
    starts = targets.starts.tolist() if targets.puzzle.thief else []
    documents = [] if targets.wanted_keys else _documents_to_order(targets)
    query = RouteQuery(
        targets.held, targets.unlocked | targets.wanted_keys, starts, None, targets.wanted_keys, documents
    )
    graph = build_key_graph(
        targets.board, targets.board.inside(targets.ground), query, key_graph.MAX_NODES, targets.job
    )
    return OrderSearch(graph, targets.job)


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
