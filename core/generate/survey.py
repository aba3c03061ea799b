"""Measuring the floor of a generated map, and picking cells of it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.generate.lattice import UNSEEN
from lootpath.core.generate.rng import Dice
from lootpath.core.jit.kernel import CHECK_EVERY, cancelled, kernel, report
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import FLOOR
from lootpath.core.search.grid.tile_lookups import neighbours

BLOCKED = -2


@dataclass(frozen=True, eq=False)
class Survey:
    """The floor that can be walked to from a cell without passing a door."""

    steps: I32
    """For the map and a margin of one cell. Negative where the walk does not get to."""
    order: I32
    """Flat indices into `steps`, nearest first."""

    @classmethod
    def of(cls, tiles: U8, source: Cell, job: Job) -> Self:
        job.begin(tr("Measuring the map"), tiles.size)
        steps = np.full((tiles.shape[0] + 2, tiles.shape[1] + 2), BLOCKED, np.int32)
        steps[1:-1, 1:-1][tiles == FLOOR] = UNSEEN
        order, stride = np.empty(tiles.size, np.int32), steps.shape[1]
        measure = measure_steps.prepare(job, 2 * tiles.size)
        count = measure(steps.reshape(-1), stride, (source[0] + 1) * stride + source[1] + 1, order, job.signals)
        return cls(steps, order[:count])

    def cell(self, rank: int) -> Cell:
        row, column = divmod(int(self.order[rank]), self.steps.shape[1])
        return row - 1, column - 1

    def distance(self, rank: int) -> int:
        return int(self.steps.flat[self.order[rank]])


def floor_cells(tiles: U8, count: int, dice: Dice) -> list[Cell]:
    """Up to `count` different floor cells, from all over the map."""
    floor = np.flatnonzero(tiles == FLOOR)
    return [divmod(cell, tiles.shape[1]) for cell in floor[dice.spaced(min(count, len(floor)), len(floor))].tolist()]


@kernel
def measure_steps(steps: I32, stride: int, source: int, order: I32, signals: I64) -> int:
    """Give each `UNSEEN` cell its distance from the source. Lists them in `order`, nearest first, and counts them."""
    steps[source] = 0
    order[0] = source
    head, tail = 0, 1
    while head < tail:
        cell = order[head]
        head += 1
        for other in neighbours(cell, stride):
            if steps[other] == UNSEEN:
                steps[other] = steps[cell] + 1
                order[tail] = other
                tail += 1
        if head % CHECK_EVERY == 0:
            report(signals, head)
            if cancelled(signals):
                break
    return tail
