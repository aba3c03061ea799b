"""Editing aids that are no part of the picture: rulers, the minimap, and rings round a key's doors."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from lootpath.core.base.arrays import U8, Indices
from lootpath.core.model.map import tiles
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import cell_at, clamped, marker_rect, ruler_step, screen_rect, visible_cells
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.map_editor.tools.base import MapSurface, next_cell, offer_menu
from lootpath.gui.widgets.painting import new_picture, pixel_font
from lootpath.gui.widgets.theme import Theme, theme, with_alpha

_TOP, _LEFT = 18, 30
"""How thick the rulers are."""
_SIDE, _INSET, _PADDING = 132, 14, 4
"""The minimap's longer side, its distance from the canvas's corner, and its border."""
_MOST_RINGS = 150


def _strip(width: float, height: float, ratio: float, numbers: dict[int, QRectF]) -> QPixmap:
    with new_picture(width, height, ratio) as (strip, painter):
        painter.setFont(pixel_font(10))
        painter.setPen(theme().muted)
        for number, place in numbers.items():
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(number))
    return strip


@lru_cache(maxsize=1)
def _numbers(view: Viewport, cells: Box, _: Theme) -> tuple[QPixmap, QPixmap]:
    """The strips along the top and the left. Cached, since the view stays the same all through a stroke."""
    seen = visible_cells(view) & cells
    across, down = ruler_step(view.scale, 10 + 8 * len(str(seen.right))), ruler_step(view.scale, 16)
    columns = range(seen.left // across * across, seen.right, across)
    rows = range(seen.top // down * down, seen.bottom, down)
    top = {n: QRectF(view.to_screen(n + 0.5, 0).x() - 20, 0, 40, _TOP) for n in columns}
    left = {n: QRectF(0, view.to_screen(0, n + 0.5).y() - 8, _LEFT, 16) for n in rows}
    return _strip(view.width, _TOP, view.ratio, top), _strip(_LEFT, view.height, view.ratio, left)


def on_rulers(point: QPointF) -> bool:
    return point.x() < _LEFT or point.y() < _TOP


def paint_rulers(canvas: MapSurface, painter: QPainter, pointer: Pointer | None) -> None:
    view, colours = canvas.view, theme()
    top, left = QRectF(0, 0, view.width, _TOP), QRectF(0, 0, _LEFT, view.height)
    painter.fillRect(top, colours.window)
    painter.fillRect(left, colours.window)
    pointed = Box(*cell_at(pointer.world)) & whole(canvas.puzzle) if pointer else None
    if marked := canvas.selection.box or pointed:
        rect = screen_rect(view, marked)
        painter.fillRect(QRectF(rect.left(), 0, max(rect.width(), 2), _TOP), colours.accent_soft)
        painter.fillRect(QRectF(0, rect.top(), _LEFT, max(rect.height(), 2)), colours.accent_soft)
    across, down = _numbers(view, whole(canvas.puzzle), colours)
    painter.drawPixmap(0, 0, across)
    painter.drawPixmap(0, 0, down)
    painter.fillRect(top & left, colours.window)


def select_lines(canvas: MapSurface, pointer: Pointer) -> Gesture:
    """Dragging along a ruler selects whole rows or columns."""
    rows, columns = pointer.screen.x() < _LEFT, pointer.screen.y() < _TOP
    start, puzzle = clamped(canvas.puzzle, cell_at(pointer.world)), canvas.puzzle
    canvas.brushes.change(tool="select")
    while not pointer.released:
        span = Box.spanning(start, clamped(canvas.puzzle, cell_at(pointer.world)))
        lines = Box(span.top, 0, span.height, puzzle.width) if rows else Box(0, span.left, puzzle.height, span.width)
        if not (pointer.right and canvas.selection.box and lines & canvas.selection.box == lines):
            canvas.selection.select(whole(puzzle) if rows and columns else lines)
        pointer = yield from next_cell(pointer)
    if pointer.right:
        yield from offer_menu(canvas, pointer)


def _minimap_view(canvas: Canvas[MapScene]) -> Viewport | None:
    view, height, width = canvas.view, canvas.scene.puzzle.height, canvas.scene.puzzle.width
    if width * view.scale <= view.width and height * view.scale <= view.height:
        return None
    scale = _SIDE / max(height, width)
    x, y = round(view.width - _INSET - width * scale), round(view.height - _INSET - height * scale)
    return Viewport(view.width, view.height, scale, x, y, view.ratio)


def minimap_rect(canvas: Canvas[MapScene]) -> QRectF:
    """Empty while there is no minimap."""
    if (small := _minimap_view(canvas)) is None:
        return QRectF()
    rect = small.transform.mapRect(QRectF(0, 0, canvas.scene.puzzle.width, canvas.scene.puzzle.height))
    return rect.adjusted(-_PADDING, -_PADDING, _PADDING, _PADDING)


def _minimap_picture(canvas: Canvas[MapScene], small: Viewport, frame: QRectF) -> QPixmap:
    puzzle, colours = canvas.scene.puzzle, theme()
    with new_picture(frame.width(), frame.height(), small.ratio) as (picture, painter):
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
    """A small picture of the whole map, shown while the map exceeds the view. It is redrawn after each edit."""

    def __init__(self) -> None:
        self._picture = QPixmap()
        self._drawn_as: tuple[Viewport, Theme] | None = None
        self._revision = -1

    def paint(self, canvas: Canvas[MapScene], painter: QPainter) -> None:
        if (small := _minimap_view(canvas)) is None:
            return
        frame, colours, document = minimap_rect(canvas), theme(), canvas.document
        if (small, colours) != self._drawn_as or (document.revision != self._revision and not document.drafting):
            self._picture, self._drawn_as = _minimap_picture(canvas, small, frame), (small, colours)
            self._revision = document.revision
        painter.drawPixmap(frame.topLeft(), self._picture)
        painter.setPen(QPen(colours.accent, 1.5))
        painter.setBrush(with_alpha(colours.accent, 0.15))
        in_view = small.transform.mapRect(canvas.view.visible)
        painter.drawRect(in_view.adjusted(-1, -1, 1, 1) & frame.adjusted(2, 2, -2, -2))


def steer(canvas: Canvas[MapScene], pointer: Pointer) -> Gesture:
    while (small := _minimap_view(canvas)) and not pointer.released:
        canvas.centre_on(small.to_world(QPointF(pointer.screen)))
        pointer = yield


class Partners:
    """Rings the doors of the key under the pointer, or the keys of the door."""

    def __init__(self) -> None:
        self._found: tuple[U8, int, Indices] | None = None

    def paint(self, painter: QPainter, view: Viewport, puzzle: MapPuzzle, cell: Cell) -> None:
        if not puzzle.contains(cell) or not tiles.LETTERED[tile := int(puzzle.tiles[cell])]:
            return
        about = tiles.TILES[tile]
        partner = tiles.DOOR_CODES[about.gives] if about.gives else tiles.KEY_CODES[about.needs]
        if not self._found or self._found[0] is not puzzle.tiles or self._found[1] != tile:
            self._found = puzzle.tiles, tile, np.flatnonzero(puzzle.tiles == partner)
        seen, found = visible_cells(view), self._found[2]
        first, last = np.searchsorted(found, [seen.top * puzzle.width, seen.bottom * puzzle.width])
        rows, columns = np.divmod(found[first:last][:: 1 + (last - first) // 100_000], puzzle.width)
        shown = np.flatnonzero((columns >= seen.left) & (columns < seen.right))
        colour = theme().key_colour(chr(tile))
        painter.setPen(QPen(colour, 2.5))
        painter.setBrush(with_alpha(colour, 0.18))
        for index in shown[:: 1 + len(shown) // _MOST_RINGS]:
            painter.drawRoundedRect(marker_rect(view, rows[index], columns[index]).adjusted(-3, -3, 3, 3), 6, 6)
