"""The road network arranged for searching, and the memory that one thread searches it with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.search.network.dijkstra_kernels import list_arcs

MAX_BUCKETS = 1024
"""Up to this range, in the roads' own unit, stepping over empty buckets is cheaper than keeping a heap."""


@dataclass(frozen=True, eq=False)
class Roads:
    """`reach`, `longest` and the arcs' lengths are in multiples of `unit` millionths."""

    items: I64
    unit: int
    reach: int
    longest: int
    first_arc: I32
    arc_regions: I32
    arc_lengths: I64
    arc_roads: I32

    @classmethod
    def of(cls, puzzle: DropPuzzle, job: Job) -> Self:
        first_arc = np.zeros(puzzle.region_count + 2, np.int32)
        regions, roads = np.empty((2, 2 * puzzle.road_count), np.int32)
        lengths = np.empty(2 * puzzle.road_count, np.int64)
        run = list_arcs.prepare(job, puzzle.region_count + 2 * puzzle.road_count)
        unit = run(puzzle.ends.reshape(-1), puzzle.lengths, puzzle.range, first_arc, regions, lengths, roads)
        arcs = first_arc[-1]
        longest = int(lengths[:arcs].max(initial=0))
        return cls(
            puzzle.items, unit, puzzle.range // unit, longest, first_arc, regions[:arcs], lengths[:arcs], roads[:arcs]
        )


class Searcher:
    """After a run, `settled`, `settled_distances` and `via_arc` describe its last search."""

    def __init__(self, roads: Roads, add_up_yields: Callable[..., int], job: Job) -> None:
        self._roads = roads
        self._add_up_yields = add_up_yields
        self._job = job
        regions, room = len(roads.items), len(roads.arc_regions) + 2
        self.via_arc = np.empty(regions, np.int32)
        self.settled = np.empty(regions, np.int32)
        self.settled_distances = np.empty(regions, np.int64)
        self._distances = np.full(regions, roads.reach + 1, np.int64)
        self._buckets = np.zeros(roads.reach + 1 if roads.reach < MAX_BUCKETS else 0, np.int32)
        self._links = np.empty(room, np.int64)
        self._entries = np.empty(room, np.int32)

    def run(self, first: int, stop: int, totals: I64) -> int:
        roads = self._roads
        return self._add_up_yields(
            roads.first_arc, roads.arc_regions, roads.arc_lengths, roads.items, roads.reach, roads.longest,
            first, stop, totals, self._distances, self.via_arc, self.settled, self.settled_distances,
            self._buckets, self._links, self._entries, self._job.signals,
        )  # fmt: skip
