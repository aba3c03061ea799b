"""Draws what an explanation speaks of: an area, rings on things, and arrows to what each is waiting for."""

import cmath

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from lootpath.core.explain import Explanation
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.cell_layer import level_for, paint_codes
from lootpath.gui.map_editor.paint.geometry import marker_rect
from lootpath.gui.widgets.theme import theme, with_alpha

_MOST_MARKS = 60


def _point(spot: complex) -> QPointF:
    return QPointF(spot.real, spot.imag)


def _paint_arrow(painter: QPainter, view: View, start: Cell, end: Cell) -> None:
    """It bows to one side, so that the arrows of a cycle do not lie on each other."""
    rects = marker_rect(view, *start), marker_rect(view, *end)
    tail, head = (complex(rect.center().x(), rect.center().y()) for rect in rects)
    if tail == head:
        return
    bend, clear = (tail + head) / 2 + (head - tail) * 0.22j, min(rects[0].width() * 0.6, abs(head - tail) * 0.3)
    heading = cmath.rect(1, cmath.phase(head - bend))
    tail, head = tail + cmath.rect(clear, cmath.phase(bend - tail)), head - heading * clear
    path = QPainterPath(_point(tail))
    path.quadTo(_point(bend), _point(head - heading * 5))
    painter.strokePath(path, art.round_pen(theme().floor, 5))
    painter.strokePath(path, art.round_pen(theme().text, 2))
    painter.setPen(QPen(theme().floor, 1))
    painter.setBrush(theme().text)
    painter.drawPolygon(QPolygonF([_point(head + heading * corner) for corner in (1, -11 + 6j, -11 - 6j)]))


def paint_area(painter: QPainter, view: View, explanation: Explanation) -> None:
    if explanation.area is not None:
        level = level_for(view, 1)
        sampled = explanation.area[:: 1 << level, :: 1 << level].view(np.uint8)
        paint_codes(painter, view, sampled, level, [0, with_alpha(theme().bad, 0.22).rgba()])


def paint_marks(painter: QPainter, view: View, puzzle: MapPuzzle, explanation: Explanation) -> None:
    players = [player.at for player in puzzle.players if player.id in explanation.players]
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for cell in dict.fromkeys([*explanation.cells[:_MOST_MARKS], *players]):
        for pen in (QPen(theme().floor, 5), QPen(theme().text, 2)):
            painter.setPen(pen)
            painter.drawRoundedRect(marker_rect(view, *cell).adjusted(-2, -2, 2, 2), 7, 7)
    for start, end in explanation.links[:_MOST_MARKS]:
        _paint_arrow(painter, view, start, end)
