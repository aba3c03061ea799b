"""Every shortcut and gesture on one sheet. The shortcuts are read from the menus, so it cannot fall behind."""

from collections.abc import Iterator

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QMainWindow, QMenu, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.widgets.controls import column, dialog_buttons, label, panel, row, run_dialog, scrolled

Section = tuple[str, list[tuple[str, str]]]
_COLUMNS = 3
_OWN_SECTIONS = ("menu_playing", "menu_lesson")
"""Submenus whose keys work only for a while, and mean something else in an editor."""


def _gestures() -> list[Section]:
    view = [
        (tr("Pan"), tr("Scroll, Space+drag, middle drag")),
        (tr("Zoom at the pointer"), tr("Ctrl+wheel, pinch")),
        (tr("Take back a drag"), "Esc"),
    ]
    on_map = [
        (tr("Erase"), tr("Right button")),
        (tr("Line from the last cell"), tr("Shift+click")),
        (tr("Pick a tile"), tr("Alt+click")),
        (tr("Point arrows"), tr("Drag, or click again")),
        (tr("Move the cell cursor"), tr("Arrows")),
        (tr("Click at the cursor"), "Enter"),
        (tr("Drag from the cursor"), tr("Shift+arrows")),
        (tr("Move the selection"), tr("Ctrl+arrows")),
    ]
    on_network = [
        (tr("Add a region"), tr("Click empty space")),
        (tr("Add a road"), tr("Drag between regions")),
        (tr("Move"), tr("Select, then drag")),
        (tr("Select more"), tr("Shift+click, drag a band")),
        (tr("Set lengths or items"), tr("Type a number")),
        (tr("Name a region"), tr("Type the name")),
    ]
    return [(tr("Canvas"), view), (tr("Map"), on_map), (tr("Graph"), on_network)]


def _gestures_beside(menu: QMenu) -> list[tuple[str, str]]:
    in_play = [
        (tr("Move"), tr("Arrows, or W A S D")),
        (tr("Walk or land there"), tr("Click")),
        (tr("Play from a cell"), tr("Shift+click")),
        (tr("Go on after a win"), "Enter"),
    ]
    return in_play if menu.objectName() == "menu_playing" else []


def _shortcuts(menu: QMenu) -> Iterator[tuple[str, str]]:
    for action in menu.actions():
        if isinstance(inner := action.menu(), QMenu):
            if inner.objectName() not in _OWN_SECTIONS:
                yield from _shortcuts(inner)
        elif keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield action.iconText(), keys


def _section(title: str, lines: list[tuple[str, str]]) -> QWidget:
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    grid.setHorizontalSpacing(14)
    for number, (what, how) in enumerate(lines):
        grid.addWidget(label(what), number, 0)
        grid.addWidget(label(how, "muted"), number, 1)
    return panel(column(label(title, "section"), grid, 10, spacing=4))


def show_shortcuts(window: QMainWindow) -> None:
    on_bar = (action.menu() for action in window.menuBar().actions())
    menus = [*on_bar, *(window.findChild(QMenu, name) for name in _OWN_SECTIONS)]
    sections = [
        (menu.accessibleName(), [*_gestures_beside(menu), *_shortcuts(menu)])
        for menu in menus
        if isinstance(menu, QMenu)
    ] + _gestures()
    columns: list[list[Section]] = [[] for _ in range(_COLUMNS)]
    for section in sections:
        min(columns, key=lambda each: sum(len(lines) + 2 for _, lines in each)).append(section)
    content = panel(row(*(column(*(_section(*each) for each in group), None) for group in columns), spacing=28))
    content.setContentsMargins(0, 0, 12, 0)  # clear of the scroll bar
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Keyboard and mouse"))
    dialog.setLayout(column(scrolled(content), dialog_buttons(dialog, "", tr("Close")), margin=18))
    dialog.resize(content.sizeHint().width() + 56, min(content.sizeHint().height() + 90, window.height()))
    run_dialog(dialog)
