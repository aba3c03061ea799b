"""Two lower bounds on the rest of a walk. Each solves an easier puzzle, and they are strong on different maps.

The table pretends that all but a few items are held already, and is exact for that puzzle, doors included. That puzzle
has no use for the dead ends that lead only to the other items, so the search adds those on top.

The tree opens every door but covers every required item: a walk through them is a spanning tree with an edge in and an
edge out. It also has two edges at each item, so a toll on an item's edges, paid back twice, changes no walk's length
but does change the cheapest tree's (Held and Karp's bound). The search tunes the tolls as it goes.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.search.keys.bound_kernels import FAR, FINE, NO_GOAL, fill_table
from lootpath.core.search.keys.key_graph import KeyGraph


@dataclass(frozen=True, eq=False)
class Table:
    """The steps to finish from each node, for each subset of the `pattern` that may be missing."""

    pattern: I64
    """Item bits. The n-th of them is bit n of a row's number."""
    gives: I64
    """For each node, the bit of a row's number that it clears."""
    steps: I32

    @classmethod
    def of_no_items(cls, graph: KeyGraph, job: Job) -> Self:
        nothing = np.zeros(len(graph.cells), np.int64)
        steps = np.empty(len(graph.cells), np.int32)
        _fill(graph, nothing, nothing, 0, graph.goal, 0, steps, job)
        return cls(nothing[:0], nothing, steps)

    @property
    def items(self) -> int:
        return int(self.pattern.sum())

    def with_item(self, graph: KeyGraph, item: int, job: Job) -> "Table":
        """Twice the rows. The old ones stand, as those in which the new item is held."""
        pattern = np.append(self.pattern, item)
        row_bits = 1 << np.arange(len(pattern))
        gives, needs = ((each[:, None] & pattern != 0) @ row_bits for each in (graph.gives, graph.needs))
        steps = np.empty(2 * len(self.steps), np.int32)
        for piece in job.pieces(len(self.steps), 1 << 22):
            steps[piece] = self.steps[piece]
        wanted = int(row_bits[pattern & graph.wanted != 0].sum())
        _fill(graph, gives, needs, wanted, graph.goal, int(row_bits[-1]), steps, job)
        return Table(pattern, gives, steps)


@dataclass(frozen=True, eq=False)
class ItemDistances:
    """With every door open, in `FINE` parts of a step. An item is as near as its nearest copy."""

    between: I64
    to_item: I64
    """A row for each node."""
    to_end: I64

    @classmethod
    def none(cls) -> Self:
        return cls(*np.empty((3, 0), np.int64))

    @classmethod
    def of(cls, graph: KeyGraph, job: Job) -> Self:
        count = len(graph.cells)
        to_item = np.empty((count, graph.items), np.int64)
        copies = [graph.gives >> item & 1 for item in range(graph.items)]
        for item, gives in enumerate(copies):
            steps = np.zeros(2 * count, np.int32)
            _fill(graph, gives, np.zeros_like(gives), 1, NO_GOAL, 1, steps, job)
            to_item[:, item] = steps[count:]
        for start in graph.starts:
            links = slice(*graph.first_link[start : start + 2])
            onward = to_item[graph.link_nodes[links]] + graph.link_steps[links, None]
            to_item[start] = onward.min(axis=0, initial=FAR)
        between = np.array([to_item[gives == 1].min(axis=0, initial=FAR) for gives in copies])
        to_end = np.zeros(graph.items, np.int64) if graph.goal == NO_GOAL else to_item[graph.goal]
        return cls(between.reshape(-1) * FINE, to_item.reshape(-1) * FINE, to_end * FINE)


def _fill(
    graph: KeyGraph, gives: I64, needs: I64, wanted: int, goal: int, first_row: int, steps: I32, job: Job
) -> None:
    room = len(graph.link_nodes) + len(graph.cells) + 1
    fill_table.prepare(job, graph.size * max(1, first_row))(
        graph.first_link, graph.link_nodes, graph.link_steps, gives, needs, wanted, goal, first_row, steps,
        np.empty(room, np.int64), np.empty(room, np.int32), job.signals,
    )  # fmt: skip
