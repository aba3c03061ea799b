"""How a slow program's time grows, measured on ever larger inputs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import JudgeInput
from lootpath.core.check.checker import Checker, Scale
from lootpath.core.check.running.process import run_program
from lootpath.core.check.trial import Trial, Trials, Verdict

_ENOUGH_SECONDS = 0.6
"""No larger input is tried after a run that took this much longer than starting up."""
_LIMIT_SECONDS = 8
_NOISE_SECONDS = 0.03
_FLAT = 0.3


@dataclass(frozen=True)
class Growth:
    scale: Scale
    timings: Sequence[tuple[int, float]]
    """Amounts, with the seconds that each took."""
    start_up: float
    was_stopped: bool = False
    """Whether the last run was stopped, and so would have taken longer."""

    @property
    def exponent(self) -> float:
        """The slope on logarithmic axes over the last three runs that stand out from the noise, or the last two."""
        points = [(amount, max(seconds - self.start_up, _NOISE_SECONDS / 3)) for amount, seconds in self.timings]
        if points[-1][1] < _NOISE_SECONDS:
            return 0
        first = points[-3] if len(points) > 2 and points[-3][1] >= _NOISE_SECONDS else points[-2]
        return math.log(points[-1][1] / first[1]) / math.log(points[-1][0] / first[0])

    def sentence(self) -> str:
        timings = [tr("{seconds:.2f} s at {amount:,}", seconds=time, amount=at) for at, time in self.timings[-3:]]
        if self.was_stopped:
            timings[-1] = tr("over {timing}", timing=timings[-1])
        told = {"what": self.scale.what(), "timings": ", ".join(timings)}
        if self.was_stopped and self.exponent < 3.5:
            return tr("Its time grows with {what} until it is stopped: {timings}.", **told)
        if self.exponent < _FLAT:
            return tr("Its time hardly grows with {what}: {timings}.", **told)
        rates = (
            (0.7, tr("Its time grows more slowly than {what}: {timings}.", **told)),
            (1.3, tr("Its time grows in step with {what}: {timings}.", **told)),
            (1.7, tr("Its time grows faster than {what}: {timings}.", **told)),
            (2.5, tr("Its time grows with the square of {what}: {timings}.", **told)),
            (3.5, tr("Its time grows with the cube of {what}: {timings}.", **told)),
            (math.inf, tr("Its time grows faster than the cube of {what}: {timings}.", **told)),
        )
        text = next(text for below, text in rates if self.exponent < below)
        return f"{text} {self.scale.advice()}".strip() if self.exponent >= rates[0][0] else text


def measure_growth(checker: Checker, trials: Trials) -> Iterator[Growth]:
    """Along each scale on which two inputs could be timed. These runs are not held to the check's time limit."""
    program, job = replace(trials.program, time_limit=_LIMIT_SECONDS), trials.job
    start_up = min((trial.run.seconds for trial in trials.seen if trial.answered), default=0)
    quick = checker.scales[0].amounts[0]
    for scale in checker.scales:
        timings, stopped = [], False
        job.begin(tr("Timing the program on ever larger inputs"), len(scale.amounts))
        for done, amount in enumerate(scale.amounts):
            job.report(done)
            given = JudgeInput.of(scale.make(amount, quick))
            trial = Trial(given, program, run_program(program, given.text, job))
            if not trial.answered and not (stopped := trial.verdict is Verdict.TIMED_OUT):
                break
            timings.append((amount, round(trial.run.seconds, 3)))
            if scale is checker.scales[0] and trial.run.seconds < _LIMIT_SECONDS / 3:
                quick = amount
            # Two inputs of nearly one size are too short a lever, so a third is tried if it can be afforded.
            has_enough = done >= 2 or (done == 1 and trial.run.seconds > _LIMIT_SECONDS / 3)
            if stopped or (
                scale is checker.scales[0] and trial.run.seconds > start_up + _ENOUGH_SECONDS and has_enough
            ):
                break
        if len(timings) > 1:
            yield Growth(scale, timings, start_up, stopped)
