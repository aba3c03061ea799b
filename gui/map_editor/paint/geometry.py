"""Between cells and the screen. One cell is one unit of the drawing, and x runs along the columns."""

import math
from functools import lru_cache
from itertools import count

from PySide6.QtCore import QPointF, QRectF

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.canvas.viewport import Viewport

DETAIL_SCALE = 11
"""From this many pixels a cell, tiles are pictures. Below it they are flat colour."""
SPECK_SCALE = 4
"""Below this many pixels a cell, a single key or door can hardly be made out."""
SMALLEST_MARKER = 16


def cell_at(world: QPointF) -> Cell:
    return math.floor(world.y()), math.floor(world.x())


def clamped(puzzle: MapPuzzle, cell: Cell) -> Cell:
    """The nearest cell that is on the map."""
    return min(max(cell[0], 0), puzzle.height - 1), min(max(cell[1], 0), puzzle.width - 1)


def world_rect(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def screen_rect(view: Viewport, box: Box) -> QRectF:
    return QRectF(view.to_screen(box.left, box.top), view.to_screen(box.right, box.bottom))


@lru_cache(maxsize=4)
def visible_cells(view: Viewport) -> Box:
    return Box.spanning(cell_at(view.visible.topLeft()), cell_at(view.visible.bottomRight()))


def ruler_step(scale: float, room: float) -> int:
    """How many cells apart a ruler's numbers are: 1, 2, 5, 10, 20 and so on."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := int(digit * 10**power)) * scale >= room)


def cells_with_markers_in_view(view: Viewport) -> Box:
    """A marker can be larger than its cell."""
    return visible_cells(view).grown(3 + int(3 * SMALLEST_MARKER / view.scale))


def marker_rect(view: Viewport, row: float, column: float, place: float = 0, sharing: int = 1) -> QRectF:
    """Where a marker is drawn. Markers that share a cell stand in a ring, and none gets too small to see."""
    size = max(view.scale if sharing == 1 else view.scale * 0.66, SMALLEST_MARKER)
    centre = view.to_screen(column + 0.5, row + 0.5)
    if sharing > 1:
        angle = math.tau * (place / sharing + 0.625)
        centre += QPointF(math.cos(angle), math.sin(angle)) * size * max(0.4, sharing * 0.09)
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def badge_rect(owner: QRectF) -> QRectF:
    size = max(9.0, owner.width() * 0.42)
    return QRectF(owner.right() - size * 0.85, owner.top() - size * 0.1, size, size)


def position_at(walk: Walk, time: float) -> tuple[float, float]:
    """A walker's row and column at a time of a replay, interpolated between whole seconds."""
    second, part = divmod(time, 1)
    (row, column), (next_row, next_column) = walk.at(int(second)), walk.at(int(second) + 1)
    return row + (next_row - row) * part, column + (next_column - column) * part
