"""The picture of a map: tiles, then markers, with the overlay between and above them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.model.map.map_edits import Marker
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle
from lootpath.gui.canvas.cached_layer import KeptLayer
from lootpath.gui.canvas.scene import Overlay, Scene, saved
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import SMALLEST_MARKER, marker_rect, screen_rect, visible_cells, world_rect
from lootpath.gui.map_editor.paint.tile_painter import TilePainter
from lootpath.gui.widgets.theme import theme


def marker_rects(puzzle: MapPuzzle, view: View) -> Iterator[tuple[Marker, QRectF]]:
    """The markers in view and where they are drawn, bottom one first."""
    sharing: defaultdict[Cell, list[Marker]] = defaultdict(list)
    for marker in (puzzle.boss, *puzzle.players):
        if marker:
            sharing[marker.at].append(marker)
    near = visible_cells(view).grown(3 + int(3 * SMALLEST_MARKER / view.scale))
    for cell, markers in sharing.items():
        if cell not in near:
            continue
        for place, marker in enumerate(markers):
            if (rect := marker_rect(view, *cell, place, len(markers))).intersects(view.rect):
                yield marker, rect


def paint_marker(painter: QPainter, view: View, marker: Marker, rect: QRectF) -> None:
    if isinstance(marker, Boss):
        art.stamp(painter, view, rect, art.draw_boss)
    else:
        art.stamp(painter, view, rect, art.draw_player, marker.id)


class GridScene(Scene[MapPuzzle]):
    natural_scale = 32.0

    def __init__(self, puzzle: MapPuzzle) -> None:
        super().__init__(puzzle)
        self.tiles = TilePainter(puzzle.tiles)
        self._over_tiles = KeptLayer()

    def set_puzzle(self, puzzle: MapPuzzle) -> None:
        super().set_puzzle(puzzle)
        self.tiles.set_tiles(puzzle.tiles)

    def bounds(self) -> QRectF:
        # A heist's route may go round the outside. Whether it does must not move the map, so there is always room.
        return world_rect(whole(self.puzzle).grown(1 if self.puzzle.kind == "heist" else 0))

    def snap(self, scale: float, ratio: float) -> float:
        """Cells of a whole number of pixels are all alike, and their pictures need no scaling."""
        return math.floor(scale * ratio + 1e-6) / ratio if scale * ratio >= 4 else scale

    def paint(self, painter: QPainter, view: View, overlay: Overlay | None = None) -> None:
        self.tiles.paint(painter, view)
        painter.setPen(QPen(theme().faint, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        edge = screen_rect(view, whole(self.puzzle)).adjusted(-0.5, -0.5, 0.5, 0.5) & view.rect.adjusted(-2, -2, 2, 2)
        painter.drawRect(edge)
        look = self.puzzle.boss, self.puzzle.players, overlay and overlay.look
        self._over_tiles.paint(painter, view, look, partial(self._paint_over_tiles, view, overlay))

    def _paint_over_tiles(self, view: View, overlay: Overlay | None, painter: QPainter) -> None:
        if overlay:
            with saved(painter, overlay.opacity):
                overlay.paint_under(painter, view)
        for marker, rect in marker_rects(self.puzzle, view):
            if isinstance(marker, Boss) or not (overlay and overlay.moves_players):
                paint_marker(painter, view, marker, rect)
        if overlay:
            with saved(painter, overlay.opacity):
                overlay.paint_over(painter, view)
