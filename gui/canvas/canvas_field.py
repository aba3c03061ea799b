"""The base of a text field that opens over a spot of a canvas."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from lootpath.gui.widgets.actions import ENTER_KEYS, claims_key


class CanvasField(QLineEdit):
    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self._over = canvas
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def confirm(self) -> None:
        """Enter was pressed."""
        raise NotImplementedError

    def dismiss(self) -> None:
        """Close, and drop what was typed."""
        if self.hasFocus():
            self._over.setFocus()
        self.hide()

    def fit_text(self, centre: QPointF, least_width: int, most_width: int) -> None:
        width = max(least_width, self.fontMetrics().horizontalAdvance(self.text()) + 32)
        self.resize(min(width, most_width, self._over.width()), self.sizeHint().height())
        self.centre_within(self, centre)

    def centre_within(self, widget: QWidget, centre: QPointF) -> None:
        x = min(centre.x() - widget.width() / 2, self._over.width() - widget.width())
        y = min(centre.y() - widget.height() / 2, self._over.height() - widget.height())
        widget.move(max(0, round(x)), max(0, round(y)))

    def event(self, event: QEvent) -> bool:
        return claims_key(event, Qt.Key.Key_Escape) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in ENTER_KEYS:
            self.confirm()
        else:
            super().keyPressEvent(event)
        event.accept()  # or the canvas would act on it too
