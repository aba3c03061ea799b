"""Badges for what is neither a yes nor a no. They are hollow, where a verdict's is solid."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import badge_rect
from lootpath.gui.widgets.theme import theme


def _draw_ring(painter: QPainter) -> None:
    painter.setPen(art.round_pen(theme().muted, 0.09))
    painter.setBrush(theme().floor)
    painter.drawEllipse(QPointF(0.5, 0.5), 0.41, 0.41)
    painter.setPen(art.round_pen(theme().text, 0.11))


def draw_dash(painter: QPainter) -> None:
    _draw_ring(painter)
    painter.drawLine(QPointF(0.32, 0.5), QPointF(0.68, 0.5))


def _draw_question_mark(painter: QPainter) -> None:
    _draw_ring(painter)
    hook = QPainterPath(QPointF(0.37, 0.38))
    hook.cubicTo(0.4, 0.18, 0.82, 0.3, 0.5, 0.53)
    painter.strokePath(hook, painter.pen())
    painter.drawPoint(QPointF(0.5, 0.72))


def paint_passed_over(painter: QPainter, view: Viewport, owner: QRectF) -> None:
    """For a prize or a door that the route leaves alone, though it is not out of reach."""
    art.stamp(painter, view, badge_rect(owner), draw_dash)


def paint_unproven(painter: QPainter, view: Viewport, owner: QRectF) -> None:
    art.stamp(painter, view, badge_rect(owner), _draw_question_mark)
