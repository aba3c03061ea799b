"""Paints a lesson's pseudocode. The current line has an arrowhead, bold type and a tint."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from lootpath.core.lessons.lesson import Line
from lootpath.gui.results.lesson.text import write
from lootpath.gui.widgets.theme import theme

_LINE, _PADDING, _GUTTER, _INDENT = 16, 5, 20, 14


def pseudocode_height(lines: Sequence[Line]) -> int:
    return len(lines) * _LINE + 2 * _PADDING


def paint_pseudocode(painter: QPainter, rect: QRectF, lines: Sequence[Line], current: int) -> None:
    colours = theme()
    painter.setPen(QPen(colours.border, 1))
    painter.setBrush(colours.surface)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
    for index, line in enumerate(lines):
        area = QRectF(rect.left() + 1, rect.top() + _PADDING + index * _LINE, rect.width() - 2, _LINE)
        if index == current:
            painter.fillRect(area, colours.accent_soft)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.accent)
            tip = QPointF(area.left() + 14, area.center().y())
            painter.drawPolygon(QPolygonF([tip, tip - QPointF(8, 4.5), tip - QPointF(8, -4.5)]))
        room = area.adjusted(_GUTTER + line.depth * _INDENT, 0, -4, 0)
        write(painter, room, line.text, colours.text, bold=index == current)
