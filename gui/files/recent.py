"""The files that were last opened or saved, and those that were open when Lootpath last ended."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr, trn
from lootpath.gui.widgets.actions import add_entries, literal, make_action, submenu

_SETTING = "files/recent"
_MOST = 10


def stored_paths(setting: str) -> list[Path]:
    names = QSettings().value(setting, [], list)
    return [Path(str(name)) for name in names] if isinstance(names, list) else []


class RecentFiles(QObject):
    changed = Signal()

    def __init__(self, parent: QWidget, open: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self.open = open
        self.menu = submenu(parent, "recent", tr("Open &recent"))
        self.menu.aboutToShow.connect(self._fill)  # another running copy may have added to the list
        self.changed.connect(lambda: self.menu.setEnabled(bool(self.paths)))
        self.changed.emit()

    @property
    def paths(self) -> list[Path]:
        return stored_paths(_SETTING)

    def add(self, path: Path) -> None:
        self._store([path, *(other for other in self.paths if other != path)][:_MOST])

    def _store(self, paths: list[Path]) -> None:
        QSettings().setValue(_SETTING, [str(path) for path in paths])
        self.changed.emit()

    def _fill(self) -> None:
        self.menu.clear()
        for number, path in enumerate(self.paths, 1):
            text = literal(f"{path.name}  –  {path.parent}")
            self.menu.addAction(make_action(self.menu, f"recent_{number}", text, partial(self.open, path)))
        clear = make_action(self.menu, "clear_recent", tr("Clear the list"), lambda: self._store([]))
        add_entries(self.menu, [None, clear])


_OPEN, _FRONT = "files/open", "files/front"


class LastFiles(QObject):
    def __init__(self, parent: QObject, open: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._open = open
        self.paths = stored_paths(_OPEN)
        """The files that were open when the last run ended. The stored setting then follows this run's tabs."""
        self._front = Path(str(QSettings().value(_FRONT, "")))
        self.action = make_action(self, "reopen", tr("Reopen &last files"), self._reopen, keys="Ctrl+Shift+T")
        self.action.setEnabled(bool(self.paths))

    def _reopen(self) -> None:
        for path in self.paths:
            self._open(path)
        if self._front in self.paths[:-1] and self._front.exists():
            self._open(self._front)

    def reminder(self, open_paths: Sequence[Path | None]) -> str:
        """Words that offer the last run's files when the welcome page is skipped. Empty if all are open already."""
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
