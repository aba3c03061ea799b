"""Repairs to Qt's own file dialog, which is shown where the desktop offers none."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QSize, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QHeaderView, QLineEdit, QPushButton, QTreeView, QWidget

from lootpath.gui.widgets.controls import resize_within_screen

_SIZE = QSize(860, 520)
_TYPE_COLUMN = 2


@contextmanager
def repaired() -> Iterator[None]:
    """Put this around one of `QFileDialog`'s functions. They give no access to the dialog until it is up."""
    # Python does not own that dialog, so being its child does not save the keeper from the garbage collector.
    kept_alive: list[QObject | None] = []
    once_open = QTimer(singleShot=True)
    once_open.timeout.connect(lambda: kept_alive.append(_repair()))
    once_open.start(0)
    try:
        yield
    finally:
        once_open.stop()
        kept_alive.clear()


def _repair() -> QObject | None:
    dialog = QApplication.activeModalWidget()
    if not isinstance(dialog, QFileDialog):
        return None
    files, name = dialog.findChild(QTreeView), dialog.findChild(QLineEdit, "fileNameEdit")
    if not (files and name):  # a desktop's dialog has neither
        return None
    resize_within_screen(dialog, dialog.size().expandedTo(_SIZE))
    _fit_columns(files.header())
    return _TypedPathKeeper(dialog, files, name)


def _fit_columns(header: QHeaderView) -> None:
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    header.hideSection(_TYPE_COLUMN)  # it calls every puzzle file a plain text document, at length


class _TypedPathKeeper(QObject):
    """Makes what was typed count.

    Qt selects each folder and file that a growing path names, and prefers its selection to the text. It lets go of
    them only while the field has the focus, which the list of suggestions can take. That list also eats the click
    that closes it, which is usually the one on Open.
    """

    def __init__(self, dialog: QFileDialog, files: QTreeView, name: QLineEdit) -> None:
        super().__init__(dialog)
        self._dialog, self._files, self._name = dialog, files, name
        self._typed: str | None = None
        name.textEdited.connect(self._note)
        name.textChanged.connect(self._keep)
        if (completer := name.completer()) and (suggestions := completer.popup()):
            suggestions.installEventFilter(self)

    def _note(self, text: str) -> None:
        self._typed = text

    def _keep(self, text: str) -> None:
        """Put the typed text back, after the dialog's own handler has replaced it with its selection."""
        if text == self._typed:
            self._typed = None
            if self._name.text() != text:
                self._name.setText(text)
            self._files.clearSelection()
            # Qt would refuse in silence a file that the chosen filter hides.
            for button in self._dialog.findChildren(QPushButton) if text else ():
                button.setEnabled(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress):
            return False
        under = self._dialog.childAt(self._dialog.mapFromGlobal(event.globalPosition().toPoint()))
        outside = isinstance(watched, QWidget) and not watched.rect().contains(event.position().toPoint())
        if outside and isinstance(under, QPushButton):
            QTimer.singleShot(0, under, under.click)
        return False
