"""The tools that draw tiles: brush, eraser, line, rectangles and flood fill."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map import areas
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.search.grid.flood import same_tile_area
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.paint.cell_layer import FULL, CellLayer, colour_table
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.tools.base import MapTool, draw, paint_preview
from lootpath.gui.map_editor.tools.grabbing import paint_marker_preview, place_marker
from lootpath.gui.widgets.actions import without_mnemonic
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.widgets.theme import theme, with_alpha

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import MapCanvas


def _stroke(canvas: "MapCanvas", pointer: Pointer, tile: int | None) -> Gesture:
    previous = canvas.stroke_start(pointer)
    with canvas.document.draft(tr("Erase") if tile is None else tr("Paint")) as draft:
        while True:
            cell = cell_at(pointer.world)
            draft.show(draw(canvas.puzzle, areas.line(previous, cell, canvas.brush.size), tile))
            previous = canvas.last_drawn = cell
            pointer = yield from canvas.next_cell(pointer)
            if pointer.released and cell_at(pointer.world) == cell:
                break


def _preview_stroke(canvas: "MapCanvas", painter: QPainter, pointer: Pointer, tile: int | None) -> None:
    boxes = areas.line(canvas.stroke_start(pointer), cell_at(pointer.world), canvas.brush.size)
    paint_preview(canvas, painter, boxes, tile)


class BrushTool(MapTool):
    icon, key = "brush", "B"

    @staticmethod
    def label() -> str:
        return tr("&Brush")

    def gesture(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        if pointer.right:
            return _stroke(canvas, pointer, None)
        return (
            place_marker(canvas, pointer) if canvas.brush.tile is None else _stroke(canvas, pointer, canvas.brush.tile)
        )

    def paint(self, canvas: "MapCanvas", painter: QPainter) -> None:
        if canvas.pointer and canvas.brush.tile is None:
            paint_marker_preview(canvas, painter, cell_at(canvas.pointer.world))
        elif canvas.pointer:
            _preview_stroke(canvas, painter, canvas.pointer, canvas.brush.tile)


class EraserTool(MapTool):
    icon, key = "eraser", "E"

    @staticmethod
    def label() -> str:
        return tr("&Eraser")

    def gesture(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        return _stroke(canvas, pointer, None)

    def paint(self, canvas: "MapCanvas", painter: QPainter) -> None:
        if canvas.pointer:
            _preview_stroke(canvas, painter, canvas.pointer, None)


if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import MapCanvas


class _ShapeTool(MapTool):
    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        raise NotImplementedError

    def start(self, canvas: "MapCanvas", pointer: Pointer) -> Cell:
        return cell_at(pointer.world)

    def gesture(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        before, start = canvas.puzzle, self.start(canvas, pointer)
        tile = None if pointer.right else canvas.brush.tile
        with canvas.document.draft(without_mnemonic(self.label())) as draft:
            while True:
                canvas.last_drawn = end = cell_at(pointer.world)
                draft.show(draw(before, self.shape(start, end, canvas.brush.size), tile))
                if pointer.released:
                    break
                pointer = yield from canvas.next_cell(pointer)

    def paint(self, canvas: "MapCanvas", painter: QPainter) -> None:
        if pointer := canvas.pointer:
            boxes = self.shape(self.start(canvas, pointer), cell_at(pointer.world), canvas.brush.size)
            paint_preview(canvas, painter, boxes, canvas.brush.tile)


class LineTool(_ShapeTool):
    icon, key = "vector-line", "L"

    @staticmethod
    def label() -> str:
        return tr("&Line")

    def start(self, canvas: "MapCanvas", pointer: Pointer) -> Cell:
        return canvas.stroke_start(pointer)

    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return areas.line(start, end, size)


class RectangleTool(_ShapeTool):
    icon, key = "rectangle-outline", "P"

    @staticmethod
    def label() -> str:
        return tr("Rec&tangle")

    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return areas.outline(Box.spanning(start, end), size)


class FilledRectangleTool(_ShapeTool):
    icon, key = "rectangle", "Shift+P"

    @staticmethod
    def label() -> str:
        return tr("Filled rect&angle")

    def shape(self, start: Cell, end: Cell, size: int) -> list[Box]:
        return [Box.spanning(start, end)]


if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import MapCanvas


@dataclass(frozen=True)
class _Reach:
    tiles: U8
    area: Mask
    layer: CellLayer


def _find_reach(puzzle: MapPuzzle, cell: Cell, job: Job) -> _Reach:
    area = same_tile_area(puzzle, cell, job)
    return _Reach(puzzle.tiles, area, CellLayer(area.view(np.uint8) * np.uint8(FULL)).prepared(job))


class FillTool(MapTool):
    icon, key = "format-color-fill", "F"

    def __init__(self) -> None:
        self._reach: _Reach | None = None

    @staticmethod
    def label() -> str:
        return tr("&Fill")

    def _known(self, puzzle: MapPuzzle, cell: Cell) -> _Reach | None:
        return self._reach if self._reach and self._reach.tiles is puzzle.tiles and self._reach.area[cell] else None

    def gesture(self, canvas: "MapCanvas", pointer: Pointer) -> Gesture:
        tile = None if pointer.right else canvas.brush.tile
        while not pointer.released:
            pointer = yield
        puzzle, cell = canvas.puzzle, cell_at(pointer.world)
        if not puzzle.contains(cell):
            return
        try:
            reach = self._known(puzzle, cell) or wait_for(canvas, tr("Filling…"), partial(_find_reach, puzzle, cell))
        except Cancelled:
            return
        canvas.document.edit(tr("Fill"), lambda current: draw(current, reach.area, tile))

    def paint(self, canvas: "MapCanvas", painter: QPainter) -> None:
        if not canvas.pointer or not canvas.puzzle.contains(cell := cell_at(canvas.pointer.world)):
            return
        if reach := self._known(canvas.puzzle, cell):
            colours = colour_table(with_alpha(theme().accent, 0), with_alpha(theme().accent, 0.3))
            reach.layer.paint(painter, canvas.view, colours)
        elif not canvas.worker.job:
            canvas.worker.submit(partial(_find_reach, canvas.puzzle, cell), self._remember)

    def _remember(self, reach: _Reach) -> None:
        self._reach = reach
