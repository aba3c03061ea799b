"""A box for a problem's input, for those who do not know yet that they can paste it anywhere in the window."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.widgets.controls import column, dialog_buttons, label, named, resize_within_screen, run_dialog
from lootpath.gui.widgets.glossary import judge_meaning


class _PasteDialog(QDialog):
    def __init__(self, parent: QWidget, open_text: Callable[[str, str], bool]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Paste a problem's input"))
        self._open_text = open_text
        self._box = named(QPlainTextEdit(), "pasted_input", tr("Pasted text"))
        self._box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._box.setTabChangesFocus(True)
        self._box.setPlaceholderText("3 4 2\na..B\n.XX.\nb...\na 5\nb 3\n20")
        about = tr("Paste the input of a raid, a heist or a drop, and it opens as a drawing with its answer.")
        aside = f"{judge_meaning()} {tr('Pasting anywhere in the window opens it too.')}"
        notes = label(about, wrap=True), label(aside, "muted", wrap=True)
        self.setLayout(column(notes[0], self._box, notes[1], dialog_buttons(self, tr("Open")), margin=18))
        resize_within_screen(self, QSize(560, 460))

    def accept(self) -> None:
        """It stays, with its text, until that has been read."""
        if self._open_text(self._box.toPlainText(), tr("Pasted text")):
            super().accept()


def ask_for_input(parent: QWidget, open_text: Callable[[str, str], bool]) -> None:
    run_dialog(_PasteDialog(parent, open_text))
