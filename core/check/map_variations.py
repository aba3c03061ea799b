"""The small changes that suit any map."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import paint
from lootpath.core.model.map.map_shape import flip_horizontally, flip_vertically, rotate_right, splice_lines
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL

MapChange = tuple[str, str, MapPuzzle, tuple[Cell, ...]]
"""A family, the change in words, the changed map, and the cells of the old one that it concerns."""
FEW = 8
"""Up to so many things of a sort are each changed alone."""


def cells_of(puzzle: MapPuzzle, tile: int) -> list[Cell]:
    return [(row, column) for row, column in np.argwhere(puzzle.tiles == tile).tolist()]


def cleared(puzzle: MapPuzzle, cell: Cell) -> MapPuzzle:
    return paint(puzzle, [Box(*cell)], FLOOR)


def turned_over(puzzle: MapPuzzle) -> Iterator[MapChange]:
    yield "mirror", tr("when mirrored left to right"), flip_horizontally(puzzle), ()
    yield "mirror", tr("when mirrored top to bottom"), flip_vertically(puzzle), ()
    yield "transpose", tr("when rows and columns are swapped"), flip_horizontally(rotate_right(puzzle)), ()


def resized(puzzle: MapPuzzle) -> Iterator[MapChange]:
    height, width = puzzle.height, puzzle.width
    for change, axis, index, removed in (
        (tr("without the last row"), 0, height - 1, 1),
        (tr("without the last column"), 1, width - 1, 1),
        (tr("with one more row of floor at the bottom"), 0, height, 0),
        (tr("with one more column of floor on the right"), 1, width, 0),
        (tr("with one more row of floor at the top"), 0, 0, 0),
        (tr("with one more column of floor on the left"), 1, 0, 0),
    ):
        changed = splice_lines(puzzle, axis, index, removed, 1 - removed)
        if len(changed.marker_cells) == len(puzzle.marker_cells):
            yield "size", change, changed, ()


def fewer_walls(puzzle: MapPuzzle) -> Iterator[MapChange]:
    walls = cells_of(puzzle, WALL)
    for row, column in walls if len(walls) <= FEW else ():
        change = tr("without the wall at row {row}, column {column}", row=row, column=column)
        yield "wall", change, cleared(puzzle, (row, column)), ((row, column),)
    if len(walls) > 1:
        bare = np.where(puzzle.tiles == WALL, np.uint8(FLOOR), puzzle.tiles)
        yield "wall", tr("without any walls"), replace(puzzle, tiles=bare), ()
