"""What the raid and heist overlays share: dimming what cannot be reached, badges, and highlights."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL, is_door
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint import art, highlight
from lootpath.gui.map_editor.paint.cell_layer import FULL, CellLayer, colour_table
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, badge_rect, screen_rect, visible_cells
from lootpath.gui.map_editor.paint.trails import Stroke, Trails
from lootpath.gui.widgets.theme import Theme, theme, with_alpha

_MOST_MARKS = 600


@cache
def _veil_colours(colours: Theme) -> list[int]:
    return colour_table(with_alpha(colours.veil, 0), with_alpha(colours.veil, 0.55))


def paint_badge(painter: QPainter, view: View, owner: QRectF, badge: art.Badge) -> None:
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
        return (
            isinstance(puzzle, MapPuzzle)
            and puzzle.kind == self.puzzle.kind
            and puzzle.tiles.shape == self.puzzle.tiles.shape
        )

    def paint_result(self, painter: QPainter, view: View) -> None:
        """Paint what goes over the dimming and under the markers."""
        raise NotImplementedError

    def paint_verdicts(self, painter: QPainter, view: View) -> None:
        """Paint what goes over the markers."""

    def paint_under(self, painter: QPainter, view: View) -> None:
        if self._veil:
            self._veil.paint(painter, view, _veil_colours(theme()))
        if self.explanation:
            highlight.paint_area(painter, view, self.explanation)
        self.paint_result(painter, view)

    def paint_over(self, painter: QPainter, view: View) -> None:
        self.paint_verdicts(painter, view)
        if self.explanation:
            highlight.paint_marks(painter, view, self.puzzle, self.explanation)

    def paint_trails(self, painter: QPainter, view: View, trails: Trails, strokes: Sequence[Stroke]) -> None:
        trails.paint(painter, view, strokes)
        self.paint_items(painter, view, trails.cells.walked)

    def paint_used(self, painter: QPainter, view: View, cells: Sequence[Cell], by_all: bool = True) -> None:
        """Fade what has been picked up, and open the doors. Half way, unless that is so for all who come by."""
        detailed = view.scale >= DETAIL_SCALE
        for cell in cells:
            rect = screen_rect(view, Box(*cell))
            painter.fillRect(
                rect.adjusted(0, 0, -detailed, -detailed), with_alpha(theme().floor, 0.78 if by_all else 0.5)
            )
            if detailed and is_door(int(self.puzzle.tiles[cell])):
                paint_badge(painter, view, rect, "open")

    def paint_items(self, painter: QPainter, view: View, covered: Callable[[Box], Mask] | None = None) -> None:
        """Paint keys, doors and documents once more, so that no line or colour hides their letters."""
        if view.scale < DETAIL_SCALE:
            return
        shown = visible_cells(view) & whole(self.puzzle)
        items = (self.puzzle.tiles[shown.slices] != FLOOR) & (self.puzzle.tiles[shown.slices] != WALL)
        for cell in cells_where(items & covered(shown) if covered else items, shown):
            art.stamp(painter, view, screen_rect(view, Box(*cell)), art.draw_item, int(self.puzzle.tiles[cell]))
