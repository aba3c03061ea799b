"""A number for each cell over the map: a design view, or with `spreading` the replay of a search."""

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.model.arrays import U8, Indices
from lootpath.core.model.grid import Cell, MapPuzzle
from lootpath.core.model.puzzle import Subject
from lootpath.core.model.tiles import FLOOR
from lootpath.core.search.job import Job
from lootpath.gui.canvas.view import View
from lootpath.gui.grid.field_layer import FieldLayer
from lootpath.gui.grid.map_overlay import MapOverlay
from lootpath.gui.look.theme import theme, with_alpha
from lootpath.gui.results.scales import scale_colour


class HeatOverlay(MapOverlay):
    def __init__(
        self,
        puzzle: MapPuzzle,
        values: Indices,
        job: Job,
        top: int | None = None,
        spreading: bool = False,
        counted_from: int = 0,
    ) -> None:
        super().__init__(puzzle, values >= 0, job)
        self.field, self._spreading = FieldLayer(values, top), spreading
        self._counted_from = counted_from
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


class StageOverlay(HeatOverlay):
    """The heist's flood: cells are coloured by stage, and appear in the order in which it reaches them."""

    def __init__(self, puzzle: MapPuzzle, order: Indices, starts: tuple[int, ...], job: Job) -> None:
        super().__init__(puzzle, order, job)
        self._starts = starts

    def paint_result(self, painter: QPainter, view: View) -> None:
        now, stages = int(self.time), len(self._starts)
        colours = [0, *(with_alpha(scale_colour(each / max(1, stages - 1)), 0.8).rgba() for each in range(stages))]
        front = now - int(2 / view.scale)

        def code(order: Indices) -> U8:
            codes = np.zeros(order.shape, np.uint8)
            for start in self._starts:
                if start <= now:
                    codes += order >= max(start, 0)
            codes[order >= front] = stages + 1
            codes[(order > now) | (order < 0)] = 0
            return codes

        self.field.paint_as(painter, view, [*colours, theme().boss.rgba()], code)
        self.paint_items(painter, view)

    def paint_verdicts(self, painter: QPainter, view: View) -> None:
        """The order is not worth a number in every cell."""
