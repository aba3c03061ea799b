"""The window's own actions, as opposed to an editor's, and where all actions stand in the menus and the toolbar."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.canvas.canvas import ZOOM_STEP
from lootpath.gui.canvas.editor import Editor
from lootpath.gui.files.closing import close_pages
from lootpath.gui.files.opening import Opener
from lootpath.gui.files.saving import save, save_as
from lootpath.gui.panels.lesson.actions import LessonActions
from lootpath.gui.panels.play_actions import PlayActions
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.widgets.actions import (
    Entry,
    Key,
    Keys,
    MenuEntries,
    action_button,
    add_entries,
    literal,
    make_action,
    remembered_toggle,
    submenu,
)
from lootpath.gui.widgets.controls import named, panel, row
from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.messages import tell
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


class WindowCommands:
    def __init__(self, window: QWidget, tabs: Tabs, opener: Opener) -> None:
        self._window, self._tabs = window, tabs
        self.new = [
            make_action(window, f"new_{name}", ui.new_label(), partial(opener.new, name), ui.icon, ui.shortcut)
            for name, ui in KIND_UIS.items()
        ]
        self.open = make_action(window, "open", tr("&Open…"), opener.choose, "folder-open-outline", Key.Open)
        self.quit = make_action(window, "quit", tr("&Quit"), window.close, keys="Ctrl+Q")
        self.about = make_action(window, "about", tr("&About Lootpath"), self._about)

        add = partial(tabs.page_action, in_play=True)
        self.save = add("save", tr("&Save"), lambda p: save(window, p.document), "content-save-outline", Key.Save)
        self.save_as = add("save_as", tr("Save &as…"), lambda p: save_as(window, p.document), keys="Ctrl+Shift+S")
        self.close = add("close", tr("&Close"), lambda p: close_pages(tabs, [p]), keys=["Ctrl+W", Key.Close])

        redo_keys: Keys = [Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"]
        self.undo = add(
            "undo", tr("&Undo"), lambda p: (p.playing.canvas or p.document).undo(), "undo", Key.Undo, _can_undo
        )
        self.redo = add(
            "redo", tr("&Redo"), lambda p: (p.playing.canvas or p.document).redo(), "redo", redo_keys, _can_redo
        )

        self.zoom = [
            add("zoom_in", tr("Zoom &in"), partial(_zoom, 1), "magnify-plus-outline", [Key.ZoomIn, "Ctrl+="]),
            add("zoom_out", tr("Zoom &out"), partial(_zoom, -1), "magnify-minus-outline", Key.ZoomOut),
            add("fit", tr("&Fit to window"), lambda p: p.front.fit(), "fit-to-screen-outline", "Ctrl+0"),
        ]
        self.actual_size = add("actual_size", tr("&Actual size"), lambda p: p.front.zoom_to(1), keys="Ctrl+1")
        # On macOS Qt's Ctrl is the Command key, and Command+Tab is the system's. Its Meta is the Control key.
        control = "Meta" if sys.platform == "darwin" else "Ctrl"
        onwards, back = [f"{control}+Tab", "Ctrl+PgDown"], [f"{control}+Shift+Tab", "Ctrl+PgUp"]
        self.switch_tab = [
            add("next_tab", tr("Next tab"), lambda _: self._step_tab(1), keys=onwards),
            add("previous_tab", tr("Previous tab"), lambda _: self._step_tab(-1), keys=back),
        ]

        self.solve = add("solve", tr("&Solve"), Page.solve, keys="F5")
        self.solve.setIcon(icon("lightning-bolt", "on_accent"))
        self.solve.setIconVisibleInMenu(False)
        self.cancel = add("cancel", tr("&Cancel solving"), Page.cancel, keys="Shift+F5", when=lambda p: p.busy)
        self.longer = add("search_longer", tr("Search l&onger"), lambda p: p.solver.search_longer(), when=_unproven)
        self.live = remembered_toggle(window, "live", tr("&Live"), True, self._apply_live, "Ctrl+F5")
        self.live.setToolTip(tr("Solve after every edit"))
        self.playing = PlayActions(tabs)
        self.lessons = LessonActions(tabs)

        tabs.page_added.connect(self._apply_live)
        tabs.file_changed.connect(self._name_steps)
        tabs.canvas_changed.connect(self._name_steps)
        self._name_steps()

    def _apply_live(self) -> None:
        for page in self._tabs.pages:
            if page.solver.live != self.live.isChecked():
                page.solver.set_live(self.live.isChecked())

    def _step_tab(self, by: int) -> None:
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + by) % self._tabs.count())
        self._tabs.currentWidget().setFocus()

    def _name_steps(self) -> None:
        page = self._tabs.page
        history = page.document.history if page and not page.playing.canvas else None
        self.undo.setText(tr("&Undo {step}", step=literal(history.undoText() if history else "")).strip())
        self.redo.setText(tr("&Redo {step}", step=literal(history.redoText() if history else "")).strip())

    def _about(self) -> None:
        from importlib.metadata import version

        summary = tr("An editor and solver for three path puzzles: the raid, the heist and the drop.")
        tell(self._window, f"Lootpath {version('lootpath')}\n\n{summary}")


def _zoom(steps: int, page: Page) -> None:
    page.front.zoom_by(ZOOM_STEP**steps)


def _can_undo(page: Page) -> bool:
    return bool(page.playing.canvas.game.steps) if page.playing.canvas else page.document.history.canUndo()


def _can_redo(page: Page) -> bool:
    return page.playing.canvas.game.can_redo if page.playing.canvas else page.document.history.canRedo()


def _unproven(page: Page) -> bool:
    return page.solver.can_search_longer


def editor_actions(editor: Editor[Any]) -> list[QAction]:
    entries = [*editor.toolbar_entries, *(entry for group in editor.menu_entries.values() for entry in group)]
    return [entry.menuAction() if isinstance(entry, QMenu) else entry for entry in entries if entry]


def fill_menus(
    bar: dict[str, QMenu], commands: WindowCommands, editors: Sequence[Editor[Any]], extra: MenuEntries
) -> None:
    """`extra` holds the entries that the window's panels bring, by menu, and under `new` and `preferences`."""
    c = commands
    menus: dict[str, tuple[list[Entry], list[Entry]]] = {
        "file": ([*c.new, *extra["new"], None, c.open], [c.close, c.quit]),
        "edit": ([c.undo, c.redo, None], []),
        "view": ([*c.zoom, c.actual_size, None], [*extra["preferences"], None, *c.switch_tab]),
        "tools": ([], []),
        "puzzle": ([c.solve, c.live, c.longer, c.cancel, None, *c.playing.entries, *c.lessons.entries, None], []),
        "help": ([], [c.about]),
    }
    for name, (first, last) in menus.items():
        of_editors = [entry for editor in editors for entry in editor.menu_entries.get(name, [])]
        entries = [*first, *extra.get(name, []), None, *of_editors, None, *last]
        add_entries(bar[name], entries)


def build_toolbar(
    window: QMainWindow, commands: WindowCommands, editors: Sequence[Editor[Any]], check: QAction
) -> QToolBar:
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
    add_entries(toolbar, [check])
    for name, action, role in (
        ("lesson", commands.lessons.lesson, "outlined"),
        ("play", commands.playing.play, "outlined"),
        ("solve", commands.solve, "primary"),
    ):
        button = action_button(action, role)
        button.setObjectName(f"{name}_button")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.addWidget(panel(row(4, button, spacing=0)))
    window.addToolBar(toolbar)
    return toolbar
