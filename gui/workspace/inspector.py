"""Tracks what the user points at or has picked, and has it explained in the background."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from lootpath.core.explain import Explainer, Explanation
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.solving import Result
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.workspace.solver import Solver


class Inspector(QObject):
    changed = Signal()

    def __init__(self, document: Document, solver: Solver) -> None:
        super().__init__(document)
        self._document, self._solver = document, solver
        self.picked: Subject | None = None
        self.explanation: Explanation | None = None
        self.worker = Worker(self)
        self._hovered: Subject | None = None
        self._explainer: tuple[Result, Explainer] | None = None
        self._asked: tuple[Subject, int | None] | None = None
        self._puzzle = document.puzzle
        self._pinned: Explanation | None = None
        solver.changed.connect(self._follow)
        document.switched.connect(lambda: self.pick(None))

    def pick(self, subject: Subject | None) -> None:
        self.pin(None, subject)

    def pin(self, explanation: Explanation | None, subject: Subject | None = None) -> None:
        """Show this whenever nothing is pointed at, until the next pick or edit."""
        self.picked, self._hovered, self._pinned = subject, None, explanation
        self._follow()
        self.changed.emit()

    def hover(self, subject: Subject | None) -> None:
        if subject != self._hovered:
            self._hovered = subject
            self._follow()

    def _forget_what_is_gone(self) -> None:
        before, self._puzzle = self._puzzle, self._document.puzzle
        if self._puzzle is not before:
            self._pinned = None
        if self._hovered is not None and not self._puzzle.still_has(self._hovered, before):
            self._hovered = None
        if self.picked is not None and not self._puzzle.still_has(self.picked, before):
            self.picked = None
            self.changed.emit()

    def _follow(self) -> None:
        self._forget_what_is_gone()
        result, subject = self._solver.current, self.picked if self._hovered is None else self._hovered
        if self._explainer and self._explainer[0] is not result:
            self._explainer = self._asked = None
            self.worker.cancel()
        if subject is None or (result is None and self._solver.overlay_faded):
            self._asked = None
            self.worker.cancel()
            self._show(self._pinned)
        elif result and (asked := (subject, self.picked if isinstance(self.picked, int) else None)) != self._asked:
            self._explainer, self._asked = self._explainer or (result, Explainer(result)), asked
            explain = partial(self._explainer[1].explain, subject, landing=asked[1])
            # Queued, not cancelled: what the first question works out serves those that follow.
            self.worker.queue(lambda job: [explain(job)], self._show, lambda _: self._show(None))

    def _show(self, explanation: Explanation | None) -> None:
        if explanation is not self.explanation:
            self.explanation = explanation
            self.changed.emit()
