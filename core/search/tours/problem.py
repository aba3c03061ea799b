"""What a route has to do, on a graph of the points of interest."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, Indices, Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.tiles import GIVES, NEEDS, has_arrows, single_bits
from lootpath.core.search.grid.tile_lookups import PRIZE_MARK
from lootpath.core.search.keys.point_graph import PointGraph

_MOST_FLOODED_LINKS = 300_000
"""On a larger graph, no key is tried for whether the prizes can be had without it."""


@dataclass(frozen=True, eq=False)
class TourProblem:
    """Walk from the start over every document and a copy of each `wanted` key. Keys last, and are bits."""

    graph: PointGraph
    gives: I64
    needs: I64
    """For each node, the key that lies there and the key that it takes to step there."""
    wanted: int
    job: Job

    @classmethod
    def of(cls, graph: PointGraph, wanted: int, job: Job) -> Self:
        return cls(graph, GIVES[graph.tiles].astype(np.int64), NEEDS[graph.tiles].astype(np.int64), wanted, job)

    @property
    def start(self) -> int:
        return self.graph.starts[0]

    @property
    def count(self) -> int:
        return len(self.gives)

    @cached_property
    def documents(self) -> Mask:
        return np.equal(self.graph.tiles, PRIZE_MARK)

    @cached_property
    def one_way(self) -> bool:
        """Whether a leg may be longer backwards."""
        return has_arrows(self.graph.ground)

    @cached_property
    def link_origins(self) -> I32:
        """For each link, the node that it leaves."""
        return np.repeat(np.arange(self.count, dtype=np.int32), np.diff(self.graph.first_link))

    @cached_property
    def _prizes_behind(self) -> dict[int, int]:
        """For each key that has a door, how many prizes are out of reach without it."""
        keys = single_bits(int(np.bitwise_or.reduce(self.needs)))
        behind = dict.fromkeys(keys, 0)
        for key in keys if len(self.graph.link_nodes) <= _MOST_FLOODED_LINKS else ():
            held, reached = self.graph.flooded(self.gives, self.needs, self.start, key, self.job)
            behind[key] = int(np.count_nonzero(self.documents & ~reached)) + (self.wanted & ~held).bit_count()
        return behind

    @property
    def door_keys(self) -> list[int]:
        """The keys that have doors, first those with most behind them."""
        return sorted(self._prizes_behind, key=self._prizes_behind.__getitem__, reverse=True)

    @property
    def required(self) -> int:
        """Keys that every route picks up."""
        return self.wanted | sum(key for key, prizes in self._prizes_behind.items() if prizes)

    def copies_of(self, keys: int) -> list[Indices]:
        """For each of these keys, the nodes that it lies on."""
        return [np.flatnonzero(self.gives == key) for key in single_bits(keys)]

    @cached_property
    def visits(self) -> list[Indices]:
        """For each document and required key, the nodes that it lies on."""
        return [*np.flatnonzero(self.documents)[:, None], *self.copies_of(self.required)]

    def stops_among(self, nodes: Indices) -> I32:
        """The documents and keys among the nodes of a walk, each where it is first passed."""
        firsts = nodes[np.sort(np.unique(nodes, return_index=True)[1])]
        return np.asarray(firsts[self.documents[firsts] | (self.gives[firsts] != 0)], np.int32)
