"""Drawing without a mouse. The cell cursor stands in for the pointer, so every tool works with it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.paint.geometry import clamped, visible_cells, world_rect
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.widgets.actions import ENTER_KEYS

Key, Modifier = Qt.Key, Qt.KeyboardModifier
_ARROWS: dict[int, Cell] = {Key.Key_Up: (-1, 0), Key.Key_Down: (1, 0), Key.Key_Left: (0, -1), Key.Key_Right: (0, 1)}


class CellCursor:
    def __init__(
        self, canvas: Canvas[MapScene], press: Callable[[Pointer], Gesture], nudge: Callable[[int, int], None]
    ) -> None:
        """`press` starts what the mouse would at a point, and `nudge` moves the selection."""
        self._canvas, self._press, self._nudge = canvas, press, nudge
        self._cell: Cell = (0, 0)
        self.shown = False
        """Whether the cursor is drawn, which is from the first key that moves it until the next click."""
        self.dragging = False

    @property
    def cell(self) -> Cell:
        return clamped(self._canvas.scene.puzzle, self._cell)

    def follow_click(self, cell: Cell) -> None:
        self._cell, self.shown, self.dragging = cell, False, False

    def show_at(self, cell: Cell) -> None:
        self._cell, self.shown = cell, True

    def _go(self, cell: Cell, modifiers: Qt.KeyboardModifier = Modifier.NoModifier) -> Pointer:
        self._cell, self.shown = clamped(self._canvas.scene.puzzle, cell), True
        self._canvas.scroll_to(world_rect(Box(*self.cell).grown(1)))
        self._canvas.update()
        return self._canvas.point_at(self._canvas.view.to_screen(self.cell[1] + 0.5, self.cell[0] + 0.5), modifiers)

    def _step(self, key: int) -> Cell | None:
        page, (_, column) = max(1, visible_cells(self._canvas.view).height - 3), self.cell
        jumps: dict[int, Cell] = {
            Key.Key_PageUp: (-page, 0),
            Key.Key_PageDown: (page, 0),
            Key.Key_Home: (0, -column),
            Key.Key_End: (0, self._canvas.scene.puzzle.width - 1 - column),
        }
        return (_ARROWS | jumps).get(key)

    def press(self, event: QKeyEvent) -> bool:
        """Arrows move, and with Shift drag; Enter clicks; Ctrl and an arrow moves the selection. False if unused."""
        canvas, step = self._canvas, self._step(event.key())
        if canvas.in_gesture and not self.dragging:
            return False
        if event.key() in ENTER_KEYS:
            self.release()
            canvas.begin_gesture(self._press(self._go(self.cell, event.modifiers())))
            canvas.finish_gesture()
        elif step and event.modifiers() & Modifier.ControlModifier:
            self._nudge(*step)
        elif step:
            if not event.modifiers() & Modifier.ShiftModifier:
                self.release()
            elif not canvas.in_gesture:
                self.dragging = True
                canvas.begin_gesture(self._press(self._go(self.cell)))
            canvas.continue_gesture(self._go((self.cell[0] + step[0], self.cell[1] + step[1])))
        else:
            return False
        return True

    def release(self) -> None:
        if self.dragging:
            self.dragging = False
            self._go(self.cell)
            self._canvas.finish_gesture()
