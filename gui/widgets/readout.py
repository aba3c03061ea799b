"""A line of text that changes with every frame."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget


class Readout(QWidget):
    """Holds a label out of the layout's sight. A bare one has the whole window laid out again for each new text."""

    def __init__(self, label: QLabel, widest: str = "") -> None:
        """It has room for the `widest` text, or without one takes the room that is spare."""
        super().__init__()
        self._label, self._widest = label, widest
        label.setParent(self)
        across = QSizePolicy.Policy.Fixed if widest else QSizePolicy.Policy.Ignored
        self.setSizePolicy(across, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        bare, metrics = self._label.sizeHint(), self._label.fontMetrics()
        margins = self._label.contentsMargins()
        return QSize(metrics.horizontalAdvance(self._widest + " ") + margins.left() + margins.right(), bare.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label.resize(event.size())
