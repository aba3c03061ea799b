"""The base of each kind's part of the result panel, and the table that it is mostly made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.solving import Result
from lootpath.gui.widgets.controls import named, plain_tooltip
from lootpath.gui.widgets.painting import elided
from lootpath.gui.widgets.theme import theme, with_alpha

Index = QModelIndex | QPersistentModelIndex
R = TypeVar("R", bound=Result)
ROOT = QModelIndex()
_SMALL = 32
_SWATCH_INDENT = 22


@dataclass(frozen=True)
class Row:
    cells: Sequence[str]
    subject: Subject | None = None
    colour: QColor | None = None
    """Shown as a swatch in the first column, and used for the bar."""
    bar: float = 0.0
    """From 0 to 1, drawn behind the last column."""
    muted: bool = False


class PlainModel(QAbstractTableModel):
    """A table model with `count` rows under `headers`. Subclasses give the cells."""

    def __init__(self, headers: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self.headers, self.count = headers, 0

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        titled = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headers[section] if titled else None


class _Rows(PlainModel):
    def __init__(self, headers: Sequence[str], table: "ResultTable") -> None:
        super().__init__(headers, table)
        self._table = table
        self.row_at: Callable[[int], Row] = lambda _: Row(())

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.row_at(index.row()).cells[index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            text = self.row_at(index.row()).cells[index.column()]
            return plain_tooltip(text) if self._table.may_cut(text, index.column()) else None
        return None


class PlainTable(QTableView):
    """The look of every table: whole rows, no lines, and columns that share the width."""

    def __init__(self) -> None:
        super().__init__()
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)


class ResultTable(PlainTable):
    """Read-only. Its rows are made as they scroll into view, so that 200,000 cost no more than ten."""

    hovered = Signal(object)
    """The `Subject` of the row under the pointer, or None."""
    picked = Signal(object)

    def __init__(self, headers: Sequence[str]) -> None:
        super().__init__()
        self._rows = _Rows(headers, self)
        self._row_at = self._rows.row_at
        self.setModel(self._rows)
        self._elided = lru_cache(512)(lambda text, width: elided(text, self.fontMetrics(), width))
        self._small: list[Row] | None = None
        self.setMouseTracking(True)
        self.setMinimumHeight(84)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.entered.connect(lambda index: self.hovered.emit(self._rows.row_at(index.row()).subject))
        self.viewportEntered.connect(lambda: self.hovered.emit(None))
        self.selectionModel().selectionChanged.connect(self._report_pick)

    def show_rows(self, count: int, row_at: Callable[[int], Row]) -> None:
        """`row_at` is asked again when the theme changes. A short table that is the same as before is left alone."""
        small = [row_at(number) for number in range(count)] if count <= _SMALL else None
        if small is None or small != self._small:
            self._rows.beginResetModel()
            self._small, self._rows.count, self._rows.row_at = small, count, lru_cache(128)(row_at)
            self._row_at = row_at
            self._rows.endResetModel()

    def change_rows(self, headers: Sequence[str], count: int, row_at: Callable[[int], Row]) -> None:
        """Replace the rows as a replay's time moves on. The table keeps its scroll position and its selection."""
        rows = self._rows
        self._small, self._row_at, rows.row_at = None, row_at, lru_cache(128)(row_at)
        if headers != rows.headers or count < rows.count:
            rows.beginResetModel()
            rows.headers, rows.count = headers, count
            rows.endResetModel()
        elif count > rows.count:
            rows.beginInsertRows(ROOT, rows.count, count - 1)
            rows.count = count
            rows.endInsertRows()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint all cells directly. Qt would call a delegate for each, which is too slow for live solving."""
        height, selected = self.verticalHeader().defaultSectionSize(), self.selectionModel().selectedRows()
        columns = [(self.columnViewportPosition(n), self.columnWidth(n)) for n in range(len(self._rows.headers))]
        first = max(0, self.rowAt(0))
        top, metrics, colours = self.rowViewportPosition(first), self.fontMetrics(), theme()
        baseline = (height + metrics.ascent() - metrics.descent()) // 2
        with QPainter(self.viewport()) as painter:
            for number in range(first, min(self._rows.count, first + self.viewport().height() // height + 2)):
                row = self._rows.row_at(number)
                if selected and selected[0].row() == number:
                    painter.fillRect(0, top, self.width(), height, colours.accent_soft)
                if row.bar:
                    length = max(2, round((columns[-1][1] - 2) * row.bar))
                    tint = with_alpha(row.colour or colours.accent, 0.25)
                    painter.fillRect(columns[-1][0], top + 4, length, height - 8, tint)
                if row.colour:
                    painter.fillRect(columns[0][0] + 4, top + height // 2 - 6, 12, 12, row.colour)
                painter.setPen(colours.muted if row.muted else colours.text)
                indent = _SWATCH_INDENT if row.colour else 4
                for text, (left, width) in zip(row.cells, columns, strict=True):
                    painter.drawText(left + indent, top + baseline, self._elided(text, width - indent - 2))
                    indent = 4
                top += height

    @property
    def headers(self) -> Sequence[str]:
        return self._rows.headers

    def wrap_headers(self) -> None:
        """For many narrow columns with long titles."""
        header = self.horizontalHeader()
        flags = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        header.setDefaultAlignment(Qt.AlignmentFlag(flags))
        header.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 12)

    def may_cut(self, text: str, column: int) -> bool:
        return self._elided(text, self.columnWidth(column) - _SWATCH_INDENT - 2) != text

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.model():
            self._rows.row_at = lru_cache(128)(self._row_at)
        super().changeEvent(event)

    def sizeHint(self) -> QSize:
        # It takes whatever room is spare, and scrolls by itself rather than push a figure out of sight.
        return QSize(super().sizeHint().width(), self.minimumHeight())

    def texts(self) -> list[list[str]]:
        return [list(self._rows.row_at(number).cells) for number in range(self._rows.count)]

    def _report_pick(self) -> None:
        rows = self.selectionModel().selectedRows()
        self.picked.emit(self._rows.row_at(rows[0].row()).subject if rows else None)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)
        super().leaveEvent(event)


class Details(QWidget, Generic[R]):
    """A kind's own part of the result panel, under the headline and the notices."""

    hovered = Signal(object)
    picked = Signal(object)
    lead: QWidget | None = None
    """Stands above Search longer, since it says what a longer search could gain."""

    def show_result(self, result: R) -> None:
        raise NotImplementedError

    def show_subject(self, subject: Subject | None) -> None:
        """The user picked this, on the canvas or here. Called after each `show_result` too."""

    def add_table(self, name: str, accessible_name: str, headers: list[str]) -> ResultTable:
        table = named(ResultTable(headers), name, accessible_name)
        table.hovered.connect(self.hovered)
        table.picked.connect(self.picked)
        return table
