"""The bar in the corner of the canvas that finds a region by name."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from lootpath.core.base.translation import tr
from lootpath.gui.network_editor.canvas import NetworkCanvas
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.actions import ENTER_KEYS
from lootpath.gui.widgets.controls import label, named, row

_MARGIN = 10
_LEGIBLE_ZOOM = 0.5


def matches(names: tuple[str, ...], text: str) -> list[int]:
    """The regions whose names hold the text in any case: the name itself first, then those that start with it."""
    wanted = text.strip().casefold()
    # The canvas shows a region called 3 as #3.
    plain = wanted[1:] if wanted.startswith("#") and wanted[1:].isdecimal() else wanted
    found = [
        (name != text, folded not in (wanted, plain), not folded.startswith(wanted), region)
        for region, name in enumerate(names)
        if wanted in (folded := name.casefold()) or folded == plain
    ]
    return [match[-1] for match in sorted(found)] if wanted else []


class Finder(QFrame):
    """Selects the best match as you type. Enter goes to the next, Shift+Enter back, and Escape to the canvas."""

    def __init__(self, canvas: NetworkCanvas) -> None:
        super().__init__(canvas)
        self._canvas, self._place = canvas, 0
        self._field = named(QLineEdit(), "find_region", tr("Find a region"))
        self._field.setPlaceholderText(tr("Find a region"))
        self._count = named(label(role="muted"), "find_count", tr("Matches"))
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setLayout(row(self._field, self._count, margin=6))
        self.setFixedWidth(280)
        self.move(_MARGIN, _MARGIN)
        self._field.textEdited.connect(lambda: self._go_to(0))
        self._field.installEventFilter(self)

    def open(self) -> None:
        self._count.clear()
        self.show()
        self._field.selectAll()
        self._field.setFocus()

    def _go_to(self, place: int) -> None:
        canvas = self._canvas
        found = matches(canvas.scene.drawing.names, self._field.text())
        if not found:
            self._count.setText(tr("No match") if self._field.text().strip() else "")
            return
        self._place = place % len(found)
        self._count.setText(tr("{place:,} of {count:,}", place=self._place + 1, count=len(found)))
        region = found[self._place]
        canvas.select(Selection.of_region(region))
        if canvas.zoom < _LEGIBLE_ZOOM:
            canvas.zoom_to(1)
        canvas.centre_on(QPointF(*canvas.scene.drawing.xy[region]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self._canvas.hasFocus():
            self.hide()
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() == Qt.Key.Key_Escape)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._canvas.setFocus()
            self.hide()
        elif event.key() in ENTER_KEYS:
            step = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._go_to(self._place + step if self._count.text() else 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Keep a click on the bar from reaching the canvas, where it would add a region."""
        self._field.setFocus()
