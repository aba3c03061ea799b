"""One input given to a program, and the verdict on what it did."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from lootpath.core.base.job import Job
from lootpath.core.check.cases import Case, judge_text
from lootpath.core.check.process import Execution, Program, run_program
from lootpath.core.puzzles.solving import solve


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    CRASHED = auto()
    TIMED_OUT = auto()
    FLOODED = auto()


@dataclass(frozen=True)
class Trial:
    case: Case
    text: str
    expected: tuple[str, ...]
    run: Execution

    @property
    def printed(self) -> tuple[str, ...]:
        return tuple(self.run.output.split())

    @property
    def verdict(self) -> Verdict:
        if self.run.flooded:
            return Verdict.FLOODED
        if self.run.status is None:
            return Verdict.TIMED_OUT
        if self.run.status:
            return Verdict.CRASHED
        return Verdict.RIGHT if self.printed == self.expected else Verdict.WRONG

    @property
    def culprit(self) -> int:
        """Which of the case's puzzles is the first without its right answer."""
        pairs = enumerate(self.expected)
        return next((index for index, token in pairs if self.printed[index : index + 1] != (token,)), 0)

    def fails_like(self, other: "Trial") -> bool:
        """Crashes are alike if they end with the same status, and name the same exceptions."""
        if self.verdict != other.verdict or self.verdict != Verdict.CRASHED:
            return self.verdict == other.verdict
        names = [set(re.findall(r"\b\w{1,60}(?:Error|Exception)\b", trial.run.errors)) for trial in (self, other)]
        return self.run.status == other.run.status and names[0] == names[1]


def try_case(program: Program, case: Case, job: Job, stage: str, done: int = 0, total: int = 0) -> Trial:
    """`stage`, `done` and `total` are the progress to show while the program runs."""
    text = judge_text(case)
    expected = tuple(str(solve(puzzle, job).answer) for puzzle in case)
    job.begin(stage, total)
    job.report(done)
    return Trial(case, text, expected, run_program(program, text, job))
