"""The left panel: the current editor's palette and fields, the puzzle's title and notes, and the file's puzzles."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.canvas.editor import Editor
from lootpath.gui.panels.notes import Notes
from lootpath.gui.panels.puzzle_list.panel import PuzzleList
from lootpath.gui.widgets.actions import ENTER_KEYS, Entry
from lootpath.gui.widgets.controls import column, label, named, panel, row, scrolled
from lootpath.gui.workspace.tabs import Tabs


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
        self.entries: list[Entry] = [notes.action, self.puzzle_list.menu]
        heading = row(label(tr("Title"), "section"), None, notes.opener)
        panels = (editor.sidebar for editor in editors)
        content = column(*panels, 6, heading, self._title, notes, None, margin=12)
        self.setLayout(column(scrolled(panel(content)), self.puzzle_list, spacing=0))
        self.setMinimumWidth(244)
        tabs.puzzle_changed.connect(self._refresh)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch_field)

    def hide_answers(self, hidden: bool) -> None:
        """Keep answers, par and the review's errors out of the list of puzzles."""
        self.puzzle_list.hide_answers(hidden)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.puzzle_list.limit_height(self.height() // 3)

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
        if event.key() in ENTER_KEYS and self._tabs.page:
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
