"""A number for each cell, drawn over the map on the shared colour scale."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import U8, Indices
from lootpath.core.base.job import Job
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR
from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.cell_layer import halved, level_for, paint_codes
from lootpath.gui.map_editor.paint.geometry import screen_rect, visible_cells
from lootpath.gui.map_editor.paint.overlay import MapOverlay
from lootpath.gui.results.figures import scale_colour, scale_ink, soft_colour
from lootpath.gui.widgets.painting import pixel_font
from lootpath.gui.widgets.theme import theme, with_alpha

_SHADES = 254
_NUMBER_SCALE = 22
_MOST_NUMBERS = 700


@cache
def _scale_colours(soft: bool) -> list[int]:
    parts = (shade / _SHADES for shade in range(_SHADES + 1))
    return [0] + [(soft_colour(part) if soft else with_alpha(scale_colour(part), 0.85)).rgba() for part in parts]


class FieldLayer:
    """Paints a number for each cell as a colour. Negative ones stay blank. Within a pixel the largest shows."""

    def __init__(self, values: Indices, top: int | None = None, soft: bool = False) -> None:
        self.values, self._soft = values, soft
        self.top = int(values.max()) if top is None else top
        """The number at the bright end of the scale."""
        self._levels = [values]
        while max(self._levels[-1].shape) > 128:
            self._levels.append(halved(self._levels[-1], np.maximum))

    def paint_as(self, painter: QPainter, view: Viewport, colours: list[int], code: Callable[[Indices], U8]) -> None:
        level = min(level_for(view, 1), len(self._levels) - 1)
        paint_codes(painter, view, self._levels[level], level, colours, code=code)

    def paint(self, painter: QPainter, view: Viewport, up_to: int | None = None) -> None:
        """Leaves out the cells whose number is above `up_to`."""
        most = self.top if up_to is None else up_to

        def code(values: Indices) -> U8:
            shades = (values.astype(np.float32) * np.float32(_SHADES / max(1, self.top))).clip(0, _SHADES)
            codes: U8 = (shades.astype(np.uint8) + np.uint8(1)) * ((values >= 0) & (values <= most))
            return codes

        self.paint_as(painter, view, _scale_colours(self._soft), code)

    def paint_numbers(
        self, painter: QPainter, view: Viewport, up_to: int | None, counted_from: int, occupied: Callable[[Cell], bool]
    ) -> None:
        """Write each cell's number in it. In an `occupied` cell it goes in the corner, clear of the letter there."""
        shown = visible_cells(view) & Box(0, 0, *self.values.shape)
        if view.scale < _NUMBER_SCALE or (shown.height * shown.width > _MOST_NUMBERS and not view.thorough):
            return
        font = pixel_font(int(min(14, view.scale * min(0.42, 1.3 / len(str(self.top))))))
        small = pixel_font(min(font.pixelSize(), 11, int(view.scale * 0.34)))
        for row, values in enumerate(self.values[shown.slices].tolist(), shown.top):
            for column, value in enumerate(values, shown.left):
                if 0 <= value <= (self.top if up_to is None else up_to):
                    rect, text = screen_rect(view, Box(row, column)), str(value + counted_from)
                    part, tagged = value / max(1, self.top), occupied((row, column))
                    painter.setFont(small if tagged else font)
                    if tagged:
                        width = painter.fontMetrics().horizontalAdvance(text) + 4
                        rect.setTopLeft(rect.bottomRight() - QPointF(width, small.pixelSize() + 2))
                        painter.fillRect(rect, theme().floor if self._soft else scale_colour(part))
                    painter.setPen(theme().text if self._soft else scale_ink(part))
                    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


class HeatOverlay(MapOverlay):
    def __init__(
        self,
        puzzle: MapPuzzle,
        values: Indices,
        job: Job,
        top: int | None = None,
        spreading: bool = False,
        soft: bool = False,
    ) -> None:
        """`spreading` shows only the values up to the replay's time. `soft` is for areas, tinted and counted from 1."""
        super().__init__(puzzle, values >= 0, job)
        self.field, self._spreading = FieldLayer(values, top, soft), spreading
        self._counted_from = int(soft)
        self._marker_cells = set(puzzle.marker_cells)

    def value_at(self, subject: Subject) -> int | None:
        player = self.puzzle.player(subject) if isinstance(subject, str) else None
        cell = player.at if player else subject
        known = isinstance(cell, tuple) and self.puzzle.contains(cell) and self.field.values[cell] >= 0
        return int(self.field.values[cell]) if known and isinstance(cell, tuple) else None

    def describing(self, write: Callable[[int], str]) -> Callable[[Subject], str]:
        """For the status bar: the value under the pointer in words, or nothing where there is none."""
        return lambda subject: "" if (value := self.value_at(subject)) is None else write(value)

    @property
    def _up_to(self) -> int | None:
        return int(self.time) if self._spreading else None

    def _occupied(self, cell: Cell) -> bool:
        return cell in self._marker_cells or bool(self.puzzle.tiles[cell] != FLOOR)

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        self.field.paint(painter, view, self._up_to)
        self.paint_items(painter, view)

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
        self.field.paint_numbers(painter, view, self._up_to, self._counted_from, self._occupied)
