"""The actions that check and grade programs. Their panel and their dialog are made on first use."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.document.document import Document
from lootpath.gui.widgets.actions import make_action
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

if TYPE_CHECKING:
    from lootpath.gui.checking.grade_dialog import GradeDialog
    from lootpath.gui.checking.panel import CheckPanel


class Checking(QObject):
    toggled = Signal()

    def __init__(self, window: QWidget, tabs: Tabs, show: Callable[[Document], Page]) -> None:
        super().__init__(window)
        self._window, self._tabs, self._show = window, tabs, show
        self._panel: CheckPanel | None = None
        text = tr("Chec&k my solution")
        self.check = make_action(self, "check", text, self._toggle, "bug-check-outline", "Ctrl+K", checked=False)
        self.grade = make_action(self, "grade", tr("&Grade a folder…"), lambda: self._grade_dialog.run())

    @property
    def open_panel(self) -> "CheckPanel | None":
        return self._panel if self.check.isChecked() else None

    def give_way(self) -> None:
        """To the result, unless a check is running."""
        if self.open_panel and not self.open_panel.worker.job:
            self.check.trigger()

    def close_down(self) -> None:
        if self._panel:
            self._panel.worker.close()

    @cached_property
    def _grade_dialog(self) -> "GradeDialog":
        from lootpath.gui.checking.grade_dialog import GradeDialog

        return GradeDialog(self._window, self._tabs)

    def _toggle(self) -> None:
        from lootpath.gui.checking.panel import CheckPanel

        panel = self._panel = self._panel or CheckPanel(self._tabs, self._show, self.check, self.grade)
        page = self._tabs.page
        # Play and lessons have the panel's place, so there the action always brings it forward.
        if page and (page.playing.canvas or page.in_lesson):
            self.check.setChecked(True)
            page.playing.end()
            page.end_lesson()
        self.toggled.emit()
        if self.check.isChecked():
            panel.open()
        else:
            panel.stop()
            if page:
                page.setFocus()
