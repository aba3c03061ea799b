"""A sortable, editable table of regions or roads, whose selection is the canvas's.

Sorting is one `argsort`, and a cell is read when it is painted. Qt's selection model slows to a halt on many
scattered rows, so it is told only of those near the view, and what the user asks of it goes to the canvas.
"""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTableView

from lootpath.core.base.arrays import I64, Indices
from lootpath.core.base.errors import LootpathError
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.canvas import NetworkCanvas
from lootpath.gui.network_editor.panels.table_columns import ResultColumn, TableContent
from lootpath.gui.network_editor.selection import NOTHING
from lootpath.gui.results.details import Index, PlainModel, PlainTable
from lootpath.gui.widgets.actions import claims_key
from lootpath.gui.widgets.controls import one_shot

Command = QItemSelectionModel.SelectionFlag

_NEAR = 150


class _EditableRows(PlainModel):
    def __init__(self, content: TableContent, set_cell: Callable[[int, int, str], None], parent: QTableView) -> None:
        super().__init__([column.title for column in content.columns], parent)
        self._content, self._set_cell = content, set_cell
        self.numbers: I64 | None = None
        """Those of the column after the content's own, while there is a current result."""
        self.puzzle = DropPuzzle(0)
        self.order: Indices = np.arange(0)
        """The region or road of each row."""

    def is_of_result(self, column: int) -> bool:
        return column >= len(self._content.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags if self.is_of_result(index.column()) else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return None
        thing = int(self.order[index.row()])
        if self.is_of_result(index.column()):
            return "" if self.numbers is None else f"{self.numbers[thing]:,}"
        return self._content.columns[index.column()].text(self.puzzle, thing)

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if self.is_of_result(index.column()):
            return False
        if value != self.data(index):
            self._set_cell(int(self.order[index.row()]), index.column(), str(value))
        return True


class _Requests(QItemSelectionModel):
    """Passes on each request to select rows, instead of carrying it out."""

    def __init__(self, rows: _EditableRows, asked: Callable[[Indices, Command], None]) -> None:
        super().__init__(rows, rows)
        self._rows, self._asked = rows, asked

    def select(self, target: QItemSelection | Index, command: Command) -> None:
        if isinstance(target, QItemSelection):
            spans = [(span.top(), span.bottom()) for span in map(target.at, range(target.count()))]
        else:
            spans = [(target.row(), target.row())] if target.isValid() else []
        # Qt also clears the selection for reasons of its own, such as a reset.
        if spans and command & (Command.Select | Command.Deselect | Command.Toggle):
            self._asked(np.concatenate([self._rows.order[top : bottom + 1] for top, bottom in spans]), command)

    def show_rows(self, rows: Indices) -> None:
        shown = QItemSelection()
        for run in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1) if len(rows) else []:
            shown.select(self._rows.index(int(run[0]), 0), self._rows.index(int(run[-1]), self._rows.columnCount() - 1))
        super().select(shown, Command.ClearAndSelect)


class NetworkTable(PlainTable):
    def __init__(self, content: TableContent) -> None:
        super().__init__()
        self._content = content
        self._canvas: NetworkCanvas | None = None
        self._numbers: I64 | None = None
        self._rows = _EditableRows(content, self._set_cell, self)
        self._requests = _Requests(self._rows, self._select)
        self._sorted_for: tuple[object, ...] = ()
        self._shown_selection = self._extended = NOTHING
        # Changes are taken up a moment later, so that a row never moves while Qt is still finishing its edit.
        self._later = one_shot(self, 0, self._catch_up)
        self.setModel(self._rows)
        self.setSelectionModel(self._requests)
        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._catch_up)
        self.itemDelegate().closeEditor.connect(self._catch_up_later)
        self.verticalScrollBar().valueChanged.connect(self._mark_selected)

    def show_canvas(self, canvas: NetworkCanvas | None) -> None:
        if canvas is not self._canvas:
            self._canvas, self._numbers = canvas, None
            self._reset(DropPuzzle(0))
        self._catch_up_later()

    def offer_column(self, column: ResultColumn | None) -> None:
        """Add the column of the kind in front after the table's own, or take it away."""
        titles = [each.title for each in self._content.columns] + ([column.title()] if column else [])
        if titles != self._rows.headers:
            self._rows.beginResetModel()
            self._rows.headers = titles
            self._rows.endResetModel()

    def show_numbers(self, numbers: I64 | None) -> None:
        """Fill the offered column. None blanks it at once, and leaves the rows where they are."""
        if numbers is not self._numbers:
            self._numbers, self._rows.numbers = numbers, None
            self.viewport().update()
            self._catch_up_later()

    def event(self, event: QEvent) -> bool:
        """F2 edits the cell here, though it is also the window's shortcut for editing on the canvas."""
        return claims_key(event, Qt.Key.Key_F2) or super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def _catch_up_later(self) -> None:
        if self.isVisible():
            self._later.start()

    def _reset(self, puzzle: DropPuzzle) -> None:
        self._rows.beginResetModel()
        self._rows.puzzle, self._rows.order = puzzle, np.arange(self._content.count(puzzle))
        self._rows.count, self._sorted_for, self._shown_selection = len(self._rows.order), (), NOTHING
        self._rows.numbers = None
        self._rows.endResetModel()

    def _catch_up(self) -> None:
        if not self._canvas or not self.isVisible():
            return
        puzzle, selection = self._canvas.scene.drawing, self._canvas.selection
        if self._content.count(puzzle) != len(self._rows.order):
            self._reset(puzzle)
        self._rows.puzzle = puzzle
        # There are no rows yet while a network is being laid out.
        fits = self._numbers is not None and len(self._numbers) == len(self._rows.order)
        self._rows.numbers = self._numbers if fits else None
        if self.state() != QTableView.State.EditingState:
            self._sort()
        if selection is not self._shown_selection:
            self._shown_selection = self._extended = selection
            if selected := self._content.selected(selection):
                self._go_to(min(selected))
        self._mark_selected()
        self.viewport().update()

    def _sort(self) -> None:
        puzzle, header, current = self._rows.puzzle, self.horizontalHeader(), self.currentIndex()
        column, direction = header.sortIndicatorSection(), header.sortIndicatorOrder()
        of_result = self._rows.is_of_result(column)
        numbers = self._rows.numbers if of_result else None
        if of_result and numbers is None:
            return
        # Positions are left out, so that dragging a region sorts nothing.
        wanted = (column, direction, puzzle.names, puzzle.items, puzzle.ends, puzzle.lengths, numbers)
        if [*map(id, wanted)] == [*map(id, self._sorted_for)]:
            return
        before, self._sorted_for = self._rows.order, wanted
        keys: Indices
        if numbers is not None:
            keys = numbers
        else:
            keys = self._content.columns[column].sort_keys(puzzle) if column >= 0 else np.zeros(len(before), np.int8)
        self._rows.order = np.argsort(keys if direction == Qt.SortOrder.AscendingOrder else -keys, kind="stable")
        if current.isValid():
            self._go_to(int(before[current.row()]))

    def _go_to(self, thing: int) -> None:
        index = self._rows.index(int((self._rows.order == thing).argmax()), max(0, self.currentIndex().column()))
        self._requests.setCurrentIndex(index, Command.NoUpdate)

    def _mark_selected(self) -> None:
        selected, first = self._content.selected(self._shown_selection), max(0, self.rowAt(0) - _NEAR)
        near = self._rows.order[first : first + 2 * _NEAR].tolist()
        self._requests.show_rows(first + np.flatnonzero([thing in selected for thing in near]))

    def _live_canvas(self) -> NetworkCanvas | None:
        """The canvas, or None if regions or roads were added or removed since the rows were made."""
        canvas = self._canvas
        return canvas if canvas and self._content.count(canvas.scene.drawing) == len(self._rows.order) else None

    def _select(self, things: Indices, command: Command) -> None:
        if not (canvas := self._live_canvas()):
            return
        # With `Current`, as in a drag or after Shift, a request takes the place of the one before it.
        if command & Command.Clear:
            self._extended = NOTHING
        elif not command & Command.Current:
            self._extended = canvas.selection
        had, asked = self._content.selected(self._extended), frozenset(things.tolist())
        chosen = had ^ asked if command & Command.Toggle else had - asked if command & Command.Deselect else had | asked
        canvas.select(self._content.with_selected(self._extended, chosen))
        self._shown_selection = canvas.selection
        self._mark_selected()
        if (road := canvas.selection.road) is not None:
            canvas.reveal(int(canvas.scene.drawing.ends[road, 0]))
        elif (region := canvas.selection.region) is not None:
            canvas.reveal(region)

    def _set_cell(self, thing: int, column: int, text: str) -> None:
        if canvas := self._live_canvas():
            try:
                self._content.columns[column].set(canvas, thing, text)
            except LootpathError as error:
                canvas.document.refused.emit(error.message)
