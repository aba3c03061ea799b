"""Trying a program on a case, and the whole check: cases until one fails, then shrinking it and finding the cause."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.cases import Case, Mistake, cases, checker_for, judge_text
from lootpath.core.check.diagnosis import likely_cause
from lootpath.core.check.process import Execution, Program, run_program
from lootpath.core.check.shrinking import shrink
from lootpath.core.puzzles.solving import solve

DEFAULT_CASES = 200
DEFAULT_SEED = 1
SHRINK_SECONDS = 240
SHRINK_TIME_OUTS = 5
"""Shrinking stops after so many time-outs, since each takes the whole time limit."""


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


@dataclass(frozen=True)
class Outcome:
    tried: int
    """Cases run, the failing one included."""
    slowest: float
    failure: Trial | None = None
    minimal: bool = True
    """False if shrinking was cut short."""
    cause: Mistake | None = None


class _ShrinkingTookTooLong(Exception):
    pass


class _Check:
    def __init__(self, program: Program, job: Job) -> None:
        self._program, self._job = program, job
        self.seen: list[tuple[Case, tuple[str, ...]]] = []

    def attempt(self, case: Case, stage: str, done: int = 0, total: int = 0) -> Trial:
        trial = try_case(self._program, case, self._job, stage, done, total)
        if trial.verdict in (Verdict.RIGHT, Verdict.WRONG):
            self.seen.append((case, trial.printed))
        return trial

    def smallest(self, first: Trial) -> tuple[Trial, bool]:
        """The smallest failure like the first, and whether the search for it ran to its end."""
        best, tries, time_outs, deadline = first, 0, 0, time.monotonic() + SHRINK_SECONDS

        def still_fails(case: Case) -> bool:
            nonlocal best, tries, time_outs
            if time_outs >= SHRINK_TIME_OUTS or time.monotonic() > deadline:
                raise _ShrinkingTookTooLong
            tries += 1
            stage = tr(
                "Shrinking the failure: try {number:,}, {size:,} characters left", number=tries, size=len(best.text)
            )
            trial = self.attempt(case, stage)
            time_outs += trial.verdict == Verdict.TIMED_OUT
            if fails := trial.fails_like(first):
                best = trial
            return fails

        with suppress(_ShrinkingTookTooLong):
            shrink(first.case, still_fails, self._job)
            return best, True
        return best, False

    def cause(self, kind: str) -> Mistake | None:
        probes = checker_for(kind).edges()
        for done, case in enumerate(probes):
            if self.attempt(case, tr("Looking for the cause"), done, len(probes)).verdict == Verdict.TIMED_OUT:
                break
        return likely_cause(kind, self.seen, self._job)


def check(program: Program, kind: str, count: int, seed: int, job: Job) -> Outcome:
    """Raises `LootpathError` if the program cannot start."""
    session, slowest = _Check(program, job), 0.0
    for done, case in enumerate(cases(kind, count, seed)):
        trial = session.attempt(case, tr("Case {number:,} of {count:,}", number=done + 1, count=count), done, count)
        slowest = max(slowest, trial.run.seconds)
        if trial.verdict != Verdict.RIGHT:
            failure, minimal = session.smallest(trial)
            cause = session.cause(kind) if failure.verdict == Verdict.WRONG else None
            return Outcome(done + 1, slowest, failure, minimal, cause)
    return Outcome(count, slowest)
