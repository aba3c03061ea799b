"""Solving a puzzle of any kind, and what every result has."""

import csv
import io
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Self

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_of

Rows = Iterator[Sequence[object]]


class Result(ABC):
    """An immutable answer to `puzzle`, with what is needed to draw and explain it."""

    puzzle: Puzzle
    answer: int

    @property
    def exact(self) -> bool:
        """False when a search ran out of budget, so that the answer may be wrong."""
        return True

    @abstractmethod
    def headline(self) -> str:
        """One short sentence whose first number is the answer, written without separators."""

    def notices(self) -> list[str]:
        """What a user should know before trusting the answer."""
        return []

    @property
    def can_search_longer(self) -> bool:
        """Whether something is unproven that solving again, with a job of more effort, might settle."""
        return False

    def refinements(self, job: Job) -> Iterator[Self]:
        """This result with ever better paths or routes, which can take far longer to find than the answer."""
        yield self

    @property
    def improvable(self) -> bool:
        """Whether the answer stands, and `improvements` may still better its route, whatever effort it has had."""
        return False

    def improvements(self, job: Job) -> Iterator[Self]:
        """The refinements with every step between them. On an `improvable` result it is another search, from there."""
        return self.refinements(job)

    def walks_like(self, other: "Result") -> bool:
        """Whether the two have the very same walks, as when an improvement has only raised a bound."""
        return self is other

    def with_walks(self, job: Job) -> Self:
        """The last of the refinements."""
        *_, best = self.refinements(job)
        return best

    @abstractmethod
    def to_json(self, job: Job, paths: bool = True) -> dict[str, object]:
        """The kind's own part of `to_dict`. Finds whatever walks it needs and does not have yet."""

    def to_dict(self, paths: bool = True, job: Job | None = None) -> dict[str, object]:
        """What `solve --json` prints of a result, as plain data."""
        return self.to_json(job or Job(), paths) | {"exact": self.exact, "title": self.puzzle.title}


def solve(puzzle: Puzzle, job: Job | None = None) -> Result:
    """The answer to a puzzle, without the walks (see `Result.with_walks`).

    Raises `LootpathError` if the puzzle is unfinished, and `Cancelled` if the job is cancelled meanwhile.
    """
    return kind_of(puzzle).solve(puzzle, job or Job())


def table_rows(result: Result, job: Job, solution: bool = True) -> Rows:
    """Header first. Without `solution`, only the columns that repeat the puzzle."""
    kind = kind_of(result.puzzle)
    return (row if solution else row[: kind.given_columns] for row in kind.result_rows(result, job))


def result_csv(result: Result, job: Job, solution: bool = True) -> str:
    """A result as a table for a spreadsheet. Lines end in CR LF."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in table_rows(result, job, solution):
        job.check()
        writer.writerow(row)
    return text.getvalue()


def yes_or_no(fact: bool) -> str:
    return tr("yes") if fact else tr("no")
