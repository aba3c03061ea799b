"""Draws a result's walks: as smooth lines where there are few enough corners in view, else as marked cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from lootpath.core.model.areas import Box
from lootpath.core.model.arrays import Indices, Mask
from lootpath.core.search.job import Job
from lootpath.core.search.walk import Walk
from lootpath.gui.canvas.scene import saved
from lootpath.gui.canvas.view import View
from lootpath.gui.grid.geometry import visible_cells
from lootpath.gui.grid.lanes import Lanes, Line, Run, lay_out
from lootpath.gui.grid.layer import FULL, CellLayer
from lootpath.gui.look.theme import with_alpha

_BLOCK = 128
_BATCH = 2048 * _BLOCK
_LINE_SCALE = 5
_ARROW_SCALE = 14
_LANE_PIXELS = 7
# These keep a frame within its time. Ink is the length of all lines together, in pixels.
_MOST_CORNERS = 280
_MOST_INK = 22_000
_MOST_DASHED_INK = 5_000
_MOST_ARROWS = 100


@dataclass(frozen=True)
class Stroke:
    colour: QColor
    dashed: bool = False
    opacity: float = 1.0


def _in_own_lane(others: Indices, steps: Indices, most_lanes: int) -> Mask:
    """Which steps to draw, given how many other lines pass each. A walk that has merged stays so until it parts."""
    free = others < most_lanes
    follows = np.diff(steps, prepend=steps[0]) == 1
    begins = free & ~(follows & np.roll(free, 1))
    stretch = np.cumsum(begins)
    shown = np.zeros(stretch[-1] + 1, bool)
    shown[stretch[(begins & ~follows) | (others == 0)]] = True
    drawn: Mask = free & shown[stretch]
    return drawn


class Trails:
    def __init__(self, walks: Sequence[Walk], height: int, job: Job) -> None:
        """The walks share a pool. Where marked cells overlap, the earlier walk shows."""
        self._walks, self._pool, self._stride = walks, walks[0].pool, walks[0].stride
        marked = np.zeros((height + 2, self._stride), np.uint8)
        for walker, start, stop in self._own_spans():
            for first in range(start, stop, _BATCH):
                job.check()
                marked.ravel()[self._pool[first : min(stop, first + _BATCH)]] = FULL + 1 + walker
        self._layer = CellLayer(marked, least_pixels=2).prepared(job)
        # The bounding box of each block of the pool finds what is in view without reading it all.
        self._extents = np.empty((2, 2, -(-len(self._pool) // _BLOCK)), np.int32)
        for first in range(0, len(self._pool), _BATCH):
            job.check()
            axes = np.divmod(self._pool[first : first + _BATCH], np.int32(self._stride))
            blocks = np.arange(0, len(axes[0]), _BLOCK)
            self._extents[:, :, first // _BLOCK : first // _BLOCK + len(blocks)] = [
                [extreme.reduceat(axis, blocks) - 1 for extreme in (np.minimum, np.maximum)] for axis in axes
            ]
        self._laid_out: tuple[Box, object, Lanes | None] = Box(0, 0, 0, 0), None, None

    def walked(self, box: Box) -> Mask:
        """Which cells of a box inside the map any walk passes through."""
        return self._layer.cells[1:, 1:][box.slices] > 0

    def _own_spans(self) -> Iterator[tuple[int, int, int]]:
        """Each stretch of the pool once, with the first walker who uses it."""
        spans = [(walker, *span) for walker, walk in enumerate(self._walks) for span in walk.spans]
        cuts = np.unique([span[1:] for span in spans])
        owners = np.full(len(cuts), -1)
        for walker, start, stop in reversed(spans):
            owners[np.searchsorted(cuts, start) : np.searchsorted(cuts, stop)] = walker
        for piece in np.flatnonzero(owners >= 0):
            yield int(owners[piece]), int(cuts[piece]), int(cuts[piece + 1])

    def _pool_indices(self, area: Box, most: int) -> Indices | None:
        (top, bottom), (left, right) = self._extents
        blocks = np.flatnonzero((bottom >= area.top) & (top < area.bottom) & (right >= area.left) & (left < area.right))
        if len(blocks) * _BLOCK > 3 * most:
            return None
        indices = (blocks[:, None] * _BLOCK + np.arange(_BLOCK)).ravel()
        indices = indices[indices < len(self._pool)]
        rows, columns = np.divmod(self._pool[indices], self._stride)
        inside: Indices = indices[
            (rows > area.top) & (rows <= area.bottom) & (columns > area.left) & (columns <= area.right)
        ]
        return inside

    def _runs(self, inside: Indices, order: Sequence[int], most_lanes: int, most_runs: int) -> list[Run] | None:
        """The unbroken parts of each walk. One that joins `most_lanes` others is drawn only up to there."""
        runs: list[Run] = []
        distinct, cell_at = np.unique(self._pool[inside], return_inverse=True)
        passes = np.zeros(2 * len(distinct), np.intp)
        for walker in order:
            spans = np.array(self._walks[walker].spans)
            firsts, lasts = np.searchsorted(inside, spans).T
            if (firsts == lasts).all():
                continue
            places = np.concatenate([np.arange(first, last) for first, last in zip(firsts, lasts, strict=True)])
            times = inside[places] + np.repeat(np.cumsum(spans[:, 1] - spans[:, 0]) - spans[:, 1], lasts - firsts)
            cells, steps = self._pool[inside[places]], np.flatnonzero(np.diff(times) == 1)
            if not len(steps):
                continue
            # A step is known by the upper or left of its two cells, and by whether it runs across or down.
            lower = np.minimum(cell_at[places[steps]], cell_at[places[steps + 1]])
            edges = 2 * lower + (abs(cells[steps + 1] - cells[steps]) > 1)
            steps = steps[_in_own_lane(passes[edges], steps, most_lanes)]
            passes += np.bincount(edges, minlength=len(passes))
            starts, stops = steps[np.diff(steps, prepend=-2) != 1], steps[np.diff(steps, append=-1) != 1] + 2
            if len(runs) + len(starts) > most_runs:
                return None
            runs += [Run(walker, int(times[a]), cells[a:b]) for a, b in zip(starts, stops, strict=True)]
        return runs

    def _lay_out(self, area: Box, scale: float, first: int, allowance: int) -> Lanes | None:
        most_steps, most_corners = int(_MOST_INK * allowance / scale), _MOST_CORNERS * allowance
        inside = self._pool_indices(area, most_steps + 20 * _BLOCK)
        if inside is None or len(inside) > most_steps:
            return None
        order = sorted(range(len(self._walks)), key=lambda walker: walker != first)
        for most_lanes in dict.fromkeys((max(1, int(scale / _LANE_PIXELS)), 1)):
            runs = self._runs(inside, order, most_lanes, most_corners // 4)
            affordable = runs is not None and sum(len(run.cells) for run in runs) <= most_steps
            if affordable and (lanes := lay_out(runs or [], self._stride, most_corners)):
                return lanes
        return None

    def _lanes(self, view: View, first: int) -> Lanes | None:
        if view.scale < _LINE_SCALE:
            return None
        needed = visible_cells(view).grown(1)
        if view.thorough:
            return self._lay_out(needed, view.scale, first, allowance=100)
        (area, laid_for, lanes), wanted = self._laid_out, (first, view.scale // _LANE_PIXELS)
        if needed & area != needed or area.width > 1.4 * needed.width + 4 or wanted != laid_for:
            area = needed.grown(max(1, needed.height // 12))
            # A small map's frames have time to spare, and its whole route is worth seeing as a line.
            lanes = self._lay_out(area, view.scale, first, allowance=4 if self._layer.cells.size < 20_000 else 1)
            self._laid_out = area, wanted, lanes
        return lanes

    def paint(self, painter: QPainter, view: View, strokes: Sequence[Stroke]) -> None:
        lanes = self._lanes(view, first=max(range(len(strokes)), key=lambda walker: strokes[walker].opacity))
        if lanes is None:
            strength = 0.95 if view.scale < _LINE_SCALE else 0.55
            colours = [with_alpha(s.colour, strength * s.opacity * (0.6 if s.dashed else 1)).rgba() for s in strokes]
            self._layer.paint(painter, view, [0] * (FULL + 1) + colours + [0] * (255 - FULL - len(colours)), ring=1)
            return
        width = max(lanes.spacing * 0.52 * view.scale, 1.6)
        arrow_count = sum(len(line.arrows) for line in lanes.lines)
        dashed_ink = view.scale * sum(line.steps for line in lanes.lines if strokes[line.walker].dashed)
        dashes = view.scale >= _ARROW_SCALE and dashed_ink <= _MOST_DASHED_INK
        faintest = min(stroke.opacity for stroke in strokes)
        for line in reversed(lanes.lines):
            stroke = strokes[line.walker]
            singled_out = stroke.opacity > faintest
            with saved(painter, stroke.opacity * (0.45 if stroke.dashed and not (dashes or singled_out) else 1)):
                # The corners are curves already, and round joins would double the cost of stroking them.
                pen = QPen(
                    stroke.colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.BevelJoin
                )
                if stroke.dashed and dashes:
                    pen.setDashPattern([0.24 * view.scale / width, 0.13 * view.scale / width])
                painter.strokePath(view.transform.map(line.path), pen)
                painter.setTransform(view.transform, combine=True)
                if view.scale >= _ARROW_SCALE:
                    _paint_arrows(
                        painter,
                        line,
                        stroke.colour,
                        max(0.09, width * 1.55 / view.scale),
                        1 + arrow_count // _MOST_ARROWS,
                    )


def _paint_arrows(painter: QPainter, line: Line, colour: QColor, size: float, every: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for x, y, dx, dy in line.arrows[::every].tolist():
        spot, ahead, aside = QPointF(x, y), QPointF(dx, dy) * size, QPointF(-dy, dx) * size
        painter.drawPolygon(QPolygonF([spot + ahead * 1.2, spot - ahead * 0.7 + aside, spot - ahead * 0.7 - aside]))
