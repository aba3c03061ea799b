"""Solves a document's current puzzle in the background, and knows whether the result still holds."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import MAX_EFFORT, Job
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import Result, solve
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.controls import one_shot

_SHORT_SOLVE_MS = 150
"""While live, a solve gets this long to finish before a newer edit cancels it."""
FADE_DELAY_MS = 150
"""While live, a result that is replaced within this time never fades, or drawing would flicker."""
_GATHER_MS = 60
"""An early report (the bare answer, a first route) is shown only if the next takes longer than this."""
_REST_MS = 120
"""During a drag, a long solve is not begun until the pointer has rested for this long."""
_FRAME_SECONDS = 1 / 60
_EFFORT_STEP = 4


@dataclass(frozen=True)
class Solution:
    revision: int
    result: Result
    seconds: float
    """How long the answer took."""
    overlay: Overlay | None = None
    """None in the first report, which has the answer and not yet the walks."""


def _solutions(puzzle: Puzzle, revision: int, effort: int, delay: float, job: Job) -> Iterator[Solution]:
    time.sleep(delay)
    job.check()
    job.effort = effort
    started = time.perf_counter()
    answer = solve(puzzle, job)
    seconds = time.perf_counter() - started
    # A longer search improves on what is showing, so its first drafts would be a step back.
    if effort == 1:
        yield Solution(revision, answer, seconds)
    for result in answer.improvements(job) if effort == 1 else [answer.with_walks(job)]:
        yield Solution(revision, result, seconds, parts_of(puzzle).overlay(result, job))


def _improved(known: Solution, effort: int, job: Job) -> Iterator[Solution]:
    job.effort = effort
    for result in known.result.improvements(job):
        yield replace(known, result=result, overlay=parts_of(result.puzzle).overlay(result, job))


class Solver(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.solution: Solution | None = None
        self.overlay: Overlay | None = None
        """The latest overlay. It stays after an edit, until the next is ready."""
        self.problem = ""
        """Why the puzzle could not be solved."""
        self.live = False
        self.worker = Worker(self)
        self._effort = 1
        self._arrived: Solution | None = None
        self._patience = one_shot(self, _SHORT_SOLVE_MS, self._give_up)
        self._rest = one_shot(self, _REST_MS, self._queue_live)
        self._too_slow = False
        """Whether the last solve was a long one."""
        self._grace = one_shot(self, FADE_DELAY_MS, self.changed.emit)
        self._gathering = one_shot(self, _GATHER_MS, self._show_arrived)
        self.worker.busy_changed.connect(self._worker_moved_on)
        document.switched.connect(self._start_afresh)
        document.changed.connect(self._document_changed)

    @property
    def busy(self) -> bool:
        return self.worker.job is not None or self._rest.isActive()

    @property
    def stale(self) -> bool:
        return self.solution is not None and self.solution.revision != self._document.revision

    @property
    def faded(self) -> bool:
        return self.stale and not self._grace.isActive()

    @property
    def current(self) -> Result | None:
        """The result with its walks, if there is one for the puzzle as it is now."""
        return self.solution.result if self.solution and self.solution.overlay and not self.stale else None

    @property
    def overlay_faded(self) -> bool:
        return self.current is None and not self._grace.isActive()

    def set_live(self, live: bool) -> None:
        self.live = live
        if live and not self.current and not self.worker.job:
            self.solve()

    def solve(self) -> None:
        self.cancel()
        self._queue(effort=1)

    @property
    def can_search_longer(self) -> bool:
        return bool(self.current and (self.current.can_search_longer or self.current.improvable))

    def search_longer(self) -> None:
        """A route is searched on from where it stands. An answer that is not proven is sought afresh."""
        self.cancel()
        effort = min(self._effort * _EFFORT_STEP, MAX_EFFORT)
        if self.solution and self.current and self.current.improvable:
            self._effort = effort
            refuse = partial(self._refuse, self.solution.revision)
            self.worker.queue(partial(_improved, self.solution, effort), self._receive, refuse)
        else:
            self._queue(effort)

    def cancel(self) -> None:
        self._arrived = None
        self._rest.stop()
        self.worker.cancel()

    def _queue(self, effort: int) -> None:
        self._effort = effort
        self._rest.stop()
        # The frame that paints a new overlay is the dearest of a drag, so the next solve keeps out of its way.
        delay = _FRAME_SECONDS if self._document.drafting and self.worker.job else 0
        work = partial(_solutions, self._document.puzzle, self._document.revision, effort, delay)
        self.worker.queue(work, self._receive, partial(self._refuse, self._document.revision))

    def _queue_live(self) -> None:
        long_running = self.worker.job and not self._patience.isActive()
        self._queue(effort=1)
        if long_running:
            self._give_up()

    def _give_up(self) -> None:
        self._too_slow = True
        self.worker.make_way()

    def _worker_moved_on(self) -> None:
        if self._arrived and self._arrived.overlay and self._patience.isActive():
            self._too_slow = False
        self._patience.start() if self.worker.job else self._patience.stop()
        self._show_arrived()

    def _receive(self, solution: Solution) -> None:
        self._arrived = solution
        if not self._gathering.isActive():
            self._gathering.start()

    def _show_arrived(self) -> None:
        solution, self._arrived = self._arrived, None
        self._gathering.stop()
        if solution:
            self.solution, self.problem = solution, ""
            if solution.overlay:
                self.overlay = solution.overlay
                self._grace.start() if self.stale else self._grace.stop()
            self._drop_what_does_not_fit()
        self.changed.emit()

    def _refuse(self, revision: int, error: LootpathError) -> None:
        if revision == self._document.revision:
            self.solution, self.overlay, self.problem = None, None, error.message
            self.changed.emit()

    def _start_afresh(self) -> None:
        self.cancel()
        self.solution, self.overlay, self.problem = None, None, ""

    def _drop_what_does_not_fit(self) -> None:
        puzzle = self._document.puzzle
        if self.solution and self.solution.result.puzzle.kind != puzzle.kind:
            self.solution = None
        if self.overlay and not self.overlay.fits(puzzle):
            self.overlay = None

    def _document_changed(self) -> None:
        self._drop_what_does_not_fit()
        if (old := self.solution) and old.overlay and self._document.puzzle.same_but_for_positions(old.result.puzzle):
            # A stroke that changed nothing or was taken back, or regions that were dragged.
            self.cancel()
            self.solution, self.overlay = replace(old, revision=self._document.revision), old.overlay
        elif self.live:
            if self.solution and self.solution.overlay and self.solution.revision == self._document.revision - 1:
                self._grace.start()
            if self._too_slow and self._document.drafting:
                # It would be cancelled again, and meanwhile take the processor from the brush.
                self.cancel()
                self._rest.start()
            else:
                self._queue_live()
        else:
            self.cancel()
            self.problem = ""
        self.changed.emit()
