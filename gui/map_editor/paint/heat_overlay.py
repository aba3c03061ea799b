"""A number for each cell over the map: a design view, or with `spreading` the replay of a search."""

from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import Indices
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR
from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint.field_layer import FieldLayer
from lootpath.gui.map_editor.paint.overlay import MapOverlay


class HeatOverlay(MapOverlay):
    def __init__(
        self,
        puzzle: MapPuzzle,
        values: Indices,
        job: Job,
        top: int | None = None,
        spreading: bool = False,
        stages: bool = False,
    ) -> None:
        """`stages` are tinted softly, and counted from 1."""
        super().__init__(puzzle, values >= 0, job)
        self.field, self._spreading = FieldLayer(values, top, soft=stages), spreading
        self._counted_from = int(stages)
        self._marker_cells = set(puzzle.marker_cells)

    def value_at(self, subject: Subject) -> int | None:
        player = self.puzzle.player(subject) if isinstance(subject, str) else None
        cell = player.at if player else subject
        known = isinstance(cell, tuple) and self.puzzle.contains(cell) and self.field.values[cell] >= 0
        return int(self.field.values[cell]) if known and isinstance(cell, tuple) else None

    @property
    def _up_to(self) -> int | None:
        return int(self.time) if self._spreading else None

    def _occupied(self, cell: Cell) -> bool:
        return cell in self._marker_cells or bool(self.puzzle.tiles[cell] != FLOOR)

    def paint_result(self, painter: QPainter, view: View) -> None:
        self.field.paint(painter, view, self._up_to)
        self.paint_items(painter, view)

    def paint_verdicts(self, painter: QPainter, view: View) -> None:
        self.field.paint_numbers(painter, view, self._up_to, self._counted_from, self._occupied)
