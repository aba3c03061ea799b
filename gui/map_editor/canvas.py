"""The widget that a map is drawn on."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import Marker, erase, markers_at
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle
from lootpath.core.model.map.tiles import is_item
from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.map_editor.aids import Minimap, Partners, minimap_rect, on_rulers, paint_rulers, select_lines, steer
from lootpath.gui.map_editor.brush import Brush, BrushHolder, tile_name
from lootpath.gui.map_editor.cell_cursor import CellCursor
from lootpath.gui.map_editor.label_field import LabelField
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, cell_at, visible_cells, world_rect
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.map_editor.selection import MapSelection
from lootpath.gui.map_editor.tools import make_tools
from lootpath.gui.map_editor.tools.base import marker_at, paint_frame, subject_at
from lootpath.gui.map_editor.tools.grabbing import drag_item, drag_marker, pick_swatch
from lootpath.gui.widgets.painting import one_line


def _marker_name(marker: Marker) -> str:
    if isinstance(marker, Boss):
        return tr("boss with {hp:,} HP", hp=marker.hp)
    return tr("player {id} with {dps:,} dps", id=marker.id, dps=marker.dps)


class MapCanvas(Canvas[MapScene]):
    menu_wanted = Signal(QPoint)

    def __init__(self, document: Document, brushes: BrushHolder, margins: Mapping[str, int]) -> None:
        """`margins` has the scene's margin for each kind, since a map can change its kind on the same canvas."""
        assert isinstance(document.puzzle, MapPuzzle)
        super().__init__(document, MapScene(document.puzzle, margins[document.puzzle.kind]))
        self.brushes, self._margins = brushes, margins
        self.last_drawn: Cell | None = None
        self._tools = make_tools()
        self._shape = self.puzzle.tiles.shape
        self.selection = MapSelection(document, self)
        self.cell_cursor = CellCursor(self, self._edit_gesture, self.selection.nudge)
        self.worker = Worker(self)
        self._label_field = LabelField(self)
        self._partners, self._minimap = Partners(), Minimap()
        self._show_rulers = self._show_minimap = True
        self.setAccessibleName(tr("Map"))
        brushes.changed.connect(self._brush_changed)
        self.worker.busy_changed.connect(self.update)
        self.selection.changed.connect(self.selection_changed)
        self.selection.changed.connect(self.update)
        self.pointed.connect(self._show_grab)

    def close_down(self) -> None:
        self._label_field.dismiss()
        super().close_down()
        self.brushes.changed.disconnect(self._brush_changed)
        self.worker.close()

    def show_aids(self, grid_lines: bool, with_rulers: bool, with_minimap: bool) -> None:
        self.scene.tiles.grid_lines, self._show_rulers, self._show_minimap = grid_lines, with_rulers, with_minimap
        self.update()

    @property
    def puzzle(self) -> MapPuzzle:
        return self.scene.puzzle

    @property
    def brush(self) -> Brush:
        return self.brushes.brush

    def open_menu(self, screen: QPointF) -> None:
        self.menu_wanted.emit(self.mapToGlobal(screen.toPoint()))

    def type_label(self, cell: Cell) -> None:
        self._label_field.open_at(cell)

    def _may_grab(self, pointer: Pointer) -> bool:
        paints = pointer.right or pointer.shift or self.brush.tool not in ("brush", "select")
        return not paints and cell_at(pointer.world) not in self.selection

    def _grabbed_marker(self, pointer: Pointer) -> Marker | None:
        return marker_at(self, pointer) if self._may_grab(pointer) else None

    def _grabs_item(self, pointer: Pointer) -> bool:
        """Whether a press would drag an item. Not when zoomed far out, nor with the floor brush, which wipes items."""
        cell, wipes = cell_at(pointer.world), (self.brush.tool, self.brush.swatch) == ("brush", "floor")
        seen = self.view.scale >= DETAIL_SCALE and self.puzzle.contains(cell) and not wipes
        return seen and is_item(int(self.puzzle.tiles[cell])) and self._may_grab(pointer)

    def _aid_at(self, pointer: Pointer) -> Callable[["MapCanvas", Pointer], Gesture] | None:
        """The gesture of the ruler or minimap, if the pointer is on one."""
        if self._show_minimap and minimap_rect(self).contains(pointer.screen):
            return steer
        return select_lines if self._show_rulers and on_rulers(pointer.screen) else None

    def start_gesture(self, pointer: Pointer) -> Gesture:
        if aid := self._aid_at(pointer):
            return aid(self, pointer)
        self.cell_cursor.follow_click(cell_at(pointer.world))
        return self._edit_gesture(pointer)

    def _edit_gesture(self, pointer: Pointer) -> Gesture:
        if pointer.alt:
            return pick_swatch(self, pointer)
        if marker := self._grabbed_marker(pointer):
            return drag_marker(self, pointer, marker)
        tool = self._tools[self.brush.tool]
        return drag_item(self, pointer, tool) if self._grabs_item(pointer) else tool.gesture(self, pointer)

    def _show_grab(self) -> None:
        if (pointer := self.pointer) and self.editable and not self.in_gesture and not self._space_held:
            grabs = self._grabbed_marker(pointer) or self._grabs_item(pointer)
            movable = (grabs or cell_at(pointer.world) in self.selection) and not self._aid_at(pointer)
            self.setCursor(Qt.CursorShape.SizeAllCursor if movable else Qt.CursorShape.ArrowCursor)

    def paint_editing(self, painter: QPainter) -> None:
        if self.editable:
            self._paint_tool_marks(painter)
            if self._show_minimap:
                self._minimap.paint(self, painter)
        if self._show_rulers:
            paint_rulers(self, painter, self.pointer)

    def _paint_tool_marks(self, painter: QPainter) -> None:
        if (pointer := self.pointer) and not self.in_gesture and (self.cell_cursor.shown or not self._aid_at(pointer)):
            self._partners.paint(painter, self.view, self.puzzle, cell_at(pointer.world))
            if not pointer.alt and not self._grabbed_marker(pointer):
                self._tools[self.brush.tool].paint(self, painter, pointer)
        if self.selection.box:
            paint_frame(painter, self.view, self.selection.box, tint=0.12)
        if self.cell_cursor.shown:
            paint_frame(painter, self.view, Box(*self.cell_cursor.cell), width=3)

    def puzzle_changed(self) -> None:
        before = self._shape, self.scene.margin
        self._shape, self.scene.margin = self.puzzle.tiles.shape, self._margins[self.puzzle.kind]
        self.selection.follow(resized=self._shape != before[0])
        if (self._shape, self.scene.margin) != before:
            self.refit()

    def _brush_changed(self) -> None:
        if self.brush.tool != "select" and self.selection.box:
            self.deselect()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.in_gesture:
            self.deselect()
            self.picked.emit(None)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.cell_cursor.shown:
            self.document.edit(tr("Erase"), lambda puzzle: erase(puzzle, [Box(*self.cell_cursor.cell)]))
        elif not self.cell_cursor.press(event):
            self._follow_modifiers(event)
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift:
            self.cell_cursor.release()
        self._follow_modifiers(event)
        super().keyReleaseEvent(event)

    def _follow_modifiers(self, event: QKeyEvent) -> None:
        """Holding Shift previews the line at once, without waiting for the pointer to move."""
        if self.pointer and not self.in_gesture and event.key() == Qt.Key.Key_Shift:
            held = event.type() == QEvent.Type.KeyPress and not self.cell_cursor.shown
            modifiers = Qt.KeyboardModifier.ShiftModifier if held else Qt.KeyboardModifier.NoModifier
            self.point_at(self.pointer.screen, modifiers)
            self.update()

    @property
    def has_selection(self) -> bool:
        return self.selection.box is not None

    def select_all(self) -> None:
        self.brushes.change(tool="select")
        self.selection.select(whole(self.puzzle))

    def deselect(self) -> None:
        self.selection.select(None)

    def delete_selection(self) -> None:
        self.selection.delete()

    def copy_selection(self) -> QMimeData:
        return self.selection.copy()

    def paste(self, data: QMimeData) -> bool:
        """At the pointer, or else at the last cell that was clicked or in the middle of the view."""
        corner = cell_at(self.pointer.world) if self.pointer else self.cell_cursor.cell
        if corner not in visible_cells(self.view):
            corner = cell_at(self.view.visible.center())
        if pasted := self.editable and self.selection.paste(data, corner):
            self.brushes.change(tool="select")
        return pasted

    def subject_at(self, pointer: Pointer) -> Subject | None:
        return subject_at(self, pointer)

    def spot_at(self, pointer: Pointer) -> Cell:
        return cell_at(pointer.world)

    def area_of(self, spot: Subject) -> QRectF | None:
        return world_rect(Box(*spot)) if isinstance(spot, tuple) else None

    def reveal(self, subject: Subject) -> None:
        player = self.puzzle.player(subject) if isinstance(subject, str) else None
        if isinstance(cell := player.at if player else subject, tuple):
            self.ensure_visible(world_rect(Box(*cell)))
            self.cell_cursor.show_at(cell)
            self.update()

    def describe(self, pointer: Pointer) -> str:
        cell = cell_at(pointer.world)
        if not self.puzzle.contains(cell):
            return ""
        names = [_marker_name(marker) for marker in markers_at(self.puzzle, cell)]
        what = ", ".join(names[:3]) or tile_name(int(self.puzzle.tiles[cell]), self.puzzle.single_use)
        if text := self.puzzle.label_at(cell):
            what = tr("{what}, labelled “{text}”", what=what, text=one_line(text))
        return tr("row {row}, column {column}: {what}", row=cell[0], column=cell[1], what=what)

    def size_text(self) -> str:
        size = f"{self.puzzle.height} × {self.puzzle.width}"
        if box := self.selection.box:
            return tr("{rows} × {columns} selected of {size}", rows=box.height, columns=box.width, size=size)
        return size
