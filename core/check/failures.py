"""From the failing runs to the different failures, each with a small input, its cause and its clues.

A named mistake gets an input on which it alone acts. The failures that no known mistake explains are told apart by
traits: once a failure is shrunk, the traits that are left are those it needs, and a run that fails without them is
another failure. It is shrunk in turn, and kept from slipping into one that was found before. If the same
mirroring, renaming or reordering then cures both, it is taken for the same bug after all, and is not shown.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import JudgeInput
from lootpath.core.check.checker import Case, Checker, Mistake
from lootpath.core.check.clues import pattern, with_clues
from lootpath.core.check.diagnosis import EXTRA_OUTPUT, Diagnosis, cause_of_stop, suspects
from lootpath.core.check.outcome import Failure
from lootpath.core.check.shrinking import shrink
from lootpath.core.check.trial import SMALL, Trial, Trials, Verdict
from lootpath.core.explain import Explainer
from lootpath.core.puzzles.solving import solve

MOST_UNNAMED = 5
_MOST_STUDIED = 8
WORTHWHILE = 0.95
"""Shrinking gains when the input gets shorter than this share of its length at the last gain."""
PATIENCE_RUNS = 150
PATIENCE_SECONDS = 6
SHRINK_SECONDS = 60
_MOST_REASONS = 6
_FURTHER_DRAWS = 400
_FURTHER_RUNS = 30

Suits = Callable[[JudgeInput], bool]


class _GainsLittle(Exception):
    pass


def reasons(trial: Trial, trials: Trials) -> list[str]:
    """Why the answer is what it is, for the puzzle at fault."""
    result = solve(trial.given.case[trial.culprit], trials.job)
    return [explanation.sentence for explanation in Explainer(result).overview(trials.job)][:_MOST_REASONS]


def smallest(first: Trial, suits: Suits, is_same: Callable[[Trial], bool], trials: Trials) -> tuple[Trial, bool]:
    """The smallest failure like the first, and whether the search ran to its end. Only what `suits` is run."""
    best, started = first, time.monotonic()
    gained_at, length, idle_runs = started, len(first.given.text), 0

    def still_fails(case: Case) -> bool:
        nonlocal best, gained_at, length, idle_runs
        now, patience = time.monotonic(), max(PATIENCE_SECONDS, 5 * best.run.seconds)
        if idle_runs >= PATIENCE_RUNS or now > gained_at + patience or now > started + SHRINK_SECONDS:
            raise _GainsLittle
        if not suits(given := JudgeInput.of(case)):
            return False
        trials.job.begin(tr("Shrinking the input: {size:,} characters left", size=len(best.given.text)))
        if (trial := trials.probe(given, best)) is None:
            raise _GainsLittle
        idle_runs += 1
        if not is_same(trial):
            return False
        best = trial
        if len(given.text) < WORTHWHILE * length:
            gained_at, length, idle_runs = time.monotonic(), len(given.text), 0
        return True

    with suppress(_GainsLittle):
        shrink(first.given.case, still_fails, trials.job)
        return best, True
    return best, False


class FailureFinder:
    def __init__(self, checker: Checker, trials: Trials, diagnosis: Diagnosis) -> None:
        self._checker, self._trials, self._diagnosis = checker, trials, diagnosis
        self._unnamed: list[Trial] = []
        self._shown: list[Failure] = []
        """Of the unnamed ones."""

    def first(self, trial: Trial) -> Failure:
        causes = self._diagnosis.causes_of(trial)
        return self._named(trial, causes[0]) if causes else self._other(trial)

    def every(self, failed: Sequence[Trial]) -> Iterator[Failure]:
        """In the order in which the cases met them."""
        diagnosis, shown = self._diagnosis, set[Mistake]()
        for trial in failed:
            self._trials.job.check()
            for cause in diagnosis.causes_of(trial):
                if cause not in shown:
                    alone = (each for each in self._trials.seen if diagnosis.causes_of(each) == (cause,))
                    shown.add(cause)
                    failure = self._named(min(alone, key=lambda each: each.given.size, default=trial), cause)
                    shown.update(failure.causes)
                    yield failure
            if not diagnosis.acting_on(trial.given) or not trial.answered:
                yield from self._if_new(trial)
        # An unknown bug is best seen where no known one acts, so these come last.
        for trial in failed:
            yield from self._if_new(trial)
        if any(trial.answered for trial in self._unnamed):
            for trial in self._further():
                yield from self._if_new(trial)
            yield from self._suspected()

    def _suspected(self) -> Iterator[Failure]:
        """A bug that needs no trait looks like every other, and would hide them. Shrinking would slip into it."""
        for runs in suspects(self._checker, self._trials.seen, self._diagnosis):
            if runs and not any(shown.trial in runs for shown in self._shown):
                trial = min(runs, key=lambda each: len(each.given.text))
                yield from self._unless_shown(self._clued(trial, lambda _: False, is_smallest=False))

    def _named(self, start: Trial, cause: Mistake) -> Failure:
        diagnosis = self._diagnosis
        allowed = set(diagnosis.acting_on(start.given))

        def suits(given: JudgeInput) -> bool:
            acting = set(diagnosis.acting_on(given))
            return acting <= allowed and (cause in acting or cause is EXTRA_OUTPUT)

        return self._studied(start, suits, lambda trial: cause in diagnosis.causes_of(trial))

    def _is_new(self, trial: Trial) -> bool:
        if trial.verdict is Verdict.RIGHT or self._diagnosis.causes_of(trial):
            return False
        if not trial.given.can_be_studied:
            # Nothing can be said of it, except that it fails in a way that nothing smaller did.
            smaller = (each for each in self._trials.seen if each.given.can_be_studied)
            return all(each.symptom != trial.symptom for each in (*smaller, *self._unnamed))
        return not any(_looks_like(trial, known) for known in self._unnamed)

    def _if_new(self, trial: Trial) -> Iterator[Failure]:
        if len(self._shown) < MOST_UNNAMED and len(self._unnamed) < _MOST_STUDIED and self._is_new(trial):
            yield from self._unless_shown(self._other(trial))

    def _unless_shown(self, failure: Failure) -> Iterator[Failure]:
        if not any(_has_same_cure(failure, shown) for shown in self._shown):
            self._shown.append(failure)
            yield failure

    def _other(self, start: Trial) -> Failure:
        diagnosis = self._diagnosis
        allowed = set(diagnosis.acting_on(start.given))

        def suits(given: JudgeInput) -> bool:
            strays = given.group.note() and given.group is not start.given.group
            return not strays and (not start.answered or set(diagnosis.acting_on(given)) <= allowed)

        def is_same(trial: Trial) -> bool:
            is_known = diagnosis.causes_of(trial) or any(_looks_like(trial, known) for known in self._unnamed)
            return trial.symptom == start.symptom and not is_known

        failure = self._studied(start, suits, is_same)
        self._unnamed.append(failure.trial)
        return failure

    def _further(self) -> Iterator[Trial]:
        """Runs on new inputs that have the makings of no failure so far, since few of the cases may be such."""
        random = Random(0)
        drawn = (JudgeInput.of(self._checker.small(random)) for _ in range(_FURTHER_DRAWS))
        fresh = (
            given
            for given in drawn
            if not any(known.given.traits <= given.traits for known in self._unnamed)
            and not self._diagnosis.acting_on(given)
        )
        self._trials.job.begin(tr("Looking for other failures"))
        for given in islice(fresh, _FURTHER_RUNS if all(known.given.traits for known in self._unnamed) else 0):
            if (trial := self._trials.probe(given)) and trial.verdict is not Verdict.TIMED_OUT:
                yield trial

    def _studied(self, start: Trial, suits: Suits, is_same: Callable[[Trial], bool]) -> Failure:
        if start.is_slow or (start.verdict is Verdict.OVER_MEMORY and start.given.size > SMALL):
            return Failure(start)
        # Each run that still timed out would take the whole limit.
        if start.verdict is Verdict.TIMED_OUT:
            return self._clued(start, lambda _: False, is_smallest=False)
        trial, is_smallest = smallest(start, suits, is_same, self._trials)
        return self._clued(trial, lambda each: suits(each.given) and is_same(each), is_smallest)

    def _clued(self, start: Trial, is_same: Callable[[Trial], bool], is_smallest: bool) -> Failure:
        trials = self._trials
        trials.job.begin(tr("Looking for clues"))
        trial = (clued := with_clues(start, is_same, trials)).trial
        causes = self._diagnosis.causes_of(trial) or cause_of_stop(self._checker, trial, trials.seen)
        failure = Failure(trial, causes, clued.clues, (), reasons(trial, trials), is_smallest, clued.fingerprint)
        return replace(failure, notes=[note for note in self._notes(failure) if note])

    def _notes(self, failure: Failure) -> Iterator[str]:
        trial, group = failure.trial, failure.trial.given.group
        if failure.causes:
            yield group.note() if any(cause.name == group.name for cause in failure.causes) else ""
            return
        alike = [
            each for each in self._trials.seen if each.symptom == trial.symptom and not self._diagnosis.explains(each)
        ]
        yield group.note() if all(each.given.group is group for each in alike if not each.given.source) else ""
        yield "" if failure.clues else tr("It was right on no input that was tried.")
        yield pattern(self._trials.seen) if trial.verdict is Verdict.WRONG else ""


def _looks_like(trial: Trial, known: Trial) -> bool:
    """Whether a failing run may be the known failure over again. Of several time-outs, only one is shown."""
    if trial.symptom != known.symptom:
        return False
    if trial.verdict is not Verdict.WRONG:
        return trial.verdict is not Verdict.CRASHED or known.given.traits <= trial.given.traits
    signs = [{error > 0 for error in each.errors} for each in (known, trial)]
    return known.given.traits <= trial.given.traits and signs[0] <= signs[1]


def _has_same_cure(failure: Failure, known: Failure) -> bool:
    is_alike = failure.trial.symptom == known.trial.symptom and failure.fingerprint == known.fingerprint
    return is_alike and bool(known.fingerprint)
