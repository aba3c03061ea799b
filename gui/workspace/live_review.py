"""Reviews a document's current puzzle in the background, once the solver has had its turn."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from lootpath.core.base.job import Job
from lootpath.core.puzzles.solving import Result
from lootpath.core.reviewing.findings import Review
from lootpath.core.reviewing.review import Reviewer
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.controls import one_shot
from lootpath.gui.workspace.solver import FADE_DELAY_MS, Solver

_REST_MS = 300
"""A large puzzle is reviewed only after so long without an edit, so that the next stroke has the processor."""
_EFFORT_STEP = 4


def _findings(reviewer: Reviewer, effort: int, job: Job) -> Review:
    job.effort = effort
    return reviewer.findings(job)


class LiveReview(QObject):
    """The findings are looked for even while nothing shows them, since a button counts them. The measures are not."""

    changed = Signal()

    def __init__(self, document: Document, solver: Solver) -> None:
        super().__init__(document)
        self._document, self._solver = document, solver
        self.review: Review | None = None
        """The latest. It stays after an edit, until the next is ready."""
        self.reviewer: Reviewer | None = None
        self.worker = Worker(self)
        self._effort, self.wants_measures = 1, False
        self._asked = self._measured = False
        """Whether the findings, and the measures, have been asked for since the last edit."""
        self._answered = False
        self._announced: tuple[object, ...] = ()
        self._rest = one_shot(self, _REST_MS, self._follow)
        self._grace = one_shot(self, FADE_DELAY_MS, self._announce)
        document.switched.connect(self._forget)
        document.changed.connect(self._start_afresh)
        document.committed.connect(self._follow)
        solver.changed.connect(self._follow)
        self.worker.busy_changed.connect(self._announce)
        self._start_afresh()

    @property
    def current(self) -> Review | None:
        return self.review if self._answered else None

    @property
    def faded(self) -> bool:
        return self.review is not None and not self._answered and not self._grace.isActive()

    @property
    def busy(self) -> bool:
        return self.worker.job is not None or self._rest.isActive() or (not self._asked and self._solver.busy)

    def want_measures(self, wanted: bool) -> None:
        self.wants_measures = wanted
        self._follow()

    def cancel(self) -> None:
        """Until the next edit, or `review_now`."""
        self._asked = self._measured = True
        self._rest.stop()
        self.worker.cancel()

    def review_now(self) -> None:
        """With more effort than before, if there is a review already."""
        self._effort *= _EFFORT_STEP if self.current else 1
        self._ask(self._solver.current)

    def _announce(self) -> None:
        """Only a real change, since the solver reports a dozen times for each edit."""
        if (state := (self.review, self._answered, self.faded, self.busy, self.worker.job)) != self._announced:
            self._announced = state
            self.changed.emit()

    def _forget(self) -> None:
        self.review = None

    def _start_afresh(self) -> None:
        puzzle, review = self._document.puzzle, self.current
        if review and puzzle.same_but_for_positions(review.puzzle) and puzzle.intended == review.puzzle.intended:
            return
        if self._answered:
            self._grace.start()
        self.worker.cancel()
        self._asked = self._measured = self._answered = False
        self._effort = 1
        large = puzzle.size > min(parts_of(puzzle).setup.large_size, parts_of(puzzle).quick_size)
        self._rest.start(_REST_MS if large else 0)
        self._announce()

    def _follow(self) -> None:
        solver, puzzle = self._solver, self._document.puzzle
        if self._document.drafting or self._rest.isActive():
            return
        if not self._asked:
            # Without a result the review solves for itself, but not what takes long or has been cancelled.
            unaided = solver.problem if solver.live else puzzle.size <= parts_of(puzzle).quick_size
            if solver.current or (unaided and not solver.busy):
                self._ask(solver.current)
        elif (review := self.current) and self.reviewer and self.wants_measures and not (self._measured or solver.busy):
            self._measured = True
            self.worker.submit(partial(self.reviewer.measured, review, walked=solver.current), self._receive)
        self._announce()

    def _ask(self, result: Result | None) -> None:
        self._asked, self._measured, self._answered = True, False, False
        self.reviewer = Reviewer(self._document.puzzle, result)
        self.worker.submit(partial(_findings, self.reviewer, self._effort), self._receive)

    def _receive(self, review: Review) -> None:
        self.review, self._answered = review, True
        self._grace.stop()
        self._follow()
