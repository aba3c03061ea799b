"""Tools that drag out a shape: the line and the rectangles."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map import areas
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.tools.base import GridTool, draw, paint_preview
from lootpath.gui.widgets.actions import without_mnemonic

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import GridCanvas


class _ShapeTool(GridTool):
    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        raise NotImplementedError

    def start(self, canvas: "GridCanvas", pointer: Pointer) -> Cell:
        return cell_at(pointer.world)

    def gesture(self, canvas: "GridCanvas", pointer: Pointer) -> Gesture:
        before, start = canvas.puzzle, self.start(canvas, pointer)
        tile = None if pointer.right else canvas.brush.tile
        with canvas.document.draft(without_mnemonic(self.label())) as draft:
            while True:
                canvas.last_drawn = end = cell_at(pointer.world)
                draft.show(draw(before, self.shape(start, end, canvas.brush.size), tile))
                if pointer.released:
                    break
                pointer = yield from canvas.next_cell(pointer)

    def paint(self, canvas: "GridCanvas", painter: QPainter) -> None:
        if pointer := canvas.pointer:
            boxes = self.shape(self.start(canvas, pointer), cell_at(pointer.world), canvas.brush.size)
            paint_preview(canvas, painter, boxes, canvas.brush.tile)


class LineTool(_ShapeTool):
    icon, key = "vector-line", "L"

    @staticmethod
    def label() -> str:
        return tr("&Line")

    def start(self, canvas: "GridCanvas", pointer: Pointer) -> Cell:
        return canvas.stroke_start(pointer)

    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return areas.line(start, end, size)


class RectangleTool(_ShapeTool):
    icon, key = "rectangle-outline", "P"

    @staticmethod
    def label() -> str:
        return tr("Rec&tangle")

    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return areas.outline(Box.spanning(start, end), size)


class FilledRectangleTool(_ShapeTool):
    icon, key = "rectangle", "Shift+P"

    @staticmethod
    def label() -> str:
        return tr("Filled rect&angle")

    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return [Box.spanning(start, end)]
