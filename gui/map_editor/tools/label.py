"""Writes on the map."""

from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import set_label
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.tool import Gesture, Pointer, until_release
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.paint.labels import label_spots, lay_out
from lootpath.gui.map_editor.tools.base import MapSurface, MapTool, paint_frame


def _target(canvas: MapSurface, pointer: Pointer) -> Cell:
    """The pointer's cell, or that of the label whose text it is on. The cell cursor always means its own cell."""
    cell = cell_at(pointer.world)
    if canvas.cell_cursor.shown or canvas.puzzle.label_at(cell):
        return cell
    tags = lay_out(canvas.view, whole(canvas.puzzle), label_spots(canvas.puzzle, canvas.view))
    return next((tag.at for tag in tags if tag.rect.contains(pointer.screen)), cell)


class LabelTool(MapTool):
    def gesture(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        removes = pointer.right
        cell = _target(canvas, (yield from until_release(pointer)))
        if removes:
            canvas.document.edit(tr("Remove label"), lambda puzzle: set_label(puzzle, cell, ""))
        elif canvas.puzzle.contains(cell):
            canvas.type_label(cell)

    def paint(self, canvas: MapSurface, painter: QPainter, pointer: Pointer) -> None:
        if canvas.puzzle.contains(cell := _target(canvas, pointer)):
            paint_frame(painter, canvas.view, Box(*cell), width=1, tint=0.1)
