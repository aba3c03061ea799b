"""A bound that knows the order of keys: the route as a flow through the `KeyLayers`, in a linear program for HiGHS.

One walker leaves the start, goes on from every state or stops there, and must cross each *cut* between the start and
something to visit. There are too many cuts to list, so those that a solution misses are added, and it is solved again.
With no key followed this is Held and Karp's bound. Cuts on links, which count all layers at once, are cheap and serve
every choice of keys. Cuts on the layers' own arcs come last, and after them whole numbers, which make it exact once
every key is followed. Each solution on the way is a bound.
"""

from collections.abc import Iterator

import highspy
import numpy as np

from lootpath.core.base.arrays import F64, Indices
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.tours.cuts import FlowNetwork
from lootpath.core.search.tours.key_layers import KeyLayers
from lootpath.core.search.tours.problem import TourProblem

_GROWTH = 8
"""Keys are added until the layers have so many times the arcs of those that were last solved."""
_TOLERANCE = 1e-3
_MOST_WHOLE_ARCS = 6000
_WHOLE_PIVOT = 6
"""How many pivots' work one takes in the search for whole numbers."""
_PIVOTS_A_BRANCH, _PIVOTS_TO_SET_UP = 30, 20
_Status = highspy.HighsModelStatus


class FlowBound:
    def __init__(self, problem: TourProblem, most_arcs: int, budget: Budget) -> None:
        self._problem, self._most_arcs, self._budget = problem, most_arcs, budget
        self._finished: _Program | None = None

    def bounds(self, steps: int, in_whole_numbers: bool) -> Iterator[int]:
        """Until the budget is spent, which raises `OverBudget`. `steps` is the length of a route that is known."""
        problem, program = self._problem, None
        links = FlowNetwork(
            problem.count, problem.start, problem.graph.link_origins, problem.graph.link_nodes, problem.visits
        )
        link_cuts = [links.arcs_into(nodes) for nodes in problem.visits]
        for layers in _ever_more_layers(problem, self._most_arcs):
            program = _Program(problem, layers, links, link_cuts, self._budget)
            yield from program.tightened(by_layers=False)
            link_cuts = program.binding_link_cuts()
        if program:
            yield from program.tightened(by_layers=True)
        if program and in_whole_numbers and program.arcs <= _MOST_WHOLE_ARCS:
            program.ask_for_whole_numbers(steps)
            yield from program.tightened(by_layers=True)
        self._finished = program

    def walk(self) -> list[int]:
        """The nodes of the shortest walk, if the last flow is one. It may pass doors whose keys are not followed."""
        return self._finished.walk() if self._finished else []


def _ever_more_layers(problem: TourProblem, most_arcs: int) -> Iterator[KeyLayers]:
    if not (layers := KeyLayers.of(problem, 0, most_arcs)):
        return
    yield (solved := layers)
    for key in problem.door_keys:
        layers = KeyLayers.of(problem, layers.followed | key, most_arcs) or layers
        if len(layers.links) > _GROWTH * len(solved.links):
            yield (solved := layers)
    if layers is not solved:
        yield layers


class _Program:
    """Its columns are the flow on each arc, then on each link. Its rows are the states, the links, then the cuts."""

    def __init__(
        self, problem: TourProblem, layers: KeyLayers, links: FlowNetwork, link_cuts: list[Indices], budget: Budget
    ) -> None:
        self._nodes, self._layers, self._links, self._budget = layers.nodes, layers.network, links, budget
        self.arcs, states, count = len(layers.links), len(layers.nodes), len(links.heads)
        self._link_cuts, self._to_beat, self._flows = list[Indices](), 0, np.zeros(0)
        self._highs = highs = highspy.Highs()
        highs.silent()
        for interrupts in highs.cbSimplexInterrupt, highs.cbMipInterrupt:
            interrupts.subscribe(lambda event: event.interrupt(budget.job.cancelled))
        # What comes to a state goes on, unless the route may end there. A link carries what its arcs do.
        least, most = np.zeros((2, states + count))
        most[:states] = np.where(problem.required & layers.followed & ~layers.held, 0, np.inf)
        least[0] = most[0] = -1
        highs.addRows(len(least), least, most, 0, np.zeros(len(least), np.int32), np.zeros(0, np.int32), np.zeros(0))
        rows = np.stack([self._layers.tails, self._layers.heads, states + layers.links], axis=1)
        self._add_columns(problem.graph.link_steps[layers.links], rows, (-1, 1, 1))
        self._add_columns(np.zeros(count), np.arange(states, states + count)[:, None], (-1,))
        self._add_cuts(link_cuts, on_links=True)

    def _add_columns(self, costs: F64 | Indices, rows: Indices, weights: tuple[int, ...]) -> None:
        count = len(rows)
        self._highs.addCols(
            count, costs.astype(float), np.zeros(count), np.full(count, np.inf), rows.size,
            np.arange(count, dtype=np.int32) * len(weights), rows.astype(np.int32).reshape(-1), np.tile(weights, count),
        )  # fmt: skip

    def _add_cuts(self, cuts: list[Indices], on_links: bool) -> None:
        if on_links:
            self._link_cuts += cuts
        columns, count = np.concatenate(cuts).astype(np.int32) + self.arcs * on_links, len(cuts)
        firsts = np.cumsum([0, *map(len, cuts[:-1])], dtype=np.int32)
        self._highs.addRows(
            count, np.ones(count), np.full(count, np.inf), len(columns), firsts, columns, np.ones(len(columns))
        )

    def binding_link_cuts(self) -> list[Indices]:
        return [cut for cut in self._link_cuts if self._flows[self.arcs + cut].sum() < 1 + _TOLERANCE]

    def ask_for_whole_numbers(self, steps: int) -> None:
        """From here on, only for routes of fewer `steps`."""
        highs, self._to_beat = self._highs, steps
        highs.changeColsIntegrality(self.arcs, np.arange(self.arcs, dtype=np.int32), np.ones(self.arcs, np.uint8))
        highs.setOptionValue("objective_bound", steps - 0.5)
        highs.setOptionValue("mip_rel_gap", 0.0)
        highs.setOptionValue("mip_heuristic_effort", 0.0)
        for heuristic in "feasibility_jump", "rins", "rens", "root_reduced_cost":
            highs.setOptionValue(f"mip_heuristic_run_{heuristic}", False)

    def walk(self) -> list[int]:
        flows = self._flows[: self.arcs]
        if not np.allclose(flows, flows.round(), atol=_TOLERANCE):
            return []
        from networkx import MultiDiGraph, eulerian_path

        arcs = np.repeat(np.arange(self.arcs), flows.round().astype(int))
        taken = MultiDiGraph(zip(self._layers.tails[arcs].tolist(), self._layers.heads[arcs].tolist(), strict=True))
        return [int(self._nodes[state]) for _, state in eulerian_path(taken, 0)]

    def tightened(self, by_layers: bool) -> Iterator[int]:
        """The bound after each round of cuts, until none is missed."""
        while True:
            yield from self._solved()
            if cuts := self._missed(self._links, self._flows[self.arcs :]):
                self._add_cuts(cuts, on_links=True)
            elif by_layers and (cuts := self._missed(self._layers, self._flows[: self.arcs])):
                self._add_cuts(cuts, on_links=False)
            else:
                return

    def _missed(self, network: FlowNetwork, flows: F64) -> list[Indices]:
        cuts, work = network.short_cuts(flows, self._budget.job)
        self._budget.spend(work)
        return cuts

    def _solved(self) -> Iterator[int]:
        """The bound, if the budget lasts for one. It raises `OverBudget` unless the best flow has been found."""
        highs = self._highs
        pivot_work = (highs.getNumNz() + 4 * highs.getNumRow()) // 8 * (_WHOLE_PIVOT if self._to_beat else 1)
        pivots = min(1 << 30, self._budget.left // pivot_work + 1)
        highs.setOptionValue("simplex_iteration_limit", pivots)
        highs.setOptionValue("mip_max_nodes", 1 + pivots // _PIVOTS_A_BRANCH)
        highs.run()
        self._budget.job.check()
        status, info = highs.getModelStatus(), highs.getInfo()
        if self._to_beat and status == _Status.kInfeasible:
            yield self._to_beat
        elif self._to_beat and status in (_Status.kOptimal, _Status.kSolutionLimit):
            yield int(np.clip(np.ceil(info.mip_dual_bound - _TOLERANCE), 0, self._to_beat))
        elif status == _Status.kOptimal:
            yield int(np.ceil(info.objective_function_value - _TOLERANCE))
        self._budget.spend((info.simplex_iteration_count + _PIVOTS_TO_SET_UP) * pivot_work)
        if status != _Status.kOptimal:
            raise OverBudget(for_good=False)
        self._flows = np.array(highs.getSolution().col_value)
