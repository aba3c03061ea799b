"""Paints how much work each of a kind's methods has to do on the whole puzzle, as a bar each."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.lessons.lesson import Lesson
from lootpath.core.lessons.recording import Work
from lootpath.gui.results.lesson.text import RIGHT, TITLE_HEIGHT, width_of, write, write_title
from lootpath.gui.widgets.theme import theme

_ROW, _TEXT, _BAR = 21, 16, 3


def work_text(work: Work) -> str:
    return tr("no lesson on this puzzle") if work.counts is None else work.lesson.work(work.counts)


def work_height(works: Sequence[Work]) -> int:
    return TITLE_HEIGHT + _ROW * len(works)


def paint_work(painter: QPainter, rect: QRectF, works: Sequence[Work], chosen: Lesson) -> None:
    colours = theme()
    write_title(painter, rect, tr("Work on the whole puzzle"))
    totals = [work.counts.total() if work.counts else 0 for work in works]
    for index, (work, total) in enumerate(zip(works, totals, strict=True)):
        line = QRectF(rect.left(), rect.top() + TITLE_HEIGHT + index * _ROW - 2, rect.width(), _TEXT)
        text, own = work_text(work), work.lesson is chosen
        ink = colours.text if own else colours.muted
        write(painter, line.adjusted(0, 0, -width_of(text, own) - 10, 0), work.lesson.title(), ink, own)
        write(painter, line, text, ink, own, RIGHT)
        if len(works) > 1:
            bar = QRectF(line.left(), line.bottom(), line.width(), _BAR)
            painter.fillRect(bar, colours.raised)
            bar.setWidth(bar.width() * total / max(1, *totals))
            painter.fillRect(bar, colours.accent if own else colours.faint)
