"""A network as one view shows it: where each region and road falls on the screen, and what is under a point.

Everything is worked out for whole arrays, and a screen position is a complex number, `x + y * 1j`.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF

from lootpath.core.base.arrays import F64, I64, Indices, Mask
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.selection import NOTHING, Selection

Points = NDArray[np.complex128]

RADIUS = 20.0
"""The radius of a region's disc at 100%."""
_REACH = 5.0
"""How far beside a thing a click still hits it."""
_MOST_CURVED = 1500
_MOST_ROADS = 60_000
_EXPORT_ALLOWANCE = 25


def spans_from(backwards: Indices | Mask, covered: F64) -> F64:
    """For each road, two fractions that bound the part `covered` from its first end, or if `backwards` its second."""
    return np.column_stack([backwards, abs(backwards - covered)])


def road_lanes(puzzle: DropPuzzle) -> F64:
    """A lane for each road, to keep parallel roads apart. 0 is the straight line, and loops count up from 0."""
    first, second = puzzle.ends.astype(np.int64).T
    pair = np.minimum(first, second) * puzzle.region_count + np.maximum(first, second)
    order = np.argsort(pair, kind="stable")
    _, starts, counts = np.unique(pair[order], return_index=True, return_counts=True)
    rank, repeats = np.empty((2, len(pair)))
    rank[order], repeats[order] = np.arange(len(pair)) - starts.repeat(counts), counts.repeat(counts)
    return np.where(first == second, rank, (rank - (repeats - 1) / 2) * np.sign(second - first))


class Projection:
    def __init__(self, puzzle: DropPuzzle, lanes: F64, view: Viewport) -> None:
        """Every region of `puzzle` has a position."""
        self.puzzle, self.view, self._lanes = puzzle, view, lanes
        self.spots: Points = puzzle.xy.view(complex)[:, 0] * view.scale + complex(view.x, view.y)
        # Regions shrink more slowly than the drawing, to stay visible, and grow more slowly, so zooming parts them.
        self.radius: float = max(1.5, RADIUS * view.scale ** (0.75 if view.scale < 1 else 0.4))

    def most(self, count: int) -> int:
        """A limit on how many things to draw: `count` on the screen, and many times that in an export."""
        return count * _EXPORT_ALLOWANCE if self.view.thorough else count

    def _sides(self, margin: float) -> NDArray[np.uint8]:
        """For each region, a bit for each side of the view that it lies beyond."""
        x, y, view = self.spots.real, self.spots.imag, self.view
        beyond = (x < -margin, x > view.width + margin, y < -margin, y > view.height + margin)
        sides: NDArray[np.uint8] = np.bitwise_or.reduce([side.view(np.uint8) << bit for bit, side in enumerate(beyond)])
        return sides

    @cached_property
    def shown(self) -> Mask:
        shown: Mask = self._sides(2 * self.radius) == 0
        return shown

    @cached_property
    def regions(self) -> Indices:
        """The regions in view."""
        return np.flatnonzero(self.shown)

    @cached_property
    def road_shown(self) -> Mask:
        sides, ends = self._sides(8 * self.radius), self.puzzle.ends
        shown: Mask = (sides.take(ends[:, 0]) & sides.take(ends[:, 1])) == 0
        return shown

    @cached_property
    def roads(self) -> Indices:
        """The roads that may be in view."""
        return np.flatnonzero(self.road_shown)

    def among(self, regions: Indices) -> Indices:
        """Those of `regions` that are in view."""
        return regions[self.shown[regions]]

    def road_ends(self, roads: Indices) -> tuple[Points, Points]:
        ends = self.spots.take(self.puzzle.ends.take(roads, axis=0))
        return ends[:, 0], ends[:, 1]

    def is_loop(self, roads: Indices) -> Mask:
        loop: Mask = self.puzzle.ends[:, 0].take(roads) == self.puzzle.ends[:, 1].take(roads)
        return loop

    def along(self, roads: Indices, fractions: F64) -> Points:
        """For each road, a row of the points that lie these fractions of the way along it."""
        start, end = (spots[:, None] for spots in self.road_ends(roads))
        lane, step = self._lanes[roads, None], end - start
        sideways = 1j * step / np.maximum(abs(step), 1e-9) * lane * 1.4 * self.radius
        bowed = start + step * fractions + sideways * 4 * fractions * (1 - fractions)
        # Loops keep clear of the top right, where a yield goes, and of the name below.
        outwards, size = np.exp(-1j * (2.36 + lane % 2 * 1.5)), self.radius * (0.75 + lane // 2 * 0.6)
        looped = start + outwards * (self.radius * 0.6 + size * (1 - np.exp(2j * np.pi * fractions)))
        return np.where(self.is_loop(roads)[:, None], looped, bowed)

    def between_rims(self, roads: Indices, fractions: F64) -> F64:
        """Convert fractions of a road's visible part, between the two discs, to fractions from centre to centre."""
        start, end = self.road_ends(roads)
        hidden = (self.radius / np.maximum(abs(end - start), 2.5 * self.radius))[:, None]
        whole: F64 = hidden + fractions * (1 - 2 * hidden)
        return whole

    def segments(self, roads: Indices, spans: F64 | None = None) -> tuple[Points, I64]:
        """The straight pieces in view that make up these roads, a row of two ends each, and the road of each piece.

        `spans` keeps of each road only the stretch between two fractions of what shows of it. Past a number of roads
        that fills the view with ink anyway, an even sample stands for them, except in an export.
        """
        if not len(roads):
            return np.empty((0, 2), complex), np.empty(0, np.int64)
        stride = 1 if self.view.thorough else len(roads) // _MOST_ROADS + 1
        roads = roads[::stride]
        curved = (self._lanes.take(roads) != 0) | self.is_loop(roads)
        count = np.count_nonzero(curved)
        if self.radius < 4 or count > self.most(_MOST_CURVED):
            curved[:] = False
        steps = 24 if count < 100 else 8
        fractions = np.linspace(0, 1, steps + 1)
        straight = self.spots.take(self.puzzle.ends.take(roads[~curved], axis=0))
        if spans is not None:
            spans = spans[::stride]
            # A stretch that gets to a disc goes on to its centre, so that no gap shows at the rim.
            spans = np.where((spans == 0) | (spans == 1), spans, self.between_rims(roads, spans))
            straight = straight[:, :1] + (straight[:, 1:] - straight[:, :1]) * spans[~curved]
            fractions = spans[curved, :1] + np.diff(spans[curved]) * fractions
        if not curved.any():
            return self._clipped(straight, roads.astype(np.int64))
        curves = self.along(roads[curved], fractions)
        pieces = np.concatenate([straight, np.stack([curves[:, :-1], curves[:, 1:]], axis=2).reshape(-1, 2)])
        return self._clipped(pieces, np.concatenate([roads[~curved], roads[curved].repeat(steps)]).astype(np.int64))

    def _clipped(self, pieces: Points, owners: I64) -> tuple[Points, I64]:
        """Clip pieces to the view, so that a piece's length tells its cost to draw and no coordinate is huge."""
        half = np.array([self.view.width, self.view.height] * 2) / 2
        outside = abs(pieces.view(np.float64) - half) > half + 8
        crossing = np.flatnonzero(outside.view(np.uint32))
        start, step = pieces[crossing, 0], pieces[crossing, 1] - pieces[crossing, 0]
        enter, leave = np.zeros(len(start)), np.ones(len(start))
        for origin, speed, size in (
            (start.real, step.real, self.view.width),
            (start.imag, step.imag, self.view.height),
        ):
            speed = np.where(speed == 0, 1e-12, speed)
            low, high = (-8 - origin) / speed, (size + 8 - origin) / speed
            enter, leave = np.maximum(enter, np.minimum(low, high)), np.minimum(leave, np.maximum(low, high))
        pieces[crossing, 0], pieces[crossing, 1] = start + step * enter, start + step * leave
        kept = np.ones(len(pieces), bool)
        kept[crossing] = enter < leave
        return pieces.compress(kept, axis=0), owners[kept]

    @cached_property
    def road_segments(self) -> tuple[Points, I64]:
        return self.segments(self.roads)

    def region_at(self, point: QPointF) -> int | None:
        distance = abs(self.spots[self.regions] - complex(point.x(), point.y()))
        if len(distance) and distance.min() <= self.radius + _REACH:
            return int(self.regions[distance.argmin()])
        return None

    def road_at(self, point: QPointF) -> int | None:
        pieces, owners = self.road_segments
        offset, step = complex(point.x(), point.y()) - pieces[:, 0], pieces[:, 1] - pieces[:, 0]
        fraction = ((offset * step.conj()).real / np.maximum(abs(step) ** 2, 1e-9)).clip(0, 1)
        distance = abs(offset - step * fraction)
        return int(owners[distance.argmin()]) if len(distance) and distance.min() <= _REACH else None

    def within(self, area: QRectF) -> Selection:
        """The regions in an area of the screen, and the roads between them."""
        x, y = self.spots.real, self.spots.imag
        inside = (x >= area.left()) & (x <= area.right()) & (y >= area.top()) & (y <= area.bottom())
        if not inside.any():
            return NOTHING
        roads = np.flatnonzero(inside[self.puzzle.ends].all(axis=1))
        return Selection(frozenset(np.flatnonzero(inside).tolist()), frozenset(roads.tolist()))
