"""A list whose current row can be dragged to another place. It only reports where, and changes nothing itself."""

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QListView

from lootpath.gui.widgets.actions import claims_key
from lootpath.gui.widgets.theme import theme

_SCROLL_MS = 30
_EDGE = 12
"""A drag scrolls the list from this many pixels inside its top or bottom, and the further out the faster."""


class DraggableList(QListView):
    dropped = Signal(int)
    """The index that the current row is to have."""

    def __init__(self) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self._pressed: QPoint | None = None
        self._pointer: QPoint | None = None
        """Set while a row is dragged."""
        self._scrolling = QTimer(self, interval=_SCROLL_MS)
        self._scrolling.timeout.connect(self._scroll)

    @property
    def row_height(self) -> int:
        return max(1, self.sizeHintForRow(0))

    @property
    def rows_in_view(self) -> range:
        top, height = self.verticalOffset(), self.row_height
        return range(self.model().rowCount())[top // height : (top + self.height()) // height + 1]

    def cancel_drag(self) -> None:
        self._pressed = self._pointer = None
        self._scrolling.stop()
        self.viewport().unsetCursor()
        self.viewport().update()

    def _gap(self) -> int | None:
        """How many rows are above the place where the dragged one would go. Far beside the list there is none."""
        if self._pointer is None or not -self.width() // 2 <= self._pointer.x() <= self.width() * 3 // 2:
            return None
        y = min(max(self._pointer.y(), 0), self.viewport().height()) + self.verticalOffset()
        return min(round(y / self.row_height), self.model().rowCount())

    def _scroll(self) -> None:
        if self._pointer is not None:
            y, bar = self._pointer.y(), self.verticalScrollBar()
            beyond = min(0, y - _EDGE) + max(0, y - self.viewport().height() + _EDGE)
            bar.setValue(bar.value() + round(beyond * (0.4 + abs(beyond) / 100)))
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cancel_drag()
        super().mousePressEvent(event)
        at = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and self.indexAt(at).isValid():
            self._pressed = at

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A drag may begin straight after the click that picked the row."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Qt's own would pick each row that the pointer passes."""
        at = event.position().toPoint()
        if self._pressed is None:
            return
        if self._pointer is None and (at - self._pressed).manhattanLength() >= QApplication.startDragDistance():
            self._scrolling.start()
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        if self._scrolling.isActive():
            self._pointer = at
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap = self._gap()
        self.cancel_drag()
        if gap is None:
            super().mouseReleaseEvent(event)
        else:
            self.dropped.emit(gap - (gap > self.currentIndex().row()))

    def event(self, event: QEvent) -> bool:
        dragging = event.type() == QEvent.Type.ShortcutOverride and self._pointer is not None
        return (dragging and claims_key(event, Qt.Key.Key_Escape)) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._pointer is None:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.cancel_drag()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.cancel_drag()
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (gap := self._gap()) is not None:
            area = self.viewport().rect()
            y = min(max(gap * self.row_height - self.verticalOffset(), 2), area.height() - 2)
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme().accent)
                painter.drawRoundedRect(QRectF(0, y - 1.5, area.width(), 3), 1.5, 1.5)
