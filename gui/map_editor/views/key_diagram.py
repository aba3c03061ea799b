"""The diagram of which key leads to which."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from lootpath.core.search.grid.stages import Stages
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.views.walk_replay import draw_walker
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme

_ICON = 26


@dataclass(frozen=True, eq=False)
class KeyDiagram(Figure):
    """The start, then a line of keys for each stage, then the documents. An arrow means "opens the way to"."""

    title: str
    stages: Stages
    single_use: str = ""
    raider: str | None = None
    """The id of the player who walks to the boss, which then takes the documents' place."""

    @cached_property
    def _lines(self) -> list[Sequence[str]]:
        targets = {target for _, target in self.stages.leads_to}
        keys = [[key for key in found if key in targets] for found in self.stages.found]
        return [[""], *(line for line in keys if line), *([["$"]] if "$" in targets else [])]

    def height(self, width: float) -> float:
        return _ICON + (len(self._lines) - 1) * (44 if len(self._lines) <= 6 else 34)

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        pitch = (rect.height() - _ICON) / max(1, len(self._lines) - 1)
        size = min(_ICON, rect.width() / max(map(len, self._lines)))
        top = rect.top() + _ICON / 2
        spots = {
            name: QPointF(rect.left() + rect.width() * (place + 0.5) / len(line), top + depth * pitch)
            for depth, line in enumerate(self._lines)
            for place, name in enumerate(line)
        }
        for source, target in self.stages.leads_to:
            if source in spots and target in spots:
                _paint_link(painter, spots[source], spots[target], size, pitch)
        for name, spot in spots.items():
            with art.unit_square(painter, QRectF(spot.x() - size / 2, spot.y() - size / 2, size, size)):
                if not name:
                    draw_walker(painter, self.raider)
                elif name == "$" and self.raider:
                    art.draw_boss(painter)
                else:
                    art.draw_item(painter, ord(name), self.single_use)


def _paint_link(painter: QPainter, source: QPointF, target: QPointF, size: float, pitch: float) -> None:
    """Draw an arrow between two keys. One that skips lines swings out, clear of the keys between."""
    swing = 0.0 if abs(target.y() - source.y() - pitch) < 1 else min(110, 14 + abs(target.y() - source.y()) * 0.3)
    side = size / 2 if swing else 0
    start, end = source + QPointF(side, size / 2 - side), target + QPointF(side, side - size / 2)
    path = QPainterPath(start)
    path.cubicTo(start + QPointF(swing, 4), end + QPointF(swing, -8), end)
    painter.strokePath(path, QPen(theme().muted, 1.2))
    with saved(painter):
        painter.translate(end)
        painter.rotate(-path.angleAtPercent(1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme().muted)
        painter.drawPolygon(QPolygonF([QPointF(1, 0), QPointF(-5, 3), QPointF(-5, -3)]))
