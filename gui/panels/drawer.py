"""The panel under the canvas. Its buttons sit in the status bar, and open one pane at a time."""

from functools import partial

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QWidget

from lootpath.gui.widgets.actions import Keys, action_button, make_action
from lootpath.gui.widgets.controls import panel, row

_SETTING = "window/drawer"
_FORMER_NAMES = {"problems": "review"}
"""Panes that stored settings may know by another name."""


class Drawer(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("drawer")
        self.setMinimumHeight(110)
        self._buttons = row(4, spacing=2)
        self.buttons = panel(self._buttons)
        self._panes: dict[QAction, tuple[QWidget, QWidget]] = {}
        stored = str(QSettings().value(_SETTING, ""))
        self._wanted = _FORMER_NAMES.get(stored, stored)
        self.hide()

    def add_pane(self, pane: QWidget, keys: Keys = ()) -> QAction:
        name, title = f"show_{pane.objectName()}", pane.accessibleName()
        action = make_action(self, name, title, partial(self._toggle, pane), keys=keys, checked=False)
        button = action_button(action, "drawer")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._buttons.addWidget(button)
        self._panes[action] = pane, button
        self.addWidget(pane)
        action.visibleChanged.connect(self._refresh)
        self._refresh()
        return action

    def mark(self, action: QAction, text: str, alarming: bool) -> None:
        """Change the caption of a pane's button, and make it stand out or not."""
        action.setText(text)
        if (button := self._panes[action][1]).property("alarming") != alarming:
            button.setProperty("alarming", alarming)
            button.style().polish(button)

    def _toggle(self, pane: QWidget) -> None:
        self._wanted = "" if self._wanted == pane.objectName() else pane.objectName()
        QSettings().setValue(_SETTING, self._wanted)
        self._refresh()
        if self._wanted:
            pane.setFocus()

    def _refresh(self) -> None:
        """Show the wanted pane. If it belongs to an editor that is not in front, close the drawer until that is."""
        for action, (pane, button) in self._panes.items():
            button.setHidden(not action.isVisible())
            action.setChecked(action.isVisible() and pane.objectName() == self._wanted)
            if action.isChecked():
                self.setCurrentWidget(pane)
        if self.parentWidget():
            self.setVisible(any(action.isChecked() for action in self._panes))
