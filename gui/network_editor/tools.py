"""What the mouse does. There are no modes: what lies under the press chooses the tool."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.canvas.tool import Gesture, Pointer, Tool, until_release
from lootpath.gui.document.document import Document
from lootpath.gui.network_editor.fields import InlineField
from lootpath.gui.network_editor.paint.marks import draw_band, draw_new_road
from lootpath.gui.network_editor.paint.projection import Projection
from lootpath.gui.network_editor.selection import NOTHING, Selection


class NetworkSurface(Protocol):
    """What the tools need of the canvas that they work on."""

    document: Document
    selection: Selection
    inline: InlineField

    @property
    def projection(self) -> Projection: ...
    def thing_at(self, screen: QPointF) -> Selection: ...
    def select(self, selection: Selection) -> None: ...
    def add_to_drawing(self, text: str, change: Callable[[DropPuzzle], DropPuzzle]) -> bool: ...
    def remove(self, things: Selection) -> None: ...


class NetworkTool(Tool[NetworkSurface]):
    """Handles one press of the mouse. `pressed` is what lay under it."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, pressed: Selection) -> None:
        self.pressed = pressed

    def gesture(self, canvas: NetworkSurface, pointer: Pointer) -> Gesture:
        press = pointer
        while (pointer.screen - press.screen).manhattanLength() < QApplication.startDragDistance():
            if pointer.released:
                self.click(canvas, press)
                return
            pointer = yield
        canvas.inline.dismiss()
        yield from self.drag(canvas, press, pointer)

    def click(self, canvas: NetworkSurface, press: Pointer) -> None:
        if press.shift:
            canvas.select(canvas.selection ^ self.pressed)
        elif not canvas.inline.isVisible():
            # A second click lets go of a region, so that a road can be drawn from it again.
            again = self.pressed == canvas.selection and self.pressed.regions
            canvas.select(NOTHING if again else self.pressed)

    def drag(self, canvas: NetworkSurface, press: Pointer, pointer: Pointer) -> Gesture:
        raise NotImplementedError


def _add_road(canvas: NetworkSurface, connect: Callable[[DropPuzzle], DropPuzzle]) -> None:
    if canvas.add_to_drawing(tr("Add road"), connect):
        canvas.select(Selection.of_road(canvas.projection.puzzle.road_count - 1))


class Band(NetworkTool):
    """Selects what is dragged over. A click on empty space adds a region."""

    _corner: QPointF | None = None

    def click(self, canvas: NetworkSurface, press: Pointer) -> None:
        if self.pressed or press.shift:
            super().click(canvas, press)
        else:
            # The new region is not selected, or dragging from it would move it instead of drawing a road.
            canvas.select(NOTHING)
            canvas.add_to_drawing(tr("Add region"), lambda drawing: edits.add_region(drawing, *_whole(press.world)))

    def drag(self, canvas: NetworkSurface, press: Pointer, pointer: Pointer) -> Gesture:
        self._corner = press.world
        pointer = yield from until_release(pointer)
        caught = canvas.projection.within(self._area(canvas, press.world, pointer)) | self.pressed
        canvas.select(caught | canvas.selection if press.shift else caught)

    def paint(self, canvas: NetworkSurface, painter: QPainter, pointer: Pointer) -> None:
        if self._corner is not None:
            draw_band(painter, self._area(canvas, self._corner, pointer))

    @staticmethod
    def _area(canvas: NetworkSurface, corner: QPointF, pointer: Pointer) -> QRectF:
        return QRectF(canvas.projection.view.transform.map(corner), pointer.screen).normalized()


class RoadPen(NetworkTool):
    """Draws a road from an unselected region to another, or to a new one if it ends on empty space."""

    cursor = Qt.CursorShape.CrossCursor
    _drawing = False

    def drag(self, canvas: NetworkSurface, press: Pointer, pointer: Pointer) -> Gesture:
        self._drawing, source = True, min(self.pressed.regions)
        pointer = yield from until_release(pointer)
        target = canvas.projection.region_at(pointer.screen)
        if target == source or not canvas.projection.view.rect.contains(pointer.screen):
            return

        def connect(drawing: DropPuzzle) -> DropPuzzle:
            if target is None:
                return edits.add_road(edits.add_region(drawing, *_whole(pointer.world)), source, drawing.region_count)
            return edits.add_road(drawing, source, target)

        _add_road(canvas, connect)

    def paint(self, canvas: NetworkSurface, painter: QPainter, pointer: Pointer) -> None:
        if self._drawing:
            target = canvas.projection.region_at(pointer.screen)
            draw_new_road(painter, canvas.projection, min(self.pressed.regions), target, pointer.screen)


class Mover(NetworkTool):
    """Moves the selected regions. One that is dropped on another was meant as a road, and becomes one."""

    cursor = Qt.CursorShape.SizeAllCursor

    def drag(self, canvas: NetworkSurface, press: Pointer, pointer: Pointer) -> Gesture:
        before, drawing, regions = canvas.document.puzzle, canvas.projection.puzzle, canvas.selection.regions
        alone, still = canvas.selection.region, canvas.projection
        with canvas.document.draft(trn("Move region", "Move regions", len(regions))) as show:
            while True:
                dx, dy = _whole(pointer.world - press.world)
                dropped = pointer.released and still.view == canvas.projection.view
                target = still.region_at(pointer.screen) if dropped else None
                joins = alone is not None and target not in (None, alone)
                show(edits.move_regions(drawing, regions, dx, dy) if (dx or dy) and not joins else before)
                if pointer.released:
                    break
                pointer = yield
        if joins and alone is not None and target is not None:
            _add_road(canvas, lambda drawing: edits.add_road(drawing, alone, target))


class Eraser(NetworkTool):
    """Removes what the right button is pressed and released on."""

    def gesture(self, canvas: NetworkSurface, pointer: Pointer) -> Gesture:
        pointer = yield from until_release(pointer)
        if self.pressed and canvas.thing_at(pointer.screen) == self.pressed:
            canvas.remove(self.pressed)


def choose_tool(pressed: Selection, selection: Selection, pointer: Pointer) -> NetworkTool:
    if pointer.right:
        return Eraser(pressed)
    if not pressed.regions:
        return Band(pressed)
    return Mover(pressed) if pressed.regions <= selection.regions else RoadPen(pressed)


def _whole(point: QPointF) -> tuple[int, int]:
    """A position rounded to whole numbers, which keeps saved files tidy."""
    return round(point.x()), round(point.y())
