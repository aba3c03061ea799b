"""The field that opens over a cell to type its label."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from lootpath.core.base.limits import MAX_LABEL_LENGTH
from lootpath.core.base.translation import tr
from lootpath.core.model.map.map_edits import set_label
from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.widgets.actions import claims_key
from lootpath.gui.widgets.controls import named


class LabelField(QLineEdit):
    """Enter or leaving it keeps the text, and Escape drops it. No text removes the label."""

    def __init__(self, canvas: Canvas[MapScene]) -> None:
        super().__init__(canvas)
        named(self, "label_field", tr("Label"))
        self._canvas = canvas
        self._cell: Cell | None = None
        self._opened_with = ""
        self.setPlaceholderText(tr("Label"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(MAX_LABEL_LENGTH)
        self.textChanged.connect(self._place)
        canvas.view_changed.connect(self._place)
        self.hide()

    def open_at(self, cell: Cell) -> None:
        self._finish()
        self._cell = cell
        self.setText(self._canvas.scene.puzzle.label_at(cell))
        self._opened_with = self.text()
        self.selectAll()
        self._place()
        self.show()
        self.setFocus()

    def dismiss(self) -> None:
        self._cell = None
        if self.hasFocus():
            self._canvas.setFocus()
        self.hide()

    def _finish(self) -> None:
        # The length limit counts UTF-16 units, and so can cut a character in half.
        cell, text = self._cell, self.text().encode(errors="ignore").decode()
        self.dismiss()
        if cell and text != self._opened_with and self._canvas.scene.puzzle.contains(cell):
            name = tr("Change label") if text.strip() else tr("Remove label")
            self._canvas.document.edit(name, lambda puzzle: set_label(puzzle, cell, text))

    def _place(self) -> None:
        if self._cell:
            centre, room = self._canvas.view.to_screen(self._cell[1] + 0.5, self._cell[0] + 0.5), self._canvas.size()
            width = min(room.width(), 320, max(96, self.fontMetrics().horizontalAdvance(self.text()) + 32))
            height = self.sizeHint().height()
            x = max(0, min(round(centre.x() - width / 2), room.width() - width))
            y = max(0, min(round(centre.y() - height / 2), room.height() - height))
            self.setGeometry(x, y, width, height)

    def event(self, event: QEvent) -> bool:
        return claims_key(event, Qt.Key.Key_Escape) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
        else:
            super().keyPressEvent(event)
        event.accept()  # or the canvas would take it for its cell cursor

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._cell and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._finish()
            if event.reason() in (Qt.FocusReason.OtherFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
                self._keep_keyboard()

    def _keep_keyboard(self) -> None:
        """A command closes the field by taking its focus, which would leave the keyboard with no widget."""
        if self.window().focusWidget() in (None, self):
            self._canvas.setFocus()
