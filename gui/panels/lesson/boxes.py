"""The painted parts of the lesson panel. Each also has its content as text, for screen readers."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from lootpath.core.lessons.display import Grid, Listing, Structure
from lootpath.core.lessons.lesson import Lesson, Line
from lootpath.core.lessons.recording import Work
from lootpath.gui.results.lesson.pseudocode import paint_pseudocode, pseudocode_height
from lootpath.gui.results.lesson.structures import Painted, paint_structures
from lootpath.gui.results.lesson.work import paint_work, work_height, work_text
from lootpath.gui.widgets.theme import theme

_LEAST_HEIGHT = 170
_MOST_READ_OUT = 12
_NOTCH = 120


class _Box(QWidget):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter, QRectF(self.rect()))


class PseudocodeBox(_Box):
    _lines: Sequence[Line] = ()
    _current = 0

    def show_line(self, lines: Sequence[Line], current: int) -> None:
        self._lines, self._current = lines, current
        self.setFixedHeight(pseudocode_height(lines))
        self.setAccessibleDescription(lines[current].text)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_pseudocode(painter, rect, self._lines, self._current)


class WorkBox(_Box):
    _works: Sequence[Work] = ()
    _chosen: Lesson | None = None

    def show_work(self, works: Sequence[Work], chosen: Lesson) -> None:
        self._works, self._chosen = works, chosen
        self.setFixedHeight(work_height(works))
        self.setAccessibleDescription("\n".join(f"{work.lesson.title()}: {work_text(work)}" for work in works))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._chosen:
            paint_work(painter, rect, self._works, self._chosen)


def _read_out(structure: Structure) -> str:
    if isinstance(structure, Listing):
        texts = [entry.text for entry in structure.entries[:_MOST_READ_OUT]]
    else:
        rows = (structure.key_rows or range(len(structure.rows)))[:_MOST_READ_OUT]
        texts = [" ".join(entry.text for entry in (structure.rows[row], *structure.cells[row])) for row in rows]
    return f"{structure.title}: {'; '.join(texts)}"


class StructuresBox(_Box):
    """A grid that is too large follows the step, until the wheel or the up and down keys scroll it."""

    traced = Signal(object)
    """The roads behind the entry that is pointed at, if any."""

    def __init__(self) -> None:
        super().__init__()
        self.painted = Painted()
        self._structures: Sequence[Structure] = ()
        self._scrolled_to: tuple[int, int] | None = None
        self._turned = 0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(_LEAST_HEIGHT)

    def show_structures(self, structures: Sequence[Structure]) -> None:
        self._structures, self._scrolled_to = structures, None
        self.setAccessibleDescription("\n".join(map(_read_out, structures)))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.painted = paint_structures(painter, rect, self._structures, self._scrolled_to)
        if self.hasFocus():
            painter.setPen(theme().accent)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(rect.adjusted(0.5, 0.5, -0.5, -0.5))

    def _scroll(self, by: int, sideways: bool) -> bool:
        """False if there is no grid to scroll."""
        if not (grid := next((each for each in self._structures if isinstance(each, Grid)), None)):
            return False
        rows, columns = self.painted.grid_room
        row, column = self._scrolled_to or (0, 0)
        row, column = (row, column + by) if sideways else (row + by, column)
        self._scrolled_to = max(0, min(row, len(grid.rows) - rows)), max(0, min(column, len(grid.columns) - columns))
        self.update()
        return (rows, columns) != (len(grid.rows), len(grid.columns))

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        sideways = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier) or abs(turn.x()) > abs(turn.y())
        self._turned -= turn.x() + turn.y()
        notches = int(self._turned / _NOTCH)
        self._turned -= notches * _NOTCH
        event.setAccepted(self._scroll(2 * notches, sideways))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = (event.key() == Qt.Key.Key_Down) - (event.key() == Qt.Key.Key_Up)
        if not (by and self._scroll(by, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))):
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = (entry for area, entry in self.painted.entries if area.contains(event.position()))
        self.traced.emit(next((entry.roads for entry in under), ()))

    def leaveEvent(self, event: QEvent) -> None:
        self.traced.emit(())
