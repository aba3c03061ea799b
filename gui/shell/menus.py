"""Lays the actions out in the menu bar and the toolbar."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.canvas.editor import Editor
from lootpath.gui.shell.commands import WindowCommands
from lootpath.gui.widgets.actions import Entry, MenuEntries, action_button, add_entries, submenu
from lootpath.gui.widgets.controls import named, panel, row
from lootpath.gui.widgets.icons import icon


def editor_actions(editor: Editor[Any]) -> list[QAction]:
    entries = [*editor.toolbar_entries, *(entry for group in editor.menu_entries.values() for entry in group)]
    return [entry.menuAction() if isinstance(entry, QMenu) else entry for entry in entries if entry]


def fill_menus(
    bar: dict[str, QMenu], commands: WindowCommands, editors: Sequence[Editor[Any]], extra: MenuEntries
) -> None:
    """`extra` holds the entries that the window's panels bring, by menu."""
    c = commands
    menus: dict[str, tuple[list[Entry], list[Entry]]] = {
        "file": ([*c.new, None, c.open], [c.close, c.quit]),
        "edit": ([c.undo, c.redo, None], []),
        "view": ([*c.zoom, c.actual_size, None], [*c.switch_tab]),
        "tools": ([], []),
        "puzzle": ([c.solve, c.live, c.longer, c.cancel, None], []),
        "help": ([], [c.about]),
    }
    for name, (first, last) in menus.items():
        of_editors = [entry for editor in editors for entry in editor.menu_entries.get(name, [])]
        entries = [*first, *extra.get(name, []), None, *of_editors, None, *last]
        add_entries(bar[name], entries)


def build_toolbar(window: QMainWindow, commands: WindowCommands, editors: Sequence[Editor[Any]]) -> QToolBar:
    toolbar = QToolBar(tr("Toolbar"), window)
    toolbar.setObjectName("toolbar")
    toolbar.setMovable(False)
    toolbar.setIconSize(QSize(20, 20))
    toolbar.toggleViewAction().setVisible(False)
    new = submenu(window, "new", tr("New"), commands.new)
    new.setIcon(icon("file-plus-outline"))
    tools = [entry for editor in editors for entry in editor.toolbar_entries]
    add_entries(toolbar, [new, commands.open, commands.save, None, commands.undo, commands.redo, None])
    add_entries(toolbar, [*commands.zoom, None, *tools])
    spacer = QWidget()
    spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    toolbar.addWidget(spacer)
    live = named(QCheckBox(commands.live.iconText()), "live", commands.live.toolTip())
    live.setToolTip(commands.live.toolTip())
    live.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    live.setChecked(commands.live.isChecked())
    live.clicked.connect(commands.live.trigger)
    commands.live.toggled.connect(live.setChecked)
    toolbar.addWidget(panel(row(live, 12)))
    solve = action_button(commands.solve, "primary")
    solve.setObjectName("solve_button")
    solve.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    toolbar.addWidget(solve)
    window.addToolBar(toolbar)
    return toolbar
