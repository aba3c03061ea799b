"""The current puzzle as text. Edits flow both ways."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import NOWHERE, LootpathError, Place
from lootpath.core.base.translation import sentence, tr
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.document.document import Document
from lootpath.gui.panels.puzzle_text import edited, shown_text
from lootpath.gui.panels.text_box import TextBox
from lootpath.gui.widgets.controls import column, label, named, one_shot, show_text
from lootpath.gui.widgets.glossary import judge_meaning
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_APPLY_AFTER_MS = 200
_BURST_ENDS_AFTER_MS = 2000


class TextPane(QWidget):
    """The text is rewritten only when the puzzle changes by other means, so typing is never reformatted."""

    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        named(self, "text_pane", tr("Text"))
        self._tabs = tabs
        self._document: Document | None = None
        self._shown: Puzzle | None = None
        """The puzzle that the text stands for."""
        self._held = ""
        """The faulty text that the document was last seen to hold for that puzzle."""
        self._before_burst: Puzzle | None = None
        """The puzzle before this run of typing. Names and positions come from it, so half-typed text loses none."""
        self._as_rows = False
        """Whether the text is native rows. It stays so while it is typed in, even if judge text would now do."""
        self._rows_note = ""
        self._bursts = 0
        self._syncing = False

        self._box = named(TextBox(), "judge_text", tr("The puzzle as judge text"))
        self._error = named(label(role="error", wrap=True), "text_error", tr("What is wrong with the text"))
        self._note = named(label(role="muted", wrap=True), "text_note", tr("About the text"))
        self._meaning = named(label(judge_meaning(), "muted", wrap=True), "text_meaning", tr("About the text"))
        for each in (self._error, self._note, self._meaning):
            each.setContentsMargins(10, 5, 10, 5)
            each.hide()
        layout = column(self._box, self._error, self._note, self._meaning, spacing=0)
        layout.setStretchFactor(self._box, 1)
        self.setLayout(layout)
        self.setFocusProxy(self._box)

        self._pending = one_shot(self, _APPLY_AFTER_MS, self._apply)
        self._pause = one_shot(self, _BURST_ENDS_AFTER_MS, self._end_burst)
        self._box.textChanged.connect(self._typed)
        self._box.left.connect(self._end_burst)
        self._box.undo_asked.connect(self._undo)
        self._box.redo_asked.connect(self._end_burst)
        self._box.redo_asked.connect(lambda: self._document.redo() if self._document else None)
        self._box.overflowed.connect(self._refuse_paste)
        tabs.list_changed.connect(self._follow)
        tabs.page_removed.connect(self._forget)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_burst()

    def _forget(self, page: Page) -> None:
        if page.document is self._document:
            self._attach(None)

    def _attach(self, document: Document | None) -> None:
        self._pending.stop()
        self._document, self._shown = document, None

    def _follow(self) -> None:
        if self._syncing or not self.isVisible():
            return
        document = self._tabs.page.document if self._tabs.page else None
        if document is not self._document:
            self._attach(document)
        if document and (
            document.puzzles[document.index] is not self._shown
            or document.faulty_texts.get(document.index, "") != self._held
        ):
            self._show(document)

    def _show(self, document: Document) -> None:
        puzzle = self._shown = document.puzzles[document.index]
        self._pending.stop()
        self._before_burst = None
        shown = shown_text(puzzle)
        self._rows_note = shown.note if shown.as_rows else ""
        self._set_form(shown.as_rows)
        faulty = self._held = document.faulty_texts.get(document.index, "")
        self._syncing = True
        try:
            self._box.show_text(faulty or shown.text or "")
        finally:
            self._syncing = False
        self._box.setReadOnly(shown.text is None)
        show_text(self._note, shown.note)
        self._complain("")
        if faulty:
            self._apply()

    def _set_form(self, as_rows: bool) -> None:
        self._as_rows = self._box.offers_arrows = as_rows
        self._meaning.setVisible(not as_rows)
        self._box.setAccessibleName(tr("The map as native rows") if as_rows else tr("The puzzle as judge text"))

    def _typed(self) -> None:
        if not self._syncing:
            self._pending.start()
            self._pause.start()

    def _end_burst(self) -> None:
        if self._syncing:
            return
        if self._pending.isActive():
            self._apply()
        self._pause.stop()
        self._before_burst = None

    def _apply(self) -> None:
        self._pending.stop()
        document, shown, text = self._document, self._shown, self._box.toPlainText()
        if not document or not shown:
            return
        try:
            result = edited(self._before_burst or shown, text, self._as_rows)
        except LootpathError as error:
            self._hold(document, text)
            self._complain(error.message, error.place)
            return
        self._hold(document, "")
        if not self._before_burst:
            self._before_burst = shown
            self._bursts += 1
        self._set_form(result.as_rows)
        self._syncing = True
        try:
            document.edit(tr("Edit text"), lambda _: result.puzzle, f"text {self._bursts}")
        finally:
            self._syncing = False
        self._shown = document.puzzle
        self._complain("")
        notices = "\n".join(sentence(notice.message) for notice in result.notices[:3])
        show_text(self._note, self._rows_note if result.as_rows else notices)

    def _hold(self, document: Document, text: str) -> None:
        document.hold_faulty_text(document.index, text)
        self._held = document.faulty_texts.get(document.index, "")

    def _undo(self) -> None:
        """Drop text that does not parse, which is in no history. Without any, undo the document's last step."""
        self._end_burst()
        if not self._document:
            return
        if self._error.isVisible():
            self._hold(self._document, "")
            self._show(self._document)
        else:
            self._document.undo()

    def _complain(self, message: str, place: Place = NOWHERE) -> None:
        if place.line:
            message = tr("Line {line}, column {column}: {fault}", line=place.line, column=place.column, fault=message)
        show_text(self._error, message[:1].upper() + message[1:])
        self._box.underline(place)

    def _refuse_paste(self) -> None:
        self._end_burst()
        show_text(self._note, tr("That text is too large for the text pane. Paste it on the canvas to open it."))
