"""One failure: what the program did, the likely cause, the clues and the input."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QButtonGroup, QLabel, QLayout, QPlainTextEdit, QToolButton, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.check import report
from lootpath.core.check.clues import Clue
from lootpath.core.check.outcome import Failure
from lootpath.core.check.running.endings import harmless
from lootpath.gui.widgets.controls import Item, column, label, named, row
from lootpath.gui.widgets.icons import icon

_MOST_LINES = 12


def paragraph(text: str, name: str, accessible_name: str, role: str = "") -> QLabel:
    made = named(label(text, role, wrap=True), name, accessible_name)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def text_block(text: str, name: str, accessible_name: str) -> QPlainTextEdit:
    """Text in a fixed-width font, as high as it needs to be."""
    box = named(QPlainTextEdit(text, readOnly=True, tabChangesFocus=True), name, accessible_name)
    box.setProperty("role", "field")
    box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    box.setTextInteractionFlags(box.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
    box.setFixedHeight(min(box.blockCount(), _MOST_LINES) * box.fontMetrics().lineSpacing() + 24)
    return box


def first_marked(failure: Failure) -> Clue | None:
    return next((clue for clue in failure.clues if clue.marks), None)


class FailureView(QWidget):
    clue_picked = Signal(object)

    def __init__(self, failure: Failure) -> None:
        super().__init__()
        self._failure, self._marks = failure, QButtonGroup(self)
        parts: list[Item] = [paragraph(report.verdict_sentence(failure.trial), "check_failure", tr("Failure"))]
        if causes := report.cause_sentences(failure):
            parts.append(paragraph("\n\n".join(causes), "check_cause", tr("Likely cause"), "callout"))
        if failure.clues:
            parts += [2, label(tr("Clues"), "section"), column(*map(self._clue_row, failure.clues), spacing=4)]
        self.setLayout(column(*parts))

    def _clue_row(self, clue: Clue) -> QLayout:
        text = paragraph(clue.text, "check_clue", tr("Clue"))
        if clue.marks is None:
            return column(text, text_block(report.shown_input(clue.given.text), "check_clue_input", clue.text))
        if not clue.marks:
            return row(text)
        button = named(QToolButton(), "check_mark", tr("Mark on the drawing: {clue}", clue=clue.text))
        button.setCheckable(True)
        button.setIcon(icon("target"))
        button.setToolTip(tr("Mark it on the drawing"))
        button.setChecked(clue is first_marked(self._failure))
        button.clicked.connect(lambda: self.clue_picked.emit(clue))
        self._marks.addButton(button)
        line = row(text, button)
        line.setStretchFactor(text, 1)
        return line


def input_view(failure: Failure) -> list[Item]:
    """The input as the program got it, since a drawing does not show the order of lines."""
    trial = failure.trial
    heading = tr("Smallest input") if failure.is_smallest else tr("Input")
    parts: list[Item] = [
        label(heading, "section"),
        text_block(report.shown_input(trial.given.text), "check_input", heading),
    ]
    if errors := harmless(trial.run.errors).strip():
        parts += [label(tr("Error output"), "section"), text_block(errors, "check_errors", tr("Error output"))]
    if failure.reasons:
        why = tr("Why the answer is what it is")
        parts += [label(why, "section"), paragraph("\n".join(failure.reasons), "check_reasons", why, "muted")]
    return parts
