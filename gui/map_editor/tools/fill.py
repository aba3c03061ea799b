"""Flood fill."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.search.grid.flood import same_tile_area
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.paint.cell_layer import FULL, CellLayer, colour_table
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.tools.base import GridTool, draw
from lootpath.gui.widgets.theme import theme, with_alpha
from lootpath.gui.widgets.waiting import wait_for

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import GridCanvas


@dataclass(frozen=True)
class _Reach:
    tiles: U8
    area: Mask
    layer: CellLayer


def _find_reach(puzzle: MapPuzzle, cell: Cell, job: Job) -> _Reach:
    area = same_tile_area(puzzle, cell, job)
    return _Reach(puzzle.tiles, area, CellLayer(area.view(np.uint8) * np.uint8(FULL)).prepared(job))


class FillTool(GridTool):
    icon, key = "format-color-fill", "F"

    def __init__(self) -> None:
        self._reach: _Reach | None = None

    @staticmethod
    def label() -> str:
        return tr("&Fill")

    def _known(self, puzzle: MapPuzzle, cell: Cell) -> _Reach | None:
        return self._reach if self._reach and self._reach.tiles is puzzle.tiles and self._reach.area[cell] else None

    def gesture(self, canvas: "GridCanvas", pointer: Pointer) -> Gesture:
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

    def paint(self, canvas: "GridCanvas", painter: QPainter) -> None:
        if not canvas.pointer or not canvas.puzzle.contains(cell := cell_at(canvas.pointer.world)):
            return
        if reach := self._known(canvas.puzzle, cell):
            colours = colour_table(with_alpha(theme().accent, 0), with_alpha(theme().accent, 0.3))
            reach.layer.paint(painter, canvas.view, colours)
        elif not canvas.worker.job:
            canvas.worker.submit(partial(_find_reach, canvas.puzzle, cell), self._remember)

    def _remember(self, reach: _Reach) -> None:
        self._reach = reach
