"""Closes in on the shortest route from both sides, in stages, and says how much work each stage gets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.translation import tr
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.tours.annealing import Annealer
from lootpath.core.search.tours.held_karp import held_karp_bound
from lootpath.core.search.tours.problem import TourProblem

ANNEALING_WORK, WORK_WITHOUT_DOORS = 600_000_000, 200_000_000
"""A move that comes to nothing takes 24 units."""
FLOW_WORK, FLOW_ARCS = 50_000_000, 6000
_WORK_A_PAIR = 15_000
"""A route of few stops gets less: this much for each pair of them."""
_DRAFT_WORK, _RUN_WORK = 100_000, 130_000
"""For each stop: in the first run, and in each that sets out hot enough to find another order of rooms and keys."""
_HEATS, _HEATS_WITHOUT_DOORS = (6, 60, 3), (1, 0.5)
_POLISHING_HEAT = 0.35
"""In mean legs. The hottest is for parts of a building that lie far apart."""


@dataclass(frozen=True, eq=False)
class Tour:
    """A route in outline, and what is known of the shortest."""

    stops: I32
    """Cells: each document and key where it is picked up. Between them it takes any shortest way that is open."""
    steps: int
    lower_bound: int

    @property
    def is_open(self) -> bool:
        return self.lower_bound < self.steps


class TourSearch:
    """Each stage takes the best tour so far, and yields it as it goes, never worse in steps or bound."""

    def __init__(self, problem: TourProblem, relaxed: TourProblem | None, seed: int) -> None:
        """Routes are made for `problem`, and bounds for `relaxed`, which must allow every route that the rules do."""
        self._problem, self._relaxed, self._job = problem, relaxed, problem.job
        self._annealer = Annealer(problem, seed)
        self._has_doors = bool(problem.needs.any())

    def drafted(self, tour: Tour) -> Iterator[Tour]:
        """One short run of annealing, and Held and Karp's bound."""
        self._job.begin(tr("Shortening the route"))
        work = min(_DRAFT_WORK * len(tour.stops), self._annealing_work(tour) // 4)
        yield (tour := self._shorter(tour, self._run(tour, _POLISHING_HEAT, work)))
        if self._relaxed and tour.is_open:
            self._job.begin(tr("Finding how short a route can be"))
            yield replace(tour, lower_bound=max(tour.lower_bound, held_karp_bound(self._relaxed, tour.steps)))

    def annealed(self, tour: Tour) -> Iterator[Tour]:
        """Hot runs, each from where the last one ended, and then a cool one from the best."""
        work, run_work = self._annealing_work(tour), _RUN_WORK * len(tour.stops)
        runs, latest = work * 4 // 5 // run_work, tour
        for number, heat in zip(range(runs), cycle(_HEATS if self._has_doors else _HEATS_WITHOUT_DOORS)):
            self._job.begin(tr("Shortening the route"), work // 1000)
            self._job.report(number * run_work // 1000)
            if (latest := self._run(latest, heat, run_work)).steps < tour.steps:
                yield (tour := latest)
            if not tour.is_open:
                return
        yield self._shorter(tour, self._run(tour, _POLISHING_HEAT, work - runs * run_work))

    def bounded(self, tour: Tour) -> Iterator[Tour]:
        """The linear program. With no door it adds little but whole numbers, which only a longer search can afford."""
        relaxed, effort = self._relaxed, self._job.effort
        if not relaxed or not relaxed.graph.is_whole or len(relaxed.graph.link_nodes) > FLOW_ARCS * effort // 4:
            return
        if effort == 1 and not self._has_doors:
            return
        from lootpath.core.search.tours.flow_bound import FlowBound  # Most runs never need HiGHS.

        self._job.begin(tr("Finding how short a route can be"))
        budget, shown = Budget(int(FLOW_WORK * self._job.share), self._job), tour.lower_bound
        program = FlowBound(relaxed, FLOW_ARCS * effort, budget)
        with suppress(OverBudget):
            for bound in program.bounds(tour.steps, in_whole_numbers=effort > 1):
                tour = replace(tour, lower_bound=max(tour.lower_bound, bound))
                if not tour.is_open:
                    break
                if tour.lower_bound > 1.01 * shown:
                    shown = tour.lower_bound
                    yield tour
        if tour.is_open and (nodes := program.walk()):
            order = self._problem.stops_among(np.array(nodes))
            tour = self._shorter(tour, self._tour(tour, self._annealer.steps_of(order), order))
        yield tour

    def _annealing_work(self, tour: Tour) -> int:
        most = ANNEALING_WORK if self._has_doors else WORK_WITHOUT_DOORS
        return int(min(most, _WORK_A_PAIR * len(tour.stops) ** 2) * self._job.effort * self._job.share)

    def _run(self, tour: Tour, heat: float, work: int) -> Tour:
        order = np.searchsorted(self._problem.graph.cells, tour.stops).astype(np.int32)
        # With few moves for each stop, there is no time to mend what heat would spoil.
        heat = min(heat, (work / len(order) / _RUN_WORK) ** 0.5 * max(heat, 1))
        return self._tour(tour, *self._annealer.cooled(order, heat, work, tour.lower_bound))

    def _tour(self, known: Tour, steps: int, order: I32) -> Tour:
        return Tour(self._problem.graph.cells[order], steps, known.lower_bound)

    @staticmethod
    def _shorter(first: Tour, second: Tour) -> Tour:
        return second if second.steps < first.steps else first
