"""Where a puzzle lies outside the limits of the judge that set its problem."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats import write_text
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import Problem, find_problems
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.panels.review.entry_list import Entry, heading


@dataclass(frozen=True)
class JudgeLimits:
    problems: tuple[Problem, ...] = ()
    fits_judge_text: bool = False

    def entries(self) -> list[Entry]:
        listed = [Entry(each.message, each, ("gavel", "muted"), muted=True) for each in self.problems]
        return [heading(tr("The judge's limits")), *(listed or [Entry(tr("The puzzle is within them."), muted=True)])]


def judge_limits(puzzles: Sequence[Puzzle], index: int, job: Job) -> JudgeLimits | None:
    """None for a kind that has no judge."""
    if not (judge := kind_of(puzzles[index]).judge_format()):
        return None
    problems = tuple(problem for problem in find_problems(puzzles, index, job) if problem.kind == "judge")
    with suppress(LootpathError):
        write_text([puzzles[index]], judge.name, job)
        return JudgeLimits(problems, fits_judge_text=True)
    return JudgeLimits(problems)
