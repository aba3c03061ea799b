"""Where a puzzle lies outside the limits of the judge that set its problem."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats import write_text
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import Problem, find_problems
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.panels.review.entry_list import Entry, heading
from lootpath.gui.widgets.glossary import judge_meaning


@dataclass(frozen=True)
class JudgeLimits:
    problems: tuple[Problem, ...] = ()
    unfinished: bool = False
    fits_judge_text: bool = False

    def entries(self) -> list[Entry]:
        listed = [Entry(each.message, each, ("gavel", "muted"), muted=True) for each in self.problems]
        verdict = tr("The puzzle is not finished yet.") if self.unfinished else tr("The puzzle is within them.")
        title = heading(tr("Limits of the contest problem's judge"))
        return [title, *(listed or [Entry(verdict, muted=True)]), Entry(judge_meaning(), muted=True)]


def judge_limits(puzzles: Sequence[Puzzle], index: int, job: Job) -> JudgeLimits | None:
    """None for a kind that has no judge."""
    if not (judge := kind_of(puzzles[index]).judge_format()):
        return None
    found = find_problems(puzzles, index, job)
    problems = tuple(problem for problem in found if problem.kind == "judge")
    limits = JudgeLimits(problems, unfinished=len(found) > len(problems))
    with suppress(LootpathError):
        write_text([puzzles[index]], judge.name, job)
        return replace(limits, fits_judge_text=True)
    return limits
