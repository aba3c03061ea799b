"""A random spanning tree over sites in rows, which is the plan of a maze, of a building and of a road network."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.rng import Dice
from lootpath.core.jit.kernel import CHECK_EVERY, cancelled, helper, kernel, report

UNSEEN = -1
MODULUS = 2**31 - 1
"""The modulus of the Lehmer generator in `grow_tree`. Its products fit 64 bits, so all runs agree."""


@dataclass(frozen=True, eq=False)
class Lattice:
    """Sites are numbered row by row, and the last row may be short."""

    columns: int
    parents: I32
    order: I32
    """The sites in the order in which they joined the tree. Those up to any point are connected."""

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


@helper
def _next_state(state: int) -> int:
    return state * 48271 % MODULUS


@helper
def _beside(site: int, side: int, columns: int, count: int) -> int:
    """The neighbouring site, or the site itself at the lattice's edge."""
    if side == 0:
        return site - columns if site >= columns else site
    if side == 1:
        return site + columns if site + columns < count else site
    if side == 2:
        return site - 1 if site % columns else site
    return site + 1 if (site + 1) % columns and site + 1 < count else site


@kernel
def grow_tree(
    columns: int, root: int, branching: int, state: int, parents: I32, order: I32, tips: I32, signals: I64
) -> None:
    """Span a lattice by growing from the newest tip, or from any tip `branching` times in a hundred.

    `parents` starts as `UNSEEN`. `order` receives the sites as they join, so a parent comes before its children.
    """
    count = len(parents)
    parents[root] = order[0] = tips[0] = root
    grown = live = 1
    while grown < count:
        state = _next_state(state)
        tip = live - 1
        if state % 100 < branching:
            state = _next_state(state)
            tip = state % live
        site = tips[tip]
        chosen = free = 0
        for side in range(4):
            other = _beside(site, side, columns, count)
            if parents[other] == UNSEEN:
                free += 1
                state = _next_state(state)
                if state % free == 0:
                    chosen = other
        if free == 0:
            live -= 1
            tips[tip] = tips[live]
            continue
        parents[chosen] = site
        order[grown] = tips[live] = chosen
        grown += 1
        live += 1
        if grown % CHECK_EVERY == 0:
            report(signals, grown)
            if cancelled(signals):
                return
