"""Marks out a rectangle, and moves it."""

from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.tools.base import (
    MapSurface,
    MapTool,
    follow_cells,
    next_cell,
    offer_menu,
    paint_frame,
    subject_at,
)


class SelectTool(MapTool):
    def gesture(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        if pointer.right:
            return self._offer_menu(canvas, pointer)
        drag = self._move if cell_at(pointer.world) in canvas.selection else self._mark
        return drag(canvas, pointer)

    def _mark(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        start = cell_at(pointer.world)
        canvas.selection.select(None)
        while not pointer.released:
            pointer = yield from next_cell(pointer)
            if cell_at(pointer.world) != start or canvas.selection.box:
                canvas.selection.select(Box.spanning(start, cell_at(pointer.world)) & whole(canvas.puzzle))
        canvas.pick(None if canvas.selection.box else subject_at(canvas, pointer))

    def _move(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        (row, column), before = cell_at(pointer.world), canvas.selection.floating()
        pointer = yield from next_cell(pointer)
        if pointer.released and cell_at(pointer.world) == (row, column):
            canvas.pick(subject_at(canvas, pointer))
            return

        def shift(cell: Cell) -> None:
            show(canvas.selection.hold(before.shifted(cell[0] - row, cell[1] - column)))

        with canvas.document.draft(tr("Move")) as show:
            try:
                yield from follow_cells(pointer, shift)
            except GeneratorExit:
                canvas.selection.hold(before)
                raise

    def _offer_menu(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        if cell_at(pointer.world) not in canvas.selection:
            canvas.selection.select(None)
        yield from offer_menu(canvas, pointer)

    def paint(self, canvas: MapSurface, painter: QPainter, pointer: Pointer) -> None:
        if canvas.puzzle.contains(cell := cell_at(pointer.world)) and cell not in canvas.selection:
            paint_frame(painter, canvas.view, Box(*cell), width=1)
