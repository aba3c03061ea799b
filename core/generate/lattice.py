"""A random spanning tree over sites in rows, which is the plan of a maze, of a building and of a road network."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.kernels import MODULUS, UNSEEN, grow_tree
from lootpath.core.generate.rng import Dice


@dataclass(frozen=True, eq=False)
class Lattice:
    """Sites are numbered row by row, and the last row may be short."""

    columns: int
    parents: I32
    order: I32
    """From the root on. The sites up to any point in it are connected."""

    @classmethod
    def grown(cls, count: int, columns: int, root: int, branching: int, dice: Dice, job: Job) -> Self:
        """With a `branching` of 0 the tree winds in long passages, and with 100 it spreads evenly from the root."""
        job.begin(tr("Laying out the puzzle"), count)
        parents, order = np.full(count, UNSEEN, np.int32), np.empty(count, np.int32)
        grow = grow_tree.prepare(job, 8 * count)
        grow(columns, root, branching, dice.number(1, MODULUS - 1), parents, order, np.empty_like(order), job.signals)
        return cls(columns, parents, order)

    def links(self) -> I32:
        """The tree's pairs of sites, the lower one first."""
        children = self.order[1:]
        parents = self.parents[children]
        return np.column_stack([np.minimum(children, parents), np.maximum(children, parents)])

    def spare_links(self, down: int, right: int) -> I32:
        """The pairs of sites that are so far apart and not linked by the tree, the lower one first."""
        step = down * self.columns + right
        first = np.arange(max(0, len(self.parents) - step), dtype=np.int32)
        column, second = first % self.columns + right, first + step
        spare = (column >= 0) & (column < self.columns)
        spare &= (self.parents[first] != second) & (self.parents[second] != first)
        return np.column_stack([first[spare], second[spare]])
