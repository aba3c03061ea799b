"""How far a region is from a landing, even beyond the range."""

from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.explain.explainer import Explanation
from lootpath.core.model.network.lengths import MAX_LENGTH
from lootpath.core.puzzles.drop import reasons as why
from lootpath.core.puzzles.drop.solver import DropResult
from lootpath.core.search.arcs import Adjacency
from lootpath.core.search.dijkstra import FAR, settle_all

MOST_NEAR_MISSES = 5


@dataclass(frozen=True, eq=False)
class _Tree:
    """Shortest ways from the first of `regions`, which are nearest first."""

    regions: I32
    via_road: I32
    """For every region of the puzzle, the last road of its way, or -1."""


class DropExplainer:
    """Keeps the trees of the last landing: the one within the range and, once it is needed, the whole one."""

    def __init__(self, result: DropResult) -> None:
        self._result = result
        self._puzzle = result.puzzle
        self._all_roads: Adjacency | None = None
        self._near: _Tree | None = None
        self._whole: _Tree | None = None

    def explain(self, region: int, job: Job, landing: int | None = None) -> Explanation:
        result, names = self._result, self._puzzle.names
        landing = result.best[0] if landing is None else landing
        tree = self._within_range(landing)
        if region == landing:
            items = int(result.totals[landing])
            reason = why.LandingYield(names[landing], items, len(tree.regions), result.answer, len(result.best))
            return Explanation(reason, regions=(landing,))
        if tree.via_road[region] < 0:
            tree = self._at_any_distance(landing, job)
        if tree.via_road[region] < 0:
            return Explanation(why.NoRoad(names[region], names[landing]), regions=(region,))
        return self._way(tree, region)

    def overview(self, job: Job) -> list[Explanation]:
        """The first best landing, then the nearest regions with items that it does not reach."""
        landing = self._result.best[0]
        tree = self._at_any_distance(landing, job)
        beyond = tree.regions[len(self._within_range(landing).regions) :]
        near_misses = beyond[self._puzzle.items[beyond] > 0][:MOST_NEAR_MISSES]
        return [self.explain(region, job) for region in (landing, *near_misses.tolist())]

    def _way(self, tree: _Tree, region: int) -> Explanation:
        puzzle = self._puzzle
        via_road, ends = tree.via_road.data, puzzle.ends.reshape(-1).data
        regions, roads = [region], []
        while (road := via_road[regions[-1]]) >= 0:
            roads.append(road)
            regions.append(ends[2 * road] + ends[2 * road + 1] - regions[-1])
        # Python's integers, since a long way overflows NumPy's.
        distance = sum(puzzle.lengths[roads].tolist())
        through = tuple(puzzle.names[each] for each in regions[-2:0:-1])
        items = int(puzzle.items[region])
        reason = why.RegionDistance(puzzle.names[region], items, distance, distance - puzzle.range, through)
        return Explanation(reason, regions=tuple(reversed(regions)), roads=tuple(reversed(roads)))

    def _within_range(self, landing: int) -> _Tree:
        """The solver's own tree, so that among equal ways the one that is drawn is the one that is told."""
        if self._near is None or self._near.regions[0] != landing:
            found = self._result.landing(landing)
            via_road = np.full(self._puzzle.region_count, -1, np.int32)
            via_road[found.regions] = found.via_road
            self._near = _Tree(found.regions, via_road)
        return self._near

    def _at_any_distance(self, landing: int, job: Job) -> _Tree:
        if self._whole is None or self._whole.regions[0] != landing:
            job.begin(tr("Looking beyond the range"))
            roads = self._all_roads = self._all_roads or Adjacency.of(replace(self._puzzle, range=MAX_LENGTH), job)
            regions, room = self._puzzle.region_count, len(roads.arc_regions) + 2
            via_road, settled = np.full((2, regions), -1, np.int32)
            count = settle_all.prepare(job, regions + room)(
                roads.first_arc, roads.arc_regions, roads.arc_lengths, roads.arc_roads, landing,
                np.full(regions, FAR, np.int64), via_road, settled,
                np.empty(room, np.int64), np.empty(room, np.int32), job.signals,
            )  # fmt: skip
            self._whole = _Tree(settled[:count], via_road)
        return self._whole
