"""The main window. It starts as a frame around the welcome page, which shows before NumPy and the editors load."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from lootpath.core.base.translation import tr
from lootpath.gui.files.recent import LastFiles, RecentFiles
from lootpath.gui.shell.preferences import apply_preferred_theme
from lootpath.gui.shell.welcome import Welcome
from lootpath.gui.shell.window_layout import WindowLayout
from lootpath.gui.widgets.actions import submenu
from lootpath.gui.widgets.icons import application_icon

if TYPE_CHECKING:
    from lootpath.gui.files.opening import Opener
    from lootpath.gui.shell.assembly import Assembly
    from lootpath.gui.workspace.tabs import Tabs


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self) -> None:
        apply_preferred_theme()
        super().__init__()
        self._painted = False
        self.setObjectName("main_window")
        self.setWindowTitle("Lootpath[*]")
        self.setWindowIcon(application_icon())
        titles = {
            "file": tr("&File"),
            "edit": tr("&Edit"),
            "view": tr("&View"),
            "tools": tr("&Tools"),
            "puzzle": tr("&Puzzle"),
            "help": tr("&Help"),
        }
        self.menus = {name: submenu(self, name, title) for name, title in titles.items()}
        for menu in self.menus.values():
            self.menuBar().addMenu(menu)
        self.recent = RecentFiles(self, lambda path: self.opener.open(path))
        self.last_files = LastFiles(self, lambda path: self.opener.open(path))
        welcome = Welcome(
            lambda kind: self.opener.new(kind),
            lambda: self.opener.choose(),
            lambda path: self.opener.open_example(path),
            self.recent,
            self.last_files,
            lambda name: self.assembly.ways_in[name].trigger(),
        )
        self.window_layout = WindowLayout(self, welcome)

    @cached_property
    def assembly(self) -> "Assembly":
        """Everything else in the window, put together on first use."""
        from lootpath.gui.shell.assembly import Assembly

        return Assembly(self, self.window_layout, self.menus, self.recent, self.last_files)

    @property
    def tabs(self) -> "Tabs":
        return self.assembly.tabs

    @property
    def opener(self) -> "Opener":
        return self.assembly.opener

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)
        super().paintEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.assembly.close_all())
