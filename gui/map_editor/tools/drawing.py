"""The brush and the eraser."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map import areas
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.tools.base import GridTool, draw, paint_preview
from lootpath.gui.map_editor.tools.grabbing import paint_marker_preview, place_marker

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import GridCanvas


def _stroke(canvas: "GridCanvas", pointer: Pointer, tile: int | None) -> Gesture:
    previous = canvas.stroke_start(pointer)
    with canvas.document.draft(tr("Erase") if tile is None else tr("Paint")) as draft:
        while True:
            cell = cell_at(pointer.world)
            draft.show(draw(canvas.puzzle, areas.line(previous, cell, canvas.brush.size), tile))
            previous = canvas.last_drawn = cell
            pointer = yield from canvas.next_cell(pointer)
            if pointer.released and cell_at(pointer.world) == cell:
                break


def _preview_stroke(canvas: "GridCanvas", painter: QPainter, pointer: Pointer, tile: int | None) -> None:
    boxes = areas.line(canvas.stroke_start(pointer), cell_at(pointer.world), canvas.brush.size)
    paint_preview(canvas, painter, boxes, tile)


class BrushTool(GridTool):
    icon, key = "brush", "B"

    @staticmethod
    def label() -> str:
        return tr("&Brush")

    def gesture(self, canvas: "GridCanvas", pointer: Pointer) -> Gesture:
        if pointer.right:
            return _stroke(canvas, pointer, None)
        return (
            place_marker(canvas, pointer) if canvas.brush.tile is None else _stroke(canvas, pointer, canvas.brush.tile)
        )

    def paint(self, canvas: "GridCanvas", painter: QPainter) -> None:
        if canvas.pointer and canvas.brush.tile is None:
            paint_marker_preview(canvas, painter, cell_at(canvas.pointer.world))
        elif canvas.pointer:
            _preview_stroke(canvas, painter, canvas.pointer, canvas.brush.tile)


class EraserTool(GridTool):
    icon, key = "eraser", "E"

    @staticmethod
    def label() -> str:
        return tr("&Eraser")

    def gesture(self, canvas: "GridCanvas", pointer: Pointer) -> Gesture:
        return _stroke(canvas, pointer, None)

    def paint(self, canvas: "GridCanvas", painter: QPainter) -> None:
        if canvas.pointer:
            _preview_stroke(canvas, painter, canvas.pointer, None)
