"""The steps after which a walker can no longer get all the prizes that they could before, with walks that take them.

The search first pretends that even items which block the way can be left lying. That allows every real walk and more,
so finding no trap is a proof. A trap that it finds is walked out on the map, and if it is not real, a slower search
settles the matter.
"""

from contextlib import suppress
from dataclasses import dataclass, field

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.choices.careless import CarelessSearch, risky_arrows
from lootpath.core.search.choices.follower import Follower
from lootpath.core.search.choices.pathfinder import Pathfinder
from lootpath.core.search.choices.room_graph import RoomGraph, union
from lootpath.core.search.choices.situations import WORK, Plan, Situations

_PLANS_A_PLACE = 3
_MOST_WALKED_OUT = 12
_MOST_COMPARED = 4
_STATES_AFTER_A_TRAP = 50
"""How much further the search goes once it has its answer, in case another trap has a shorter walk."""
_VISITS_TO_COMPARE = 20_000_000
"""Past so many cells, a trap that has been walked out is not compared with others."""
MAX_VISITS = 1_000_000_000


@dataclass
class Dangers:
    """What is known of one walker. In the sets of places, doors or arrows that count as one come together."""

    choices: int = 0
    """Where a step that cannot be taken back is taken while the goal is still open."""
    fatal: int = 0
    """Those of them where it can be the wrong step."""
    plans: list[Plan] = field(default_factory=list)
    """Ways to get stuck."""
    complete: bool = False


@dataclass(frozen=True, eq=False)
class Trap:
    cells: I32
    """A legal walk whose last step is the first after which the goal is lost."""
    place: int
    done: int


class TrapFinder:
    """For one thread at a time."""

    def __init__(self, graph: RoomGraph, job: Job) -> None:
        self._graph, self._situations = graph, Situations.of(graph, job)
        self._finder: Pathfinder | None = None
        self._walked_out: dict[tuple[Cell | None, int, tuple[int, ...]], Trap] = {}

    def search(self, start: Cell | None, prizes: int, dangers: Dangers, budget: Budget, tolerated: int) -> None:
        """Add to the dangers of a walker who can collect so many prizes. It stops at a trap outside `tolerated`."""
        graph, place = self._graph, self._graph.place_at(start)
        self._situations.budget = budget
        in_the_way = graph.items & ~graph.loose if risky_arrows(self._situations, place) else 0
        with suppress(OverBudget):
            suspected = self._run(start, prizes, dangers, tolerated, 0, sure=not in_the_way)
            if suspected is not None and suspected & ~dangers.fatal:
                suspected = self._run(start, prizes, dangers, tolerated, in_the_way, sure=True)
            dangers.complete = suspected is not None

    def _run(
        self, start: Cell | None, prizes: int, dangers: Dangers, tolerated: int, in_the_way: int, sure: bool
    ) -> int | None:
        """Returns the places where the search met a trap, or None if it stopped early. `sure` if those are all real."""
        graph, suspected, states_left = self._graph, 0, _STATES_AFTER_A_TRAP
        search = CarelessSearch(self._situations, graph.place_at(start), prizes, in_the_way)
        plans_by_places: dict[int, int] = {}
        try:
            for plan in search.fatal_plans():
                if plan is None:
                    if (states_left := states_left - bool(dangers.fatal & ~tolerated)) < 0:
                        return None
                    continue
                places = union(graph.groups_of(plan[-1]))
                suspected |= places
                plans_by_places[places] = count = plans_by_places.get(places, 0) + 1
                if count > _PLANS_A_PLACE:
                    continue
                if not sure:
                    trap = self._walk_out(start, plan, prizes) if len(plans_by_places) <= _MOST_WALKED_OUT else None
                    if not trap or not places >> trap.place & 1:
                        continue
                dangers.fatal |= places
                dangers.plans.append(plan)
        finally:
            dangers.choices |= union(graph.groups_of(search.choices))
        return suspected

    def trap(self, start: Cell | None, prizes: int, dangers: Dangers, places: int) -> Trap | None:
        """The shortest of the first few traps that end on one of these places."""
        plans = ([*plan[:-1], plan[-1] & places] for plan in dangers.plans if plan[-1] & places)
        traps: list[Trap] = []
        for tried, plan in enumerate(plans):
            if traps and (tried >= _MOST_COMPARED or (self._finder and self._finder.visited > _VISITS_TO_COMPARE)):
                break
            if (trap := self._walk_out(start, plan, prizes)) and places >> trap.place & 1:
                traps.append(trap)
        return min(traps, key=lambda trap: len(trap.cells), default=None)

    def rest(self) -> None:
        """Give back the memory for walking, which is eight bytes a cell. Call it before going on with another job."""
        self._finder = None

    def _walk_out(self, start: Cell | None, plan: Plan, prizes: int) -> Trap | None:
        """Follow a plan with as few detours as it takes, up to a fatal step. It has a budget of its own."""
        if trap := self._walked_out.get(key := (start, prizes, tuple(plan))):
            return trap
        situations, budget = self._situations, self._situations.budget
        self._finder = self._finder or Pathfinder(self._graph.floorplan, budget.job, 8, MAX_VISITS)
        situations.budget = Budget(WORK // _MOST_WALKED_OUT, budget.job)
        try:
            with suppress(OverBudget):
                follower = Follower(situations, self._finder, start)
                all(map(follower.get_to, plan))
                for step, place, done in follower.milestones:
                    if not situations.can_collect(situations.settled(place, done), prizes):
                        return self._walked_out.setdefault(key, Trap(follower.trail.cells[: step + 1], place, done))
        finally:
            situations.budget = budget
        return None
