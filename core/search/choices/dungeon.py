"""The one way in for the solvers: what each walker can do, and their shortest walk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, Indices, Mask, first_places
from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import DOCUMENT, GIVES, NEEDS, WALL, key_bits
from lootpath.core.search.budget import Budget, OverBudget
from lootpath.core.search.choices import stop_order
from lootpath.core.search.choices.floorplan import Floorplan, Quest
from lootpath.core.search.choices.follower import thorough_walk, wander
from lootpath.core.search.choices.pathfinder import Pathfinder
from lootpath.core.search.choices.room_graph import RoomGraph, union
from lootpath.core.search.choices.situations import Situations, Survey
from lootpath.core.search.choices.stops import FAR, Stops
from lootpath.core.search.grid.tile_lookups import GOAL_MARK
from lootpath.core.search.grid.walker import OPEN, SHUT

MOST_WANDERED_LEGS = 100_000


@dataclass(frozen=True, eq=False)
class Dungeon:
    """A map's rooms, with a survey for each start. With too many places there is neither a graph nor a survey."""

    floorplan: Floorplan
    graph: RoomGraph | None
    surveys: dict[Cell | None, Survey]
    possible_parts: Mask
    """The parts that some walker can stand on or, past the budget, is not known to be kept from."""

    @classmethod
    def of(cls, quest: Quest, job: Job, budget: Budget | None = None) -> Self:
        floorplan = Floorplan.of(quest, job)
        try:
            graph = RoomGraph(floorplan, job)
        except OverBudget:
            return cls(floorplan, None, {}, _possible_without_graph(floorplan, job))
        job.begin(tr("Trying each order of doors"))
        situations = Situations(graph, budget) if budget else Situations.of(graph, job)
        places = {start: graph.place_at(start) for start in quest.starts.values()}
        surveys = {place: situations.survey(place, graph.done_at_start) for place in dict.fromkeys(places.values())}
        possible = graph.parts_in(union(survey.at_most for survey in surveys.values()))
        return cls(floorplan, graph, {start: surveys[place] for start, place in places.items()}, possible)

    @property
    def complete(self) -> bool:
        """Whether the number of prizes and the places that can be reached are proven for every walker."""
        return self.graph is not None and all(survey.complete for survey in self.surveys.values())

    def prize_steps(self, walk: I32) -> Indices:
        """The steps at which a walk gets a prize."""
        quest, tiles = self.floorplan.quest, self.floorplan.ground[walk]
        if quest.collect == "keys":
            steps = np.flatnonzero(GIVES[tiles] & ~key_bits(quest.puzzle.keys))
            things: Indices = tiles[steps]
        else:
            steps = np.flatnonzero(tiles == (DOCUMENT if quest.collect else GOAL_MARK))
            things = walk[steps]
        return steps[first_places(things)]

    def measured(self, cells: I32, prizes_proven: bool, lower_bound: int = 0, most: int | None = None) -> "BestWalk":
        """The walk up to its last prize, or up to the `most` that count."""
        steps = self.prize_steps(cells)[:most]
        cells = cells[: steps[-1] + 1 if len(steps) else 0]
        return BestWalk(len(steps), prizes_proven, cells, min(max(lower_bound, len(steps)), max(0, len(cells) - 1)))

    def prize_cells(self, most: int) -> tuple[Cell, ...]:
        """The first so many prizes that are not out of reach."""
        floorplan, quest = self.floorplan, self.floorplan.quest
        keys = GIVES[floorplan.tiles] & ~key_bits(quest.puzzle.keys) != 0
        prizes = (keys if quest.collect == "keys" else floorplan.tiles == DOCUMENT) & self.possible_parts
        return tuple(map(floorplan.board.cell, floorplan.first_cells[prizes][:most].tolist()))

    def possible_prizes(self) -> int:
        tiles = self.floorplan.tiles[self.possible_parts]
        if self.floorplan.quest.collect == "keys":
            return (int(np.bitwise_or.reduce(GIVES[tiles])) & ~key_bits(self.floorplan.quest.puzzle.keys)).bit_count()
        return int(np.count_nonzero((tiles == DOCUMENT) | (tiles == GOAL_MARK)))


def _possible_without_graph(floorplan: Floorplan, job: Job) -> Mask:
    """What `Situations.at_most` finds, by searching the cells once more for each round of new keys."""
    tiles, finder = floorplan.tiles, Pathfinder(floorplan, job, 4)
    possible = np.zeros(len(tiles), np.bool_)
    for start in floorplan.quest.starts.values():
        if possible[floorplan.part_at(start)]:
            continue  # Whoever gets here could go on to wherever this walker can.
        cells, keys, found = floorplan.start_cells(start), -1, key_bits(floorplan.quest.puzzle.keys)
        while found != keys:
            keys = found
            roles = np.where((tiles == WALL) | (NEEDS[tiles] & ~keys != 0), SHUT, OPEN).astype(np.uint8)
            reached = finder.arrivals(cells, np.zeros_like(cells), roles)[floorplan.first_cells] >= 0
            found |= int(np.bitwise_or.reduce(GIVES[tiles[reached]]))
        possible |= reached
    return possible


@dataclass(frozen=True, eq=False)
class BestWalk:
    prizes: int
    prizes_proven: bool
    """Whether no walk collects more."""
    cells: I32
    """It ends on its last prize, and is empty if there is none."""
    lower_bound: int
    """No walk with so many prizes takes fewer steps."""
    effort_helps: bool = False

    @property
    def steps(self) -> int:
        return max(0, len(self.cells) - 1)

    @property
    def shortest(self) -> bool:
        return self.steps == self.lower_bound


class WalkFinder:
    """Finds the walks of a dungeon's walkers, who share its stops and one budget."""

    def __init__(self, dungeon: Dungeon, job: Job) -> None:
        self._dungeon, self._job = dungeon, job
        self._budget = Budget(int(stop_order.WORK * job.share), job)
        self._effort_helps = job.effort < MAX_EFFORT

    @cached_property
    def _stops(self) -> Stops | None:
        try:
            return Stops(self._dungeon.floorplan, self._dungeon.possible_parts, self._job)
        except OverBudget as over:
            self._effort_helps &= not over.for_good
            return None

    @cached_property
    def _finder(self) -> Pathfinder:
        return Pathfinder(self._dungeon.floorplan, self._job, 4 * len(self._dungeon.floorplan.quest.starts))

    def quick(self, start: Cell | None) -> BestWalk:
        """A walk that goes each time to whatever is nearest."""
        dungeon = self._dungeon
        self._job.begin(tr("Finding the route"))
        if dungeon.graph is None:
            walk = self._dungeon.measured(wander(dungeon.floorplan, self._finder, start, MOST_WANDERED_LEGS), False)
            return replace(walk, prizes_proven=walk.prizes == dungeon.possible_prizes())
        survey = dungeon.surveys[start]
        cells = thorough_walk(Situations.of(dungeon.graph, self._job), self._finder, start, survey.plan)
        return self._dungeon.measured(cells, survey.prizes_proven)

    def with_most_prizes(self, start: Cell | None) -> BestWalk:
        """Where the rooms left the number of prizes open, the stops may settle it: they do not mind many arrows."""
        known = self.quick(start)
        while not known.prizes_proven and (stops := self._stops):
            aim = self._search(stops, start, known.prizes + 1, FAR, stop_order.QUICK_WIDTHS)
            if not aim.order:
                return replace(known, prizes_proven=aim.proven)
            known = self._dungeon.measured(stops.walk(self._finder, start, aim.order), False, aim.lower_bound)
        return known

    def shortened(self, start: Cell | None, known: BestWalk, quickly: bool = False) -> BestWalk:
        """The shortest walk with as many prizes, as far as the budget allows: by the narrow rounds, or the widest."""
        if not known.shortest and (stops := self._stops):
            rounds = stop_order.QUICK_WIDTHS if quickly else [stop_order.widest(stops, self._job.effort)]
            aim = self._search(stops, start, known.prizes, known.steps, rounds)
            cells = stops.walk(self._finder, start, aim.order) if aim.order else known.cells
            known = self._dungeon.measured(
                cells, known.prizes_proven, max(known.lower_bound, aim.lower_bound), known.prizes
            )
        return replace(known, effort_helps=self._effort_helps and not known.shortest)

    def to_goal(self, start: Cell) -> BestWalk:
        """By the narrow rounds. The quick walk is made only if they find none, since it can be very long."""
        survey = self._dungeon.surveys.get(start)
        if start == self._dungeon.floorplan.quest.goal:
            return BestWalk(1, True, self._dungeon.floorplan.start_cells(start), 0)
        if survey and survey.prizes_proven and not survey.prizes:
            return BestWalk(0, True, np.empty(0, np.int32), 0)
        if not (stops := self._stops):
            walk = self.quick(start)
        elif (aim := self._search(stops, start, 1, FAR, stop_order.QUICK_WIDTHS)).order:
            walk = self._dungeon.measured(stops.walk(self._finder, start, aim.order), True, aim.lower_bound)
        elif aim.proven:
            walk = BestWalk(0, True, np.empty(0, np.int32), 0)
        else:
            walk = self.quick(start)
            walk = self._dungeon.measured(walk.cells, walk.prizes_proven, aim.lower_bound)
        return replace(walk, effort_helps=self._effort_helps and not walk.shortest)

    def _search(
        self, stops: Stops, start: Cell | None, prizes: int, steps: int, rounds: Sequence[int]
    ) -> stop_order.Shortest:
        self._job.begin(tr("Looking for the shortest route"))
        aim = stop_order.Shortest(stops, stops.starts[start], prizes, steps)
        stop_order.search(stops, stops.starts[start], aim, self._budget, rounds)
        return aim
