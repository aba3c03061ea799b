"""The base of every overlay on a map: it dims what cannot be reached, and highlights what an explanation names."""

import cmath
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.explain import Explanation
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL, is_door
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.cell_layer import FULL, CellLayer, colour_table, level_for, paint_codes
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, badge_rect, marker_rect, screen_rect, visible_cells
from lootpath.gui.map_editor.paint.trails import Trails, TrailStyle
from lootpath.gui.widgets.painting import to_point
from lootpath.gui.widgets.theme import Theme, theme, with_alpha

_MOST_RINGED = 60


def _paint_arrow(painter: QPainter, view: Viewport, start: Cell, end: Cell) -> None:
    """Draw an arrow that bows to one side, so that the arrows of a cycle do not lie on each other."""
    rects = marker_rect(view, *start), marker_rect(view, *end)
    tail, head = (complex(rect.center().x(), rect.center().y()) for rect in rects)
    if tail == head:
        return
    bend, clear = (tail + head) / 2 + (head - tail) * 0.22j, min(rects[0].width() * 0.6, abs(head - tail) * 0.3)
    heading = cmath.rect(1, cmath.phase(head - bend))
    tail, head = tail + cmath.rect(clear, cmath.phase(bend - tail)), head - heading * clear
    path = QPainterPath(to_point(tail))
    path.quadTo(to_point(bend), to_point(head - heading * 5))
    painter.strokePath(path, art.round_pen(theme().floor, 5))
    painter.strokePath(path, art.round_pen(theme().text, 2))
    painter.setPen(QPen(theme().floor, 1))
    painter.setBrush(theme().text)
    painter.drawPolygon(QPolygonF([to_point(head + heading * corner) for corner in (1, -11 + 6j, -11 - 6j)]))


def paint_area(painter: QPainter, view: Viewport, explanation: Explanation) -> None:
    if explanation.area is not None:
        level = level_for(view, 1)
        sampled = explanation.area[:: 1 << level, :: 1 << level].view(np.uint8)
        paint_codes(painter, view, sampled, level, [0, with_alpha(theme().bad, 0.22).rgba()])


def paint_marks(painter: QPainter, view: Viewport, puzzle: MapPuzzle, explanation: Explanation) -> None:
    players = [player.at for player in puzzle.players if player.id in explanation.players]
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for cell in dict.fromkeys([*explanation.cells[:_MOST_RINGED], *players]):
        for pen in (QPen(theme().floor, 5), QPen(theme().text, 2)):
            painter.setPen(pen)
            painter.drawRoundedRect(marker_rect(view, *cell).adjusted(-2, -2, 2, 2), 7, 7)
    for start, end in explanation.links[:_MOST_RINGED]:
        _paint_arrow(painter, view, start, end)


_MOST_MARKS = 600


@cache
def _veil_colours(colours: Theme) -> list[int]:
    return colour_table(with_alpha(colours.veil, 0), with_alpha(colours.veil, 0.55))


def paint_badge(painter: QPainter, view: Viewport, owner: QRectF, badge: art.Badge) -> None:
    art.stamp(painter, view, badge_rect(owner), art.draw_badge, badge)


def cells_where(chosen: Mask, box: Box) -> list[Cell]:
    """The chosen cells of a box; or none if there are so many that marking each would only be noise."""
    if np.count_nonzero(chosen) > _MOST_MARKS:
        return []
    return [(row + box.top, column + box.left) for row, column in np.argwhere(chosen).tolist()]


class MapOverlay(Overlay):
    def __init__(self, puzzle: MapPuzzle, reachable: Mask, job: Job) -> None:
        self.puzzle = puzzle
        job.check()
        cut_off = (puzzle.tiles != WALL) > reachable
        self._veil = CellLayer(cut_off.view(np.uint8) * np.uint8(FULL)).prepared(job) if cut_off.any() else None

    def fits(self, puzzle: Puzzle) -> bool:
        solved = self.puzzle
        return isinstance(puzzle, MapPuzzle) and (puzzle.kind, puzzle.tiles.shape) == (solved.kind, solved.tiles.shape)

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        """Paint what goes over the dimming and under the markers."""
        raise NotImplementedError

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
        """Paint what goes over the markers."""

    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        if self._veil:
            self._veil.paint(painter, view, _veil_colours(theme()))
        if self.explanation:
            paint_area(painter, view, self.explanation)
        self.paint_result(painter, view)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        self.paint_verdicts(painter, view)
        if self.explanation:
            paint_marks(painter, view, self.puzzle, self.explanation)

    def paint_trails(self, painter: QPainter, view: Viewport, trails: Trails, styles: Sequence[TrailStyle]) -> None:
        trails.paint(painter, view, styles)
        self.paint_items(painter, view, trails.cells.walked)

    def paint_used(self, painter: QPainter, view: Viewport, cells: Sequence[Cell], by_all: bool = True) -> None:
        """Fade picked-up items and opened doors. They fade only half way unless every walker has used them."""
        detailed, wash = view.scale >= DETAIL_SCALE, with_alpha(theme().floor, 0.78 if by_all else 0.5)
        for cell in cells:
            rect = screen_rect(view, Box(*cell))
            painter.fillRect(rect.adjusted(0, 0, -detailed, -detailed), wash)
            if detailed and is_door(int(self.puzzle.tiles[cell])):
                paint_badge(painter, view, rect, "open")

    def paint_items(self, painter: QPainter, view: Viewport, covered: Callable[[Box], Mask] | None = None) -> None:
        """Paint keys, doors, documents and arrows once more, so that no line or colour hides them."""
        if view.scale < DETAIL_SCALE:
            return
        shown = visible_cells(view) & whole(self.puzzle)
        items = (self.puzzle.tiles[shown.slices] != FLOOR) & (self.puzzle.tiles[shown.slices] != WALL)
        for cell in cells_where(items & covered(shown) if covered else items, shown):
            tile = int(self.puzzle.tiles[cell])
            art.stamp(painter, view, screen_rect(view, Box(*cell)), art.draw_item, tile, self.puzzle.single_use)
