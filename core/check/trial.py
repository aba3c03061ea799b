"""One run of a program on one input, and the record of all the runs of a check."""

import re
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from lootpath.core.base.job import Job
from lootpath.core.check.cases import LARGEST, JudgeInput
from lootpath.core.check.running.process import Execution, Program, run_program

SMALL = 2000
"""Any method gets through an input of this size at once, so a time-out on one means an endless loop."""
_SHORTEST_LIMIT = 0.5
_MOST_SIDE_TIME_OUTS = 10
_MOST_KEPT = 4000
_MOST_KEPT_LARGE = 8
_LARGE_TEXT = 100_000


class Verdict(Enum):
    """The values are what `--json` and `grade` print."""

    RIGHT = "passed"
    WRONG = "wrong-answer"
    CRASHED = "crash"
    TIMED_OUT = "time-out"
    OVER_MEMORY = "too-much-memory"
    FLOODED = "too-much-output"
    NOT_BUILT = "build-failed"
    NO_COMPILER = "no-compiler"


@dataclass(frozen=True, eq=False)
class Trial:
    given: JudgeInput
    program: Program
    run: Execution
    given_longer: "Trial | None" = None
    """After a time-out, a second run with more time."""
    sought: bool = False
    """Whether the input was made from a failing one, and so is no fair sample."""

    @cached_property
    def printed(self) -> tuple[str, ...]:
        return tuple(self.run.output.split())

    @cached_property
    def verdict(self) -> Verdict:
        if self.run.flooded:
            return Verdict.FLOODED
        if self.run.status is None:
            return Verdict.OVER_MEMORY if self.run.over_memory else Verdict.TIMED_OUT
        if self.run.status:
            return Verdict.CRASHED
        return Verdict.RIGHT if self.printed == self.given.expected else Verdict.WRONG

    @property
    def answered(self) -> bool:
        return self.verdict in (Verdict.RIGHT, Verdict.WRONG)

    @property
    def is_slow(self) -> bool:
        """Whether it timed out, and that need not be an endless loop: the input is large, or more time was enough."""
        if self.given_longer and self.given_longer.verdict is not Verdict.TIMED_OUT:
            return self.given_longer.verdict is Verdict.RIGHT
        return self.verdict is Verdict.TIMED_OUT and (self.given.size > SMALL or self.given.source is LARGEST)

    @property
    def culprit(self) -> int:
        """Which of the case's puzzles is the first without its right answer."""
        pairs = enumerate(self.given.expected)
        return next((index for index, token in pairs if self.printed[index : index + 1] != (token,)), 0)

    @property
    def errors(self) -> list[int]:
        """By how much each wrong answer is too high. Empty unless there is one number for each answer."""
        expected = self.given.expected
        if len(self.printed) != len(expected) or not all(re.fullmatch("-?[0-9]{1,30}", each) for each in self.printed):
            return []
        return [error for got, right in zip(self.printed, expected, strict=True) if (error := int(got) - int(right))]

    @cached_property
    def symptom(self) -> object:
        """Equal for runs that fail the same way. Crashes must end with the same status and name the same exceptions."""
        if self.verdict is Verdict.CRASHED:
            return self.run.status, frozenset(re.findall(r"\b\w{1,60}(?:Error|Exception)\b", self.run.errors))
        return self.verdict, self.is_slow


class Trials:
    """Runs a program, never twice on one input, and keeps what it did as evidence."""

    def __init__(self, program: Program, job: Job) -> None:
        self.program, self.job = program, job
        self._by_text: dict[str, Trial] = {}
        self._large = self._side_time_outs = 0
        self._slowest_small = 0.0

    @property
    def seen(self) -> list[Trial]:
        return list(self._by_text.values())

    def run(self, given: JudgeInput) -> Trial:
        """With the full time limit."""
        return self._keep(Trial(given, self.program, run_program(self.program, given.text, self.job)))

    def given_longer(self, timed_out: Trial) -> Trial:
        """The time-out with a second run, if the limit was so tight that a few times as much is bearable."""
        longer = replace(self.program, time_limit=min(5 * self.program.time_limit, Program.time_limit))
        if longer.time_limit < 2 * self.program.time_limit:
            return timed_out
        again = Trial(timed_out.given, longer, run_program(longer, timed_out.given.text, self.job))
        return replace(timed_out, given_longer=again)

    def probe(self, given: JudgeInput, like: Trial | None = None) -> Trial | None:
        """A run on the side, with a few times the time of small runs, or of `like`. None after many time-outs."""
        if known := self._by_text.get(given.text):
            return known
        if self._side_time_outs >= _MOST_SIDE_TIME_OUTS:
            return None
        usual = max(self._slowest_small, like.run.seconds if like and like.verdict is not Verdict.TIMED_OUT else 0)
        program = replace(self.program, time_limit=min(self.program.time_limit, _SHORTEST_LIMIT + 4 * usual))
        trial = Trial(given, program, run_program(program, given.text, self.job), sought=like is not None)
        self._side_time_outs += trial.verdict is Verdict.TIMED_OUT
        return self._keep(trial)

    def _keep(self, trial: Trial) -> Trial:
        if trial.verdict is not Verdict.TIMED_OUT and trial.given.size <= SMALL and trial.given.source is not LARGEST:
            self._slowest_small = max(self._slowest_small, trial.run.seconds)
        is_large = len(trial.given.text) + len(trial.run.output) > _LARGE_TEXT
        if len(self._by_text) < _MOST_KEPT and not (is_large and self._large >= _MOST_KEPT_LARGE):
            self._by_text[trial.given.text] = trial
            self._large += is_large
        return trial
