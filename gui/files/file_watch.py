"""Noticing that another program has saved a file."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from lootpath.gui.widgets.controls import one_shot

_SETTLING_MS = 250
"""A save is often several writes, or a removal and a renaming."""


Stamp = tuple[int, int] | None


def file_stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class FileWatch(QObject):
    """Says when a file, or one that it names, is no longer as it was."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamps: dict[Path, Stamp] = {}
        self._watcher = QFileSystemWatcher(self)
        self._timer = one_shot(self, _SETTLING_MS, self._compare)
        self._watcher.fileChanged.connect(self._look_soon)
        # Network drives do not always tell.
        application = QApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._look_soon)

    def watch(self, stamps: dict[Path, Stamp]) -> None:
        """`stamps` says how each file was when it was read. It may have changed since."""
        self._follow(stamps)
        self._timer.start()

    def _follow(self, stamps: dict[Path, Stamp]) -> None:
        self._stamps = stamps
        # A file that is saved by renaming another over it has to be watched anew.
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if present := [str(path) for path, stamp in self._stamps.items() if stamp]:
            self._watcher.addPaths(present)

    def _look_soon(self, _: str | Qt.ApplicationState) -> None:
        self._timer.start()

    def _compare(self) -> None:
        before = self._stamps
        self._follow({path: file_stamp(path) for path in before})
        if any(stamp and stamp[1] and stamp != before[path] for path, stamp in self._stamps.items()):
            self.changed.emit()
