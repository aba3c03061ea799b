"""What a map needs on paper: outlines round its pale walls, and numbered rows and columns."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lootpath.core.base.arrays import Mask
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import WALL
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.canvas.qt_structs import draw_line_array
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.export.worksheets.strips import INK
from lootpath.gui.export.worksheets.text import TINY
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, ruler_step

RULER = 20


class GraphPaper(Overlay):
    """Lies under the result's overlay, if there is one."""

    def __init__(self, puzzle: MapPuzzle, result: Overlay | None) -> None:
        self._puzzle, self._result = puzzle, result

    def fits(self, puzzle: Puzzle) -> bool:
        return puzzle is self._puzzle

    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        if view.scale >= DETAIL_SCALE:
            walls = np.pad(self._puzzle.tiles == WALL, 1)
            _paint_edges(painter, view, walls, INK.muted, 1.1)
        if self._result:
            self._result.paint_under(painter, view)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        if self._result:
            self._result.paint_over(painter, view)


def _paint_edges(painter: QPainter, view: Viewport, cells: Mask, colour: QColor, width: float) -> None:
    """Draw the edges whose two sides differ. `cells` has a ring round the map."""
    painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap))
    for sides, along, across in ((cells, 1, 1j), (cells.T, 1j, 1)):
        lines, places = np.nonzero(np.diff(sides[:-1] != sides[1:], axis=1))
        ends = (places * along + lines * across) * view.scale + complex(view.x, view.y)
        if len(ends):
            draw_line_array(painter, ends.reshape(-1, 2).astype(np.complex128))


def paint_rulers(painter: QPainter, view: Viewport, puzzle: MapPuzzle, margin: float) -> None:
    """Count from 0, as the explanations do. `margin` is how many cells a route may stray outside the map."""
    painter.setFont(TINY.font)
    painter.setPen(TINY.colour)
    corner = view.to_screen(-margin, -margin)
    for column in range(0, puzzle.width, ruler_step(view.scale, TINY.width(str(puzzle.width)) + 5)):
        centre = view.to_screen(column + 0.5, 0).x()
        painter.drawText(QPointF(centre - TINY.width(str(column)) / 2, corner.y() - 5), str(column))
    for row in range(0, puzzle.height, ruler_step(view.scale, 12)):
        centre = view.to_screen(0, row + 0.5).y()
        painter.drawText(QPointF(corner.x() - 5 - TINY.width(str(row)), centre + 3), str(row))
