"""A puzzle's notes in the side bar. Until there are some, only a small button is shown."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QTextCursor
from PySide6.QtWidgets import QDockWidget, QPlainTextEdit, QScrollArea, QToolButton, QWidget

from lootpath.core.base.limits import MAX_NOTES_LENGTH, require_within
from lootpath.core.base.translation import tr
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.widgets.controls import column, label, named, one_shot, quietly
from lootpath.gui.workspace.tabs import Tabs

_LINES = 7


def _with_notes(puzzle: Puzzle, notes: str) -> Puzzle:
    require_within(tr("the length of the notes"), len(notes), 0, MAX_NOTES_LENGTH)
    return replace(puzzle, notes=notes.encode(errors="replace").decode())  # half a character could not be saved


class _NotesBox(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.left.emit()


class Notes(QWidget):
    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        self._tabs = tabs
        self._shown = ""
        """The notes that the box stands for. Its own text may differ, since Qt rewrites some spaces and line ends."""
        self._box = named(_NotesBox(), "notes", tr("Notes"))
        self._box.setProperty("role", "field")
        self._box.setUndoRedoEnabled(False)
        self._box.setTabChangesFocus(True)
        self._box.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 12)
        self._box.textChanged.connect(self._typed)
        self._box.left.connect(one_shot(self, 0, self._refresh).start)
        self.action = tabs.page_action("notes", tr("Edit &notes"), lambda _: self._open(), "note-text-outline")
        self.opener = named(QToolButton(), "add_notes", tr("Add notes"))
        self.opener.setText(tr("Add notes"))
        self.opener.setProperty("role", "aside")
        self.opener.clicked.connect(self.action.trigger)
        self.setLayout(column(6, label(tr("Notes"), "section"), self._box))
        self._reveal = one_shot(self, 0, self._scroll_into_view)
        self.hide()
        tabs.puzzle_changed.connect(self._refresh)

    def _ancestors(self) -> list[QWidget]:
        chain: list[QWidget] = [self]
        while parent := chain[-1].parentWidget():
            chain.append(parent)
        return chain

    def _open(self) -> None:
        for ancestor in self._ancestors():
            if ancestor is self or isinstance(ancestor, QDockWidget):
                ancestor.show()
        self._box.setFocus()
        self._box.moveCursor(QTextCursor.MoveOperation.End)
        self.opener.hide()
        self._reveal.start()  # once the side bar has made room

    def _scroll_into_view(self) -> None:
        for ancestor in self._ancestors():
            if isinstance(ancestor, QScrollArea):
                ancestor.ensureWidgetVisible(self, 0, 12)

    def _typed(self) -> None:
        if page := self._tabs.page:
            notes = self._shown = self._box.toPlainText()
            page.document.edit(tr("Change notes"), lambda puzzle: _with_notes(puzzle, notes), "notes")
            self._refresh()

    def _refresh(self) -> None:
        notes = self._tabs.page.document.puzzle.notes if self._tabs.page else ""
        if notes != self._shown:
            self._shown = notes
            with quietly(self._box):
                self._box.setPlainText(notes)
                if self._box.hasFocus():
                    self._box.moveCursor(QTextCursor.MoveOperation.End)
        in_use = bool(notes) or self._box.hasFocus()
        self.setVisible(in_use)
        self.opener.setVisible(not in_use)
