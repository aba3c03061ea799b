"""What a puzzle still lacks, and where it lies outside the judge's limits. None of it stops a save."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from lootpath.core.base.job import Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.puzzle import Puzzle, Subject
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.search.grid.flood import Contents


@dataclass(frozen=True)
class Problem:
    kind: Literal["missing", "judge"]
    message: str
    subject: Subject | None = None
    field: str = ""
    """The name of the value to change, such as `map_rows`, `boss_hp`, `dps_a` or `range`."""


@dataclass(frozen=True)
class Bounds:
    """A range that the judge promises, both ends included. It is advice, and never stops a solve."""

    least: int
    most: int

    def fault(self, what: str, value: int) -> str:
        """Why a value is outside the bounds, or nothing if it is within them."""
        if self.least <= value <= self.most:
            return ""
        return tr("{what} is {value:,}; the judge allows {least:,} to {most:,}", what=what, value=value, **vars(self))


def find_problems(puzzles: Sequence[Puzzle], index: int = 0, job: Job | None = None) -> list[Problem]:
    """The problems of one puzzle of a file, with what is missing first."""
    found = kind_of(puzzles[index]).advice(puzzles[index], puzzles, job or Job())
    return sorted(found, key=lambda problem: problem.kind != "missing")


def outside(what: str, value: int, bounds: Bounds, field: str = "", subject: Subject | None = None) -> list[Problem]:
    fault = bounds.fault(what, value)
    return [Problem("judge", sentence(fault), subject, field)] if fault else []


def sides_outside(puzzle: MapPuzzle, bounds: Bounds) -> Iterator[Problem]:
    yield from outside(tr("The number of rows"), puzzle.height, bounds, "map_rows")
    yield from outside(tr("The number of columns"), puzzle.width, bounds, "map_columns")


def beyond_the_judge(puzzle: MapPuzzle, job: Job) -> Iterator[Problem]:
    if puzzle.single_use or Contents.of(puzzle, job).has_choices:
        yield Problem("judge", tr("This map has single-use keys or arrows; the judge allows none."))
