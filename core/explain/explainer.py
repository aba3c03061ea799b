"""The one way in to the explanations of every kind."""

from collections.abc import Callable
from typing import Protocol

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.explain.explanation import Explanation
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.puzzles.solving import Result


class KindExplainer(Protocol):
    @property
    def explain(self) -> Callable[..., Explanation]:
        """Takes a subject that is in the puzzle and a job. For a region it may also be given a landing."""

    def overview(self, job: Job) -> list[Explanation]: ...


class Explainer:
    """Explains one result, and keeps what it works out. It costs nothing to make, and is for one thread at a time."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self._explainer = kind_of(result.puzzle).explainer(result)

    def explain(self, subject: Subject, job: Job, landing: int | None = None) -> Explanation:
        """A region is explained as seen from `landing`, or from the first of the best landings.

        Raises `LootpathError` for something that is not in the puzzle.
        """
        job.check()
        seen_from = [landing] if isinstance(subject, int) and landing is not None else []
        for each in (subject, *seen_from):
            if not self.result.puzzle.has(each):
                raise LootpathError(_absence(each))
        return self._explainer.explain(subject, job, *seen_from)

    def overview(self, job: Job) -> list[Explanation]:
        """The few explanations that account for the answer. They have no `area`, which can take megabytes each."""
        return self._explainer.overview(job)


def _absence(subject: Subject) -> str:
    if isinstance(subject, int):
        return tr("This puzzle has no region at index {index}.", index=subject)
    if isinstance(subject, str):
        return tr("This puzzle has no player {id}.", id=quote(subject))
    return tr("This puzzle has no cell at row {row}, column {column}.", row=subject[0], column=subject[1])
