"""Files and text that are dropped or pasted on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.files.opening import Opener


def _opening(opener: Opener, data: QMimeData, name: str) -> Callable[[], object] | None:
    """A function that opens the data's files or text later, from a copy of them. None if it holds neither."""
    if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
        return partial(opener.open_all, paths)
    return partial(opener.open_text, data.text(), name) if data.text().strip() else None


def open_data(opener: Opener, data: QMimeData, name: str) -> None:
    if run := _opening(opener, data, name):
        run()


class DropTarget(QObject):
    def __init__(self, window: QWidget, opener: Opener) -> None:
        super().__init__(window)
        self._opener = opener
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (
            run := _opening(self._opener, event.mimeData(), tr("Dropped text"))
        ):
            return False
        # As a copy, or the other program might delete what it gave.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # Later, so that an error dialog does not hold up the other program's drag.
            QTimer.singleShot(0, self, run)
        return True
