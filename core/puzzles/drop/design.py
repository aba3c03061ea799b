"""The data behind a drop's design views and replays: other ranges, all distances, and one search laid out in time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, Indices
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.network.lengths import MAX_LENGTH
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.solver import DropResult, Landing
from lootpath.core.search.arcs import CROWDED, Adjacency
from lootpath.core.search.dijkstra import Searcher, settle_in_range

MAX_TABLE_REGIONS = 300
MAX_CURVE_WORK = 100_000_000
"""In regions and roads visited, by the searches from all regions together."""
NO_WAY = -1


@dataclass(frozen=True, eq=False)
class RangeCurve:
    """The answer is `yields[i]` from `ranges[i]` up to the next of the ranges. Both rise, and the ranges start at 0."""

    ranges: I64
    yields: I64
    landings: I64
    """For each step, the first region that yields so much at that range."""
    horizon: int
    """Nothing is known of longer ranges than this."""

    def step_at(self, reach: int) -> int:
        return int(np.searchsorted(self.ranges, reach, "right")) - 1


def _searches(puzzle: DropPuzzle, reach: int, job: Job) -> Iterator[tuple[I32, I64]]:
    """From each region in turn, the regions within `reach` and their distances, nearest first."""
    count = puzzle.region_count
    roads = Adjacency.of(replace(puzzle, range=reach), job, count).trimmed(job)
    searcher = Searcher(roads, settle_in_range.prepare(job, count * roads.size), job)
    for source in range(count):
        job.report(source)
        found = searcher.run(source)
        yield searcher.settled[:found], searcher.settled_distances[:found] * roads.unit


def distance_table(puzzle: DropPuzzle, job: Job) -> I64:
    """The shortest distance between every two regions, whatever the range, or `NO_WAY`."""
    count = puzzle.region_count
    if count > MAX_TABLE_REGIONS:
        message = tr(
            "The distance table is made for up to {most:,} regions, and this drop has {count:,}.",
            most=MAX_TABLE_REGIONS,
            count=count,
        )
        raise LootpathError(message)
    job.begin(tr("Measuring every distance"), count)
    table = np.full((count, count), NO_WAY, np.int64)
    for row, (regions, distances) in zip(table, _searches(puzzle, count * MAX_LENGTH, job), strict=True):
        row[regions] = distances
    return table


def best_by_range(puzzle: DropPuzzle, job: Job) -> RangeCurve:
    """The answer at every range if that is affordable, else up to twice the puzzle's range, else up to that range."""
    horizons = [min(MAX_LENGTH, 2 * puzzle.range), puzzle.range]
    if puzzle.region_count * (puzzle.region_count + 2 * puzzle.road_count) <= MAX_CURVE_WORK:
        horizons = [MAX_LENGTH]
    elif puzzle.road_count and horizons[0] < (usual_road := int(np.median(puzzle.lengths))):
        horizons.insert(0, usual_road)
    for horizon in horizons:
        if curve := _curve(puzzle, horizon, job):
            return curve
    message = tr(
        "Best yield against range may visit {most:,} regions and roads, and this drop needs more. "
        "A shorter range or a smaller network would fit.",
        most=MAX_CURVE_WORK,
    )
    raise LootpathError(message)


def _curve(puzzle: DropPuzzle, horizon: int, job: Job) -> RangeCurve | None:
    """The curve up to `horizon`, or None past the budget. Only the best yield so far at each range is kept."""
    job.begin(tr("Trying every range"), puzzle.region_count)
    visits = 1 + np.bincount(puzzle.ends[puzzle.lengths <= horizon].ravel(), minlength=puzzle.region_count)
    ranges, yields, landings = np.zeros((3, 1), np.int64)
    work = 0
    for source, (regions, distances) in enumerate(_searches(puzzle, horizon, job)):
        # From a crowded region a search follows at most one road to each region in range.
        work += int(np.minimum(visits[regions], 1 + max(CROWDED, len(regions))).sum())
        if work > MAX_CURVE_WORK:
            return None
        gathered = puzzle.items[regions].cumsum()
        better = gathered > yields[ranges.searchsorted(distances, "right") - 1]
        if better.any():
            ranges, yields = np.r_[ranges, distances[better]], np.r_[yields, gathered[better]]
            landings = np.r_[landings, np.full(np.count_nonzero(better), source)]
            order = np.lexsort((-yields, ranges))
            steps = order[np.diff(np.maximum.accumulate(yields[order]), prepend=-1) > 0]
            ranges, yields, landings = ranges[steps], yields[steps], landings[steps]
    return RangeCurve(ranges, yields, landings, horizon)


@dataclass(frozen=True, eq=False)
class Spread:
    """Every way out of a region in range, in the order in which those are settled. Loops lead nowhere and are left out.

    The arrays from `roads` on are aligned, with an entry for each way out.
    """

    landing: Landing
    gathered: I64
    """Entry n is the total of the items in the first n regions settled."""
    turn_by_region: I64
    """How many regions are settled before it. For one out of range, all that ever are."""
    roads: Indices
    backwards: Indices
    """1 where the way leads from the road's second end to its first, else 0."""
    targets: I32
    turns: I64
    starts: I64
    """The distance of the region that the way leaves."""
    lengths: I64

    @classmethod
    def of(cls, result: DropResult, region: int) -> Self:
        puzzle, landing = result.puzzle, result.landing(region)
        count = len(landing.regions)
        turn_by_region = np.full(puzzle.region_count, count, np.int64)
        turn_by_region[landing.regions] = np.arange(count)
        turns = turn_by_region[puzzle.ends]
        roads, backwards = np.nonzero((turns < count) & (puzzle.ends[:, :1] != puzzle.ends[:, 1:]))
        order = np.argsort(turns[roads, backwards], kind="stable")
        roads, backwards = roads[order], backwards[order]
        turns = turns[roads, backwards]
        gathered = np.r_[0, puzzle.items[landing.regions].cumsum()]
        targets, starts = puzzle.ends[roads, 1 - backwards], landing.distances[turns]
        return cls(landing, gathered, turn_by_region, roads, backwards, targets, turns, starts, puzzle.lengths[roads])

    def count_within(self, reach: int) -> int:
        return int(self.landing.distances.searchsorted(reach, "right"))


@dataclass(frozen=True, eq=False)
class Guesses:
    """The tentative distances of Dijkstra's search. One holds from `since` regions settled up to `until`, inclusive."""

    regions: I32
    distances: I64
    roads: Indices
    since: I64
    until: I64

    @classmethod
    def of(cls, spread: Spread) -> Self:
        ways = np.flatnonzero(spread.turn_by_region[spread.targets] > spread.turns)
        offers = spread.starts + spread.lengths
        ways = ways[np.lexsort((offers[ways], spread.targets[ways]))]
        # With a region's offers from best to worst, one ever counted only if it came before all the better ones.
        earliness = spread.targets[ways].astype(np.int64) * len(spread.gathered) - spread.turns[ways]
        ways = ways[np.diff(np.maximum.accumulate(earliness), prepend=-len(spread.gathered)) > 0]
        regions, turns = spread.targets[ways], spread.turns[ways]
        is_final = np.diff(regions, prepend=-1) != 0
        until = np.where(is_final, spread.turn_by_region[regions], np.roll(turns, 1))
        return cls(regions, offers[ways], spread.roads[ways], turns + 1, until)

    def held_after(self, settled: int) -> Indices:
        return np.flatnonzero((self.since <= settled) & (settled <= self.until))
