"""A heist's result over its map: the reachable area, the route, and a badge on each document and door."""

import math

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from lootpath.core.base.arrays import U8, Indices
from lootpath.core.base.job import Job
from lootpath.core.model.map import tiles
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.puzzles.heist.design import RouteEvents
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.search.grid.walk import pickups_of
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.art import round_pen
from lootpath.gui.map_editor.paint.geometry import (
    DETAIL_SCALE,
    SPECK_SCALE,
    marker_rect,
    position_at,
    screen_rect,
    visible_cells,
)
from lootpath.gui.map_editor.paint.heat_overlay import FieldLayer
from lootpath.gui.map_editor.paint.overlay import MapOverlay, cells_where, paint_badge
from lootpath.gui.map_editor.paint.scene import marker_rects, paint_marker
from lootpath.gui.map_editor.paint.tags import KeyNumbers
from lootpath.gui.map_editor.paint.trails import Trails, TrailStyle
from lootpath.gui.results.figures import soft_colour
from lootpath.gui.widgets.theme import theme, with_alpha

_TAIL_STEPS = 10


class HeistOverlay(MapOverlay):
    def __init__(self, result: HeistResult, job: Job) -> None:
        super().__init__(result.puzzle, result.reachable, job)
        self._result = result
        self._route = result.route if result.route and result.route.spans else None
        self._trails = Trails(self.puzzle, [self._route], job) if self._route else None
        fetched = []
        if self._route:
            (keys,) = pickups_of(self.puzzle, [self._route])
            fetched = [self._route.at(key.step) for key in keys if key.used or self.puzzle.collect == "keys"]
        self._key_numbers = KeyNumbers(("", cell) for cell in fetched)
        self._has_badge = tiles.NEEDS > 0 if self.puzzle.collect == "documents" else tiles.LETTERED.copy()
        self._has_badge[tiles.DOCUMENT] = self.puzzle.collect == "documents"

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        if self._trails:
            self.paint_trails(painter, view, self._trails, [TrailStyle(theme().accent, opacity=0.85)])

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
        shown = visible_cells(view) & whole(self.puzzle) if view.scale >= DETAIL_SCALE else Box(0, 0, 0, 0)
        for row, column in cells_where(self._has_badge[self.puzzle.tiles[shown.slices]], shown):
            tile, reached = int(self.puzzle.tiles[row, column]), self._result.reachable[row, column]
            rect = screen_rect(view, Box(row, column))
            if not tiles.is_door(tile):
                paint_badge(painter, view, rect, "yes" if reached else "no")
            elif reached:
                paint_badge(painter, view, rect, "open")
            elif tiles.TILES[tile].needs not in self._result.keys:
                paint_badge(painter, view, rect, "locked")
        self._key_numbers.paint(painter, view)
        if self._route and not self.puzzle.thief:
            with art.unit_square(painter, marker_rect(view, *self._route.at(0))):
                draw_thief(painter)


class _Unfolding(MapOverlay):
    """A replay in which what has been picked up fades away, and doors open as their keys are found."""

    def __init__(self, result: HeistResult, events: RouteEvents, job: Job) -> None:
        super().__init__(result.puzzle, result.reachable, job)
        self._visits = FieldLayer(events.first_visit)
        self._opens_at = np.full(256, np.inf)
        for step, letter in (*events.keys, *((0, letter) for letter in self.puzzle.keys)):
            self._opens_at[tiles.DOOR_CODES[letter]] = step

    def _paint_progress(self, painter: QPainter, view: Viewport) -> None:
        if view.scale >= SPECK_SCALE:
            now, shown = int(self.time), visible_cells(view) & whole(self.puzzle)
            cells, visits = self.puzzle.tiles[shown.slices], self._visits.values[shown.slices]
            opened, taken = self._opens_at[cells] <= now, (cells != tiles.FLOOR) & (visits >= 0) & (visits <= now)
            self.paint_used(painter, view, cells_where(opened | taken, shown))


class FloodReplay(_Unfolding):
    """Cells are tinted by their stage as the flood reaches them. Those of the latest wave are its frontier."""

    def __init__(self, result: HeistResult, events: RouteEvents, starts: tuple[int, ...], job: Job) -> None:
        super().__init__(result, events, job)
        self._starts = starts

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        now, stages = int(self.time), len(self._starts)
        colours = [0, *(soft_colour(each / max(1, stages - 1)).rgba() for each in range(stages))]
        front = now - int(2 / view.scale)

        def code(order: Indices) -> U8:
            codes = np.zeros(order.shape, np.uint8)
            for start in self._starts:
                if start <= now:
                    codes += order >= max(start, 0)
            codes[order >= front] = stages + 1
            codes[(order > now) | (order < 0)] = 0
            return codes

        self._paint_progress(painter, view)
        self._visits.paint_as(painter, view, [*colours, frontier_tint().rgba()], code)


class HeistReplay(_Unfolding):
    """The thief walks the route."""

    moves_players = True

    def __init__(self, result: HeistResult, events: RouteEvents, job: Job) -> None:
        super().__init__(result, events, job)
        self._route = result.route if result.route and result.route.spans else None

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        now = int(self.time)
        self._paint_progress(painter, view)
        trodden = [0, with_alpha(theme().accent, 0.18 if view.scale >= DETAIL_SCALE else 0.6).rgba()]
        self._visits.paint_as(painter, view, trodden, lambda visits: ((visits >= 0) & (visits <= now)).view(np.uint8))

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
        thief = self.puzzle.thief
        for marker, rect in marker_rects(self.puzzle, view):
            if marker is not self.puzzle.boss and (marker is not thief or not self._route):
                paint_marker(painter, view, marker, rect)
        if not self._route:
            return
        start = max(0, self.time - _TAIL_STEPS)
        times = [start, *range(math.ceil(start), int(self.time) + 1), self.time]
        tail = [marker_rect(view, *position_at(self._route, time)) for time in times]
        painter.setPen(art.round_pen(with_alpha(theme().accent, 0.7), max(2, view.scale * 0.12)))
        painter.drawPolyline(QPolygonF([rect.center() for rect in tail]))
        with art.unit_square(painter, tail[-1]):
            art.draw_player(painter, thief.id) if thief else draw_thief(painter)


def frontier_tint() -> QColor:
    return with_alpha(theme().gold, 0.8)


def draw_thief(painter: QPainter) -> None:
    """The thief who comes from outside, and so has no letter: a token in a mask."""
    painter.setPen(round_pen(theme().floor, 0.07))
    painter.setBrush(theme().accent)
    painter.drawEllipse(QPointF(0.5, 0.5), 0.41, 0.41)
    painter.setPen(round_pen(QColor("#171a2e"), 0.24))
    painter.drawLine(QPointF(0.3, 0.45), QPointF(0.7, 0.45))
    painter.setPen(round_pen(theme().paper, 0.1))
    painter.drawPoints([QPointF(0.36, 0.45), QPointF(0.64, 0.45)])
