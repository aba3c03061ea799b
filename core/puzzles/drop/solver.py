"""The drop's answer: a search from every region, cut off at the range. Large networks share them among threads."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lootpath.core.base.arrays import I32, I64, frozen
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import guarded
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.solving import Result, Rows, yes_or_no
from lootpath.core.search.dijkstra import UNKNOWN, Adjacency, Searcher, add_up_yields

BATCHES = 128
MIN_BATCH = 64
REGIONS_PER_THREAD = 500
MAX_THREADS = 8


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
        searcher = Searcher(self.roads, add_up_yields.at_hand(), Job())
        count = searcher.run(region, region + 1, np.full_like(self.totals, UNKNOWN))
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
    roads = Adjacency.of(puzzle, job)
    totals = _yield_by_region(roads, job)
    answer = int(totals.max())
    return DropResult(puzzle, answer, tuple(np.flatnonzero(totals == answer).tolist()), frozen(totals, np.int64), roads)


def _yield_by_region(roads: Adjacency, job: Job) -> I64:
    regions = len(roads.items)
    totals = np.full(regions, UNKNOWN, np.int64)
    kernel = add_up_yields.prepare(job, regions * (regions + len(roads.arc_regions)))
    batch = max(MIN_BATCH, regions // BATCHES)

    def work(firsts: Iterator[int]) -> None:
        searcher = Searcher(roads, kernel, job)
        for first in firsts:
            job.report(first)
            searcher.run(first, min(first + batch, regions), totals)

    firsts = iter(range(0, regions, batch))
    threads = min(regions // REGIONS_PER_THREAD, _processors(), MAX_THREADS)
    if threads <= 1:
        work(firsts)
        return totals

    with ThreadPoolExecutor(threads, "drop") as pool:
        try:
            list(pool.map(work, [firsts] * threads))
        except KeyboardInterrupt:
            # Otherwise leaving the pool would wait for all the remaining searches.
            job.cancel()
            raise
    return totals


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
