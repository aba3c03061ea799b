"""Two ways to tell the user what they should know but need not answer."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from lootpath.core.base.translation import sentence, tr, trn
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import label, named, row

_MOST_LINES = 4
_TOAST_MS = 7000


class Banner(QFrame):
    """A strip above the canvas that stays until it is dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._text = named(label(wrap=True), "banner", tr("Notices"))
        dismiss = make_action(self, "dismiss", tr("Dismiss"), self.hide, icon="close")
        layout = row(6, self._text, action_button(dismiss), margin=5)
        layout.setStretchFactor(self._text, 1)
        self.setLayout(layout)
        self.hide()

    def tell(self, *lines: str) -> None:
        shown = list(lines[:_MOST_LINES])
        if more := len(lines) - len(shown):
            shown.append(trn("…and 1 more notice.", "…and {count} more notices.", more))
        self._text.setText("\n".join(shown))
        self.setVisible(bool(lines))


class Toast(QLabel):
    """Floats over the canvas for a few seconds. It neither moves the drawing nor takes a click."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        named(self, "toast", tr("Remark"))
        self.setProperty("role", "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, interval=_TOAST_MS, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, text: str) -> None:
        self.setText(sentence(text))
        width = min(self.fontMetrics().horizontalAdvance(text) + 44, self._parent.width() - 80)
        self.setGeometry((self._parent.width() - width) // 2, 30, width, self.heightForWidth(width))
        self.setVisible(bool(text))
        self.raise_()
        self._timer.start()
