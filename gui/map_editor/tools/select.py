"""Marks out a rectangle, and moves it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.tools.base import MapTool, paint_frame

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import MapCanvas


class SelectTool(MapTool):
    icon, key = "select", "R"

    @staticmethod
    def label() -> str:
        return tr("&Select")

    def gesture(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        if pointer.right:
            return self._offer_menu(canvas, pointer)
        return (
            self._move(canvas, pointer) if cell_at(pointer.world) in canvas.selection else self._mark(canvas, pointer)
        )

    def _mark(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        start = cell_at(pointer.world)
        canvas.selection.select(None)
        while not pointer.released:
            pointer = yield from canvas.next_cell(pointer)
            if cell_at(pointer.world) != start or canvas.selection.box:
                canvas.selection.select(Box.spanning(start, cell_at(pointer.world)) & whole(canvas.puzzle))
        canvas.picked.emit(None if canvas.selection.box else canvas.subject_at(pointer))

    def _move(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        (row, column), before = cell_at(pointer.world), canvas.selection.floating()
        pointer = yield from canvas.next_cell(pointer)
        if pointer.released and cell_at(pointer.world) == (row, column):
            canvas.picked.emit(canvas.subject_at(pointer))
            return
        with canvas.document.draft(tr("Move")) as draft:
            try:
                while True:
                    moved = before.shifted(cell_at(pointer.world)[0] - row, cell_at(pointer.world)[1] - column)
                    draft.show(canvas.selection.hold(moved))
                    if pointer.released:
                        break
                    pointer = yield from canvas.next_cell(pointer)
            except GeneratorExit:
                canvas.selection.hold(before)
                raise

    def _offer_menu(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        if cell_at(pointer.world) not in canvas.selection:
            canvas.selection.select(None)
        yield from canvas.offer_menu(pointer)

    def paint(self, canvas: "MapCanvas", painter: QPainter) -> None:
        if (
            canvas.pointer
            and canvas.puzzle.contains(cell := cell_at(canvas.pointer.world))
            and cell not in canvas.selection
        ):
            paint_frame(painter, canvas.view, Box(*cell), width=1)
