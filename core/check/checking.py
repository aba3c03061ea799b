"""The whole check: the cases, then each failure's small input, cause and clues, and a slow program's growth."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.cases import LARGEST, JudgeInput, Suite
from lootpath.core.check.checker import Group, Mistake
from lootpath.core.check.diagnosis import Diagnosis, cause_of_stop, diagnose
from lootpath.core.check.failures import FailureFinder, reasons
from lootpath.core.check.growth import measure_growth
from lootpath.core.check.outcome import Failure, Outcome, Tally
from lootpath.core.check.running.languages import Allowance, Language
from lootpath.core.check.running.process import Program
from lootpath.core.check.trial import Trial, Trials, Verdict
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import find_problems

MOST_TIME_OUTS = 3
"""A time-out ends its group, since each takes the whole limit. So many end the cases."""
_MOST_FAILED = 400
_MOST_FAILED_LARGE = 4
_RANDOM_PROBES = 30
_MOST_DIAGNOSES = 3
_NEWS_SECONDS = 0.3


def allowance_for(suite: Suite, language: Language) -> Allowance:
    return language.extra(suite.checker.allowance.seconds, suite.checker.allowance.megabytes)


@dataclass(frozen=True)
class Limits:
    """What the user asked for. A limit that is given holds even with `as_the_judge`."""

    seconds: float | None = None
    megabytes: float | None = None
    as_the_judge: bool = False

    def applied_to(self, program: Program, allowance: Allowance) -> Program:
        if self.as_the_judge:
            program = replace(program, time_limit=allowance.seconds, memory_limit=allowance.megabytes)
        return replace(
            program, time_limit=self.seconds or program.time_limit, memory_limit=self.megabytes or program.memory_limit
        )


class Check:
    """One check of one program. Its methods raise `LootpathError` if the program cannot start."""

    def __init__(self, program: Program, language: Language, suite: Suite, limits: Limits, job: Job) -> None:
        self._suite, self._job = suite, job
        self.outcome = Outcome(language.name, allowance_for(suite, language))
        self._trials = Trials(limits.applied_to(program, self.outcome.allowance), job)
        self._failed: list[Trial] = []

    def steps(self, go_on: bool) -> Iterator[Outcome]:
        """The outcome each time that more is known: the first failure at once, and last the whole."""
        yield from self._run_cases(go_on)
        if any(not trial.is_slow for trial in self._failed):
            yield from self._study_failures(go_on)
        if self.outcome.only_slow or any(trial.is_slow for trial in self._failed):
            for growth in measure_growth(self._suite.checker, self._trials):
                yield self._update(growth=[*self.outcome.growth, growth])

    def whole(self, go_on: bool) -> Outcome:
        deque(self.steps(go_on), 0)
        return self.outcome

    def brief(self) -> Outcome:
        """Every case and the causes, with no shrinking and no clues."""
        deque(self._run_cases(go_on=True), 0)
        if any(not trial.is_slow for trial in self._failed):
            causes: list[Mistake] = [*self._diagnose().named]
            for trial in {trial.symptom: trial for trial in self._failed}.values():
                causes += cause_of_stop(self._suite.checker, trial, self._trials.seen)
            self._update(other_causes=causes)
        return self.outcome

    def once(self, puzzle: Puzzle) -> Failure:
        """One run on any puzzle, which may well be right."""
        self._job.begin(tr("Running the program"))
        trial = self._trials.run(JudgeInput.of((puzzle,), job=self._job))
        problems = [] if trial.verdict is Verdict.RIGHT else find_problems([puzzle], job=self._job)
        warning = tr("This puzzle is outside the judge's limits, so a program may fail on it and still be accepted.")
        notes = [f"{warning} {problem.message}" for problem in problems if problem.kind == "judge"]
        return Failure(trial, notes=notes[:1], reasons=reasons(trial, self._trials))

    def _update(self, **changes: object) -> Outcome:
        self.outcome = replace(self.outcome, **changes)  # type: ignore[arg-type]
        return self.outcome

    def _run_cases(self, go_on: bool) -> Iterator[Outcome]:
        suite, told_at = self._suite, time.monotonic()
        tallies = {group: Tally(group) for group in suite.groups}
        timed_out: set[Group] = set()
        for done, given in enumerate(suite):
            self._job.begin(tr("Case {number:,} of {count:,}", number=done + 1, count=len(suite)), len(suite))
            self._job.report(done)
            tally = tallies[given.group]
            if given.group in timed_out or len(timed_out) >= MOST_TIME_OUTS:
                tallies[given.group] = replace(tally, skipped=tally.skipped + 1)
                continue
            trial = self._trials.run(given)
            is_right = trial.verdict is Verdict.RIGHT
            tallies[given.group] = replace(tally, passed=tally.passed + is_right, failed=tally.failed + (not is_right))
            if trial.verdict is Verdict.TIMED_OUT:
                timed_out.add(given.group)
            is_first_failure = not is_right and not self._failed
            self._record(trial, done + 1)
            if is_first_failure or time.monotonic() > told_at + _NEWS_SECONDS:
                yield self._update(tallies=[each for each in tallies.values() if each.cases])
                told_at = time.monotonic()
            if trial.verdict is Verdict.TIMED_OUT:
                self._failed[-1] = self._trials.given_longer(trial)
                self._update(failures=[Failure(self._failed[0])])
            if is_first_failure and not go_on:
                break
        only_slow = bool(self.outcome.over_time or self._failed) and all(trial.is_slow for trial in self._failed)
        yield self._update(tallies=[each for each in tallies.values() if each.cases], only_slow=only_slow)

    def _record(self, trial: Trial, number: int) -> None:
        outcome = self.outcome
        self._update(
            slowest=max(outcome.slowest, trial.run.seconds),
            peak_megabytes=max(outcome.peak_megabytes, trial.run.megabytes),
            was_stopped=outcome.was_stopped or trial.verdict is Verdict.TIMED_OUT,
        )
        if trial.verdict is Verdict.RIGHT:
            return
        if not self._failed:
            self._update(first_failed=number, failures=[Failure(trial)])
        is_large = trial.given.source is LARGEST
        alike = sum((each.given.source is LARGEST) == is_large for each in self._failed)
        is_new = trial.verdict is Verdict.TIMED_OUT or all(each.symptom != trial.symptom for each in self._failed)
        if is_new or alike < (_MOST_FAILED_LARGE if is_large else _MOST_FAILED):
            self._failed.append(trial)

    def _diagnose(self) -> Diagnosis:
        """It makes sure of enough evidence first, however few the cases were."""
        checker, random = self._suite.checker, Random(self._suite.seed)
        probes = [*checker.edges(), *(checker.small(random) for _ in range(_RANDOM_PROBES))]
        self._job.begin(tr("Looking for the cause"), len(probes))
        # A hang keeps the few time-outs that can be afforded for its clues.
        if any(trial.verdict is not Verdict.TIMED_OUT for trial in self._failed) or self.outcome.passed:
            for done, case in enumerate(probes):
                self._job.report(done)
                trial = self._trials.probe(JudgeInput.of(case))
                if trial is None or sum(each.verdict is Verdict.TIMED_OUT for each in self._trials.seen) > 3:
                    break
        return diagnose(checker, self._trials.seen, self._job)

    def _study_failures(self, go_on: bool) -> Iterator[Outcome]:
        """Shrinking and clues add evidence. If that changes the diagnosis, the failures are gone through again."""
        diagnosis = self._diagnose()
        for attempt in range(1, _MOST_DIAGNOSES + 1):
            finder = FailureFinder(self._suite.checker, self._trials, diagnosis)
            failures: Sequence[Failure] = ()
            for failure in finder.every(self._failed) if go_on else map(finder.first, self._failed):
                failures = [*failures, failure]
                yield self._update(failures=failures)
            if attempt == _MOST_DIAGNOSES or all(map(diagnosis.explains, self._answered())):
                break
            before, diagnosis = diagnosis, diagnose(self._suite.checker, self._trials.seen, self._job)
            if (before.named, before.ways) == (diagnosis.named, diagnosis.ways):
                break
            diagnosis = diagnosis if attempt + 1 < _MOST_DIAGNOSES else Diagnosis()
        shown = {cause for failure in self.outcome.failures for cause in failure.causes}
        yield self._update(other_causes=[cause for cause in diagnosis.named if cause not in shown])

    def _answered(self) -> Iterator[Trial]:
        return (trial for trial in self._trials.seen if trial.answered and trial.given.can_be_studied)
