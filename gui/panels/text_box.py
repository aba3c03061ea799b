"""A plain text box with line numbers, an underlined error, and no history of its own."""

import re
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QFont,
    QFontDatabase,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from lootpath.core.base.errors import NOWHERE, Place
from lootpath.core.base.translation import tr
from lootpath.core.formats.text.source import Source
from lootpath.core.model.map.tiles import ARROW_CODES, TILES
from lootpath.gui.widgets.actions import make_action
from lootpath.gui.widgets.theme import theme

MOST_CHARACTERS = 1_100_000
"""Enough for the judge's largest map."""
MOST_LINES = 20_000
LONGEST_LINE = 30_000
"""A longer line would be slow, since Qt lays a whole line out again at every keystroke."""
_GUTTER_PADDING = 8


def exceeds(characters: int, lines: int, longest_line: int) -> bool:
    return characters > MOST_CHARACTERS or lines > MOST_LINES or longest_line > LONGEST_LINE


def fits(text: str) -> bool:
    return len(text) <= MOST_CHARACTERS and not exceeds(0, len(lines := text.split("\n")), max(map(len, lines)))


def _qt_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _shared_start(first: list[str], second: list[str]) -> int:
    differing = (index for index, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


class _Gutter(QWidget):
    def __init__(self, box: "TextBox") -> None:
        super().__init__(box)
        self._box = box

    def paintEvent(self, event: QPaintEvent) -> None:
        box, colours = self._box, theme()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colours.window)
            painter.setFont(box.font())
            block = box.firstVisibleBlock()
            while block.isValid():
                line = box.blockBoundingGeometry(block).translated(box.contentOffset()).toRect()
                if line.top() > event.rect().bottom():
                    break
                number = block.blockNumber() + 1
                painter.setPen(colours.bad if number == box.error_place.line else colours.muted)
                cell = QRect(0, line.top(), self.width() - _GUTTER_PADDING, line.height())
                painter.drawText(cell, Qt.AlignmentFlag.AlignRight, str(number))
                block = block.next()


class TextBox(QPlainTextEdit):
    undo_asked = Signal()
    redo_asked = Signal()
    left = Signal()
    overflowed = Signal()
    """A paste or a drop was turned down, because the text would no longer fit."""

    def __init__(self) -> None:
        super().__init__()
        self.error_place = NOWHERE
        self.offers_arrows = False
        """Whether the context menu types the arrows, which keyboards lack."""
        self._gutter = _Gutter(self)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(QFont.StyleHint.Monospace)
        font.setPointSizeF(max(font.pointSizeF(), self.font().pointSizeF()))
        self.setFont(font)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(lambda *_: self._gutter.update())

    def show_text(self, text: str) -> None:
        """Replace only the lines that differ, and leave the caret and the scroll bars where they are."""
        old, new = self.toPlainText().split("\n"), text.split("\n")
        if old == new:
            return
        line, column = self.textCursor().blockNumber(), self.textCursor().positionInBlock()
        scrolled = [(bar, bar.value()) for bar in (self.verticalScrollBar(), self.horizontalScrollBar())]
        # One line of each is always left to replace, so that no line end needs separate care.
        head = _shared_start(old[:-1], new[:-1])
        tail = _shared_start(old[:head:-1], new[:head:-1])
        cursor = QTextCursor(self.document())
        cursor.setPosition(sum(map(_qt_length, old[:head])) + head)
        replaced = _qt_length("\n".join(old[head : len(old) - tail]))
        cursor.setPosition(cursor.position() + replaced, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText("\n".join(new[head : len(new) - tail]))
        block = self.document().findBlockByNumber(min(line, self.blockCount() - 1))
        cursor.setPosition(block.position() + min(column, block.length() - 1))
        self.setTextCursor(cursor)
        for bar, value in scrolled:
            bar.setValue(value)

    def underline(self, place: Place) -> None:
        """Mark the number or the character at `place`, or at the end of a line the last one. `NOWHERE` clears it."""
        self.error_place = place
        self._gutter.update()
        block = self.document().findBlockByNumber(place.line - 1)
        if not place.line or not block.isValid():
            self.setExtraSelections([])
            return
        text = block.text()
        start = max(0, min(place.column, len(text)) - 1)
        culprit = re.match(r"[+-]?[0-9][0-9.]*|.?", text[start:])
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + _qt_length(text[:start]))
        cursor.setPosition(cursor.position() + _qt_length(culprit[0] if culprit else ""), cursor.MoveMode.KeepAnchor)
        look = QTextCharFormat()
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setUnderlineColor(theme().bad)
        look.setForeground(theme().bad)
        look.setBackground(theme().bad_soft)
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, look
        self.setExtraSelections([mark])

    def _place_gutter(self) -> None:
        digits = max(2, len(str(self.blockCount())))
        width = self.fontMetrics().horizontalAdvance("9" * digits) + 2 * _GUTTER_PADDING
        self.setViewportMargins(width, 0, 0, 0)
        area = self.contentsRect()
        self._gutter.setGeometry(area.left(), area.top(), width, area.height())

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        # A dropped file is for the window to open.
        return source.hasText() and not source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        if len(text) <= 2 * MOST_CHARACTERS:
            # As the readers see it, so that their lines and columns are those on the screen.
            text = Source.of(text).plain.text
        cursor, present = self.textCursor(), self.toPlainText()
        if fits(present[: cursor.selectionStart()] + text + present[cursor.selectionEnd() :]):
            self.insertPlainText(text)
            self.ensureCursorVisible()
        else:
            self.overflowed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo_asked.emit()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.redo_asked.emit()
        elif event.matches(QKeySequence.StandardKey.InsertLineSeparator) and not self.isReadOnly():
            self.insertPlainText("\n")  # Qt's own would start a line that has no number
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        for action in menu.actions():
            if action.objectName() in ("edit-undo", "edit-redo"):
                menu.removeAction(action)
        if self.offers_arrows:
            menu.addSeparator()
            for move, code in ARROW_CODES.items():
                symbol = TILES[code].symbol
                text, insert = tr("Insert {symbol}", symbol=symbol), partial(self.insertPlainText, symbol)
                menu.addAction(make_action(menu, f"insert_arrow_{move.name.lower()}", text, insert))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.extraSelections():
            self.underline(self.error_place)
