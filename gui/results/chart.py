"""A small line chart with marked points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from lootpath.gui.look.theme import theme, with_alpha
from lootpath.gui.results.exhibit import Figure

Point = tuple[float, float]
_Align = Qt.AlignmentFlag


@dataclass(frozen=True)
class Mark:
    at: Point
    text: str
    colour: Callable[[], QColor] = field(default=lambda: theme().accent, compare=False)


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

    def height(self, width: float) -> float:
        return 112

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        colours, plot = theme(), rect.adjusted(4, 20, -6, -18)
        widest, highest = (max(max(axis), 1e-9) for axis in zip(*self.points, strict=True))

        def spot(x: float, y: float) -> QPointF:
            return QPointF(plot.left() + plot.width() * min(1, x / widest), plot.bottom() - plot.height() * y / highest)

        line = [spot(*point) for point in self.points]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(with_alpha(colours.accent, 0.12))
        painter.drawPolygon(
            QPolygonF([QPointF(line[0].x(), plot.bottom()), *line, QPointF(line[-1].x(), plot.bottom())])
        )
        painter.setPen(QPen(colours.faint, 1))
        painter.drawPolyline([plot.topLeft(), plot.bottomLeft(), plot.bottomRight()])
        painter.setPen(QPen(colours.accent, 2))
        painter.drawPolyline(line)
        painter.setPen(colours.muted)
        painter.drawText(rect, _Align.AlignTop | _Align.AlignLeft, self.y_label)
        painter.drawText(rect, _Align.AlignBottom | _Align.AlignLeft, "0")
        painter.drawText(rect, _Align.AlignBottom | _Align.AlignRight, self.x_label)
        taken = [painter.boundingRect(rect, _Align.AlignTop | _Align.AlignLeft, self.y_label)]
        curve = QPainterPath()
        curve.addPolygon(QPolygonF(line + line[::-1]))  # there and back, so that it has no inside
        for mark in self.marks:
            _paint_mark(painter, rect, spot(*mark.at), mark, curve, taken)
        if self.cursor and time is not None:
            painter.setPen(QPen(colours.text, 1))
            painter.drawLine(spot(self.cursor(time), 0), spot(self.cursor(time), highest))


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
