"""What can be done on a map, by trying every choice of a walker who leaves nothing lying.

A walker's *area* is all that they can get to and come back from without spending a key. Picking up what lies there
never does harm, so where they stand in it and in which order they gathered does not matter. That leaves two kinds of
choice: spending a key on a door, and leaving the area by an arrow. Neither can be undone, so situations form no cycle.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lootpath.core.base.job import Job
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.choices.room_graph import RoomGraph, each, linked_to, next_to, union

WORK = 5_000_000
"""In places visited. A choice that is tried counts as `_CHOICE_COST` of them."""
_CHOICE_COST = 10
_PLACES_A_UNIT = 1000
"""Each further so many places make the sets long enough to cost as much again."""


class Situation(NamedTuple):
    area: int
    done: int


Plan = list[int]
"""Sets of places. A walker goes to the nearest place of each in turn."""


@dataclass(frozen=True)
class Survey:
    """What is known of one walker. Past the budget, `prizes` and `reached` are those found so far."""

    prizes: int
    """The most in one walk."""
    plan: Plan
    """The choices that lead to them."""
    reached: int
    """The places that some walk stands on."""
    at_most: int
    """The places that are not ruled out. Once the survey is complete, they are `reached`."""
    prizes_proven: bool

    @property
    def complete(self) -> bool:
        return self.prizes_proven and self.reached == self.at_most


class Situations:
    """Keeps what it works out, and is for one thread. Its methods may raise `OverBudget`."""

    def __init__(self, graph: RoomGraph, budget: Budget, walled: int = 0) -> None:
        """`walled` are doors to take for walls."""
        self.graph, self.budget, self._unwalled = graph, budget, graph.everything & ~walled
        self._unit = 1 + graph.size // _PLACES_A_UNIT
        self._areas: dict[int, list[int]] = {}
        self._rims: dict[int, int] = {}
        self._idle_doors: dict[int, int] = {}
        self._choices: dict[Situation, list[tuple[int, Situation]]] = {}
        self._outcomes: dict[int, dict[Situation, bool]] = {}

    @classmethod
    def of(cls, graph: RoomGraph, job: Job) -> "Situations":
        return cls(graph, Budget(WORK, job))

    def area(self, place: int, passable: int) -> int:
        """The places that can be walked to from `place`, and back."""
        graph, own = self.graph, 1 << place
        for area in (known := self._areas.setdefault(passable, [])):
            if area & own:
                return area
        within = passable & self._unwalled
        self.budget.job.check()
        if graph.arrows:
            area = self._there_and_back(own, within)
        else:
            area = linked_to(graph.ahead, own, within)
            self.budget.left -= area.bit_count() * self._unit
        if area != own:
            known.append(area)
        return area

    def _there_and_back(self, own: int, within: int) -> int:
        """Floods both ways in turn, so that the smaller flood sets the cost."""
        links, seen, fresh, side = (self.graph.ahead, self.graph.behind), [own, own], [own, own], 0
        while fresh[1 - side]:
            fresh[side] = next_to(links[side], fresh[side]) & within & ~seen[side]
            seen[side] |= fresh[side]
            side = 1 - side
        self.budget.left -= 2 * (seen[0] | seen[1]).bit_count() * self._unit
        return linked_to(links[side], own, seen[1 - side])

    def rim(self, area: int) -> int:
        """The places one step out of an area."""
        if (rim := self._rims.get(area)) is None:
            rim = self._rims[area] = next_to(self.graph.ahead, area) & ~area & self._unwalled
        return rim

    def settled(self, place: int, done: int) -> Situation:
        """The situation of a walker who has done so much and stands there, once they have gathered what is at hand."""
        graph = self.graph
        while True:
            area = self.area(place, graph.passable(done))
            gathered = graph.pick_up(done, items) if (items := area & graph.items & ~done) else done
            if not (gathered ^ done) & graph.doors:
                return Situation(area, gathered | (area | self.rim(area)) & graph.goal)
            done = gathered

    def first(self, place: int) -> Situation:
        return self.settled(place, self.graph.done_at_start)

    def ways_on(self, area: int, done: int) -> int:
        """The places just outside an area that the walker could step on, the goal apart."""
        graph, rim = self.graph, self.rim(area)
        ways, shut = rim & graph.passable(done), rim & graph.doors & ~done
        while shut:
            lock = graph.lock_of[shut.bit_length() - 1]
            ways |= shut & lock.doors if lock.in_hand(done) else 0
            shut &= ~lock.doors
        return ways

    def idle_doors(self, area: int, doors: int) -> int:
        """Those of these doors on the area's rim that have it on every side, so that opening one only wastes a key."""
        if (idle := self._idle_doors.get(area)) is None:
            graph, around = self.graph, each(self.rim(area) & self.graph.doors)
            idle = union(1 << door for door in around if not (graph.ahead[door] | graph.behind[door]) & ~area)
            self._idle_doors[area] = idle
        return idle & doors

    def spend(self, choices: int) -> None:
        self.budget.spend((1 + choices) * _CHOICE_COST * self._unit)

    def choices(self, situation: Situation) -> list[tuple[int, Situation]]:
        """Each place that the walker can gain by stepping on next, with what comes of it."""
        if (found := self._choices.get(situation)) is None:
            ways, done, doors = self.ways_on(*situation), situation.done, self.graph.doors
            self.spend(ways.bit_count())
            ways ^= self.idle_doors(situation.area, ways & doors)
            found = [(place, self.settled(place, done | 1 << place & doors)) for place in each(ways)]
            self._choices[situation] = found
        return found

    def reached(self, situation: Situation) -> int:
        return situation.area | self.ways_on(*situation) | situation.done & self.graph.goal

    def at_most(self, place: int, done: int = 0) -> int:
        """The places that a walker could get to if keys were never spent and could always be fetched."""
        graph, rim = self.graph, 0
        seen = fresh = 1 << place
        within = ~graph.doors | sum(lock.doors for lock in graph.locks if lock.held or lock.keys & done)
        while fresh:
            rim |= next_to(graph.ahead, fresh)
            within |= union(graph.lock_of[key].doors for key in each(fresh & graph.keys))
            fresh = rim & within & self._unwalled & ~seen
            seen |= fresh
        self.budget.left -= seen.bit_count() * self._unit
        return seen

    def explore(self, first: Situation, came_from: dict[Situation, tuple[Situation, int]]) -> Iterator[Situation]:
        """Every situation that can come of the first, depth first. `came_from` is filled in, for `plan_to`."""
        pending = [first]
        yield first
        while pending:
            situation = pending.pop()
            for place, after in self.choices(situation):
                if after not in came_from:
                    came_from[after] = situation, 1 << place
                    pending.append(after)
                    yield after

    def survey(self, place: int, done: int) -> Survey:
        """What a walker can do from here on. It never raises `OverBudget`, but says what is proven."""
        at_most, came_from = self.at_most(place, done), dict[Situation, tuple[Situation, int]]()
        best = first = self.settled(place, done)
        ceiling, prizes, reached = self.graph.prizes(at_most | done), 0, 0
        try:
            for situation in self.explore(first, came_from):
                reached |= self.reached(situation)
                if prizes < ceiling and (count := self.graph.prizes(situation.done)) > prizes:
                    best, prizes = situation, count
                if prizes == ceiling and reached == at_most:
                    break
        except OverBudget:
            return Survey(prizes, plan_to(best, came_from), reached, at_most, prizes == ceiling)
        return Survey(prizes, plan_to(best, came_from), reached, reached, True)

    def can_collect(self, first: Situation, prizes: int) -> bool:
        """Whether a walker in this situation can still end with so many prizes."""
        known, way = self._outcomes.setdefault(prizes, {}), list[tuple[Situation, Iterator[tuple[int, Situation]]]]()
        situation: Situation | None = first
        while situation:
            if known.get(situation) or (situation not in known and self.graph.prizes(situation.done) >= prizes):
                known.update(dict.fromkeys((situation, *(earlier for earlier, _ in way)), True))
                return True
            if situation not in known:
                way.append((situation, iter(self.choices(situation))))
            situation = None
            while way and not (situation := next(way[-1][1], (0, None))[1]):
                known[way.pop()[0]] = False
        return False


def plan_to(situation: Situation, came_from: dict[Situation, tuple[Situation, int]]) -> Plan:
    plan = []
    while situation in came_from:
        situation, places = came_from[situation]
        plan.append(places)
    return plan[::-1]
