"""The canvas of a game on a map: keys and clicks become moves, and the view follows the walker."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QElapsedTimer, QPointF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import GIVES, Move, look_up
from lootpath.core.model.puzzle import Subject
from lootpath.core.playing.game import Origin
from lootpath.core.playing.walk_game import WalkGame
from lootpath.core.playing.way_on import safe_walk
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.tool import Gesture, Pointer, until_release
from lootpath.gui.document.worker import Worker
from lootpath.gui.map_editor.brush import tile_name
from lootpath.gui.map_editor.paint.geometry import cell_at, visible_cells
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.play.canvas import ARROW_KEYS, PlayCanvas, way_of
from lootpath.gui.play.ending import BothWalks
from lootpath.gui.play.figures import Pockets, WalksLegend
from lootpath.gui.play.held_keys import STEP_MS, HeldKeys
from lootpath.gui.play.walk_art import paint_ring
from lootpath.gui.play.walk_scene import WalkScene
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.glossary import par_meaning
from lootpath.gui.widgets.theme import theme

G = TypeVar("G", bound=WalkGame)

_LEAST_FITTED_SCALE = 22
"""A map that would fit only with smaller cells is shown in part."""
_LEAD = 0.34
"""The view follows once the walker is within this part of it from an edge."""
_EDGE = 24
_LONGEST_STROLL_SECONDS = 2.0
_MOST_STEPS_A_FRAME = 200


class WalkCanvas(PlayCanvas[WalkScene, G], Generic[G]):
    def __init__(self, edited: Canvas[MapScene], scene: WalkScene, game: G) -> None:
        super().__init__(edited, scene, game)
        scene.tiles.grid_lines = edited.scene.tiles.grid_lines
        self._has_keys = bool(game.puzzle.keys or look_up(GIVES != 0, game.puzzle.tiles).any())
        self._keys = HeldKeys(self, self._take)
        self._stroll: Walk | None = None
        """The walk to a cell that was clicked."""
        self._strolled = 0.0
        self._ended_with: tuple[int, object] | None = None
        self._ending = Worker(self)
        self._clock = QElapsedTimer()
        self._frames = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(lambda: self.show_frame(self._clock.restart() / 1000))

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._stroll or self._ending.job)

    def controls(self) -> str:
        return f"{tr('Move with the arrow keys or W, A, S and D, or click a cell to walk there.')} {par_meaning()}"

    def hint_text(self) -> str:
        hint, at = self.game.hint, self.game.now.at
        assert isinstance(hint, tuple)
        ways = {(-1, 0): tr("Go up."), (0, -1): tr("Go left."), (0, 1): tr("Go right."), (1, 0): tr("Go down.")}
        return ways.get((hint[0] - at[0], hint[1] - at[1]), tr("Come in at the marked cell."))

    def figures(self) -> Sequence[Figure]:
        game = self.game
        if game.standing != "won":
            return [Pockets.of(game.now)] if self._has_keys else []
        own = tr("Yours: {steps:,}", steps=game.steps)
        best = [tr("The best: {steps:,}", steps=game.par)] if game.par else []
        return [WalksLegend(tr("Walks"), (own, *best))]

    def describe(self, pointer: Pointer) -> str:
        cell, puzzle = cell_at(pointer.world), self.game.puzzle
        return tile_name(int(self.scene.left[cell]), puzzle.single_use) if puzzle.contains(cell) else ""

    def role_at(self, cell: Cell) -> Subject | None:
        """Whom a click on a cell chooses to be."""
        return None

    # Moves.

    def _take(self, move: Move) -> bool:
        """False if the walker cannot go on that way."""
        self._stroll, self.choosing_start = None, False
        if self.game.standing == "won":
            return False
        if went := self.game.move(move):
            self.moved()
        else:
            self._refuse(move)
        return went

    def _refuse(self, move: Move) -> None:
        self.scene.motion.bump(move)
        self.say(self.game.refusal(move))

    def go_back_to(self, steps: int) -> None:
        self._stroll = None
        super().go_back_to(steps)

    def redo(self) -> None:
        self._stroll = None
        super().redo()

    def ask_hint(self) -> None:
        self._stroll = None
        super().ask_hint()

    def start_gesture(self, pointer: Pointer) -> Gesture:
        pointer = yield from until_release(pointer)
        cell, game = cell_at(pointer.world), self.game
        if pointer.right:
            return
        if self.choosing_start or pointer.shift:
            self.origin_chosen.emit(Origin(self.role, cell))
        elif (role := self.role_at(cell)) is not None:
            self.origin_chosen.emit(Origin(role))
        elif game.standing != "won" and cell != game.now.at:
            self._stroll = None
            search = partial(safe_walk, game.now, cell, game.choosing_entrance)
            self.worker.submit(search, partial(self._set_out, cell))

    def _set_out(self, cell: Cell, walk: Walk | None) -> None:
        if walk is None:
            self.say(self.game.no_way_to(cell))
            return
        if self.game.choosing_entrance:
            self.game.wait_at(walk.at(0))
        self._stroll, self._strolled = walk, 0.0
        self.say("")
        self._walk_on(walk, 1.0)

    def _walk_on(self, walk: Walk, steps: float) -> None:
        done, self._strolled = int(self._strolled), min(self._strolled + min(steps, _MOST_STEPS_A_FRAME), walk.steps)
        refused = None
        for second in range(done + 1, int(self._strolled) + 1):
            (row, column), at = walk.at(second), self.game.now.at
            if not self.game.move(move := Move((row - at[0], column - at[1]))):
                refused = move
                break
            self.scene.motion.go_to(self.game.now.at, self.game.steps)
        if refused or self._strolled == walk.steps or self.game.standing == "won":
            self._stroll = None
        if int(self._strolled) > done:
            self.moved()
        if refused and self.game.standing != "won":
            self._refuse(refused)

    # The picture.

    def show_game(self) -> None:
        game = self.game
        self.scene.follow_game(visible_cells(self.view))
        ended_with = (game.steps, game.best) if game.standing == "won" else None
        if ended_with != self._ended_with:
            self._ended_with = ended_with
            if ended_with:
                self._ending.submit(partial(BothWalks, game.puzzle, game.walk(), game.best.walk), self.set_overlay)
                self.fit()
            else:
                self._ending.cancel()
                self.set_overlay(None)
                self._come_close()
        if not self._frames.isActive():
            self._clock.start()
            self._frames.start()

    def show_frame(self, seconds: float) -> None:
        """Move everything on by so much time."""
        if walk := self._stroll:
            self._walk_on(walk, seconds * max(1300 / STEP_MS, walk.steps / _LONGEST_STROLL_SECONDS))
        self.scene.motion.advance(seconds)
        if not self._ended_with:
            self._follow_walker()
        if not (self.scene.motion.moving or self._stroll):
            self._frames.stop()
        self.update()

    def _come_close(self) -> None:
        if self._keep_fitted and self.view.scale < _LEAST_FITTED_SCALE and not self._ended_with:
            self.zoom_to(1)
            row, column = self.scene.motion.place
            self.centre_on(QPointF(column + 0.5, row + 0.5))
            self._follow_walker()

    def _follow_walker(self) -> None:
        view, (row, column) = self.view, self.scene.motion.place
        walker, drawing = view.to_screen(column + 0.5, row + 0.5), view.transform.mapRect(self.scene.bounds())
        dx = _scroll(walker.x(), drawing.left(), drawing.right(), view.width)
        dy = _scroll(walker.y(), drawing.top(), drawing.bottom(), view.height)
        if max(abs(dx), abs(dy)) >= 1:
            self.pan_by(QPointF(dx, dy))

    def paint_editing(self, painter: QPainter) -> None:
        if self._stroll:
            paint_ring(painter, self.view, self._stroll.at(self._stroll.steps), theme().accent, 2)
        elif self.pointer and not self._ended_with:
            cell = cell_at(self.pointer.world)
            if self.game.puzzle.contains(cell) and self.game.tile_at(cell).walkable:
                paint_ring(painter, self.view, cell, theme().accent if self.choosing_start else theme().faint, 1.5)

    def close_down(self) -> None:
        self._keys.release_all()
        self._frames.stop()
        self._ending.close()
        super().close_down()

    # Qt's events.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._come_close()
        if not self._ended_with:
            self._follow_walker()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := way_of(event):
            self._keys.press(Move(way), event.isAutoRepeat())
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS and not event.isAutoRepeat():
            self._keys.release(Move(ARROW_KEYS[event.key()]))
        super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keys.release_all()
        super().focusOutEvent(event)


def _scroll(walker: float, first: float, last: float, size: float) -> float:
    """Along one axis of the screen: how far to move a drawing from `first` to `last`, to have room round the walker."""
    if last - first <= size:
        return max(0, -first) + min(0, size - last)
    wanted = max(0, size * _LEAD - walker) + min(0, size * (1 - _LEAD) - walker)
    return min(max(wanted, size - _EDGE - last), _EDGE - first)
