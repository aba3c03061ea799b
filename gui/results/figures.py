"""Stacks figures under their titles, in the result panel and in exports."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from lootpath.gui.canvas.scene import saved
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.theme import theme

_TITLE, _GAP = 22, 8


def figures_height(figures: Sequence[Figure], width: float) -> float:
    return sum(_TITLE + figure.height(width) + _GAP for figure in figures)


def paint_figures(painter: QPainter, rect: QRectF, figures: Sequence[Figure], time: float | None) -> None:
    top, font = rect.top(), QFont()
    font.setPixelSize(11)
    for figure in figures:
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(theme().muted)
            painter.drawText(
                QRectF(rect.left(), top, rect.width(), _TITLE), Qt.AlignmentFlag.AlignVCenter, figure.title.upper()
            )
            font.setBold(False)
            painter.setFont(font)
            figure.paint(painter, QRectF(rect.left(), top + _TITLE, rect.width(), figure.height(rect.width())), time)
        top += figures_height([figure], rect.width())


class FigureStack(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures: Sequence[Figure] = ()
        self._time: float | None = None

    def show_figures(self, figures: Sequence[Figure], time: float | None) -> None:
        if figures != self.figures or time != self._time:
            self.figures, self._time = figures, time
            self.setAccessibleName(", ".join(figure.title for figure in figures))
            self._fit_height()
            self.update()

    def _fit_height(self) -> None:
        self.setFixedHeight(round(figures_height(self.figures, self.width())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_figures(painter, QRectF(self.rect()), self.figures, self._time)
