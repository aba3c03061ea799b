"""The one way in to the explanations of every kind."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from lootpath.core.base.arrays import Mask, same_fields
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.explain.wording import Reason, word
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.puzzles.solving import Result

Link = tuple[Cell, Cell]


@dataclass(frozen=True, eq=False)
class Explanation:
    reason: Reason
    sentence: str = ""
    """Plain text. Left out, it is worded from the reason."""
    cells: tuple[Cell, ...] = ()
    """The things to ring, such as a door in the way and its key."""
    links: tuple[Link, ...] = ()
    """Arrows from a thing to what it waits for."""
    area: Mask | None = field(default=None, repr=False)
    """The room that is sealed or locked, or the cells that a player is confined to."""
    players: tuple[str, ...] = ()
    regions: tuple[int, ...] = ()
    """The shortest way from the landing, both ends included, even beyond the range."""
    roads: tuple[int, ...] = ()
    ringed_regions: tuple[int, ...] = ()
    ringed_roads: tuple[int, ...] = ()
    """Like `cells`, for a network."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "sentence", self.sentence or word(self.reason))

    def __eq__(self, other: object) -> bool:
        return same_fields(self, other)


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
