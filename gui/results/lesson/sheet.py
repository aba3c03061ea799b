"""All that stands beside a lesson's drawing, as one figure for pictures, frames and GIFs."""

import math
from functools import cached_property

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.gui.results.lesson.pseudocode import paint_pseudocode, pseudocode_height
from lootpath.gui.results.lesson.structures import natural_size, paint_structures
from lootpath.gui.results.lesson.work import paint_work, work_height
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.painting import pixel_font
from lootpath.gui.widgets.theme import theme

_NARROWEST, _WIDEST = 500, 1600
_SENTENCE, _GAP, _PADDING = 72, 10, 10
_MOST_MEASURED = 50


class LessonSheet(Figure):
    """Its size is the same at every step."""

    def __init__(self, show: LessonShow) -> None:
        self.title, self._show = tr("Lesson"), show

    @cached_property
    def _structures_size(self) -> QSizeF:
        recording, size = self._show.recording, QSizeF()
        ends = recording.round_ends
        for step in (0, *ends[:: math.ceil(len(ends) / _MOST_MEASURED)], recording.last):
            size = size.expandedTo(natural_size(recording.frame(step).display.structures))
        return size

    def least_width(self) -> int:
        return min(_WIDEST, max(_NARROWEST, math.ceil(self._structures_size.width())))

    def _heights(self) -> tuple[float, ...]:
        code, work = pseudocode_height(self._show.recording.pseudocode), work_height(self._show.work)
        return code, _SENTENCE, self._structures_size.height(), work

    def height(self, width: float) -> float:
        return sum(height + _GAP for height in self._heights())

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        areas, top = [], rect.top()
        for height in self._heights():
            areas.append(QRectF(rect.left(), top, rect.width(), height))
            top += height + _GAP
        code, sentence, structures, work = areas
        recording, frame = self._show.recording, self._show.frame(time or 0)
        paint_pseudocode(painter, code, recording.pseudocode, frame.line)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme().accent_soft)
        painter.drawRoundedRect(sentence, 7, 7)
        painter.setPen(theme().text)
        painter.setFont(pixel_font(13))
        flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(sentence.adjusted(_PADDING, 0, -_PADDING, 0), flags, frame.sentence)
        paint_structures(painter, structures, frame.display.structures)
        paint_work(painter, work, self._show.work, recording.lesson)
