"""The figures beside a game on a map: what the walker has, and which walk is which at the end."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.base.translation import tr
from lootpath.core.model.map.rules import State
from lootpath.core.model.map.tiles import FLOOR, KEY_CODES
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.trails import TrailStyle
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.painting import BOLD, pixel_font, saved
from lootpath.gui.widgets.theme import theme

_SLOT, _GAP, _LINE = 44, 5, 22
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Pockets(Figure):
    """A slot for each key that was ever held. A single-use one has its count, and fades when none is left."""

    title: str
    keys: tuple[tuple[str, int], ...]
    single_use: str

    @classmethod
    def of(cls, state: State) -> Self:
        keys = tuple((letter, state.in_hand(letter)) for letter in sorted(state.keys))
        return cls(tr("Inventory"), keys, state.puzzle.single_use)

    def _across(self, width: float) -> int:
        return max(1, int((width + _GAP) // (_SLOT + _GAP)))

    def height(self, width: float) -> float:
        return (_SLOT + _GAP) * max(1, -(-len(self.keys) // self._across(width)))

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        across = self._across(rect.width())
        for place in range(max(across, len(self.keys))):
            line, position = divmod(place, across)
            slot = QRectF(rect.left() + position * (_SLOT + _GAP), rect.top() + line * (_SLOT + _GAP), _SLOT, _SLOT)
            painter.setPen(QPen(theme().border, 1))
            painter.setBrush(theme().surface if place < len(self.keys) else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(slot.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            if place < len(self.keys):
                self._paint_key(painter, slot, *self.keys[place])

    def _paint_key(self, painter: QPainter, slot: QRectF, letter: str, count: int) -> None:
        with saved(painter, 1 if count else 0.25), art.unit_square(painter, slot.adjusted(6, 2, -3, -7)):
            art.draw_item(painter, KEY_CODES[letter], self.single_use)
        if letter in self.single_use:
            painter.setFont(pixel_font(12, BOLD))
            painter.setPen(theme().text if count else theme().muted)
            painter.drawText(slot.adjusted(4, 0, 0, -1), Qt.AlignmentFlag.AlignBottom, f"×{count:,}")


@dataclass(frozen=True)
class Tally(Figure):
    """A count, after a tile unless that is floor."""

    title: str
    tile: int
    text: str

    def height(self, width: float) -> float:
        return 30

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        with art.unit_square(painter, QRectF(rect.left(), rect.top(), 30, 30)):
            art.draw_item(painter, self.tile)
        painter.setFont(pixel_font(14))
        painter.setPen(theme().text)
        painter.drawText(rect.adjusted(36 * (self.tile != FLOOR), 0, 0, 0), _MIDDLE, self.text)


def walk_styles() -> list[TrailStyle]:
    """Of one's own walk, and of the best."""
    return [TrailStyle(theme().accent), TrailStyle(theme().good, dashed=True)]


@dataclass(frozen=True)
class WalksLegend(Figure):
    title: str
    captions: tuple[str, ...]

    def height(self, width: float) -> float:
        return _LINE * len(self.captions)

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        painter.setFont(pixel_font(13))
        for place, (style, caption) in enumerate(zip(walk_styles(), self.captions, strict=False)):
            line = QRectF(rect.left(), rect.top() + place * _LINE, rect.width(), _LINE)
            pen = QPen(style.colour, 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
            pen.setDashPattern([2.6, 1.4] if style.dashed else [])
            painter.setPen(pen)
            painter.drawLine(QPointF(line.left(), line.center().y()), QPointF(line.left() + 32, line.center().y()))
            painter.setPen(theme().text)
            painter.drawText(line.adjusted(42, 0, 0, 0), _MIDDLE, caption)
