"""A legend of the looks that regions have in a view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from lootpath.gui.network_editor.paint.labels import font
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.theme import theme

_INDENT, _GAP = 22, 5


@dataclass(frozen=True)
class LookLegend(Figure):
    title: str
    entries: Sequence[tuple[Callable[[], RegionLook], str]]
    """A look is asked for when it is painted, so that it follows the theme."""

    def _heights(self, width: float) -> list[float]:
        room, metrics = QRectF(0, 0, max(width - _INDENT, 60), 1000), QFontMetricsF(font(11))
        return [metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() + _GAP for _, text in self.entries]

    def height(self, width: float) -> float:
        return sum(self._heights(width))

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        top = rect.top()
        for (make_look, text), height in zip(self.entries, self._heights(rect.width()), strict=True):
            look = make_look()
            painter.setPen(QPen(look.rim, 1.5))
            painter.setBrush(look.fill)
            painter.drawEllipse(QPointF(rect.left() + 7, top + 7), 6, 6)
            painter.setPen(theme().text)
            area = QRectF(rect.left() + _INDENT, top, rect.width() - _INDENT, height)
            painter.drawText(area, Qt.TextFlag.TextWordWrap, text)
            top += height
