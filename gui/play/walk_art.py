"""What is drawn on a map only in play: open doors, things being picked up, footsteps, hints and entrances."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import Move, is_door
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import marker_rect, screen_rect
from lootpath.gui.play.motion import Effect
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme, with_alpha

_OPEN_LEAF = 0.16


def draw_open_door(painter: QPainter, tile: int, single_use: str, swung: float = 1.0) -> None:
    """The doorway as a ghost, and the leaf turned on its hinge."""
    with saved(painter, 0.16):
        art.draw_item(painter, tile, single_use)
    with saved(painter):
        painter.translate(0.1 * swung, 0)
        painter.scale(1 - (1 - _OPEN_LEAF) * swung, 1)
        art.draw_item(painter, tile, single_use)


def draw_chevron(painter: QPainter, move: Move) -> None:
    down, across = move.value
    painter.setTransform(QTransform(across, down, -down, across, 0.5, 0.5), True)
    painter.setPen(art.round_pen(theme().accent, 0.1))
    painter.drawPolyline(QPolygonF([QPointF(0, -0.2), QPointF(0.2, 0), QPointF(0, 0.2)]))


def paint_effect(painter: QPainter, view: Viewport, effect: Effect, single_use: str) -> None:
    """A door swings open, and anything else rises and fades."""
    rect, eased = screen_rect(view, Box(*effect.cell)), 1 - (1 - effect.progress) ** 2
    if is_door(effect.tile):
        with art.unit_square(painter, rect):
            draw_open_door(painter, effect.tile, single_use, eased)
    else:
        with saved(painter, 1 - effect.progress**2):
            art.stamp(painter, view, rect.translated(0, -eased * view.scale), art.draw_item, effect.tile, single_use)


def paint_footsteps(painter: QPainter, view: Viewport, cells: Sequence[Cell], colour: QColor) -> None:
    """The oldest first, and faintest."""
    painter.setPen(Qt.PenStyle.NoPen)
    radius = max(1.5, view.scale * 0.08)
    for place, cell in enumerate(cells, 1):
        painter.setBrush(with_alpha(colour, 0.5 * place / len(cells)))
        painter.drawEllipse(view.to_screen(cell[1] + 0.5, cell[0] + 0.5), radius, radius)


def paint_ring(painter: QPainter, view: Viewport, cell: Cell, colour: QColor, width: float) -> QRectF:
    rect = marker_rect(view, *cell)
    painter.setPen(art.round_pen(colour, width))
    painter.setBrush(with_alpha(colour, 0.06 * width))
    painter.drawRoundedRect(rect.adjusted(2, 2, -3, -3), rect.width() / 6, rect.width() / 6)
    return rect
