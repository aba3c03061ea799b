"""Sets of cells for the drawing tools to act on. They may reach past the edge of the map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.model.map.puzzle import Cell


@dataclass(frozen=True)
class Box:
    top: int
    left: int
    height: int = 1
    width: int = 1

    @classmethod
    def spanning(cls, first: Cell, second: Cell) -> Self:
        (top, bottom), (left, right) = sorted((first[0], second[0])), sorted((first[1], second[1]))
        return cls(top, left, bottom - top + 1, right - left + 1)

    @classmethod
    def around(cls, cell: Cell, size: int) -> Self:
        return cls(cell[0] - (size - 1) // 2, cell[1] - (size - 1) // 2, size, size)

    @property
    def bottom(self) -> int:
        """The first row below the box."""
        return self.top + self.height

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def slices(self) -> tuple[slice, slice]:
        """For indexing a map. They never count from the far end, as a negative index would."""
        return slice(max(0, self.top), max(0, self.bottom)), slice(max(0, self.left), max(0, self.right))

    def __bool__(self) -> bool:
        return self.height > 0 and self.width > 0

    def __contains__(self, cell: Cell) -> bool:
        return self.top <= cell[0] < self.bottom and self.left <= cell[1] < self.right

    def __and__(self, other: "Box") -> "Box":
        top, left = max(self.top, other.top), max(self.left, other.left)
        height, width = min(self.bottom, other.bottom) - top, min(self.right, other.right) - left
        return Box(top, left, max(0, height), max(0, width))

    def grown(self, margin: int) -> "Box":
        return Box(self.top - margin, self.left - margin, self.height + 2 * margin, self.width + 2 * margin)


Area = Sequence[Box] | Mask
"""A set of cells: boxes for a stroke, which then costs only its own size, or a whole-map mask for a fill."""


def covers(area: Area, cell: Cell) -> bool:
    return bool(area[cell]) if isinstance(area, np.ndarray) else any(cell in box for box in area)


def write(tiles: U8, area: Area, tile: int) -> None:
    if isinstance(area, np.ndarray):
        np.copyto(tiles, np.uint8(tile), where=area)
    else:
        for box in area:
            tiles[box.slices] = tile


def line_cells(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells from one to the other, each sharing a side with the last, so that a painted floor can be walked."""
    (row, column), rows, columns = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    down = across = 0
    yield start
    while down < rows or across < columns:
        if (2 * across + 1) * rows < (2 * down + 1) * columns:
            column, across = column + (1 if end[1] > start[1] else -1), across + 1
        else:
            row, down = row + (1 if end[0] > start[0] else -1), down + 1
        yield row, column


def line(start: Cell, end: Cell, size: int = 1) -> list[Box]:
    return [Box.around(cell, size) for cell in line_cells(start, end)]


def outline(box: Box, thickness: int = 1) -> list[Box]:
    """The rim of a box, growing inwards."""
    if not (hole := box.grown(-thickness)):
        return [box]
    return [
        Box(box.top, box.left, thickness, box.width),
        Box(hole.bottom, box.left, thickness, box.width),
        Box(hole.top, box.left, hole.height, thickness),
        Box(hole.top, hole.right, hole.height, thickness),
    ]
