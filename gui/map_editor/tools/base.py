"""What the map tools have in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.model.map import map_edits
from lootpath.core.model.map.areas import Area, Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.canvas.scene import saved
from lootpath.gui.canvas.tool import Tool
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, screen_rect, visible_cells
from lootpath.gui.widgets.theme import theme, with_alpha

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import MapCanvas

_MOST_GHOSTS = 100


class MapTool(Tool["MapCanvas"]):
    icon: ClassVar[str]
    key: ClassVar[str]

    @staticmethod
    def label() -> str:
        raise NotImplementedError


def draw(puzzle: MapPuzzle, area: Area, tile: int | None) -> MapPuzzle:
    """Paint a tile, or erase for None."""
    return map_edits.erase(puzzle, area) if tile is None else map_edits.paint(puzzle, area, tile)


def paint_preview(canvas: "MapCanvas", painter: QPainter, boxes: Sequence[Box], tile: int | None) -> None:
    """Show faintly what `draw` would do to these cells."""
    shown = whole(canvas.puzzle) & visible_cells(canvas.view)
    boxes = [part for box in boxes if (part := box & shown)]
    colour = theme().bad if tile is None else theme().accent
    cells = sum(box.height * box.width for box in boxes)
    if tile is not None and cells <= _MOST_GHOSTS and canvas.view.scale >= DETAIL_SCALE:
        ghosts = {(r, c) for box in boxes for r in range(box.top, box.bottom) for c in range(box.left, box.right)}
        for cell in ghosts - set(canvas.puzzle.marker_cells):
            with saved(painter, 0.55), art.unit_square(painter, screen_rect(canvas.view, Box(*cell))):
                art.draw_tile(painter, tile)
    painter.setPen(QPen(colour, 1.5) if len(boxes) == 1 else Qt.PenStyle.NoPen)
    painter.setBrush(with_alpha(colour, 0.1 if len(boxes) == 1 else 0.3))
    painter.drawRects([screen_rect(canvas.view, box) for box in boxes])


def paint_frame(painter: QPainter, view: Viewport, box: Box, width: float = 2, tint: float = 0) -> None:
    rect = screen_rect(view, box) & view.rect.adjusted(-4, -4, 4, 4)
    if tint:
        painter.fillRect(rect, with_alpha(theme().accent, tint))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, pen_width in ((theme().floor, width + 2), (theme().accent, width)):
        painter.setPen(QPen(colour, pen_width))
        painter.drawRect(rect)
