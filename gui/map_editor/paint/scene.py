"""The picture of a map: tiles, then labels and markers, with the overlay between and above them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from lootpath.core.base.arrays import U8
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import Marker
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, TILES, WALL, is_arrow, is_item
from lootpath.core.model.patch import differing_bytes
from lootpath.gui.canvas.scene import MOST_LEFT_OUT, CachedLayer, Overlay, Scene
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.cell_layer import FULL, CellLayer, colour_table
from lootpath.gui.map_editor.paint.geometry import (
    DETAIL_SCALE,
    cells_with_markers_in_view,
    marker_rect,
    screen_rect,
    visible_cells,
    world_rect,
)
from lootpath.gui.map_editor.paint.labels import Spot, label_spots, paint_labels
from lootpath.gui.map_editor.paint.left_out import hidden_cells, left_out
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import Theme, theme

_THINGS = bytes([*filter(is_arrow, TILES), *filter(is_item, TILES)])
"""Where cells share a pixel, a later one wins."""
_CODES = bytes.maketrans(bytes([FLOOR, WALL]) + _THINGS, bytes([0, FULL, *range(FULL + 1, FULL + 1 + len(_THINGS))]))


def _flat_colour(tile: int, colours: Theme) -> QColor:
    if is_arrow(tile):
        return colours.accent
    return colours.gold if tile == DOCUMENT else colours.key_colour(TILES[tile].symbol)


@cache
def _flat_colours(colours: Theme) -> list[int]:
    return colour_table(colours.floor, colours.wall, [_flat_colour(tile, colours) for tile in _THINGS])


class _Atlas:
    """Each tile's picture at one size, drawn when first met."""

    def __init__(self, size: int, grid_lines: bool, colours: Theme, single_use: str) -> None:
        self.key = size, grid_lines, colours, single_use
        self._pixels = np.empty((0, size, size), np.uint32)
        self._slots = np.full(128, -1)

    def _draw(self, tile: int) -> None:
        size, grid_lines, colours, single_use = self.key
        image = QImage(self._pixels[self._slots[tile]].data, size, size, 4 * size, QImage.Format.Format_RGB32)
        image.fill(colours.wall if tile == WALL else colours.floor)
        with QPainter(image) as painter:
            if grid_lines and tile != WALL:
                painter.fillRect(0, size - 1, size, 1, colours.grid)
                painter.fillRect(size - 1, 0, 1, size, colours.grid)
            with art.unit_square(painter, QRectF(0, 0, size, size)):
                art.draw_item(painter, tile, single_use)

    def compose(self, tiles: U8) -> np.ndarray:
        """The pixels of a block of tiles in one gather, whatever the number of cells."""
        size = self.key[0]
        if len(new := np.flatnonzero((np.bincount(tiles.ravel(), minlength=128) > 0) & (self._slots < 0))):
            self._slots[new] = len(self._pixels) + np.arange(len(new))
            self._pixels = np.concatenate([self._pixels, np.empty((len(new), size, size), np.uint32)])
            for tile in new.tolist():
                self._draw(tile)
        lines = self._slots[tiles][:, None, :] * size + np.arange(size)[None, :, None]
        pixels: np.ndarray = self._pixels.reshape(-1, size).take(lines, axis=0)
        return pixels.reshape(len(tiles) * size, -1)


class TilePainter:
    def __init__(self, tiles: U8) -> None:
        self.grid_lines = True
        self.single_use = ""
        self._tiles = tiles
        self._layer = CellLayer(tiles, _CODES)
        self._atlas: _Atlas | None = None

    def set_tiles(self, tiles: U8) -> None:
        self._tiles = tiles

    def paint(self, painter: QPainter, view: Viewport) -> None:
        shown = visible_cells(view) & Box(0, 0, *self._tiles.shape)
        if view.scale < DETAIL_SCALE:
            self.paint_flat(painter, view)
        elif shown and view.vector:
            self._paint_shapes(painter, view, shown)
        elif shown:
            self._paint_pictures(painter, view, shown)

    def paint_flat(self, painter: QPainter, view: Viewport) -> None:
        self._current_layer().paint(painter, view, _flat_colours(theme()))

    def _current_layer(self) -> CellLayer:
        old, new = self._layer.cells, self._tiles
        if old is not new:
            changed = differing_bytes(old, new) if old.shape == new.shape else None
            if changed is None:
                self._layer = CellLayer(new, _CODES)
            else:
                rows, columns = np.divmod(changed if len(changed) else np.zeros(1, np.intp), new.shape[1])
                corners = (int(rows[0]), int(columns.min())), (int(rows[-1]), int(columns.max()))
                self._layer.update(new, Box.spanning(*corners))
        return self._layer

    def _paint_pictures(self, painter: QPainter, view: Viewport, shown: Box) -> None:
        key = round(view.scale * view.ratio), self.grid_lines, theme(), self.single_use
        if not self._atlas or self._atlas.key != key:
            self._atlas = _Atlas(*key)
        pixels = self._atlas.compose(self._tiles[shown.slices])
        image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(view.ratio)
        painter.drawImage(view.to_screen(shown.left, shown.top), image)

    def _paint_shapes(self, painter: QPainter, view: Viewport, shown: Box) -> None:
        painter.fillRect(screen_rect(view, shown), theme().floor)
        if self.grid_lines:
            painter.setPen(QPen(theme().grid, 1))
            for row in range(shown.top + 1, shown.bottom):
                painter.drawLine(view.to_screen(shown.left, row), view.to_screen(shown.right, row))
            for column in range(shown.left + 1, shown.right):
                painter.drawLine(view.to_screen(column, shown.top), view.to_screen(column, shown.bottom))
        walls = QPainterPath()
        for row in range(shown.top, shown.bottom):
            cells = self._tiles[row, shown.left : shown.right]
            edges = np.flatnonzero(np.diff(cells == WALL, prepend=False, append=False)) + shown.left
            for start, stop in edges.reshape(-1, 2).tolist():
                walls.addRect(screen_rect(view, Box(row, start, 1, stop - start)))
            for column in np.flatnonzero((cells != WALL) & (cells != FLOOR)).tolist():
                with art.unit_square(painter, screen_rect(view, Box(row, shown.left + column))):
                    art.draw_item(painter, int(cells[column]), self.single_use)
        painter.fillPath(walls, theme().wall)


def marker_rects(puzzle: MapPuzzle, view: Viewport) -> Iterator[tuple[Marker, QRectF]]:
    """The markers in view and where they are drawn, bottom one first."""
    sharing: defaultdict[Cell, list[Marker]] = defaultdict(list)
    for marker in (puzzle.boss, *puzzle.players):
        if marker:
            sharing[marker.at].append(marker)
    near = cells_with_markers_in_view(view)
    for cell, markers in sharing.items():
        if cell not in near:
            continue
        for place, marker in enumerate(markers):
            if (rect := marker_rect(view, *cell, place, len(markers))).intersects(view.rect):
                yield marker, rect


def paint_marker(painter: QPainter, view: Viewport, marker: Marker, rect: QRectF) -> None:
    if isinstance(marker, Boss):
        art.stamp(painter, view, rect, art.draw_boss)
    else:
        art.stamp(painter, view, rect, art.draw_player, marker.id)


class MapScene(Scene[MapPuzzle]):
    natural_scale = 32.0

    def __init__(self, puzzle: MapPuzzle, margin: int = 0) -> None:
        super().__init__(puzzle)
        self.margin = margin
        self.tiles = TilePainter(puzzle.tiles)
        self.tiles.single_use = puzzle.single_use
        self._over_tiles = CachedLayer()

    def set_puzzle(self, puzzle: MapPuzzle) -> None:
        super().set_puzzle(puzzle)
        self.tiles.set_tiles(puzzle.tiles)
        self.tiles.single_use = puzzle.single_use

    def bounds(self) -> QRectF:
        return world_rect(whole(self.puzzle).grown(self.margin))

    def left_out(self, view: Viewport) -> list[str]:
        return left_out(self.puzzle, view)

    def is_legible(self, view: Viewport) -> bool:
        return view.scale >= DETAIL_SCALE and len(hidden_cells(self.puzzle, view)) <= MOST_LEFT_OUT

    def snap(self, scale: float, ratio: float) -> float:
        """Round down to whole pixels a cell, so that all cells are the same size and their pictures need no scaling."""
        return math.floor(scale * ratio + 1e-6) / ratio if scale * ratio >= 4 else scale

    def paint(self, painter: QPainter, view: Viewport, overlay: Overlay | None = None) -> None:
        self.tiles.paint(painter, view)
        painter.setPen(QPen(theme().faint, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        edge = screen_rect(view, whole(self.puzzle)).adjusted(-0.5, -0.5, 0.5, 0.5) & view.rect.adjusted(-2, -2, 2, 2)
        painter.drawRect(edge)
        labels = label_spots(self.puzzle, view)
        draw = partial(self._paint_over_tiles, view, overlay, labels)
        if overlay or labels:
            cache_key = self.puzzle.boss, self.puzzle.players, labels, overlay and overlay.cache_key
            self._over_tiles.paint(painter, view, cache_key, draw)
        else:
            draw(painter)  # A few markers cost less than a layer as large as the view.

    def _paint_over_tiles(self, view: Viewport, overlay: Overlay | None, labels: list[Spot], painter: QPainter) -> None:
        if overlay:
            with saved(painter, overlay.opacity):
                overlay.paint_under(painter, view)
        paint_labels(painter, view, whole(self.puzzle), labels)
        for marker, rect in marker_rects(self.puzzle, view):
            if isinstance(marker, Boss) or not (overlay and overlay.moves_players):
                paint_marker(painter, view, marker, rect)
        if overlay:
            with saved(painter, overlay.opacity):
                overlay.paint_over(painter, view)
