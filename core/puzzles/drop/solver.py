"""A bounded search from every region. The searches are independent, so large networks share them among threads."""

import os
from collections.abc import Iterator

import numpy as np

from lootpath.core.base.arrays import I64, frozen
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.result import DropResult
from lootpath.core.search.network.dijkstra import Roads, Searcher
from lootpath.core.search.network.dijkstra_kernels import UNKNOWN, add_up_yields

BATCHES = 128
MIN_BATCH = 64
REGIONS_PER_THREAD = 500
MAX_THREADS = 8


def solve_drop(puzzle: DropPuzzle, job: Job) -> DropResult:
    if not puzzle.region_count:
        raise LootpathError(tr("This drop has no regions yet. Add at least one region."))
    job.begin(tr("Trying every landing"), puzzle.region_count)
    roads = Roads.of(puzzle, job)
    totals = _yield_by_region(roads, job)
    answer = int(totals.max())
    return DropResult(puzzle, answer, tuple(np.flatnonzero(totals == answer).tolist()), frozen(totals, np.int64), roads)


def _yield_by_region(roads: Roads, job: Job) -> I64:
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

    from concurrent.futures import ThreadPoolExecutor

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
