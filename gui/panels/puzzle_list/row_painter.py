"""Paints a row of the list: the thumbnail, the title over the figures, and a mark for errors."""

from PySide6.QtCore import QObject, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lootpath.gui.panels.puzzle_list.model import Index, PuzzleRows, Row
from lootpath.gui.panels.puzzle_list.thumbnails import SIZE, Thumbnails
from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.painting import elided, saved
from lootpath.gui.widgets.theme import theme

_MARGIN, _GAP, _MARK = 3, 8, 16
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class RowPainter(QStyledItemDelegate):
    def __init__(self, parent: QObject, rows: PuzzleRows) -> None:
        super().__init__(parent)
        self._rows = rows
        self.thumbnails = Thumbnails(self)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(SIZE.width(), max(SIZE.height(), 2 * option.fontMetrics.height()) + 2 * _MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area = self._rows.row(index.row()), option.rect.adjusted(_MARGIN + 1, _MARGIN, -_MARGIN - 1, -_MARGIN)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if option.state & QStyle.StateFlag.State_Selected:
                focused = option.state & QStyle.StateFlag.State_HasFocus
                painter.setPen(theme().accent if focused else theme().accent_soft)
                painter.setBrush(theme().accent_soft)
                painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            if picture := self.thumbnails.of(row.summary.puzzle, painter.device().devicePixelRatioF()):
                painter.drawPixmap(area.left(), area.top() + (area.height() - SIZE.height()) // 2, picture)
            area.setLeft(area.left() + SIZE.width() + _GAP)
            if row.summary.errors:
                mark = QRect(area.right() - _MARK, area.center().y() - _MARK // 2, _MARK, _MARK)
                icon("alert-circle", "bad").paint(painter, mark)
                area.setRight(mark.left() - _MARGIN)
            _paint_words(painter, option.font, row, area, self._rows.shows_answers)


def _paint_words(painter: QPainter, font: QFont, row: Row, area: QRect, two_lines: bool) -> None:
    """The second line is kept free while its figures are awaited, or the title would jump at every edit."""
    metrics, number = QFontMetrics(font), str(row.number)
    half = area.height() // 2 if two_lines else 0
    first_line = area.adjusted(0, 0, 0, -half)
    title = first_line.adjusted(metrics.horizontalAdvance(number + " ") + 2, 0, 0, 0)
    painter.setFont(font)
    painter.setPen(theme().text)
    painter.drawText(title, _LEFT, elided(row.title, metrics, title.width()))
    painter.setPen(theme().muted)
    painter.drawText(first_line, _LEFT, number)
    if row.figures:
        small = QFont(font)
        small.setPixelSize(round(painter.fontInfo().pixelSize() * 0.9))
        painter.setFont(small)
        figures = elided(" · ".join(row.figures), QFontMetrics(small), area.width())
        painter.drawText(area.adjusted(0, half, 0, 0), _LEFT, figures)
