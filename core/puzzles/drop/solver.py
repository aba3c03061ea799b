"""The drop's answer: the best of every landing's yield, and for any one landing the regions in its range."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lootpath.core.base.arrays import I32, I64, frozen
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import guarded
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.yields import yield_by_region
from lootpath.core.puzzles.solving import Result, Rows, yes_or_no
from lootpath.core.search.arcs import Adjacency
from lootpath.core.search.dijkstra import Searcher, settle_in_range


@dataclass(frozen=True, eq=False)
class Landing:
    """The shortest-path tree of the regions in range. The three arrays are aligned, and start with `region` itself."""

    region: int
    regions: I32
    """In the order settled, so nearest first."""
    distances: I64
    via_road: I32
    """The last road of a shortest way there, or -1."""


@dataclass(frozen=True, eq=False)
class DropResult(Result):
    puzzle: DropPuzzle
    answer: int
    best: tuple[int, ...]
    totals: I64
    roads: Adjacency = field(repr=False)

    def landing(self, region: int) -> Landing:
        """The regions in range of a landing. It takes one search, and never waits for a kernel to be compiled."""
        if not 0 <= region < len(self.totals):
            raise IndexError(region)
        return self._best_landing if region == self.best[0] else self._search(region)

    @cached_property
    def _best_landing(self) -> Landing:
        """The first best landing, cached because the overlay, the panel and the explanations all ask for it."""
        return self._search(self.best[0])

    def _search(self, region: int) -> Landing:
        searcher = Searcher(self.roads, settle_in_range.at_hand(), Job())
        count = searcher.run(region)
        regions = searcher.settled[:count].copy()
        via_road = np.full(count, -1, np.int32)
        via_road[1:] = self.roads.arc_roads[searcher.via_arc[regions[1:]]]
        return Landing(region, regions, searcher.settled_distances[:count] * self.roads.unit, via_road)

    def headline(self) -> str:
        return trn(
            "1 item from the best landing", "{answer} items from the best landing", self.answer, answer=self.answer
        )

    def to_json(self, job: Job, paths: bool = True) -> dict[str, object]:
        names = self.puzzle.names
        return {
            "kind": "drop",
            "answer": self.answer,
            "best": [names[region] for region in self.best],
            "totals": dict(zip(names, self.totals.tolist(), strict=True)),
        }


def result_rows(result: DropResult, job: Job) -> Rows:
    yield tr("region"), tr("items"), tr("yield"), tr("best")
    puzzle = result.puzzle
    for name, items, total in zip(puzzle.names, puzzle.items.tolist(), result.totals.tolist(), strict=True):
        yield guarded(name), items, total, yes_or_no(total == result.answer)


def solve_drop(puzzle: DropPuzzle, job: Job) -> DropResult:
    if not puzzle.region_count:
        raise LootpathError(tr("This drop has no regions yet. Add at least one region."))
    job.begin(tr("Trying every landing"), puzzle.region_count)
    roads = Adjacency.of(puzzle, job, puzzle.region_count)
    totals = yield_by_region(roads, job)
    # `landing` never waits for its kernel, so a network that needs it compiled gets it now.
    settle_in_range.prepare(job, puzzle.region_count * roads.size)
    answer = int(totals.max())
    return DropResult(puzzle, answer, tuple(np.flatnonzero(totals == answer).tolist()), frozen(totals, np.int64), roads)
