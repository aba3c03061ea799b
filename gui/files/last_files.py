"""The files that were open when Lootpath last ended, which it offers to open again."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QKeySequence

from lootpath.core.base.translation import tr, trn
from lootpath.gui.files.recent import stored_paths
from lootpath.gui.widgets.actions import make_action

_OPEN, _FRONT = "files/open", "files/front"


class LastFiles(QObject):
    def __init__(self, parent: QObject, open: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._open = open
        self.paths = stored_paths(_OPEN)
        """As they were at the start. The setting moves on with this run's tabs."""
        self._front = Path(str(QSettings().value(_FRONT, "")))
        self.action = make_action(self, "reopen", tr("Reopen &last files"), self._reopen, keys=["Ctrl+Shift+T"])
        self.action.setEnabled(bool(self.paths))

    def _reopen(self) -> None:
        for path in self.paths:
            self._open(path)
        if self._front in self.paths[:-1] and self._front.exists():
            self._open(self._front)

    def reminder(self, open_paths: Sequence[Path | None]) -> str:
        """For a start that skips the welcome page, where the offer stands. Empty if there is nothing more to open."""
        if not (others := len(set(self.paths) - set(open_paths))):
            return ""
        return trn(
            "1 other file was open last time. {keys} opens it again.",
            "{count} other files were open last time. {keys} opens them again.",
            others,
            keys=self.action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
        )

    def remember(self, paths: Sequence[Path], front: Path | None) -> None:
        settings = QSettings()
        settings.setValue(_OPEN, [str(path) for path in paths])
        settings.setValue(_FRONT, str(front or ""))
