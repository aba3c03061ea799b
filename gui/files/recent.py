"""The files that were last opened or saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr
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
        files = [
            make_action(
                self.menu, f"recent_{number}", literal(f"{path.name}  –  {path.parent}"), partial(self.open, path)
            )
            for number, path in enumerate(self.paths, 1)
        ]
        clear = make_action(self.menu, "clear_recent", tr("Clear the list"), lambda: self._store([]))
        add_entries(self.menu, [*files, None, clear])
