"""The table of distances between all regions, worked out in the background while it is shown."""

from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from lootpath.core.base.arrays import I64, same
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.core.model.network.lengths import UNIT, format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.design import NO_WAY, distance_table
from lootpath.gui.document.worker import Worker
from lootpath.gui.network_editor.canvas import NetworkCanvas
from lootpath.gui.network_editor.paint.labels import label_font, short_name, text_width
from lootpath.gui.network_editor.panels.sidebar import Follower
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.results.details import Index, PlainModel
from lootpath.gui.results.figures import FigureStack, ScaleLegend, scale_colour, scale_ink
from lootpath.gui.widgets.controls import column, label, named, one_shot, panel, row, show_text
from lootpath.gui.widgets.theme import theme

Role = Qt.ItemDataRole

_PIXELS = 12
_GRACE_MS = 150


class _Cells(PlainModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__((), parent)
        self.puzzle = DropPuzzle(0)
        self.distances: I64 = np.empty((0, 0), np.int64)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        return short_name(self.headers[section]) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        distance = int(self.distances[index.row(), index.column()])
        in_range, fraction = 0 <= distance <= self.puzzle.range, distance / max(1, self.puzzle.range)
        if role == Role.DisplayRole:
            return "∞" if distance == NO_WAY else format_length(distance)
        if role == Role.BackgroundRole:
            return scale_colour(fraction) if in_range else None
        if role == Role.ForegroundRole:
            return scale_ink(fraction) if in_range else theme().muted
        if role == Role.FontRole:
            return label_font(_PIXELS, in_range)
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole else None


class DistanceTable(Follower):
    def __init__(self) -> None:
        super().__init__()
        self.worker = Worker(self)
        named(self, "distance_table", tr("Distances"))
        self._asked: DropPuzzle | None = None
        self._cells = _Cells(self)
        self._table = named(QTableView(), "distance_cells", tr("The distance between every two regions"))
        self._table.setModel(self._cells)
        self._table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self._table.setTabKeyNavigation(False)
        self._table.verticalHeader().setDefaultSectionSize(_PIXELS + 12)
        self._table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        for header in (self._table.horizontalHeader(), self._table.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._table.clicked.connect(self._land)
        self._table.activated.connect(self._land)
        self._legend = named(FigureStack(), "distance_legend", tr("Legend"))
        side = panel(column(self._legend, None, margin=8))
        side.setFixedWidth(210)
        self._shown = panel(row(self._table, side, spacing=0))
        self._notice = named(label(role="muted", wrap=True), "distance_notice", tr("Why there is no table"))
        self._notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._shown, self._notice))
        self.setFocusProxy(self._table)
        # Old distances stay for a moment, so that a quick answer does not make the table blink.
        self._overdue = one_shot(self, _GRACE_MS, self._say_busy)

    def show_canvas(self, canvas: NetworkCanvas | None) -> None:
        if canvas is not self._canvas:
            self._canvas = canvas
            self._stop()
        self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self.worker.shutdown()
        self._asked = None
        self._say_busy()

    def _catch_up(self) -> None:
        if not self._canvas or not self.isVisible():
            return
        puzzle, asked = self._canvas.scene.puzzle, self._asked
        parts = ("range", "names", "ends", "lengths")
        if asked is None or not all(same(getattr(asked, part), getattr(puzzle, part)) for part in parts):
            self._asked = puzzle
            if not self._overdue.isActive():
                self._overdue.start()
            self.worker.submit(partial(distance_table, puzzle), partial(self._show, puzzle), self._refuse)

    def _say(self, notice: str) -> None:
        self._overdue.stop()
        show_text(self._notice, notice)
        self._shown.setHidden(bool(notice))

    def _say_busy(self) -> None:
        self._say(tr("Measuring every distance…"))

    def _refuse(self, error: LootpathError) -> None:
        self._say(error.message)

    def _show(self, puzzle: DropPuzzle, distances: I64) -> None:
        self._cells.beginResetModel()
        self._cells.puzzle, self._cells.distances = puzzle, distances
        self._cells.headers, self._cells.count = puzzle.names, len(distances)
        self._cells.endResetModel()
        decimals = len(format_length(np.gcd.reduce(distances.clip(0), None, initial=UNIT))) - 1
        widest = "0" * (len(str(distances.max(initial=0) // UNIT)) + decimals)
        names = max((text_width(short_name(name), _PIXELS, True) for name in puzzle.names), default=0)
        width = max(text_width(widest, _PIXELS, True), min(names, 80), 24) + 20
        self._table.horizontalHeader().setDefaultSectionSize(round(width))
        note = tr("Bold, shaded cells are in range. ∞ means no way. Click a row to land there.")
        self._legend.show_figures([ScaleLegend(tr("Distance"), "0", format_length(puzzle.range), note=note)], None)
        self._say("" if puzzle.region_count else tr("Add regions to see the distances between them."))

    def _land(self, index: Index) -> None:
        if self._canvas and self._canvas.scene.drawing.names == self._cells.puzzle.names:
            self._canvas.select(Selection.of_region(index.row()))
            self._canvas.reveal(index.row())
