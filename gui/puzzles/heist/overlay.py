"""A heist's result over its map: the reachable area, the route, and a badge on each document and door."""

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import U8, Indices
from lootpath.core.base.job import Job
from lootpath.core.model.map import tiles
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.puzzles.heist.design import RouteEvents, route_events
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.search.grid.key_ledger import keys_fetched, ledgers_of
from lootpath.core.search.grid.walk import pickups_of
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import (
    DETAIL_SCALE,
    marker_rect,
    screen_rect,
    visible_cells,
)
from lootpath.gui.map_editor.paint.hollow_badges import paint_passed_over
from lootpath.gui.map_editor.paint.overlay import MapOverlay, cells_where, paint_badge
from lootpath.gui.map_editor.paint.tags import KeyNumbers
from lootpath.gui.map_editor.paint.trails import Trails, TrailStyle
from lootpath.gui.map_editor.views.stage_view import frontier_tint
from lootpath.gui.map_editor.views.walk_replay import Unfolding, WalkReplay, draw_thief
from lootpath.gui.results.figures import soft_colour
from lootpath.gui.widgets.theme import theme


class HeistOverlay(MapOverlay):
    def __init__(self, result: HeistResult, job: Job) -> None:
        super().__init__(result.puzzle, result.reachable, job)
        self._result = result
        self._route = result.route if result.route and result.route.spans else None
        self._trails = Trails(self.puzzle, [self._route], job) if self._route else None
        fetched = []
        if self._route:
            (keys,), (ledger,) = pickups_of(self.puzzle, [self._route]), ledgers_of(self.puzzle, [self._route])
            fetched = keys_fetched(self._route, keys, ledger, as_prizes=self.puzzle.collect == "keys")
        # On a plain map the route takes every prize within reach, and may as well open every door.
        self._used = route_events(result).first_visit >= 0 if result.dungeon else result.reachable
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
            if reached and not self._used[row, column]:
                paint_passed_over(painter, view, rect)
            elif not tiles.is_door(tile):
                paint_badge(painter, view, rect, "yes" if reached else "no")
            elif reached:
                paint_badge(painter, view, rect, "open")
            elif (letter := tiles.TILES[tile].needs) not in self._result.keys or letter in self.puzzle.single_use:
                paint_badge(painter, view, rect, "locked")
        self._key_numbers.paint(painter, view)
        if self._route and not self.puzzle.thief:
            with art.unit_square(painter, marker_rect(view, *self._route.at(0))):
                draw_thief(painter)


class FloodReplay(Unfolding):
    """Cells are tinted by their stage as the flood reaches them. Those of the latest wave are its frontier."""

    def __init__(self, result: HeistResult, events: RouteEvents, starts: tuple[int, ...], job: Job) -> None:
        super().__init__(result.puzzle, events, result.reachable, job)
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


class HeistReplay(WalkReplay):
    """The thief walks the route."""

    def __init__(self, result: HeistResult, job: Job) -> None:
        thief = result.puzzle.thief
        super().__init__(result.puzzle, result.route, thief.id if thief else None, result.reachable, job)
