"""What a route has to do, on a graph of the points of interest."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Indices, Mask, first_places
from lootpath.core.base.job import Job
from lootpath.core.model.map.tiles import GIVES, NEEDS, has_arrows, single_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import PRIZE_MARK
from lootpath.core.search.keys import point_graph
from lootpath.core.search.keys.point_graph import PointGraph, RouteQuery, build_point_graph

_MOST_FLOODED_LINKS = 300_000
"""On a larger graph, no key is tried for whether the prizes can be had without it."""
_STEP_BITS = 25
"""Enough for the longest link on the largest map."""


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
    def of(cls, board: Board, tiles: U8, query: RouteQuery, walk: I32, job: Job) -> Self:
        """`walk` is the cells of a route that does it. May raise `OverBudget`."""
        graph = build_point_graph(board, tiles, query, point_graph.MAX_NODES, job, whole=False)
        if not graph.is_whole:
            graph = _with_links_of(walk, graph, job)
        gives, needs = GIVES[graph.tiles].astype(np.int64), NEEDS[graph.tiles].astype(np.int64)
        return cls(graph, gives, needs, query.wanted_keys, job)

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
    def _prizes_behind(self) -> dict[int, int]:
        """For each key that has a door, how many prizes are out of reach without it."""
        keys = single_bits(int(np.bitwise_or.reduce(self.needs)))
        behind = dict.fromkeys(keys, 0)
        for key in keys if self.graph.is_whole and len(self.graph.link_nodes) <= _MOST_FLOODED_LINKS else ():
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
        firsts = nodes[first_places(nodes)]
        return np.asarray(firsts[self.documents[firsts] | (self.gives[firsts] != 0)], np.int32)


def linked(count: int, tails: Indices, heads: Indices, steps: I32) -> tuple[I32, I32, I32]:
    """Links between so many nodes as a `PointGraph` has them. Of several between two nodes, the shortest is kept."""
    # Sorting numbers is many times as quick as sorting their places, so each link is packed into one.
    packed = np.sort((tails.astype(np.int64) * count + heads) << _STEP_BITS | steps)
    packed = packed[np.diff(packed >> _STEP_BITS, prepend=-1) != 0]
    tails, heads = np.divmod(packed >> _STEP_BITS, count)
    first_link = np.searchsorted(tails, np.arange(count + 1)).astype(np.int32)
    return first_link, heads.astype(np.int32), (packed % (1 << _STEP_BITS)).astype(np.int32)


def _with_links_of(walk: I32, graph: PointGraph, job: Job) -> PointGraph:
    """The graph with a link for each part of the walk from one node to the next, so that it is in one piece."""
    start, is_node = graph.starts[0], np.zeros(graph.board.size, np.bool_)
    is_node[np.delete(graph.cells, start)] = True
    seconds = np.concatenate(
        [[0], *(np.flatnonzero(is_node[walk[part]]) + part.start for part in job.pieces(len(walk)))]
    )
    nodes = np.concatenate([[start], np.searchsorted(graph.cells, walk[seconds[1:]])])
    tails, heads = np.concatenate([graph.link_origins, nodes[:-1]]), np.concatenate([graph.link_nodes, nodes[1:]])
    steps = np.concatenate([graph.link_steps, np.diff(seconds)], dtype=np.int32)
    if not has_arrows(graph.ground):
        back = tails != start
        tails, heads = np.concatenate([tails, heads[back]]), np.concatenate([heads, tails[back]])
        steps = np.concatenate([steps, steps[back]])
    first_link, link_nodes, link_steps = linked(len(graph.cells), tails, heads, steps)
    return replace(graph, first_link=first_link, link_nodes=link_nodes, link_steps=link_steps)
