"""Painting arrows along a drag, and turning them with a map."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from lootpath.core.base.arrays import U8
from lootpath.core.model.map.areas import Box, line_cells
from lootpath.core.model.map.map_edits import with_tiles
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import ARROW_CODES, Move, has_arrows


def clockwise(move: Move) -> Move:
    return Move((move.value[1], -move.value[0]))


def heading(start: Cell, end: Cell, otherwise: Move) -> Move:
    """The way that a drag mostly goes, or `otherwise` if it goes nowhere."""
    rows, columns = end[0] - start[0], end[1] - start[1]
    if abs(rows) > abs(columns):
        return Move.DOWN if rows > 0 else Move.UP
    return Move.RIGHT if columns > 0 else Move.LEFT if columns else otherwise


def paint_line(puzzle: MapPuzzle, start: Cell, end: Cell, size: int, otherwise: Move) -> tuple[MapPuzzle, Move]:
    """A line of arrows, and the way that its last one points.

    In a thin line each points at the next, so that it can be walked. Those of a thick one all point the same way.
    """
    tiles, move = puzzle.tiles.copy(), heading(start, end, otherwise)
    for cell, following in pairwise([*line_cells(start, end), end]):
        if size == 1:
            move = heading(cell, following, move)
        tiles[Box.around(cell, size).slices] = ARROW_CODES[move]
    return with_tiles(puzzle, tiles), move


def turned(tiles: U8, destination: Callable[[Cell], Cell]) -> U8:
    """A writable copy, in which each arrow points as it does after the flip or turn that `destination` is."""
    if not has_arrows(tiles):
        return tiles.copy()
    codes = np.arange(256, dtype=np.uint8)
    for move, code in ARROW_CODES.items():
        codes[code] = ARROW_CODES[heading(destination((0, 0)), destination(move.value), move)]
    return np.ascontiguousarray(codes[tiles])
