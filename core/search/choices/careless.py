"""What can go wrong: the steps after which a walker can no longer get all the prizes that they could before.

Without arrows, whatever is left lying can be fetched later, so the choices of a walker who gathers everything are all
there is to try. With arrows, what they leave behind matters too. Two things keep that search small. Documents open
nothing, so a careless walker takes none that they can walk round. Keys of one letter that lie loose in one area are
alike, so only their number counts.

The search first pretends that even items which block the way can be left lying. That allows every real walk and more,
so finding no trap is a proof. A trap that it finds is walked out on the map, and if it is not real, a slower search
settles the matter.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.search.choices.budget import Budget, OverBudget
from lootpath.core.search.choices.follower import Follower
from lootpath.core.search.choices.pathfinder import Pathfinder
from lootpath.core.search.choices.room_graph import RoomGraph, each, union
from lootpath.core.search.choices.situations import WORK, Plan, Situation, Situations, plan_to

_PLANS_A_PLACE = 3
_MOST_WALKED_OUT = 12
_MOST_VISITS = 100_000_000
"""Past so many cells, a trap that has been walked out is not compared with others."""

Moves = Callable[[Situation], Iterator[tuple[int, Situation]]]
"""What a walker can do next: the places to go to the nearest of, and what comes of it."""


@dataclass
class Dangers:
    """Sets of places, in which doors or arrows that count as one come together."""

    choices: int = 0
    """Where a step that cannot be taken back is taken while the goal is still open."""
    fatal: int = 0
    """Those of them where it can be the wrong step."""
    plans: list[Plan] = field(default_factory=list)
    """Ways to get stuck, some of which may not be real."""
    complete: bool = True


@dataclass(frozen=True, eq=False)
class Trap:
    cells: I32
    """A legal walk whose last step is the first after which the goal is lost."""
    place: int
    done: int


class TrapFinder:
    """For one thread. The walkers share one budget for the search, and each has another for walking traps out."""

    def __init__(self, graph: RoomGraph, job: Job, budget: Budget | None = None) -> None:
        self._graph, self._job = graph, job
        self._budget = budget or Budget(WORK, job)
        self.situations = Situations(graph, self._budget)
        self._finder: Pathfinder | None = None

    def dangers(self, start: Cell | None, prizes: int) -> Dangers:
        """For a walker who can collect so many prizes."""
        graph, place, situations = self._graph, self._graph.place_at(start), self.situations
        found = self._search(situations.first(place), self._thorough_moves, prizes)
        if not graph.arrows:
            return found
        rough, in_the_way = self._careless_search(place, 0, prizes), graph.items & ~graph.loose
        found.choices, found.plans, found.complete = found.choices | rough.choices, rough.plans + found.plans, False
        doubtful = [plan for plan in rough.plans if in_the_way and not plan[-1] & found.fatal]
        for plan in doubtful[:_MOST_WALKED_OUT]:
            if not plan[-1] & found.fatal and (trap := self._walk_out(start, plan, prizes)):
                found.fatal |= graph.groups[trap.place]
        if not in_the_way or not rough.fatal & ~found.fatal:
            found.fatal, found.complete = found.fatal | rough.fatal, rough.complete
        else:
            exact = self._careless_search(place, in_the_way, prizes)
            found.fatal, found.plans, found.complete = (
                found.fatal | exact.fatal,
                exact.plans + found.plans,
                exact.complete,
            )
        return found

    def trap(self, start: Cell | None, prizes: int, dangers: Dangers, meant: int) -> Trap | None:
        """The shortest of the first few traps. One that ends on a place of `meant` is given only if no other is."""
        plans = sorted(
            dangers.plans, key=lambda plan: (bool(plan[-1] & meant), not plan[-1] & dangers.fatal, len(plan))
        )
        traps: list[Trap] = []
        for tried, plan in enumerate(plans):
            if traps and (tried >= _MOST_WALKED_OUT or (self._finder and self._finder.visited > _MOST_VISITS)):
                break
            traps += filter(None, [self._walk_out(start, plan, prizes)])
        return min(traps, key=lambda trap: (meant >> trap.place & 1, len(trap.cells)), default=None)

    def _walk_out(self, start: Cell | None, plan: Plan, prizes: int) -> Trap | None:
        """Follow a plan with as few detours as it takes, or failing that with all of them, up to a fatal step."""
        situations = self.situations
        self._finder = self._finder or Pathfinder(self._graph.floorplan, self._job, 8)
        situations.budget = Budget(WORK // _MOST_WALKED_OUT, self._job)
        try:
            for thorough in (False, True):
                follower = Follower(situations, self._finder, start)
                for places in plan:
                    if thorough:
                        follower.gather()
                    if not follower.get_to(places):
                        break
                for step, place, done in follower.milestones:
                    if not situations.can_collect(situations.settled(place, done), prizes):
                        return Trap(follower.trail.cells[: step + 1], place, done)
        except OverBudget:
            pass
        finally:
            situations.budget = self._budget
        return None

    def _search(self, first: Situation, moves: Moves, prizes: int) -> Dangers:
        """Breadth first, so that the plans with the fewest choices come first."""
        graph, situations, found = self._graph, self.situations, Dangers()
        came_from: dict[Situation, tuple[Situation, int]] = {}
        queue, plans_by_place = deque([(first, self._at_best(first))]), dict[int, int]()
        try:
            while queue:
                situation, at_best = queue.popleft()
                if graph.prizes(situation.done) >= prizes:
                    continue
                forced = situation.area & graph.arrows and situation.area.bit_count() == 1
                for places, after in moves(situation):
                    outlook = self._at_best(after)
                    if outlook != at_best and not forced and places & (graph.arrows | graph.doors):
                        found.choices |= (group := graph.groups[places.bit_length() - 1])
                        if not situations.can_collect(outlook, prizes):
                            found.fatal |= group
                            plans_by_place[group] = plans_by_place.get(group, 0) + 1
                            if plans_by_place[group] <= _PLANS_A_PLACE:
                                found.plans.append([*plan_to(situation, came_from), places])
                            continue
                    if after not in came_from and after != first:
                        came_from[after] = situation, places
                        queue.append((after, outlook))
        except OverBudget:
            found.complete = False
        return found

    def _at_best(self, situation: Situation) -> Situation:
        """What becomes of a situation if the walker is thorough from now on."""
        return self.situations.settled(situation.area.bit_length() - 1, situation.done)

    def _thorough_moves(self, situation: Situation) -> Iterator[tuple[int, Situation]]:
        return ((1 << place, after) for place, after in self.situations.choices(situation))

    def _careless_search(self, place: int, in_the_way: int, prizes: int) -> Dangers:
        """`in_the_way` are the items that a walker cannot cross without picking them up."""
        graph, situations = self._graph, self.situations

        def arrive(place: int, done: int) -> Situation:
            area = situations.area(place, graph.passable(done) & ~(in_the_way & ~done))
            for lock in graph.locks:
                alike = lock.keys & area & ~in_the_way
                if (taken := alike & done) and taken != alike:
                    done = done & ~alike | _first(alike, taken.bit_count())
            return Situation(area, done)

        def moves(situation: Situation) -> Iterator[tuple[int, Situation]]:
            area, done = situation
            ways = situations.ways_on(area, done)
            situations.spend(2 * (ways.bit_count() + len(graph.locks)))
            can_leave, shut = ways & ~(graph.doors | in_the_way) | ways & done, situations.rim(area) & ~done & ~ways
            for lock in graph.locks:
                # While the walker cannot leave, a key can as well be fetched when a door calls for it.
                if (alike := lock.keys & area & ~in_the_way) & ~done and (can_leave or lock.doors & shut):
                    yield alike, arrive(area.bit_length() - 1, graph.pick_up(done, _first(alike & ~done, 1)))
            for way in each(ways):
                own = 1 << way
                yield own, arrive(way, graph.pick_up(done, own & in_the_way) | own & graph.doors)

        return self._search(arrive(place, graph.done_at_start), moves, prizes)


def _first(places: int, count: int) -> int:
    return union(1 << place for place, _ in zip(each(places), range(count), strict=False))
