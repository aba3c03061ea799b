"""The search from one landing, laid out in time: by the range used so far, or by the regions settled so far."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, Indices
from lootpath.core.puzzles.drop.solver import DropResult, Landing


@dataclass(frozen=True, eq=False)
class Spread:
    """Every way out of a region in range, in the order in which those are settled. Loops lead nowhere and are left out.

    The arrays from `roads` on are aligned, with an entry for each way out.
    """

    landing: Landing
    gathered: I64
    """The items of the first so many regions settled, from none to all."""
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
