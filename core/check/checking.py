"""The whole check: cases until one fails, then shrinking it and looking for the cause."""

import time
from contextlib import suppress
from dataclasses import dataclass

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.cases import Case, Mistake, cases, checker_for
from lootpath.core.check.diagnosis import likely_cause
from lootpath.core.check.process import Program
from lootpath.core.check.shrinking import shrink
from lootpath.core.check.trial import Trial, Verdict, try_case

DEFAULT_CASES = 200
DEFAULT_SEED = 1
SHRINK_SECONDS = 240
SHRINK_TIME_OUTS = 5
"""Each of them costs the whole time limit."""


@dataclass(frozen=True)
class Outcome:
    tried: int
    """Cases run, the failing one included."""
    slowest: float
    failure: Trial | None = None
    minimal: bool = True
    """False if shrinking was cut short."""
    cause: Mistake | None = None


class _OutOfPatience(Exception):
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
                raise _OutOfPatience
            tries += 1
            trial = self.attempt(
                case,
                tr(
                    "Shrinking the failure: try {number:,}, {size:,} characters left", number=tries, size=len(best.text)
                ),
            )
            time_outs += trial.verdict == Verdict.TIMED_OUT
            if fails := trial.fails_like(first):
                best = trial
            return fails

        with suppress(_OutOfPatience):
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
