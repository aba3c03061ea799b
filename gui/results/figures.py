"""Stacks figures under their titles, and has the colour scale of every design view with its legends.

The scale runs from violet through teal to yellow with steadily rising lightness, like viridis, so that it reads the
same with any colour blindness and in grey. Its dark end is more vivid, so as not to pass for a wall.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.painting import BOLD, pixel_font, saved
from lootpath.gui.widgets.theme import blend, theme, with_alpha

_TITLE, _GAP = 22, 8
_STOPS = tuple(QColor(stop) for stop in ("#7440c4", "#3f7fd8", "#25aaa5", "#7ad36b", "#fde725"))
_LINE = 20
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def figures_height(figures: Sequence[Figure], width: float) -> float:
    return sum(_TITLE + figure.height(width) + _GAP for figure in figures)


def paint_figures(painter: QPainter, rect: QRectF, figures: Sequence[Figure], time: float | None) -> None:
    top = rect.top()
    for figure in figures:
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(pixel_font(11, BOLD))
            painter.setPen(theme().muted)
            painter.drawText(QRectF(rect.left(), top, rect.width(), _TITLE), _MIDDLE, figure.title.upper())
            painter.setFont(pixel_font(11))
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


def scale_colour(fraction: float) -> QColor:
    position = min(max(fraction, 0.0), 1.0) * (len(_STOPS) - 1)
    index = min(int(position), len(_STOPS) - 2)
    return blend(_STOPS[index], _STOPS[index + 1], position - index)


def soft_colour(fraction: float) -> QColor:
    """A pale `scale_colour` for whole rooms, where the full colour would drown what is in them."""
    return with_alpha(scale_colour(fraction), 0.3)


def scale_ink(fraction: float) -> QColor:
    """A text colour that can be read on `scale_colour(fraction)`."""
    return QColor("#ffffff" if fraction < 0.3 else "#14161d")


@dataclass(frozen=True)
class ScaleLegend(Figure):
    title: str
    low: str
    high: str
    classes: int = 64
    note: str = ""

    def height(self, width: float) -> float:
        return 14 + _LINE + (3 * 15 if self.note else 0)

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        classes = max(1, min(self.classes, 64))
        edges = [round(rect.left() + rect.width() * index / classes) for index in range(classes + 1)]
        for index in range(classes):
            part = QRectF(edges[index], rect.top(), edges[index + 1] - edges[index], 12)
            painter.fillRect(part, scale_colour(index / max(1, classes - 1)))
        painter.setPen(theme().muted)
        line = QRectF(rect.left(), rect.top() + 14, rect.width(), _LINE)
        painter.drawText(line, _MIDDLE | Qt.AlignmentFlag.AlignLeft, self.low)
        painter.drawText(line, _MIDDLE | Qt.AlignmentFlag.AlignRight, self.high)
        painter.drawText(rect.adjusted(0, 14 + _LINE, 0, 0), Qt.TextFlag.TextWordWrap, self.note)
