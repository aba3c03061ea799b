"""The files that were open when Lootpath last ended, which it offers to open again."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QSettings

from lootpath.core.model.text import tr
from lootpath.gui.look.actions import make_action
from lootpath.gui.window.recent import stored_paths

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

    def remember(self, paths: Sequence[Path], front: Path | None) -> None:
        settings = QSettings()
        settings.setValue(_OPEN, [str(path) for path in paths])
        settings.setValue(_FRONT, str(front or ""))
