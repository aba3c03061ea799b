"""The drop in play: choose a landing, and see what that one gets."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from lootpath.core.base.arrays import F64
from lootpath.core.base.translation import quote, tr
from lootpath.core.layout import lay_out
from lootpath.core.puzzles.drop.game import DropGame
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.tool import Gesture, Pointer, until_release
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.document.worker import Worker
from lootpath.gui.network_editor.paint.labels import Style, short_name
from lootpath.gui.network_editor.paint.marks import draw_selection
from lootpath.gui.network_editor.paint.overlay import Looks, NetworkOverlay
from lootpath.gui.network_editor.paint.projection import RADIUS
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.network_editor.paint.scene import NetworkScene
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.play.canvas import Playable, PlayCanvas, way_of
from lootpath.gui.puzzles.drop.overlay import DropOverlay
from lootpath.gui.widgets.actions import ENTER_KEYS
from lootpath.gui.widgets.theme import blend, theme


class Tries(NetworkOverlay):
    """What is in range of the last landing, and the yields of those that were tried."""

    def __init__(self, game: DropGame) -> None:
        super().__init__(game.result.puzzle)
        self._game = game
        self.landing = None if game.now is None else game.result.landing(game.now)

    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        if self.landing:
            self._draw_ways(painter, self._projection.segments(self.landing.via_road[1:])[0], theme().accent)
            self._draw_halos(painter, self.landing.regions[:1], theme().accent)
        if isinstance(self._game.hint, int):
            self._draw_halos(painter, np.array([self._game.hint]), theme().gold, 0.6)

    def region_looks(self) -> Looks:
        ranks = np.zeros(self.puzzle.region_count, np.uint8)
        if self.landing:
            ranks[self.landing.regions], ranks[self.landing.region] = 1, 2
        return self._looks_by_rank(ranks, [RegionLook.plain(), RegionLook.accented(), RegionLook.solid()])

    def add_badges(self, roomy: bool) -> None:
        colours, game = theme(), self._game
        earlier = np.array([region for region in game.tried if region != game.now], np.int32)
        groups = (
            [(self.landing.regions[:1], Style(11, colours.on_accent, colours.accent, bold=True))]
            if self.landing
            else []
        )
        groups.append((earlier, Style(10, colours.text, blend(colours.backdrop, colours.road, 0.45))))
        for regions, style in groups:
            self._add_badges(regions, lambda region: str(game.result.totals[region]), style)


class DropCanvas(PlayCanvas[NetworkScene, DropGame]):
    def __init__(self, edited: Canvas[NetworkScene], game: DropGame) -> None:
        placed = edited.scene.unplaced or edited.scene.drawing
        super().__init__(edited, NetworkScene(placed, wait_for_layout=False), game)
        self._cursor: int | None = None
        """The region that the arrow keys have come to."""
        self._shown: object = None
        self._layouts = Worker(self)
        if unplaced := self.scene.unplaced:
            self._layouts.submit(lambda job: lay_out(unplaced, job), self._show_layout)
        self.show_game()

    def _show_layout(self, xy: F64) -> None:
        self.scene.set_layout(xy)
        self.fit()

    def controls(self) -> str:
        return tr("Click a region to land there, or go to it with the arrow keys and press Enter.")

    def hint_text(self) -> str:
        assert isinstance(self.game.hint, int)
        self._go_to(self.game.hint)
        name = quote(self.game.result.puzzle.names[self.game.hint])
        return tr("Try {name}. It narrows the search, but may not be the best.", name=name)

    def subject_at(self, pointer: Pointer) -> int | None:
        return self.scene.projection(self.view).region_at(pointer.screen)

    def describe(self, pointer: Pointer) -> str:
        return "" if (region := self.subject_at(pointer)) is None else short_name(self.scene.puzzle.names[region])

    def show_game(self) -> None:
        game = self.game
        if (shown := (game.steps, game.now)) != self._shown:
            self._shown = shown
            self.overlay = DropOverlay(game.result) if game.standing == "won" else Tries(game)
            self.overlay.subject = game.now

    def _land(self, region: int | None) -> None:
        if region is not None and self.game.land(region):
            self.moved()

    def start_gesture(self, pointer: Pointer) -> Gesture:
        pointer = yield from until_release(pointer)
        self._cursor = None
        self._land(None if pointer.right else self.subject_at(pointer))

    def _go_to(self, region: int) -> None:
        if region < self.scene.drawing.region_count:
            self._cursor, (x, y) = region, self.scene.drawing.xy[region]
            self.scroll_to(QRectF(x - 2 * RADIUS, y - 2 * RADIUS, 4 * RADIUS, 4 * RADIUS))
            self.update()

    def _steer(self, down: int, across: int) -> None:
        """Go to the nearest region that way, or at first to the one in the middle of the view."""
        spots = self.scene.drawing.xy @ np.array([1, 1j])
        if (at := self.game.now if self._cursor is None else self._cursor) is None:
            middle = self.view.visible.center()
            self._go_to(int(np.argmin(abs(spots - complex(middle.x(), middle.y())))))
            return
        ahead = (spots - spots[at]) / complex(across, down)
        costs = np.where(ahead.real > 0, ahead.real + 2 * abs(ahead.imag), np.inf)
        self._go_to(int(np.argmin(costs)) if costs.min() < np.inf else at)

    def paint_editing(self, painter: QPainter) -> None:
        pointed = self.subject_at(self.pointer) if self.pointer else None
        for region in {pointed, self._cursor} if self.game.standing != "won" else ():
            if region is not None:
                projection = self.scene.projection(self.view)
                draw_selection(painter, projection, self.scene.labels, Selection.of_region(region), theme().accent)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.game.standing == "won" or self.scene.unplaced:
            super().keyPressEvent(event)
        elif way := way_of(event):
            self._steer(*way)
        elif event.key() in ENTER_KEYS:
            self._land(self._cursor)
        else:
            super().keyPressEvent(event)

    def close_down(self) -> None:
        self._layouts.close()
        super().close_down()


DROP_PLAY = Playable(DropGame, DropCanvas)
