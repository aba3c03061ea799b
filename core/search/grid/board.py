"""A map as the kernels see it: flat, with a margin so that no step needs a bounds check."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from lootpath.core.base.arrays import I32, U8, Scalar
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.search.grid.walk import Walk

MARGIN = 2
"""The ring outside the map, and a wall around that."""

Spans = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Board:
    """Converts between `[row, column]` and the flat indices that kernels call cells."""

    height: int
    width: int

    @classmethod
    def of(cls, puzzle: MapPuzzle) -> Self:
        return cls(puzzle.height, puzzle.width)

    @property
    def stride(self) -> int:
        return self.width + 2 * MARGIN

    @property
    def size(self) -> int:
        return (self.height + 2 * MARGIN) * self.stride

    def index(self, cell: Cell) -> int:
        return int((cell[0] + MARGIN) * self.stride + cell[1] + MARGIN)

    def indices(self, cells: Iterable[Cell]) -> list[int]:
        first, stride = self.index((0, 0)), self.stride
        return [int(first + row * stride + column) for row, column in cells]

    def cell(self, index: int) -> Cell:
        return index // self.stride - MARGIN, index % self.stride - MARGIN

    def inside(self, flat: NDArray[Scalar]) -> NDArray[Scalar]:
        """A view of the map's own cells, in rows."""
        return flat.reshape(-1, self.stride)[MARGIN:-MARGIN, MARGIN:-MARGIN]

    def framed(self, margin: int) -> U8:
        """An array in which only the margin has been filled."""
        rows = np.empty((self.height + 2 * MARGIN, self.stride), np.uint8)
        rows[:MARGIN] = rows[-MARGIN:] = rows[:, :MARGIN] = rows[:, -MARGIN:] = margin
        return rows.reshape(-1)

    def ground(self, tiles: U8, open_ring: bool = False) -> U8:
        """The tiles inside a margin of walls, as a flat copy that a kernel may change."""
        ground = self.framed(WALL)
        self.inside(ground)[:] = tiles
        if open_ring:
            ground[self.ring()] = FLOOR
        return ground

    def ring(self) -> I32:
        """The cells just outside the map."""
        top = np.arange(self.index((-1, -1)), self.index((-1, self.width)) + 1, dtype=np.int32)
        left = np.arange(self.index((0, -1)), self.index((self.height, -1)), self.stride, dtype=np.int32)
        return np.concatenate([top, left, left + self.width + 1, top + (self.height + 1) * self.stride])

    def queue(self) -> I32:
        """Room for every cell. Memory that a search does not reach is never touched, and costs nothing."""
        return np.empty(self.size, np.int32)

    def cells_of(self, walk: Walk) -> I32:
        """The reverse of `walks`."""
        pool = walk.flat()
        return pool + pool // np.int32(walk.stride) * np.int32(2) + np.int32(self.stride + 1)

    def walks(self, cells: I32, spans: Sequence[Spans]) -> list[Walk]:
        """Walks over one pool of cells, renumbered for a margin of one."""
        pool = cells // np.int32(self.stride)
        pool *= -2
        pool += cells
        pool -= self.width + 3
        pool.flags.writeable = False
        return [Walk(pool, each, self.width + 2) for each in spans]
