"""The one way in to the three puzzles' explanations."""

from collections.abc import Callable
from typing import Any, Protocol

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.explain.explanation import Explanation
from lootpath.core.model.kinds import Kind
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle, Subject
from lootpath.core.puzzles.drop.explainer import DropExplainer
from lootpath.core.puzzles.heist.explainer import HeistExplainer
from lootpath.core.puzzles.raid.explainer import RaidExplainer
from lootpath.core.puzzles.result import Result


class _KindExplainer(Protocol):
    def explain(self, subject: Any, job: Job, /) -> Explanation: ...

    def overview(self, job: Job) -> list[Explanation]: ...


_EXPLAINERS: dict[Kind, Callable[[Any], _KindExplainer]] = {
    "raid": RaidExplainer,
    "heist": HeistExplainer,
    "drop": DropExplainer,
}


class Explainer:
    """Explains one result, and keeps what it works out. It costs nothing to make, and is for one thread at a time."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self._explainer = _EXPLAINERS[result.puzzle.kind](result)

    def explain(self, subject: Subject, job: Job, landing: int | None = None) -> Explanation:
        """A region is explained as seen from `landing`, or from the first of the best landings.

        Raises `LootpathError` for something that is not in the puzzle.
        """
        job.check()
        _require_present(self.result.puzzle, subject)
        if isinstance(self._explainer, DropExplainer) and isinstance(subject, int) and landing is not None:
            _require_present(self.result.puzzle, landing)
            return self._explainer.explain(subject, job, landing)
        return self._explainer.explain(subject, job)

    def overview(self, job: Job) -> list[Explanation]:
        """The few explanations that account for the answer. They have no `area`, which can take megabytes each."""
        return self._explainer.overview(job)


def _require_present(puzzle: Puzzle, subject: Subject) -> None:
    if isinstance(subject, int):
        if not (isinstance(puzzle, DropPuzzle) and 0 <= subject < puzzle.region_count):
            raise LootpathError(tr("This puzzle has no region at index {index}.", index=subject))
    elif isinstance(subject, str):
        if isinstance(puzzle, DropPuzzle) or puzzle.player(subject) is None:
            raise LootpathError(tr("This puzzle has no player {id}.", id=quote(subject)))
    elif isinstance(puzzle, DropPuzzle) or not puzzle.contains(subject):
        row, column = subject
        raise LootpathError(tr("This puzzle has no cell at row {row}, column {column}.", row=row, column=column))
