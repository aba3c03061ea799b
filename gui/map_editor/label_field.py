"""The field that opens over a cell to type its label."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent

from lootpath.core.base.limits import MAX_LABEL_LENGTH
from lootpath.core.base.translation import tr
from lootpath.core.model.map.map_edits import set_label
from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.canvas_field import CanvasField
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.widgets.controls import named


class LabelField(CanvasField):
    """Enter or leaving it keeps the text, and Escape drops it. No text removes the label."""

    def __init__(self, canvas: Canvas[MapScene]) -> None:
        super().__init__(canvas)
        named(self, "label_field", tr("Label"))
        self._canvas = canvas
        self._cell: Cell | None = None
        self._opened_with = ""
        self.setPlaceholderText(tr("Label"))
        self.setMaxLength(MAX_LABEL_LENGTH)
        self.textChanged.connect(self._place)
        canvas.view_changed.connect(self._place)

    def open_at(self, cell: Cell) -> None:
        self.confirm()
        self._cell = cell
        self.setText(self._canvas.scene.puzzle.label_at(cell))
        self._opened_with = self.text()
        self.selectAll()
        self._place()
        self.show()
        self.setFocus()

    def dismiss(self) -> None:
        self._cell = None
        super().dismiss()

    def confirm(self) -> None:
        # The length limit counts UTF-16 units, and so can cut a character in half.
        cell, text = self._cell, self.text().encode(errors="ignore").decode()
        self.dismiss()
        if cell and text != self._opened_with and self._canvas.scene.puzzle.contains(cell):
            name = tr("Change label") if text.strip() else tr("Remove label")
            self._canvas.document.edit(name, lambda puzzle: set_label(puzzle, cell, text))

    def _place(self) -> None:
        if self._cell:
            self.fit_text(self._canvas.view.to_screen(self._cell[1] + 0.5, self._cell[0] + 0.5), 96, 320)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._cell and event.reason() != Qt.FocusReason.PopupFocusReason:
            self.confirm()
            if event.reason() in (Qt.FocusReason.OtherFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
                self._keep_keyboard()

    def _keep_keyboard(self) -> None:
        """A command closes the field by taking its focus, which would leave the keyboard with no widget."""
        if self.window().focusWidget() in (None, self):
            self._canvas.setFocus()
