"""What stands under a picture's drawing: paragraphs of text, and the first rows of the result's table."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter, QPen

from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import unguarded
from lootpath.core.base.translation import tr, undirected
from lootpath.core.puzzles.solving import Result, table_rows
from lootpath.gui.widgets.painting import BOLD, elided, new_picture, pixel_font
from lootpath.gui.widgets.theme import theme

MOST_ROWS = 30
_ROW, _GAP, _WIDEST_COLUMN = 22, 18, 220
_WRAP = Qt.TextFlag.TextWordWrap


def text_height(text: str, font: QFont, width: float) -> int:
    return math.ceil(QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), _WRAP, undirected(text)).height())


def paint_text(painter: QPainter, text: str, font: QFont, left: float, top: float, width: float) -> None:
    painter.setFont(font)
    painter.drawText(QRectF(left, top, width, text_height(text, font, width)), _WRAP, undirected(text))


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[str, ...], ...] = ()
    """Header first."""
    is_cut: bool = False

    @classmethod
    def of(cls, result: Result, job: Job, solution: bool) -> Self:
        rows = list(islice(table_rows(result, job, solution), MOST_ROWS + 2))
        cells = tuple(tuple("" if cell is None else unguarded(str(cell)) for cell in row) for row in rows)
        return cls(cells[: MOST_ROWS + 1], len(rows) > MOST_ROWS + 1)

    @cached_property
    def _widths(self) -> list[int]:
        measure = QFontMetricsF(pixel_font(12, BOLD)).horizontalAdvance
        return [
            min(_WIDEST_COLUMN, math.ceil(max(map(measure, column))) + 2) for column in zip(*self.rows, strict=True)
        ]

    @property
    def width(self) -> int:
        return sum(self._widths) + _GAP * (len(self._widths) - 1)

    @property
    def height(self) -> int:
        return _ROW * (len(self.rows) + self.is_cut)

    def image(self) -> QImage:
        with new_picture(max(self.width, 380) + 40, max(self.height, 280) + 40, 2) as (picture, painter):
            self.paint(painter, 20, 20)
        return picture.toImage()

    def paint(self, painter: QPainter, left: float, top: float) -> None:
        for number, row in enumerate(self.rows):
            painter.setFont(pixel_font(12) if number else pixel_font(12, BOLD))
            painter.setPen(theme().text if number else theme().muted)
            cell = QRectF(left, top + number * _ROW, 0, _ROW)
            for text, width in zip(row, self._widths, strict=True):
                cell.setWidth(width)
                painter.drawText(cell, Qt.AlignmentFlag.AlignVCenter, elided(text, painter.fontMetrics(), width))
                cell.translate(width + _GAP, 0)
            painter.setPen(QPen(theme().border, 1))
            painter.drawLine(QPointF(left, cell.bottom()), QPointF(left + self.width, cell.bottom()))
        if self.is_cut:
            painter.setPen(theme().muted)
            rest = tr("The first {count} rows. Export CSV for all.", count=MOST_ROWS)
            painter.drawText(QPointF(left, top + self.height - 6), rest)
