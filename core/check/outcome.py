"""What a check has found, so far or in the end."""

from collections.abc import Sequence
from dataclasses import dataclass

from lootpath.core.check.checker import Group, Mistake
from lootpath.core.check.clues import Clue
from lootpath.core.check.growth import Growth
from lootpath.core.check.running.endings import harmless
from lootpath.core.check.running.languages import Allowance
from lootpath.core.check.trial import Trial, Verdict


@dataclass(frozen=True)
class Tally:
    group: Group
    passed: int = 0
    failed: int = 0
    skipped: int = 0
    """Not run, after a time-out."""

    @property
    def cases(self) -> int:
        return self.passed + self.failed + self.skipped


@dataclass(frozen=True)
class Failure:
    trial: Trial
    causes: tuple[Mistake, ...] = ()
    clues: Sequence[Clue] = ()
    notes: Sequence[str] = ()
    reasons: Sequence[str] = ()
    """Why the answer is what it is."""
    is_smallest: bool = False
    """Whether shrinking ran to its end."""
    fingerprint: frozenset[str] = frozenset()

    @property
    def cause(self) -> str:
        return " ".join(mistake.describe() for mistake in self.causes)

    def to_dict(self) -> dict[str, object]:
        trial = self.trial
        return {
            "verdict": trial.verdict.value,
            "input": trial.given.text,
            "expected": "\n".join(trial.given.expected),
            "got": harmless(trial.run.output).strip(),
            "errors": harmless(trial.run.errors),
            "cause": self.cause or None,
            "cause_codes": [mistake.name for mistake in self.causes],
            "clues": [{"text": clue.text, "input": clue.given.text} for clue in self.clues],
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class Outcome:
    language: str
    allowance: Allowance
    tallies: Sequence[Tally] = ()
    slowest: float = 0.0
    peak_megabytes: float = 0.0
    was_stopped: bool = False
    """Whether a case timed out, so that `slowest` is only a lower bound."""
    only_slow: bool = False
    """Whether it was too slow, for the time limit or for the judge, and never failed in another way."""
    first_failed: int = 0
    """The number of the first case that failed, from 1."""
    failures: Sequence[Failure] = ()
    other_causes: Sequence[Mistake] = ()
    """The mistakes that were named, and that no failure shows."""
    growth: Sequence[Growth] = ()

    @property
    def verdict(self) -> Verdict:
        return self.failures[0].trial.verdict if self.failures else Verdict.RIGHT

    @property
    def cases(self) -> int:
        return sum(tally.cases for tally in self.tallies)

    @property
    def passed(self) -> int:
        return sum(tally.passed for tally in self.tallies)

    @property
    def causes(self) -> list[Mistake]:
        return list(dict.fromkeys([*(cause for each in self.failures for cause in each.causes), *self.other_causes]))

    @property
    def over_time(self) -> bool:
        return self.slowest > self.allowance.seconds

    @property
    def over_memory(self) -> bool:
        return self.peak_megabytes > self.allowance.megabytes

    def to_dict(self) -> dict[str, object]:
        """What `check --json` prints."""
        return {
            "verdict": self.verdict.value,
            "cases": self.cases,
            "passed": self.passed,
            "slowest_seconds": round(self.slowest, 3),
            "peak_memory_mb": round(self.peak_megabytes, 1),
            "language": self.language,
            "allowed_seconds": self.allowance.seconds,
            "allowed_memory_mb": self.allowance.megabytes,
            "groups": [
                {"name": each.group.name, "cases": each.cases, "passed": each.passed, "not_run": each.skipped}
                for each in self.tallies
            ],
            "failures": [failure.to_dict() for failure in self.failures],
            "other_causes": [mistake.describe() for mistake in self.other_causes],
            "growth": [{"text": each.sentence(), "timings": each.timings} for each in self.growth],
        }
