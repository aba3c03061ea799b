"""From choices back to cells: a walker who follows a plan, going to whatever is nearest."""

import numpy as np

from lootpath.core.base.arrays import I32, U8, Mask
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import DOCUMENT, GIVES, NEEDS, TILES, WALL
from lootpath.core.search.choices.floorplan import Floorplan
from lootpath.core.search.choices.pathfinder import Pathfinder
from lootpath.core.search.choices.situations import Plan, Situations
from lootpath.core.search.grid.tile_lookups import GOAL_MARK
from lootpath.core.search.grid.walker import OPEN, SHUT, TARGET


class Trail:
    """A walk that grows a leg at a time. From outside, it begins wherever its first leg does."""

    def __init__(self, floorplan: Floorplan, finder: Pathfinder, start: Cell | None) -> None:
        self._finder, self._ends = finder, floorplan.start_cells(start)
        self._legs = [self._ends[:0] if start is None else self._ends]
        self.length = len(self._legs[0])

    @property
    def cells(self) -> I32:
        return np.concatenate(self._legs)

    @property
    def end(self) -> int:
        return int(self._ends[0])

    def extend(self, roles: U8) -> I32 | None:
        """Walk to the nearest target. Returns the cells that this adds, or None if no target can be reached."""
        if (leg := self._finder.nearest(self._ends, roles)) is not None:
            leg, self._ends = leg[bool(self.length) :], leg[-1:]
            self._legs.append(leg)
            self.length += len(leg)
        return leg


class Follower:
    """It crosses no item that it was not sent to, unless that lies in the way."""

    def __init__(self, situations: Situations, finder: Pathfinder, start: Cell | None) -> None:
        self._situations, self._graph = situations, situations.graph
        self.trail = Trail(self._graph.floorplan, finder, start)
        self._place, self._done = self._graph.place_at(start), self._graph.done_at_start
        self._taken: Mask = np.zeros(len(self._graph.place_of), np.bool_)
        """By part, since the documents of one place are taken one by one."""
        self.milestones: list[tuple[int, int, int]] = []
        """For each step into another place: its number, the place, and what is done by then."""

    @property
    def _area(self) -> int:
        return self._situations.area(self._place, self._graph.passable(self._done))

    def _roles(self, passable: int, targets: int) -> U8:
        graph = self._graph
        return np.where(graph.parts_in(targets), TARGET, np.where(graph.parts_in(passable), OPEN, SHUT)).astype(
            np.uint8
        )

    def _walk(self, roles: U8) -> bool:
        graph, before = self._graph, self.trail.length
        if (leg := self.trail.extend(roles)) is None:
            return False
        parts = graph.floorplan.parts[leg]
        self._taken[parts] = True
        places = graph.place_of[parts]
        for step in np.flatnonzero(np.diff(places, prepend=self._place)).tolist():
            self._place = int(places[step])
            own = 1 << self._place
            self._done = graph.pick_up(self._done, own & graph.items) | own & (graph.doors | graph.goal)
            self.milestones.append((before + step, self._place, self._done))
        return True

    def go(self, targets: int) -> bool:
        """To the nearest of these that is in the area or one step out of it. False if the walker cannot."""
        graph, area = self._graph, self._area
        targets = targets & ~self._done or targets
        targets &= area | self._situations.ways_on(area, self._done) | graph.goal
        lying = graph.items & ~self._done
        return bool(targets) and any(
            self._walk(self._roles(area & ~avoided, targets)) for avoided in dict.fromkeys((lying, lying & graph.loose))
        )

    def get_to(self, targets: int) -> bool:
        """The same, first fetching keys that open the way or a target, for as long as that is needed."""
        graph = self._graph
        while not self.go(targets):
            area, done = self._area, self._done
            rim = self._situations.rim(area) & ~done
            in_the_way = [lock for lock in graph.locks if lock.doors & rim]
            if not self.go(sum(lock.keys for lock in in_the_way if lock.doors & targets & rim) & area & ~done):
                lasting = [lock.keys for lock in in_the_way if not lock.doors & graph.single_use_doors]
                if not self.go((sum(lasting) & area & ~done) or (graph.keys & area & ~done)):
                    return False
        if (own := 1 << self._place) & graph.documents & graph.loose:
            self._take(own, graph.ahead[self._place])
        return True

    def gather(self) -> None:
        """Pick up everything in the area, and in what its keys add to it."""
        graph = self._graph
        while self._take((graph.documents | graph.keys & ~self._done) & (area := self._area), area):
            pass

    def _take(self, items: int, passable: int) -> bool:
        """The nearest of these each time, until there is none or it is a key. False if there was none at all."""
        graph, done, roles = self._graph, self._done, self._roles(passable, items)
        roles[self._taken & (roles == TARGET)] = OPEN
        left = there = int(np.count_nonzero(roles == TARGET))
        while left and not (self._done ^ done) & graph.keys:
            walked = self._walk(roles)
            assert walked, "all of an area can be walked to"
            roles[graph.floorplan.parts[self.trail.end]], left = OPEN, left - 1
        return bool(there)


def thorough_walk(situations: Situations, finder: Pathfinder, start: Cell | None, plan: Plan) -> I32:
    """A walk that gets all that a survey's plan promises. It may go on past the last prize."""
    follower = Follower(situations, finder, start)
    for places in plan:
        follower.gather()
        stepped = follower.go(places)
        assert stepped, "the plan was made for a walker who gathers everything"
    if not follower.go(situations.graph.goal):
        follower.gather()
        follower.go(situations.graph.goal)
    return follower.trail.cells


def wander(floorplan: Floorplan, finder: Pathfinder, start: Cell | None, most_legs: int) -> I32:
    """For a map with too many places to plan on: a legal walk to the nearest item, door or goal, again and again."""
    puzzle, tiles = floorplan.quest.puzzle, floorplan.tiles
    trail, in_hand = Trail(floorplan, finder, start), {key: floorplan.quest.held(key) for key in puzzle.keys}
    roles = np.where((GIVES[tiles] != 0) | (tiles == DOCUMENT) | (tiles == GOAL_MARK), TARGET, OPEN).astype(np.uint8)
    roles[(NEEDS[tiles] != 0) | (tiles == WALL)] = SHUT
    shut = {tile.needs: np.flatnonzero(tiles == code) for code, tile in TILES.items() if tile.needs}

    def count(letter: str, change: int) -> None:
        in_hand[letter] = in_hand.get(letter, 0) + change
        doors = shut[letter] = shut[letter][roles[shut[letter]] != OPEN]
        roles[doors] = OPEN if letter not in puzzle.single_use else TARGET if in_hand[letter] else SHUT

    for letter in puzzle.keys:
        count(letter, 0)
    for _ in range(most_legs):
        if trail.extend(roles) is None or (code := int(floorplan.ground[trail.end])) == GOAL_MARK:
            break
        roles[floorplan.parts[trail.end]] = OPEN
        if letter := TILES[code].gives or TILES[code].needs:
            count(letter, 1 if TILES[code].gives else -1)
    return trail.cells
