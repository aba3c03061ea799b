"""What every kind's play canvas does: undo, restart, hints, and the game's searches in the background."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.puzzle import Subject
from lootpath.core.playing.game import Game, Origin
from lootpath.core.puzzles.solving import Result
from lootpath.gui.canvas.canvas import Canvas, S
from lootpath.gui.document.worker import Worker
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.actions import ENTER_KEYS
from lootpath.gui.widgets.controls import one_shot

G = TypeVar("G", bound=Game[Any])

ARROW_KEYS: dict[int, tuple[int, int]] = {
    **dict.fromkeys((Qt.Key.Key_Up, Qt.Key.Key_W), (-1, 0)),
    **dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_A), (0, -1)),
    **dict.fromkeys((Qt.Key.Key_Down, Qt.Key.Key_S), (1, 0)),
    **dict.fromkeys((Qt.Key.Key_Right, Qt.Key.Key_D), (0, 1)),
}
"""The rows and columns by which each key moves."""
_PATIENCE_MS = 250
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def way_of(event: QKeyEvent) -> tuple[int, int] | None:
    return None if event.modifiers() & _COMMAND_KEYS else ARROW_KEYS.get(event.key())


class PlayCanvas(Canvas[S], Generic[S, G]):
    played = Signal()
    """The game changed, or what is said of it."""
    moved_on = Signal(int)
    """The file's next puzzle is wanted, or with -1 the one before."""
    origin_chosen = Signal(Origin)
    """Another of the `roles` was chosen, or a cell to play from."""

    def __init__(self, edited: Canvas[Any], scene: S, game: G) -> None:
        super().__init__(edited.document, scene)
        self.game, self._size_text = game, edited.size_text()
        self.aside = ""
        """A remark that lasts until the next move, such as why one was refused."""
        self.choosing_start = False
        self.worker = Worker(self)
        """For what the player asks for, and a move makes pointless."""
        self._checker, self._refiner = Worker(self), Worker(self)
        self._standing = "playing"
        self._slow_hint = one_shot(self, _PATIENCE_MS, lambda: self.say(tr("Looking for the next step…")))
        self._refiner.queue(game.result.refinements, self._refine)
        self.setAccessibleName(tr("The puzzle being played"))

    # For each kind to fill in.

    def show_game(self) -> None:
        """The game has changed."""

    def figures(self) -> Sequence[Figure]:
        return ()

    def controls(self) -> str:
        """How to play, in a sentence or two."""
        raise NotImplementedError

    def hint_text(self) -> str:
        raise NotImplementedError

    def roles(self) -> dict[Subject, str]:
        """Those whom one can choose to be, with their captions. The first is who one is unless one chooses."""
        return {}

    @property
    def role(self) -> Subject | None:
        return None

    # Playing.

    @property
    def busy(self) -> bool:
        return any(worker.job for worker in (self.worker, self._checker, self._refiner))

    def go_back_to(self, steps: int) -> None:
        self.game.go_back_to(steps)
        self.moved()

    def undo(self) -> None:
        self.go_back_to(self.game.steps - 1)

    def redo(self) -> None:
        self.game.redo()
        self.moved()

    def ask_hint(self) -> None:
        self.worker.submit(self.game.hint_search(), self._show_hint)
        self._slow_hint.start()

    def say(self, text: str) -> None:
        self._slow_hint.stop()
        self.aside = text
        self._announce()

    def moved(self) -> None:
        self.worker.cancel()
        if not self._checker.job:
            self._check()
        self.say("")

    def _check(self) -> None:
        if search := self.game.stuck_search():
            self._checker.queue(lambda job: [search(job)], self._take_check)

    def _take_check(self, settle: Callable[[], object]) -> None:
        settle()
        self._check()
        self._announce()

    def _show_hint(self, give: Callable[[], object]) -> None:
        give()
        self.say(tr("No way on from here was found.") if self.game.hint is None else self.hint_text())

    def _refine(self, result: Result) -> None:
        if result is not self.game.result:
            self.game.refine(result)
            self._announce()

    def _announce(self) -> None:
        self.show_game()
        self.update()
        if (standing := self.game.standing) != self._standing:
            self._standing = standing
            shouts = {"won": self.game.ending_text(), "stuck": tr("You are stuck.")}
            self.remarked.emit(shouts.get(standing, ""))
        self.played.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.game.standing == "won" and not event.isAutoRepeat():
            self.moved_on.emit(1)
        else:
            super().keyPressEvent(event)

    def size_text(self) -> str:
        return self._size_text

    def close_down(self) -> None:
        super().close_down()
        self._slow_hint.stop()
        for worker in (self.worker, self._checker, self._refiner):
            worker.close()


@dataclass(frozen=True)
class Playable:
    """How a kind is played."""

    game: Callable[[Any, Origin, Job], Game[Any]]
    """Takes a result with walks. It runs on another thread."""
    canvas: Callable[[Any, Any], PlayCanvas[Any, Any]]
    """Takes the editor's canvas and the game."""
