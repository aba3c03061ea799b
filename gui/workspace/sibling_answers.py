"""The answers, par and errors of a file's puzzles, worked out while the solver has nothing to do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import Result, solve
from lootpath.core.reviewing.review import Reviewer
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.workspace.solver import Solver

_NEAREST = 100
"""How many puzzles are answered on each side of the current one."""


@dataclass(frozen=True, eq=False)
class Summary:
    """What is known of a puzzle so far."""

    puzzle: Puzzle
    answer: int | None = None
    """Only a proven one."""
    errors: tuple[str, ...] = ()
    par: int | None = None
    par_proven: bool = False
    complete: bool = False
    """Whether the errors and par have been looked for."""


def _answered(puzzle: Puzzle, result: Result | None) -> Summary:
    return Summary(puzzle, result.answer if result and result.exact else None)


def _result_of(puzzle: Puzzle, job: Job) -> Result | None:
    job.check()
    with suppress(LootpathError):
        return solve(puzzle, job)
    return None


def _reviewed(puzzle: Puzzle, job: Job) -> Summary:
    """It solves for itself, since a result's searches are for one thread at a time."""
    result = _result_of(puzzle, job)
    summary, reviewer = replace(_answered(puzzle, result), complete=True), Reviewer(puzzle, result)
    with suppress(LootpathError):
        errors = (each.message for each in reviewer.findings(job).findings if each.level == "error")
        summary = replace(summary, errors=tuple(errors))
        for measure in reviewer.measures(job):
            if isinstance(par := measure.fields.get("par"), int):
                return replace(summary, par=par, par_proven=bool(measure.fields["par_proven"]))
    return summary


def _summaries(to_answer: Sequence[Puzzle], to_review: Sequence[Puzzle], job: Job) -> Iterator[Summary]:
    """What is in view comes first, and of that the answers, which are far quicker than a review."""
    in_view = {id(puzzle) for puzzle in to_review}
    yield from (_answered(each, _result_of(each, job)) for each in to_answer if id(each) in in_view)
    yield from (_reviewed(each, job) for each in to_review)
    yield from (_answered(each, _result_of(each, job)) for each in to_answer if id(each) not in in_view)


class SiblingAnswers(QObject):
    changed = Signal()

    def __init__(self, document: Document, solver: Solver) -> None:
        super().__init__(document)
        self._document, self._solver = document, solver
        self._known: dict[int, Summary] = {}
        """By the puzzle's `id`, so an edited puzzle has none. It stays unique, since the summary keeps it alive."""
        self._in_view = range(0)
        self.worker = Worker(self)
        solver.changed.connect(self._follow)
        document.committed.connect(self._follow)

    @property
    def near(self) -> range:
        """The puzzles whose answers are looked for even while they are out of view."""
        index = self._document.index
        return range(max(0, index - _NEAREST), min(len(self._document.puzzles), index + _NEAREST + 1))

    def of(self, puzzle: Puzzle) -> int | None:
        """A puzzle's answer, or None if it is not known yet, not proven, or the puzzle is unfinished."""
        return self.summary(puzzle).answer

    def summary(self, puzzle: Puzzle) -> Summary:
        return self._known.get(id(puzzle)) or Summary(puzzle)

    def look_at(self, rows: range) -> None:
        """Say which puzzles are in view. Only those are reviewed."""
        if rows != self._in_view:
            self._in_view = rows
            self._follow()

    def _remember(self, summary: Summary) -> None:
        known = self.summary(summary.puzzle)
        # The solver may have proven, by searching longer, what the review's own search could not.
        answer = known.answer if summary.answer is None else summary.answer
        self._known[id(summary.puzzle)] = replace(known if known.complete else summary, answer=answer)
        self.changed.emit()

    def _follow(self) -> None:
        self.worker.cancel()
        document, solver = self._document, self._solver
        if not (solver.current or solver.problem) or solver.busy or document.drafting or len(document.puzzles) == 1:
            return
        puzzles = document.puzzles
        self._known = {key: self._known[key] for key in self._known.keys() & map(id, puzzles)}
        self._remember(_answered(document.puzzle, solver.current))
        in_view = _quick(puzzles[self._in_view.start : self._in_view.stop])
        near = _quick([*in_view, *puzzles[self.near.start : self.near.stop]])
        to_answer = [each for each in near if id(each) not in self._known]
        to_review = [each for each in in_view if not self.summary(each).complete]
        if to_answer or to_review:
            self.worker.queue(partial(_summaries, to_answer, to_review), self._remember)


def _quick(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Each once. Nothing shows that this work goes on, so a puzzle that could take long is left out."""
    return list({id(each): each for each in puzzles if each.size <= parts_of(each).quick_size}.values())
