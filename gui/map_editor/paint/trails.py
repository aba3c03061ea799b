"""Draws a result's walks: as lines where there are few enough corners in view, else as coloured cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from lootpath.core.base.arrays import F64, I32, Indices, Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import visible_cells
from lootpath.gui.map_editor.paint.grey_lines import is_bare, paint_letters, patterned
from lootpath.gui.map_editor.paint.lanes import Lanes, WalkPart, lay_out
from lootpath.gui.map_editor.paint.shared_line import SharedLine, SharedSteps, TrailCells, share, stripes_a_cell
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme, with_alpha

_BLOCK = 128
_BATCH = 2048 * _BLOCK
_LINE_SCALE = 5
_ARROW_SCALE = 14
_LANE_PIXELS = 7
_LATE_OPACITY = 0.45
_SHARED_ARROW = 0.24
# These keep a frame within its time. Ink is the length of all lines together, in pixels.
_MOST_CORNERS = 280
_MOST_INK = 22_000
_MOST_DASHED_INK = 5_000
_MOST_STRIPES = 1_200
_MOST_ARROWS = 100


@dataclass(frozen=True)
class TrailStyle:
    colour: QColor
    dashed: bool = False
    opacity: float = 1.0
    name: str = ""


@dataclass(frozen=True)
class Layout:
    """Every step of some walks that is in view: on its walker's own line, or on the shared one."""

    lanes: Lanes
    shared: SharedLine


@dataclass(frozen=True)
class _Passage:
    """What is in view of one walk."""

    walker: int
    cells: I32
    times: Indices
    steps: Indices
    """The indices of `cells` whose next entry is the walk's very next step, with no gap out of view between."""
    edges: Indices
    """An id of each step's edge: twice the number of its upper or left cell, plus one if it is vertical."""

    def parts(self, own: Mask) -> list[WalkPart]:
        """Split the steps that `own` selects, which the walker does not share, into unbroken parts."""
        if not own.any():
            return []
        steps, shared = self.steps[own], set(self.steps[~own].tolist())
        starts, stops = steps[np.diff(steps, prepend=-2) != 1], steps[np.diff(steps, append=-1) != 1] + 2
        return [
            WalkPart(self.walker, int(self.times[at]), self.cells[at:stop], at - 1 in shared, stop - 1 in shared)
            for at, stop in zip(starts.tolist(), stops.tolist(), strict=True)
        ]


class Trails:
    def __init__(self, puzzle: MapPuzzle, walks: Sequence[Walk], job: Job) -> None:
        """All the walks must index the same pool of cells, as those of one result do."""
        self._is_clear = lru_cache(1024)(partial(_is_clear, puzzle))  # asked again in every frame
        self._is_bare = partial(is_bare, puzzle)
        self._walks, self._pool, self._stride = walks, walks[0].pool, walks[0].stride
        self.cells = TrailCells(walks, puzzle.height, job)
        # A small map's frames have time to spare, and its whole route is worth seeing as a line.
        self._allowance = 4 if puzzle.tiles.size < 20_000 else 1
        # The bounding box of each block of the pool finds what is in view without reading it all.
        self._extents = np.empty((2, 2, -(-len(self._pool) // _BLOCK)), np.int32)
        for piece in job.pieces(len(self._pool), _BATCH):
            axes = np.divmod(self._pool[piece], np.int32(self._stride))
            blocks = np.arange(0, len(axes[0]), _BLOCK)
            self._extents[:, :, piece.start // _BLOCK : piece.start // _BLOCK + len(blocks)] = [
                [extreme.reduceat(axis, blocks) - 1 for extreme in (np.minimum, np.maximum)] for axis in axes
            ]
        self._laid_out: tuple[Box, object, list[Layout] | None] = Box(0, 0, 0, 0), None, None

    def _pool_indices(self, area: Box, most: int) -> Indices | None:
        (top, bottom), (left, right) = self._extents
        blocks = np.flatnonzero((bottom >= area.top) & (top < area.bottom) & (right >= area.left) & (left < area.right))
        if len(blocks) * _BLOCK > 3 * most:
            return None
        indices = (blocks[:, None] * _BLOCK + np.arange(_BLOCK)).ravel()
        indices = indices[indices < len(self._pool)]
        rows, columns = np.divmod(self._pool[indices], self._stride)
        inside = (rows > area.top) & (rows <= area.bottom) & (columns > area.left) & (columns <= area.right)
        return indices.compress(inside)

    def _passage(self, walker: int, inside: Indices, numbers: Indices) -> _Passage | None:
        places, times = self._walks[walker].passing(inside)
        if len(places) < 2:
            return None
        cells, steps = self._pool[inside[places]], np.flatnonzero(np.diff(times) == 1)
        lower = np.minimum(numbers[places[steps]], numbers[places[steps + 1]])
        return _Passage(walker, cells, times, steps, 2 * lower + (abs(cells[steps + 1] - cells[steps]) > 1))

    def layout(self, area: Box, scale: float, walkers: Sequence[int], allowance: int) -> Layout | None:
        """Lay out walks as lines, or return None if drawing them would take more than `allowance` frames."""
        most_steps = int(_MOST_INK * allowance / scale)
        inside = self._pool_indices(area, most_steps + 20 * _BLOCK)
        if inside is None or len(inside) > most_steps:
            return None
        distinct, numbers = np.unique(self._pool[inside], return_inverse=True)
        passages = [each for walker in walkers if (each := self._passage(walker, inside, numbers))]
        passes, onwards, groups = np.zeros((3, 2 * len(distinct)), np.int64)
        for passage in passages:
            passes += np.bincount(passage.edges, minlength=len(passes))
            onwards += np.bincount(passage.edges[np.diff(passage.cells)[passage.steps] > 0], minlength=len(passes))
            groups[passage.edges] |= 1 << passage.walker
        several, ways = np.bitwise_count(groups) > 1, (onwards > 0).astype(np.int64) - (onwards < passes)
        for most_lanes in dict.fromkeys((max(1, int(scale / _LANE_PIXELS)), 1)):
            crowded = several & (passes > most_lanes)
            if passes[~crowded].sum() > most_steps:
                continue
            edges = np.flatnonzero(crowded)
            steps = SharedSteps(distinct[edges // 2], edges % 2, groups[edges], ways[edges])
            if shared := share(steps, self._stride, scale, _MOST_STRIPES * allowance):
                parts = [part for passage in passages for part in passage.parts(~crowded[passage.edges])]
                if lanes := lay_out(parts, self._stride, _MOST_CORNERS * allowance):
                    return Layout(lanes, shared)
        return None

    def _layouts(self, view: Viewport, singled_out: Sequence[int]) -> list[Layout] | None:
        """A layout of the other walkers, then one of those singled out, which is drawn on top. None if too slow."""

        def lay_out_both(area: Box, allowance: int) -> list[Layout] | None:
            others = [walker for walker in range(len(self._walks)) if walker not in singled_out]
            layouts = [self.layout(area, view.scale, each, allowance) for each in (others, singled_out) if each]
            return [each for each in layouts if each] if all(layouts) else None

        if view.scale < _LINE_SCALE:
            return None
        needed = visible_cells(view).grown(1)
        if view.thorough:
            return lay_out_both(needed, 100)
        area, laid_for, layouts = self._laid_out
        wanted = singled_out, view.scale // _LANE_PIXELS, stripes_a_cell(view.scale)
        if needed & area != needed or area.width > 1.4 * needed.width + 4 or wanted != laid_for:
            area = needed.grown(max(1, needed.height // 12))
            layouts = lay_out_both(area, self._allowance)
            self._laid_out = area, wanted, layouts
        return layouts

    def paint(self, painter: QPainter, view: Viewport, styles: Sequence[TrailStyle]) -> None:
        """Paint each walk in its style. Walks that are more opaque than the faintest are drawn whole, on top."""
        faintest = min(style.opacity for style in styles)
        singled_out = [walker for walker, style in enumerate(styles) if style.opacity > faintest]
        layouts = self._layouts(view, singled_out)
        if layouts is None:
            strength = 0.95 if view.scale < _LINE_SCALE else 0.55
            colours = [with_alpha(s.colour, strength * s.opacity * (0.6 if s.dashed else 1)) for s in styles]
            self.cells.paint(painter, view, colours, singled_out)
            return
        colours = [with_alpha(each.colour, each.opacity) for each in styles]
        for layout in layouts:
            _paint_lanes(painter, view, layout.lanes, styles, singled_out)
            layout.shared.paint(painter, view, colours)
        if theme().is_grey:
            paint_letters(painter, view, layouts[-1].lanes, [style.name for style in styles], self._is_bare)
        if max(style.opacity for style in styles) == 1:
            arrows = layouts[-1].shared.arrows
            _paint_arrows(painter, view, arrows[:: 1 + len(arrows) // _MOST_ARROWS], theme().text, _SHARED_ARROW)
            layouts[-1].shared.paint_tags(painter, view, [style.name for style in styles], self._is_clear)


def _is_clear(puzzle: MapPuzzle, cell: Cell) -> bool:
    """Whether a tag there would cover nothing but floor and walls."""
    near = Box(*cell).grown(1) & whole(puzzle)
    tiles = puzzle.tiles[near.slices]
    return not ((tiles != FLOOR) & (tiles != WALL)).any() and not any(at in near for at in puzzle.marker_cells)


def _paint_lanes(
    painter: QPainter, view: Viewport, lanes: Lanes, styles: Sequence[TrailStyle], singled_out: Sequence[int]
) -> None:
    width = max(lanes.spacing * 0.52 * view.scale, 1.6)
    arrow_size = max(0.09, width * 1.55 / view.scale)
    arrow_every = 1 + sum(len(line.arrows) for line in lanes.lines) // _MOST_ARROWS
    dashed_ink = view.scale * sum(line.steps for line in lanes.lines if styles[line.walker].dashed)
    dashes = view.scale >= _ARROW_SCALE and dashed_ink <= _MOST_DASHED_INK
    for line in reversed(lanes.lines):
        style = styles[line.walker]
        pale = style.dashed and not (dashes or line.walker in singled_out or theme().is_grey)
        with saved(painter, style.opacity * (_LATE_OPACITY if pale else 1)):
            # The corners are curves already, and round joins would double the cost of stroking them.
            pen = QPen(style.colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.BevelJoin)
            if theme().is_grey:
                pen = patterned(pen, line.walker)
            elif style.dashed and dashes:
                pen.setDashPattern([0.24 * view.scale / width, 0.13 * view.scale / width])
            painter.strokePath(view.transform.map(line.path), pen)
            _paint_arrows(painter, view, line.arrows[::arrow_every], style.colour, arrow_size)


def _paint_arrows(painter: QPainter, view: Viewport, arrows: F64, colour: QColor, size: float) -> None:
    if view.scale < _ARROW_SCALE:
        return
    with saved(painter):
        painter.setTransform(view.transform, combine=True)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for x, y, dx, dy in arrows.tolist():
            spot, ahead, aside = QPointF(x, y), QPointF(dx, dy) * size, QPointF(-dy, dx) * size
            painter.drawPolygon(QPolygonF([spot + ahead * 1.2, spot - ahead * 0.7 + aside, spot - ahead * 0.7 - aside]))
