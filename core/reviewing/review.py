"""The one way in to the review of every kind."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice
from typing import Any, Protocol

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import Problem, find_problems
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.puzzles.solving import Result, solve
from lootpath.core.reviewing.findings import LEVELS, MOST_ALIKE, Finding, Measure, Mend, Review


class KindReviewer(Protocol):
    """Made for one result. It keeps what it works out, and is for one thread at a time."""

    def review(self, job: Job) -> Review:
        """The findings, in any order, and no measures yet."""

    def measures(self, walked: Any, job: Job) -> Iterable[Measure]:
        """Called after `review`, with the same result or a refinement of it."""

    def mends(self, finding: Finding, job: Job) -> Iterable[Mend]:
        """It changes nothing that is kept, so it may run beside the others."""


class Reviewer:
    """Reviews one puzzle in steps, so that the window can show the findings before the slower measures."""

    def __init__(self, puzzle: Puzzle, result: Result | None = None) -> None:
        """Without a `result`, the puzzle is solved first."""
        self._puzzle, self._result = puzzle, result
        self._of_kind: KindReviewer | None = None

    def findings(self, job: Job) -> Review:
        puzzle = self._puzzle
        try:
            self._result = self._result or solve(puzzle, job)
        except LootpathError as error:
            missing = _missing(puzzle, job) or [Problem("missing", sentence(error.message))]
            findings = (Finding("unfinished", each.message, subject=each.subject, input=each.field) for each in missing)
            return Review(puzzle, tuple(findings))
        self._of_kind = kind_of(puzzle).reviewer(self._result)
        review = self._of_kind.review(job) if self._of_kind else Review(puzzle)
        findings = (
            replace(each, intended=True) if any(map(each.is_dismissed_by, puzzle.intended)) else each
            for each in review.findings
        )
        hint = (
            "" if self._result.answer or review.findings else " ".join(each.message for each in _missing(puzzle, job))
        )
        return replace(review, puzzle=puzzle, findings=tuple(_in_order(findings)), hint=hint)

    def measured(self, review: Review, job: Job, walked: Result | None = None) -> Review:
        """`walked` is the result with its best walks, if the caller has that already."""
        return replace(review, measures=tuple(self.measures(job, walked))) if self._of_kind else review

    def measures(self, job: Job, walked: Result | None = None) -> Iterator[Measure]:
        """After `findings`. Each is worked out when it is asked for, so a caller who stops early spares the rest."""
        if self._of_kind and self._result:
            yield from self._of_kind.measures(walked or self._result.with_walks(job), job)

    def mends(self, finding: Finding, job: Job) -> Iterable[Mend]:
        return self._of_kind.mends(finding, job) if self._of_kind else ()


def review_puzzle(puzzle: Puzzle, job: Job | None = None) -> Review:
    reviewer, job = Reviewer(puzzle), job or Job()
    return reviewer.measured(reviewer.findings(job), job)


def _missing(puzzle: Puzzle, job: Job) -> list[Problem]:
    try:
        return [problem for problem in find_problems([puzzle], 0, job) if problem.kind == "missing"]
    except LootpathError:  # The fault that stopped the solver, such as an unknown tile.
        return []


def _in_order(findings: Iterable[Finding]) -> Iterator[Finding]:
    """The gravest first, and the dismissed ones last."""

    def rank(finding: Finding) -> tuple[bool, int]:
        return finding.intended, list(LEVELS).index(finding.code)

    for _, alike in groupby(sorted(findings, key=rank), rank):
        listed = list(islice(alike, MOST_ALIKE + 1))
        if len(listed) > MOST_ALIKE:
            message = tr("{finding} There are more like it.", finding=listed[-2].message)
            listed[-2:] = [replace(listed[-2], message=message)]
        yield from listed
