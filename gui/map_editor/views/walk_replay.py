"""One walker on their way, with what they have taken and opened so far."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map import tiles
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.search.grid.key_ledger import keys_in_hand
from lootpath.core.search.grid.route_events import RouteEvents, events_along
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, SPECK_SCALE, marker_rect, position_at, visible_cells
from lootpath.gui.map_editor.paint.heat_overlay import FieldLayer
from lootpath.gui.map_editor.paint.overlay import MapOverlay, cells_where
from lootpath.gui.map_editor.paint.scene import marker_rects, paint_marker
from lootpath.gui.map_editor.paint.tags import paint_tag
from lootpath.gui.widgets.theme import theme, with_alpha

_TAIL_STEPS = 10


class Unfolding(MapOverlay):
    """A replay in which what is picked up fades. A door opens when its key is found, or if single-use when entered."""

    def __init__(self, puzzle: MapPuzzle, events: RouteEvents, reachable: Mask, job: Job) -> None:
        super().__init__(puzzle, reachable, job)
        self.events = events
        self._visits = FieldLayer(events.first_visit)
        self._opens_at = np.full(256, np.inf)
        for step, letter in (*events.keys, *((0, letter) for letter in puzzle.keys)):
            if letter not in puzzle.single_use:
                self._opens_at[tiles.DOOR_CODES[letter]] = step

    def _paint_progress(self, painter: QPainter, view: Viewport) -> None:
        if view.scale >= SPECK_SCALE:
            now, shown = int(self.time), visible_cells(view) & whole(self.puzzle)
            cells, visits = self.puzzle.tiles[shown.slices], self._visits.values[shown.slices]
            items = (cells == tiles.DOCUMENT) | tiles.look_up(tiles.LETTERED, cells)
            opened, taken = self._opens_at[cells] <= now, items & (visits >= 0) & (visits <= now)
            self.paint_used(painter, view, cells_where(opened | taken, shown))


class WalkReplay(Unfolding):
    """`player_id` is None for the thief who comes from outside. The other players stay where they are."""

    moves_players = True

    def __init__(self, puzzle: MapPuzzle, walk: Walk | None, player_id: str | None, reachable: Mask, job: Job) -> None:
        super().__init__(puzzle, events_along(puzzle, walk), reachable, job)
        self._walk = walk if walk and walk.spans else None
        self._player_id = player_id

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        now = int(self.time)
        self._paint_progress(painter, view)
        trodden = [0, with_alpha(theme().accent, 0.18 if view.scale >= DETAIL_SCALE else 0.6).rgba()]
        self._visits.paint_as(painter, view, trodden, lambda visits: ((visits >= 0) & (visits <= now)).view(np.uint8))

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
        for marker, rect in marker_rects(self.puzzle, view):
            if isinstance(marker, Player) and (marker.id != self._player_id or not self._walk):
                paint_marker(painter, view, marker, rect)
        if not self._walk:
            return
        start = max(0, self.time - _TAIL_STEPS)
        times = [start, *range(math.ceil(start), int(self.time) + 1), self.time]
        tail = [marker_rect(view, *position_at(self._walk, time)) for time in times]
        painter.setPen(art.round_pen(with_alpha(theme().accent, 0.7), max(2, view.scale * 0.12)))
        painter.drawPolyline(QPolygonF([rect.center() for rect in tail]))
        hand = keys_in_hand(self.puzzle, (), self.events.ledger, int(self.time))
        if view.scale >= SPECK_SCALE and (counted := [key for key in hand if key in self.puzzle.single_use]):
            paint_carried(painter, view, tail[-1], counted[-1], hand[counted[-1]], self.puzzle.single_use)
        with art.unit_square(painter, tail[-1]):
            draw_walker(painter, self._player_id)


def paint_carried(painter: QPainter, view: Viewport, walker: QRectF, letter: str, count: int, single_use: str) -> None:
    """Draw a key at a walker's shoulder, with its count if there are several."""
    size = walker.width() * 0.7
    spot = QRectF(walker.left() - size * 0.55, walker.top() - size * 0.45, size, size)
    art.stamp(painter, view, spot, art.draw_item, tiles.KEY_CODES[letter], single_use)
    if count > 1:
        centre = QPointF(spot.left() + size * 0.3, spot.bottom())
        paint_tag(painter, view, centre, f"×{count:,}", theme().surface, theme().text)


def draw_walker(painter: QPainter, player_id: str | None) -> None:
    art.draw_player(painter, player_id) if player_id else draw_thief(painter)


def draw_thief(painter: QPainter) -> None:
    """The thief who comes from outside, and so has no letter: a token in a mask."""
    painter.setPen(art.round_pen(theme().floor, 0.07))
    painter.setBrush(theme().accent)
    painter.drawEllipse(QPointF(0.5, 0.5), 0.41, 0.41)
    painter.setPen(art.round_pen(theme().toned(QColor("#171a2e")), 0.24))
    painter.drawLine(QPointF(0.3, 0.45), QPointF(0.7, 0.45))
    painter.setPen(art.round_pen(theme().paper, 0.1))
    painter.drawPoints([QPointF(0.36, 0.45), QPointF(0.64, 0.45)])
