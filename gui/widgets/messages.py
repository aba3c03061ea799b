"""Questions and errors. Their text is always plain, because it holds users' names and lines from their files."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QMessageBox, QPlainTextEdit, QPushButton, QWidget

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.translation import tr
from lootpath.gui.widgets.actions import literal
from lootpath.gui.widgets.controls import column, dialog_buttons, label, named, run_dialog
from lootpath.gui.widgets.theme import theme

_SHOWN_BEFORE = 40


def _box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Lootpath")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget, text: str) -> None:
    run_dialog(_box(parent, QMessageBox.Icon.Information, text))


def show_error(parent: QWidget, summary: str, error: LootpathError) -> None:
    if not error.place.excerpt:
        run_dialog(_box(parent, QMessageBox.Icon.Warning, f"{summary}\n\n{error}"))
        return
    dialog = QDialog(parent)
    dialog.setWindowTitle("Lootpath")
    dialog.setMinimumWidth(600)
    message = label(str(error), wrap=True)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    heading, buttons = label(summary, "headline", wrap=True), dialog_buttons(dialog, tr("Close"), "")
    dialog.setLayout(column(heading, message, _excerpt(error.place), buttons, margin=18, spacing=12))
    run_dialog(dialog)


def _excerpt(place: Place) -> QPlainTextEdit:
    """The offending line, with its column coloured and a caret under it."""
    column_at = max(0, place.column - place.excerpt_column)
    start = max(0, column_at - _SHOWN_BEFORE)
    line = "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in place.excerpt)
    line = line.ljust(column_at + 1)
    before = f"{place.line} | " + ("…" if start or place.excerpt_column > 1 else "") + line[start:column_at]
    box = named(QPlainTextEdit(), "error_excerpt", tr("The line at fault"))
    box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    box.setReadOnly(True)
    box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    box.setFixedHeight(3 * box.fontMetrics().lineSpacing() + 20)
    # Measured, because letters of other scripts are wider than a space even in a fixed-width font.
    indent = round(box.fontMetrics().horizontalAdvance(before) / box.fontMetrics().horizontalAdvance(" "))
    marked, cursor = QTextCharFormat(), box.textCursor()
    marked.setBackground(theme().bad)
    marked.setForeground(theme().surface)
    cursor.insertText(before)
    cursor.insertText(line[column_at], marked)
    cursor.insertText(f"{line[column_at + 1 :]}\n{' ' * indent}^", QTextCharFormat())
    box.moveCursor(QTextCursor.MoveOperation.Start)
    return box


def ask(
    parent: QWidget,
    text: str,
    choices: Mapping[str, str],
    destructive: Collection[str] = (),
    title: str = "Lootpath",
    way_out: tuple[str, str] | None = None,
) -> str | None:
    """The name of the chosen button, or None for the way out (Cancel). The first harmless choice is the default."""
    box, role = _box(parent, QMessageBox.Icon.Question, text), QMessageBox.ButtonRole
    box.setWindowTitle(title)

    def add(name: str, caption: str, purpose: QMessageBox.ButtonRole) -> QPushButton:
        button = box.addButton(literal(caption), purpose)
        button.setObjectName(name)
        return button

    buttons = {
        name: add(name, caption, role.DestructiveRole if name in destructive else role.AcceptRole)
        for name, caption in choices.items()
    }
    cancel = add(*(way_out or ("cancel", tr("Cancel"))), role.RejectRole)
    box.setDefaultButton(next((button for name, button in buttons.items() if name not in destructive), cancel))
    box.setEscapeButton(cancel)
    run_dialog(box)
    return next((name for name, button in buttons.items() if button is box.clickedButton()), None)
