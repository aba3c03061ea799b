"""Row and column numbers along the canvas's edges. Dragging along one selects whole rows or columns."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint.geometry import cell_at, screen_rect, visible_cells
from lootpath.gui.widgets.theme import Theme, theme

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import GridCanvas

_TOP, _LEFT = 18, 30


def _every(scale: float, room: float) -> int:
    """How many cells apart the numbers are: 1, 2, 5, 10, 20 and so on."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := int(digit * 10**power)) * scale >= room)


def _strip(view: View, width: float, height: float, colours: Theme, numbers: Iterable[tuple[int, QRectF]]) -> QPixmap:
    strip = QPixmap(math.ceil(width * view.ratio), math.ceil(height * view.ratio))
    strip.setDevicePixelRatio(view.ratio)
    strip.fill(Qt.GlobalColor.transparent)
    font = QFont()
    font.setPixelSize(10)
    with QPainter(strip) as painter:
        painter.setFont(font)
        painter.setPen(colours.muted)
        for number, place in numbers:
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(number))
    return strip


@lru_cache(maxsize=1)
def _numbers(view: View, cells: Box, colours: Theme) -> tuple[QPixmap, QPixmap]:
    """Kept, since the view stays the same all through a stroke."""
    seen = visible_cells(view) & cells
    across, down = _every(view.scale, 10 + 8 * len(str(seen.right))), _every(view.scale, 16)
    columns = range(seen.left // across * across, seen.right, across)
    rows = range(seen.top // down * down, seen.bottom, down)
    return (
        _strip(
            view,
            view.width,
            _TOP,
            colours,
            ((n, QRectF(view.to_screen(n + 0.5, 0).x() - 20, 0, 40, _TOP)) for n in columns),
        ),
        _strip(
            view,
            _LEFT,
            view.height,
            colours,
            ((n, QRectF(0, view.to_screen(0, n + 0.5).y() - 8, _LEFT, 16)) for n in rows),
        ),
    )


def on_rulers(point: QPointF) -> bool:
    return point.x() < _LEFT or point.y() < _TOP


def paint_rulers(canvas: "GridCanvas", painter: QPainter) -> None:
    view, colours = canvas.view, theme()
    top, left = QRectF(0, 0, view.width, _TOP), QRectF(0, 0, _LEFT, view.height)
    painter.fillRect(top, colours.window)
    painter.fillRect(left, colours.window)
    pointed = Box(*cell_at(canvas.pointer.world)) & whole(canvas.puzzle) if canvas.pointer else None
    if marked := canvas.selection.box or pointed:
        rect = screen_rect(view, marked)
        painter.fillRect(QRectF(rect.left(), 0, max(rect.width(), 2), _TOP), colours.accent_soft)
        painter.fillRect(QRectF(0, rect.top(), _LEFT, max(rect.height(), 2)), colours.accent_soft)
    across, down = _numbers(view, whole(canvas.puzzle), colours)
    painter.drawPixmap(0, 0, across)
    painter.drawPixmap(0, 0, down)
    painter.fillRect(top & left, colours.window)


def select_lines(canvas: "GridCanvas", pointer: Pointer) -> Gesture:
    rows, columns = pointer.screen.x() < _LEFT, pointer.screen.y() < _TOP
    start, puzzle = canvas.clamp(cell_at(pointer.world)), canvas.puzzle
    canvas.brushes.change(tool="select")
    while not pointer.released:
        span = Box.spanning(start, canvas.clamp(cell_at(pointer.world)))
        lines = Box(span.top, 0, span.height, puzzle.width) if rows else Box(0, span.left, puzzle.height, span.width)
        if not (pointer.right and canvas.selection.box and lines & canvas.selection.box == lines):
            canvas.selection.select(whole(puzzle) if rows and columns else lines)
        pointer = yield from canvas.next_cell(pointer)
    if pointer.right:
        yield from canvas.offer_menu(pointer)
