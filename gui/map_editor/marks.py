"""Marks that help with editing and are no part of the picture: frames, and the link between a key and its doors."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.base.arrays import U8, Indices
from lootpath.core.model.map import tiles
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint.geometry import marker_rect, screen_rect, visible_cells
from lootpath.gui.widgets.theme import theme, with_alpha

_MOST_RINGS = 150


def paint_frame(painter: QPainter, view: View, box: Box, width: float = 2, tint: float = 0) -> None:
    rect = screen_rect(view, box) & view.rect.adjusted(-4, -4, 4, 4)
    if tint:
        painter.fillRect(rect, with_alpha(theme().accent, tint))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, pen_width in ((theme().floor, width + 2), (theme().accent, width)):
        painter.setPen(QPen(colour, pen_width))
        painter.drawRect(rect)


class Partners:
    """Rings the doors of the key under the pointer, or the keys of the door."""

    def __init__(self) -> None:
        self._found: tuple[U8, int, Indices] | None = None

    def paint(self, painter: QPainter, view: View, puzzle: MapPuzzle, cell: Cell) -> None:
        if not puzzle.contains(cell) or not (tiles.is_key(tile := int(puzzle.tiles[cell])) or tiles.is_door(tile)):
            return
        if not self._found or self._found[0] is not puzzle.tiles or self._found[1] != tile:
            self._found = puzzle.tiles, tile, np.flatnonzero(puzzle.tiles == ord(chr(tile).swapcase()))
        seen, found = visible_cells(view), self._found[2]
        first, last = np.searchsorted(found, [seen.top * puzzle.width, seen.bottom * puzzle.width])
        rows, columns = np.divmod(found[first:last][:: 1 + (last - first) // 100_000], puzzle.width)
        shown = np.flatnonzero((columns >= seen.left) & (columns < seen.right))
        colour = theme().key_colour(chr(tile))
        painter.setPen(QPen(colour, 2.5))
        painter.setBrush(with_alpha(colour, 0.18))
        for index in shown[:: 1 + len(shown) // _MOST_RINGS]:
            painter.drawRoundedRect(marker_rect(view, rows[index], columns[index]).adjusted(-3, -3, 3, 3), 6, 6)
