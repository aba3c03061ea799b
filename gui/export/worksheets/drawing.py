"""A puzzle's drawing on paper, and how large it has to be."""

from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QImage, QPainter

from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.export.worksheets.graph_paper import RULER, GraphPaper, paint_rulers
from lootpath.gui.export.worksheets.strips import INK, Strip
from lootpath.gui.map_editor.paint.geometry import world_rect
from lootpath.gui.puzzles.registry import parts_of

_ZOOM = 0.85
"""Print is sharper than a screen, so a scene's fixed sizes can be a little smaller."""
_LEAST, _LARGEST = 0.62, 1.5
"""Times a scene's natural scale. They make a cell 4.5 and 11 mm wide."""
_GROWTH = 1.2
_MOST_SHAPES, _IMAGE_RATIO = 20_000, 2
"""A network of more regions and roads is printed as an image, since shapes would take megabytes."""
_NETWORK_RIM = 26
"""Room for the names of the outermost regions."""
_SMALLEST_VIEW = QSizeF(330, 200)
"""A network's scene takes anything smaller for a thumbnail, and leaves its labels out."""


class Drawing:
    """Scales are the scene's own. Sizes are the page's."""

    def __init__(self, puzzle: Puzzle, overlay: Overlay | None = None) -> None:
        self._overlay = overlay
        self._map = puzzle if isinstance(puzzle, MapPuzzle) else None
        self._scene = parts_of(puzzle).setup.scene(puzzle)
        # Only a route needs the room that a scene may keep round its map.
        self._bounds = world_rect(whole(self._map)) if self._map and not overlay else self._scene.bounds()
        self._is_heavy = isinstance(puzzle, DropPuzzle) and puzzle.region_count + puzzle.road_count > _MOST_SHAPES
        self._rim = QSizeF(RULER + 8, RULER + 8) if self._map else QSizeF(2 * _NETWORK_RIM, _NETWORK_RIM)
        self.largest = _LARGEST * self._scene.natural_scale
        self.left_out = cache(self._left_out)

    def _view(self, scale: float) -> Viewport:
        size = self._bounds.size() * scale + self._rim
        if not self._map:
            size = size.expandedTo(_SMALLEST_VIEW)
        view = Viewport(size.width(), size.height(), vector=True, thorough=True)
        if self._map:
            return view.pinned(self._bounds.topLeft(), QPointF(RULER + 4, RULER - 2), scale)
        return view.pinned(self._bounds.center(), view.rect.center(), scale)

    def size(self, scale: float) -> QSizeF:
        return self._view(scale).rect.size() * _ZOOM

    def scale_within(self, width: float, height: float) -> float:
        room = (QSizeF(width, height) / _ZOOM - self._rim).expandedTo(QSizeF(1, 1))
        return min(room.width() / self._bounds.width(), room.height() / self._bounds.height())

    def least_scale(self, most: float) -> float:
        """The smallest that is easy to read, and that leaves out no more than the scale `most` does."""
        scale = _LEAST * self._scene.natural_scale
        while scale < most and self._loss(scale) > self._loss(most):
            scale *= _GROWTH
        return min(scale, most)

    def _loss(self, scale: float) -> tuple[bool, int]:
        return not self.is_legible(scale), sum(map(len, self.left_out(scale)))

    def _left_out(self, scale: float) -> list[str]:
        return self._scene.left_out(self._view(scale))

    def is_legible(self, scale: float) -> bool:
        return self._scene.is_legible(self._view(scale))

    def strip(self, scale: float) -> Strip:
        return Strip(self.size(scale).height(), partial(self._paint, self._view(scale)))

    def _paint(self, view: Viewport, painter: QPainter) -> None:
        painter.scale(_ZOOM, _ZOOM)
        if self._map:
            paint_rulers(painter, view, self._map, -self._bounds.left())
            self._scene.paint(painter, view, GraphPaper(self._map, self._overlay))
        elif self._is_heavy:
            painter.drawImage(view.rect, self._image(replace(view, vector=False, thorough=False, ratio=_IMAGE_RATIO)))
        else:
            self._scene.paint(painter, view, self._overlay)

    def _image(self, view: Viewport) -> QImage:
        image = QImage((view.rect.size() * view.ratio).toSize(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(view.ratio)
        image.fill(INK.backdrop)
        with QPainter(image) as painter:
            self._scene.paint(painter, view, self._overlay)
        return image.convertToFormat(QImage.Format.Format_Grayscale8)
