"""A small line chart with marked points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.theme import theme, with_alpha

Point = tuple[float, float]
_Align = Qt.AlignmentFlag
_SQUEEZED = 0.22


@dataclass(frozen=True)
class Mark:
    at: Point
    text: str
    colour: Callable[[], QColor] = field(default=lambda: theme().accent, compare=False)


@dataclass(frozen=True)
class Focus:
    """The part of the x axis in which things happen. A long wait on either side of it is squeezed."""

    start: float
    end: float
    start_label: str
    end_label: str


def staircase(points: Sequence[Point], end: float) -> list[Point]:
    """The corners of a value that holds from each point to the next, and from the last to `end`."""
    stops = [x for x, _ in points[1:]] + [end]
    return [corner for (x, y), stop in zip(points, stops, strict=True) for corner in ((x, y), (stop, y))]


@dataclass(frozen=True)
class Chart(Figure):
    """Both axes start at 0, and end at the largest value, which is labelled."""

    title: str
    points: Sequence[Point]
    x_label: str
    y_label: str
    marks: Sequence[Mark] = ()
    cursor: Callable[[float], float] | None = None
    """Where on the x axis a replay's time is."""
    focus: Focus | None = None

    @cached_property
    def _breaks(self) -> list[tuple[float, float, str]]:
        """Where the x axis changes its scale, its ends included: the value, the share of the width, and a label."""
        widest = max(*(x for x, _ in self.points), 1e-9)
        inner = []
        if focus := self.focus:
            busy = focus.end - focus.start
            before, after = focus.start > busy, widest - focus.end > busy
            inner += [(focus.start, _SQUEEZED, focus.start_label)] * before
            inner += [(focus.end, 1 - _SQUEEZED, focus.end_label)] * after
        return [(0, 0, "0"), *inner, (widest, 1, self.x_label)]

    def across(self, x: float) -> float:
        """How far along the width a value lies, from 0 to 1."""
        (low, left, _), (high, right, _) = next(
            (pair for pair in pairwise(self._breaks) if x <= pair[1][0]), self._breaks[-2:]
        )
        return min(1, left + (right - left) * (x - low) / (high - low))

    def _paint_breaks(self, painter: QPainter, plot: QRectF) -> None:
        labels = plot.adjusted(-4, 0, 6, 18)
        painter.drawText(labels, _Align.AlignBottom | _Align.AlignLeft, "0")
        painter.drawText(labels, _Align.AlignBottom | _Align.AlignRight, self.x_label)
        for _, share, text in self._breaks[1:-1]:
            x, early = plot.left() + plot.width() * share, share < 0.5
            before_last = min(x, labels.right() - painter.fontMetrics().horizontalAdvance(self.x_label) - 8)
            indents = (x - plot.left(), 0) if early else (0, before_last - labels.right())
            side = labels.adjusted(indents[0], 0, indents[1], 0)
            painter.drawText(side, _Align.AlignBottom | (_Align.AlignLeft if early else _Align.AlignRight), text)
            painter.drawLine(QPointF(x, plot.bottom()), QPointF(x, plot.bottom() + 3))
            cut = QPointF((x + (plot.left() if early else plot.right())) / 2, plot.bottom())
            for shift in (-2, 2):
                painter.drawLine(cut + QPointF(shift - 2, 4), cut + QPointF(shift + 2, -4))

    def height(self, width: float) -> float:
        return 112

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        colours, plot = theme(), rect.adjusted(4, 20, -6, -18)
        highest = max(*(y for _, y in self.points), 1e-9)

        def spot(x: float, y: float) -> QPointF:
            return QPointF(plot.left() + plot.width() * self.across(x), plot.bottom() - plot.height() * y / highest)

        line = [spot(*point) for point in self.points]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(with_alpha(colours.accent, 0.12))
        left, right = (QPointF(end.x(), plot.bottom()) for end in (line[0], line[-1]))
        painter.drawPolygon(QPolygonF([left, *line, right]))
        painter.setPen(QPen(colours.faint, 1))
        painter.drawPolyline([plot.topLeft(), plot.bottomLeft(), plot.bottomRight()])
        painter.setPen(QPen(colours.accent, 2))
        painter.drawPolyline(line)
        painter.setPen(colours.muted)
        painter.drawText(rect, _Align.AlignTop | _Align.AlignLeft, self.y_label)
        self._paint_breaks(painter, plot)
        taken = [painter.boundingRect(rect, _Align.AlignTop | _Align.AlignLeft, self.y_label)]
        curve = QPainterPath()
        curve.addPolygon(QPolygonF(line + line[::-1]))  # there and back, so that it has no inside
        if self.cursor and time is not None:
            # What is still to come is faded.
            future = QRectF(spot(self.cursor(time), highest) + QPointF(5, -5), plot.bottomRight() + QPointF(6, -1))
            painter.fillRect(future, with_alpha(colours.window, 0.6))
            painter.setPen(QPen(colours.text, 1))
            painter.drawLine(spot(self.cursor(time), 0), spot(self.cursor(time), highest))
        for mark in self.marks:
            _paint_mark(painter, rect, spot(*mark.at), mark, curve, taken)


def _paint_mark(
    painter: QPainter, within: QRectF, spot: QPointF, mark: Mark, curve: QPainterPath, taken: list[QRectF]
) -> None:
    """A dot, and its text at the first spot beside it that is clear of the curve and of other text, if there is one."""
    painter.setPen(QPen(theme().window, 1.5))
    painter.setBrush(mark.colour())
    painter.drawEllipse(spot, 4, 4)
    width, height = painter.fontMetrics().horizontalAdvance(mark.text) + 2, painter.fontMetrics().height()
    above, before = -height - 1, -width - 4
    for left, top in ((4, above), (before, above), (before, 1), (4, 1), (-width / 2, above - 4), (before - 12, above)):
        place = QRectF(spot.x() + left, spot.y() + top, width, height)
        inside = within.adjusted(0, 0, 0, -16).contains(place)
        if inside and not any(map(place.intersects, taken)) and not curve.intersects(place.adjusted(1, 2, -1, -2)):
            taken.append(place)
            painter.setPen(theme().text)
            painter.drawText(place, _Align.AlignCenter, mark.text)
            return
