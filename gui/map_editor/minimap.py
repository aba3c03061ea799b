"""A small picture of the whole map in the corner, while the map is larger than the view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.canvas.viewport import View
from lootpath.gui.widgets.theme import Theme, theme, with_alpha

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import GridCanvas

_SIDE, _INSET, _PADDING = 132, 14, 4


def _view(canvas: "GridCanvas") -> View | None:
    view, height, width = canvas.view, canvas.puzzle.height, canvas.puzzle.width
    if width * view.scale <= view.width and height * view.scale <= view.height:
        return None
    scale = _SIDE / max(height, width)
    x, y = round(view.width - _INSET - width * scale), round(view.height - _INSET - height * scale)
    return View(view.width, view.height, scale, x, y, view.ratio)


def minimap_rect(canvas: "GridCanvas") -> QRectF:
    """Empty while there is no minimap."""
    if (small := _view(canvas)) is None:
        return QRectF()
    rect = small.transform.mapRect(QRectF(0, 0, canvas.puzzle.width, canvas.puzzle.height))
    return rect.adjusted(-_PADDING, -_PADDING, _PADDING, _PADDING)


def _picture(canvas: "GridCanvas", small: View, frame: QRectF) -> QPixmap:
    picture, puzzle, colours = QPixmap((frame.size() * small.ratio).toSize()), canvas.puzzle, theme()
    picture.setDevicePixelRatio(small.ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-frame.topLeft())
        painter.setPen(QPen(colours.faint, 1))
        painter.setBrush(colours.surface)
        painter.drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        canvas.scene.tiles.paint_flat(painter, small)
        dots = [(player.at, colours.player_colour(player.id)) for player in puzzle.players]
        for (row, column), colour in dots + ([(puzzle.boss.at, colours.boss)] if puzzle.boss else []):
            spot = small.to_screen(column + 0.5, row + 0.5).toPoint()
            painter.fillRect(spot.x() - 2, spot.y() - 2, 4, 4, colour)
    return picture


class Minimap:
    """Its picture is kept until the map changes, and during a stroke until the stroke ends."""

    def __init__(self) -> None:
        self._picture = QPixmap()
        self._drawn_as: tuple[View, Theme] | None = None
        self._revision = -1

    def paint(self, canvas: "GridCanvas", painter: QPainter) -> None:
        if (small := _view(canvas)) is None:
            return
        frame, colours, document = minimap_rect(canvas), theme(), canvas.document
        if (small, colours) != self._drawn_as or (document.revision != self._revision and not document.drafting):
            self._picture, self._drawn_as = _picture(canvas, small, frame), (small, colours)
            self._revision = document.revision
        painter.drawPixmap(frame.topLeft(), self._picture)
        painter.setPen(QPen(colours.accent, 1.5))
        painter.setBrush(with_alpha(colours.accent, 0.15))
        painter.drawRect(
            small.transform.mapRect(canvas.view.visible).adjusted(-1, -1, 1, 1) & frame.adjusted(2, 2, -2, -2)
        )


def steer(canvas: "GridCanvas", pointer: Pointer) -> Gesture:
    while (small := _view(canvas)) and not pointer.released:
        canvas.centre_on(small.to_world(QPointF(pointer.screen)))
        pointer = yield
