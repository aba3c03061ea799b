"""The left panel: the current editor's palette and fields, the puzzle's title and notes, and the file's puzzles."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QListView, QSizePolicy, QToolButton, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.canvas.editor import Editor
from lootpath.gui.panels.notes import Notes
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.widgets.actions import Entry, action_button, submenu
from lootpath.gui.widgets.controls import column, label, named, panel, row, scrolled
from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.painting import one_line
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_MOST_ROWS = 5


def _names(page: Page, rows: range) -> list[str]:
    kinds, puzzles = {name: kind_named(name).title() for name in KIND_UIS}, page.document.puzzles
    names = [f"{n + 1}   {one_line(puzzles[n].title, 80) or kinds[puzzles[n].kind]}" for n in rows]
    for index in page.answers.near:
        if (answer := page.answers.of(puzzles[index])) is not None:
            place = index - rows.start
            names[place] = tr("{name} · answer {answer}", name=names[place], answer=answer)
    return names


def _add(kind: str, page: Page) -> None:
    page.document.add_puzzle(tr("Add puzzle"), kind_named(kind).blank())


def _duplicate(page: Page) -> None:
    page.document.add_puzzle(tr("Duplicate puzzle"), page.document.puzzle)


def _remove(page: Page) -> None:
    page.document.remove_puzzle()


def _step(by: int, page: Page) -> None:
    page.document.pick((page.document.index + by) % len(page.document.puzzles))


class PuzzleList(QFrame):
    """The puzzles of the current file with their answers, to pick, add, duplicate and remove."""

    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setContentsMargins(12, 4, 8, 4)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._tabs = tabs
        self._showing = False
        self._shown: list[str] = []
        self._names = QStringListModel(self)
        self._list = named(QListView(), "puzzle_list", tr("Puzzles in this file"))
        self._list.setModel(self._names)
        self._list.setUniformItemSizes(True)
        self._list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._list.selectionModel().currentChanged.connect(self._pick)

        add = submenu(self, "add_puzzle", tr("&Add puzzle"))
        add.setIcon(icon("plus"))
        for name, ui in KIND_UIS.items():
            add.addAction(tabs.page_action(f"add_{name}", kind_named(name).title(), partial(_add, name), ui.icon))
        self._add = add.menuAction()
        add_button = action_button(add.menuAction())
        add_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        duplicate = tabs.page_action("duplicate_puzzle", tr("&Duplicate puzzle"), _duplicate, "content-duplicate")
        of_several = partial(tabs.page_action, when=lambda page: len(page.document.puzzles) > 1)
        remove = of_several("remove_puzzle", tr("&Remove puzzle"), _remove, "trash-can-outline")
        previous = of_several("previous_puzzle", tr("&Previous puzzle"), partial(_step, -1), keys="Alt+Up")
        following = of_several("next_puzzle", tr("&Next puzzle"), partial(_step, 1), keys="Alt+Down")
        self.entries: list[Entry] = [add, duplicate, remove, previous, following]

        buttons = add_button, action_button(duplicate), action_button(remove)
        # The panel grows upwards, so the buttons stay put only below the list. With no list the heading joins them.
        self._above, self._beside = (label(tr("Puzzles in this file"), "section") for _ in range(2))
        self._above.setContentsMargins(0, 6, 0, 2)
        self._place = label(role="muted")
        foot = row(self._beside, self._place, None, *buttons, spacing=0)
        self.setLayout(column(self._above, self._list, foot, spacing=2))
        tabs.list_changed.connect(self._refresh)
        tabs.answers_changed.connect(self._show_answers)
        self._refresh()

    def _show_answers(self) -> None:
        page = self._tabs.page
        if page and self._names.rowCount() == len(page.document.puzzles):
            self._rename(page.answers.near, _names(page, page.answers.near))

    def _rename(self, rows: range, names: list[str]) -> None:
        """Update the rows' texts one by one, so that the list stays where it was scrolled to."""
        for index, name in zip(rows, names, strict=True):
            if name != self._shown[index]:
                self._shown[index] = name
                self._names.setData(self._names.index(index), name)

    def _refresh(self) -> None:
        page = self._tabs.page
        puzzles = page.document.puzzles if page else ()
        self._add.setEnabled(page is not None)
        for widget in (self._above, self._list, self._place):
            widget.setVisible(len(puzzles) > 1)
        self._beside.setVisible(len(puzzles) <= 1)
        self._showing = True
        rows = range(len(puzzles))
        names = _names(page, rows) if page else []
        if len(names) != len(self._shown):
            self._shown = names
            self._names.setStringList(names)
        elif names != self._shown:
            self._rename(rows, names)
        if page:
            self._place.setText(tr("{number:,} of {count:,}", number=page.document.index + 1, count=len(puzzles)))
            self._list.setCurrentIndex(self._names.index(page.document.index))
            self._list.setFixedHeight(self._list.sizeHintForRow(0) * min(len(puzzles), _MOST_ROWS) + 2)
        self._showing = False

    def _pick(self) -> None:
        if self._tabs.page and not self._showing and self._list.currentIndex().isValid():
            self._tabs.page.document.pick(self._list.currentIndex().row())


class Sidebar(QWidget):
    def __init__(self, tabs: Tabs, editors: list[Editor[Any]]) -> None:
        super().__init__()
        self._tabs, self._editors = tabs, editors
        self._title = named(QLineEdit(), "title", tr("Title"))
        self._title.setPlaceholderText(tr("Untitled"))
        self._title.setMaxLength(2**31 - 1)
        self._title.textEdited.connect(self._retitle)
        self.puzzle_list = PuzzleList(tabs)
        notes = Notes(tabs)
        self.puzzle_list.entries[:0] = [notes.action, None]
        heading = row(label(tr("Title"), "section"), None, notes.opener)
        panels = (editor.sidebar for editor in editors)
        content = column(*panels, 6, heading, self._title, notes, None, margin=12)
        self.setLayout(column(scrolled(panel(content)), self.puzzle_list, spacing=0))
        self.setMinimumWidth(244)
        tabs.puzzle_changed.connect(self._refresh)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch_field)

    def _watch_field(self, _: QWidget | None, field: QWidget | None) -> None:
        if field and self.isAncestorOf(field):
            field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo in a field is the document's undo, so the field must not claim its keys."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter hands the keyboard back to the canvas, where single letters choose tools."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._tabs.page:
            self._tabs.page.setFocus()
        else:
            super().keyPressEvent(event)

    def _retitle(self, title: str) -> None:
        if page := self._tabs.page:
            page.document.edit(tr("Change title"), lambda puzzle: replace(puzzle, title=title), "title")

    def _refresh(self) -> None:
        if page := self._tabs.page:
            for editor in self._editors:
                editor.sidebar.setVisible(editor is page.editor)
            if self._title.text() != page.document.puzzle.title:
                self._title.setText(page.document.puzzle.title)
                self._title.setCursorPosition(0)
