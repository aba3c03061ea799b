"""Starts and ends play on a page, and goes on to the file's other puzzles."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.playing.game import Game, Origin
from lootpath.core.puzzles.solving import Result, solve
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.document.document import Document
from lootpath.gui.play.canvas import PlayCanvas
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.solver import Solver


class Playing(QObject):
    canvas_replaced = Signal(object)
    """Play began, ended or began anew. With the canvas that has had its day, or None."""
    played = Signal()
    remarked = Signal(str)

    def __init__(self, page: QWidget, document: Document, solver: Solver, edited: Callable[[], Canvas[Any]]) -> None:
        super().__init__(page)
        self._page, self._document, self._solver, self._edited = page, document, solver, edited
        self.canvas: PlayCanvas[Any, Any] | None = None
        self._moving_on = False
        document.changed.connect(lambda: None if self._moving_on else self.end())

    def start(self, origin: Origin | None = None) -> bool:
        """False if the puzzle cannot be played so, and then the user has been told why."""
        try:
            self._begin(self._document.index, origin or Origin())
        except LootpathError as error:
            self.remarked.emit(error.message)
        except Cancelled:
            pass
        else:
            return True
        return False

    def choose_start(self) -> None:
        if (self.canvas or self.start()) and self.canvas:
            self.canvas.choosing_start = True
            self.canvas.say(tr("Click the cell to play from."))

    def move_on(self, by: int) -> None:
        """To the file's next or previous puzzle, past those that cannot be played yet."""
        passed = []
        for index in range(self._document.index + by, len(self._document.puzzles) if by > 0 else -1, by):
            try:
                self._begin(index, Origin())
            except LootpathError as error:
                passed.append(
                    tr("Puzzle {number} was passed over: {why}", number=index + 1, why=sentence(error.message))
                )
            except Cancelled:
                return
            else:
                break
        if passed:
            self.remarked.emit(passed[0])

    def end(self) -> None:
        if self.canvas:
            self._replace(None)

    def _begin(self, index: int, origin: Origin) -> None:
        document = self._document
        puzzle = document.puzzle if index == document.index else document.puzzles[index]
        if not (playable := parts_of(puzzle).play):
            raise LootpathError(tr("This kind of puzzle cannot be played."))
        known: Result | None = self.canvas.game.result if self.canvas else self._solver.current
        known = known if index == document.index else None

        def prepare(job: Job) -> Game[Any]:
            # The first walks are enough to begin with. The canvas goes on to better ones.
            return playable.game(known or next(solve(puzzle, job).refinements(job)), origin, job)

        game = wait_for(self._page, tr("Getting ready to play…"), prepare)
        # Only now, or the editor would show the next puzzle's answer during the wait.
        self._moving_on = True
        try:
            document.pick(index)
        finally:
            self._moving_on = False
        canvas = playable.canvas(self._edited(), game)
        canvas.played.connect(self.played)
        canvas.remarked.connect(self.remarked)
        canvas.moved_on.connect(self.move_on)
        canvas.origin_chosen.connect(self.start)
        self._replace(canvas)

    def _replace(self, canvas: PlayCanvas[Any, Any] | None) -> None:
        old, self.canvas = self.canvas, canvas
        if old:
            old.close_down()
        self.remarked.emit("")
        self.canvas_replaced.emit(old)
