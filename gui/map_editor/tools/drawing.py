"""The tools that draw tiles: brush, eraser, line, rectangles and flood fill."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map import areas, arrows, map_edits
from lootpath.core.model.map.areas import Area, Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import ARROW_CODES, Move
from lootpath.core.search.grid.flood import same_tile_area
from lootpath.gui.canvas.tool import Gesture, Pointer, until_release
from lootpath.gui.map_editor.brush import Brush
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.cell_layer import FULL, CellLayer, colour_table
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, cell_at, screen_rect, visible_cells
from lootpath.gui.map_editor.tools.base import MapSurface, MapTool, follow_cells
from lootpath.gui.map_editor.tools.grabbing import paint_marker_preview, place_marker
from lootpath.gui.widgets.actions import without_mnemonic
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.widgets.theme import theme, with_alpha

_MOST_GHOSTS = 100


def _draw(puzzle: MapPuzzle, area: Area, tile: int | None) -> MapPuzzle:
    """Paint a tile, or erase for None."""
    return map_edits.erase(puzzle, area) if tile is None else map_edits.paint(puzzle, area, tile)


def _paint_preview(canvas: MapSurface, painter: QPainter, boxes: Sequence[Box], tile: int | None) -> None:
    """Show faintly what `_draw` would do to these cells."""
    shown = whole(canvas.puzzle) & visible_cells(canvas.view)
    boxes = [part for box in boxes if (part := box & shown)]
    colour = theme().bad if tile is None else theme().accent
    cells = sum(box.height * box.width for box in boxes)
    if tile is not None and cells <= _MOST_GHOSTS and canvas.view.scale >= DETAIL_SCALE:
        ghosts = {(r, c) for box in boxes for r in range(box.top, box.bottom) for c in range(box.left, box.right)}
        for cell in ghosts - set(canvas.puzzle.marker_cells):
            with saved(painter, 0.55), art.unit_square(painter, screen_rect(canvas.view, Box(*cell))):
                art.draw_tile(painter, tile, canvas.puzzle.single_use)
    painter.setPen(QPen(colour, 1.5) if len(boxes) == 1 else Qt.PenStyle.NoPen)
    painter.setBrush(with_alpha(colour, 0.1 if len(boxes) == 1 else 0.3))
    painter.drawRects([screen_rect(canvas.view, box) for box in boxes])


def _stroke_start(canvas: MapSurface, pointer: Pointer) -> Cell:
    """With Shift, a stroke begins with a straight line from where the last one ended."""
    return canvas.last_drawn if pointer.shift and canvas.last_drawn else cell_at(pointer.world)


def _stroke(canvas: MapSurface, pointer: Pointer, tile: int | None) -> Gesture:
    def extend(cell: Cell) -> None:
        show(_draw(canvas.puzzle, areas.line(canvas.last_drawn or cell, cell, canvas.brush.size), tile))
        canvas.last_drawn = cell

    canvas.last_drawn = _stroke_start(canvas, pointer)
    with canvas.document.draft(tr("Erase") if tile is None else tr("Paint")) as show:
        yield from follow_cells(pointer, extend)


def _paints_arrows(canvas: MapSurface, pointer: Pointer) -> bool:
    return canvas.brush.swatch == "arrow" and not pointer.right


def _arrow_stroke(canvas: MapSurface, pointer: Pointer) -> Gesture:
    """The arrows follow the pointer. A click on one that already points the brush's way turns it."""
    direction, start = canvas.brush.direction, _stroke_start(canvas, pointer)
    if canvas.puzzle.contains(start) and canvas.puzzle.tiles[start] == canvas.brush.tile:
        direction = arrows.clockwise(direction)

    def extend(cell: Cell) -> None:
        nonlocal direction
        last, canvas.last_drawn = canvas.last_drawn or cell, cell
        puzzle, direction = arrows.paint_line(canvas.puzzle, last, cell, canvas.brush.size, direction)
        show(puzzle)

    canvas.last_drawn = start
    with canvas.document.draft(tr("Paint")) as show:
        yield from follow_cells(pointer, extend)
    canvas.brushes.change(direction=direction)


def _preview_stroke(canvas: MapSurface, painter: QPainter, pointer: Pointer, tile: int | None) -> None:
    boxes = areas.line(_stroke_start(canvas, pointer), cell_at(pointer.world), canvas.brush.size)
    _paint_preview(canvas, painter, boxes, _previewed(canvas, _stroke_start(canvas, pointer), pointer, tile))


def _previewed(canvas: MapSurface, start: Cell, pointer: Pointer, tile: int | None) -> int | None:
    """The tile as a drag from `start` would leave it, which for an arrow is turned the way that it goes."""
    if tile is None or not _paints_arrows(canvas, pointer):
        return tile
    return ARROW_CODES[arrows.heading(start, cell_at(pointer.world), canvas.brush.direction)]


class BrushTool(MapTool):
    def gesture(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        if canvas.brush.tile is None and not pointer.right:
            return place_marker(canvas, pointer)
        if _paints_arrows(canvas, pointer):
            return _arrow_stroke(canvas, pointer)
        return _stroke(canvas, pointer, None if pointer.right else canvas.brush.tile)

    def paint(self, canvas: MapSurface, painter: QPainter, pointer: Pointer) -> None:
        if canvas.brush.tile is None:
            paint_marker_preview(canvas, painter, cell_at(pointer.world))
        else:
            _preview_stroke(canvas, painter, pointer, canvas.brush.tile)


class EraserTool(MapTool):
    def gesture(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        return _stroke(canvas, pointer, None)

    def paint(self, canvas: MapSurface, painter: QPainter, pointer: Pointer) -> None:
        _preview_stroke(canvas, painter, pointer, None)


class _ShapeTool(MapTool):
    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        raise NotImplementedError

    def start(self, canvas: MapSurface, pointer: Pointer) -> Cell:
        return cell_at(pointer.world)

    def with_arrows(self, puzzle: MapPuzzle, start: Cell, end: Cell, brush: Brush) -> tuple[MapPuzzle, Move]:
        """The shape drawn in arrows, and the way that the last one points."""
        direction = arrows.heading(start, end, brush.direction)
        return map_edits.paint(puzzle, self.shape(start, end, brush.size), ARROW_CODES[direction]), direction

    def gesture(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        before, start, direction = canvas.puzzle, self.start(canvas, pointer), canvas.brush.direction
        tile = None if pointer.right else canvas.brush.tile

        def stretch(end: Cell) -> None:
            nonlocal direction
            if _paints_arrows(canvas, pointer):
                puzzle, direction = self.with_arrows(before, start, end, canvas.brush)
            else:
                puzzle = _draw(before, self.shape(start, end, canvas.brush.size), tile)
            show(puzzle)
            canvas.last_drawn = end

        with canvas.document.draft(without_mnemonic(self.label)) as show:
            yield from follow_cells(pointer, stretch)
        if _paints_arrows(canvas, pointer):
            canvas.brushes.change(direction=direction)

    def paint(self, canvas: MapSurface, painter: QPainter, pointer: Pointer) -> None:
        start = self.start(canvas, pointer)
        boxes = self.shape(start, cell_at(pointer.world), canvas.brush.size)
        _paint_preview(canvas, painter, boxes, _previewed(canvas, start, pointer, canvas.brush.tile))


class LineTool(_ShapeTool):
    def start(self, canvas: MapSurface, pointer: Pointer) -> Cell:
        return _stroke_start(canvas, pointer)

    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return areas.line(start, end, size)

    def with_arrows(self, puzzle: MapPuzzle, start: Cell, end: Cell, brush: Brush) -> tuple[MapPuzzle, Move]:
        return arrows.paint_line(puzzle, start, end, brush.size, brush.direction)


class RectangleTool(_ShapeTool):
    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return areas.outline(Box.spanning(start, end), size)


class FilledRectangleTool(_ShapeTool):
    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return [Box.spanning(start, end)]


@dataclass(frozen=True)
class _Reach:
    tiles: U8
    area: Mask
    layer: CellLayer


def _find_reach(puzzle: MapPuzzle, cell: Cell, job: Job) -> _Reach:
    area = same_tile_area(puzzle, cell, job)
    return _Reach(puzzle.tiles, area, CellLayer(area.view(np.uint8) * np.uint8(FULL)).prepared(job))


class FillTool(MapTool):
    _reach: _Reach | None = None

    def _known(self, puzzle: MapPuzzle, cell: Cell) -> _Reach | None:
        return self._reach if self._reach and self._reach.tiles is puzzle.tiles and self._reach.area[cell] else None

    def gesture(self, canvas: MapSurface, pointer: Pointer) -> Gesture:
        tile = None if pointer.right else canvas.brush.tile
        pointer = yield from until_release(pointer)
        puzzle, cell = canvas.puzzle, cell_at(pointer.world)
        if not puzzle.contains(cell):
            return
        with suppress(Cancelled):
            find = partial(_find_reach, puzzle, cell)
            reach = self._known(puzzle, cell) or wait_for(canvas.window(), tr("Filling…"), find)
            canvas.document.edit(tr("Fill"), lambda current: _draw(current, reach.area, tile))

    def paint(self, canvas: MapSurface, painter: QPainter, pointer: Pointer) -> None:
        if not canvas.puzzle.contains(cell := cell_at(pointer.world)):
            return
        if reach := self._known(canvas.puzzle, cell):
            colours = colour_table(with_alpha(theme().accent, 0), with_alpha(theme().accent, 0.3))
            reach.layer.paint(painter, canvas.view, colours)
        elif not canvas.worker.job:
            canvas.worker.submit(partial(_find_reach, canvas.puzzle, cell), self._remember)

    def _remember(self, reach: _Reach) -> None:
        self._reach = reach
