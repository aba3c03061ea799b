"""Naming a program's mistakes: by acting the known ones out, alone and together, and comparing the answers.

A wrong cause is worse than none. So mistakes are named if together they give every answer that the program gave.
Beside an unknown mistake only a telltale one is named, and only if it gives nearly all the answers that it acts on.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.cases import JudgeInput
from lootpath.core.check.checker import Checker, Mistake
from lootpath.core.check.trial import Trial, Verdict

MOST_AT_ONCE = 4
_BEAM = 4
_SCORED = 120
"""Partial explanations are compared on so many of the first runs."""
_FEW_WAYS = 14
"""A mistake with more ways than this is tried only as the last of a combination."""
_FEWEST_WITNESSES = 5
_NEARLY_ALL = 0.8
_MORE_THAN_CHANCE = 0.25

Tokens = tuple[str, ...]
Way = tuple[Mistake, int]
Ways = frozenset[Way]
Reader = Callable[[Trial], Tokens]

EXTRA_OUTPUT = Mistake(
    "extra-output",
    lambda: tr(
        "The program prints more than the answers, such as leftover debug output. "
        "Print only the answers, and send anything else to the error output."
    ),
)


def _as_printed(trial: Trial) -> Tokens:
    return trial.printed


def _lone_numbers(trial: Trial) -> Tokens:
    return tuple(line for line in map(str.strip, trial.run.output.splitlines()) if line.isdecimal())


def _blocks(trial: Trial) -> list[Tokens]:
    """The output in equal parts, one for each answer."""
    size = max(1, len(trial.printed) // len(trial.given.expected))
    return [trial.printed[start : start + size] for start in range(0, len(trial.printed), size)]


def _anywhere(trial: Trial) -> Tokens:
    rest = iter(trial.printed)
    return trial.given.expected if all(token in rest for token in trial.given.expected) else trial.printed


_AMONG_EXTRA_OUTPUT: tuple[Reader, ...] = (
    lambda trial: trial.printed[-len(trial.given.expected) :],
    lambda trial: trial.printed[: len(trial.given.expected)],
    _lone_numbers,
    lambda trial: tuple(block[-1] for block in _blocks(trial)),
    lambda trial: tuple(block[0] for block in _blocks(trial)),
    lambda trial: tuple(words[-1] for line in trial.run.output.splitlines() if (words := line.split())),
)
"""The places where a program's answers may stand."""


def acted_out(ways: Iterable[Way], given: JudgeInput) -> Tokens:
    """What a program with these mistakes prints."""
    fields = {name: value for mistake, index in ways for name, value in mistake.ways[index].items()}
    return tuple(map(str, replace(given.checker.student, **fields)(given.facts)))


@dataclass(frozen=True)
class Diagnosis:
    ways: Ways = frozenset()
    named: tuple[Mistake, ...] = ()
    """The mistakes that every equally good explanation has."""
    read: Reader = _as_printed
    """Finds the answers in the program's output."""

    def explains(self, trial: Trial) -> bool:
        if not trial.answered:
            return False
        acts = self.ways and trial.given.can_be_studied
        return self.read(trial) == (acted_out(self.ways, trial.given) if acts else trial.given.expected)

    def acting_on(self, given: JudgeInput) -> list[Mistake]:
        """The mistakes that spoil the answer to an input: each alone, or else only together."""
        if not self.ways or not given.can_be_studied:
            return []
        acting = {way[0] for way in self.ways if acted_out([way], given) != given.expected}
        if not acting and (together := acted_out(self.ways, given)) != given.expected:
            acting = {way[0] for way in self.ways if acted_out(self.ways - {way}, given) != together}
        return [mistake for mistake in given.checker.mistakes if mistake in acting]

    def causes_of(self, trial: Trial) -> tuple[Mistake, ...]:
        if trial.verdict is not Verdict.WRONG or not self.explains(trial):
            return ()
        acting = self.acting_on(trial.given) or [EXTRA_OUTPUT]
        return tuple(mistake for mistake in acting if mistake in self.named)


def diagnose(checker: Checker, trials: Sequence[Trial], job: Job) -> Diagnosis:
    answered = [trial for trial in trials if trial.answered]
    noisy = [trial for trial in answered if len(trial.printed) > len(trial.given.expected)]
    if not noisy:
        return _Search(checker, answered, _as_printed, job).diagnosis()

    def share_right(read: Reader) -> float:
        return sum(read(trial) == trial.given.expected for trial in noisy) / len(noisy)

    likeliest = max(_AMONG_EXTRA_OUTPUT, key=share_right)
    found, share = _Search(checker, answered, likeliest, job).diagnosis(), share_right(likeliest)
    if share < _NEARLY_ALL and not all(map(found.explains, noisy)):
        # Among many numbers an answer is found by chance, so `_anywhere` comes after whatever a place explains.
        if share_right(_anywhere) == 1:
            found = Diagnosis(read=_anywhere)
        elif share < max(_MORE_THAN_CHANCE, _FEWEST_WITNESSES / len(noisy)):
            return Diagnosis()
    return replace(found, named=(EXTRA_OUTPUT, *found.named))


def suspects(checker: Checker, trials: Sequence[Trial], diagnosis: Diagnosis) -> Iterator[list[Trial]]:
    """For each telltale mistake that is likely but not sure enough to be named, the runs that it would explain."""
    studied = [trial for trial in trials if trial.answered and trial.given.can_be_studied and not trial.sought]
    for mistake in checker.mistakes:
        for way in range(len(mistake.ways) if mistake.telltale and mistake not in diagnosis.named else 0):
            acted = ((trial, acted_out([(mistake, way)], trial.given)) for trial in studied)
            spoilt = [(trial, tokens) for trial, tokens in acted if tokens != trial.given.expected]
            hits = [trial for trial, tokens in spoilt if diagnosis.read(trial) == tokens]
            if len(hits) >= max(_FEWEST_WITNESSES, len(spoilt) / 2):
                yield [trial for trial in hits if not diagnosis.explains(trial)]
                break


def cause_of_stop(checker: Checker, stop: Trial, trials: Sequence[Trial]) -> tuple[Mistake, ...]:
    """The cause of a crash or a hang: a trait that all runs like it have, and with which most runs end so."""
    alike = [trial for trial in trials if trial.symptom == stop.symptom]

    def fits(trait: str) -> bool:
        with_trait = sum(trait in trial.given.traits for trial in trials)
        return all(trait in trial.given.traits for trial in alike) and len(alike) >= max(3, with_trait / 2)

    is_stop = stop.verdict in (Verdict.CRASHED, Verdict.TIMED_OUT)
    return tuple(mistake for mistake in checker.mistakes if is_stop and mistake.stops_on and fits(mistake.stops_on))


class _Search:
    """A beam search for the fewest mistakes that give all the program's answers."""

    def __init__(self, checker: Checker, trials: Sequence[Trial], read: Reader, job: Job) -> None:
        self._mistakes, self._read, self._job = checker.mistakes, read, job
        self._evidence = [(trial.given, read(trial)) for trial in trials if trial.given.can_be_studied]
        wrong = [(given, tokens) for given, tokens in self._evidence[_SCORED:] if tokens != given.expected]
        self._scored = self._evidence[:_SCORED] + wrong[:_FEWEST_WITNESSES]
        self._fair = [(trial.given, read(trial)) for trial in trials if trial.given.can_be_studied and not trial.sought]
        self._sternest_first = sorted(self._evidence, key=lambda each: (each[1] == each[0].expected, each[0].size))

    def diagnosis(self) -> Diagnosis:
        if all(tokens == given.expected for given, tokens in self._evidence):
            return Diagnosis(read=self._read)
        beam: list[Ways] = [frozenset()]
        misses = {beam[0]: self._misses(beam[0])}
        for _ in range(MOST_AT_ONCE):
            whole = [grown for ways in beam for grown in self._grown(ways, True) if self._explains_all(grown)]
            if whole:
                return self._named(whole)
            better = []
            for ways in beam:
                for grown in self._grown(ways, False):
                    if grown not in misses and any(self._acted(grown, given) == got for given, got in misses[ways]):
                        misses[grown] = self._misses(grown)
                        better += [grown] if len(misses[grown]) < len(misses[ways]) else []
            beam = sorted(better, key=lambda ways: len(misses[ways]))[:_BEAM]
        by_merit = sorted(misses, key=lambda ways: (len(misses[ways]), len(ways)))
        return self._named([next(ways for ways in by_merit if self._is_telltale(ways))])

    def _named(self, explanations: Sequence[Ways]) -> Diagnosis:
        sets = [{mistake for mistake, _ in ways} for ways in explanations]
        named = tuple(mistake for mistake in self._mistakes if all(mistake in each for each in sets))
        return Diagnosis(explanations[0], named, self._read)

    def _grown(self, ways: Ways, as_last: bool) -> Iterator[Ways]:
        taken = {name for mistake, index in ways for name in mistake.ways[index]}
        for mistake in self._mistakes:
            if (as_last or len(mistake.ways) <= _FEW_WAYS) and all(mistake is not other for other, _ in ways):
                yield from (ways | {(mistake, at)} for at, way in enumerate(mistake.ways) if taken.isdisjoint(way))

    def _acted(self, ways: Ways, given: JudgeInput) -> Tokens:
        self._job.check()
        return acted_out(ways, given) if ways else given.expected

    def _misses(self, ways: Ways) -> list[tuple[JudgeInput, Tokens]]:
        return [(given, tokens) for given, tokens in self._scored if self._acted(ways, given) != tokens]

    def _explains_all(self, ways: Ways) -> bool:
        for place, (given, tokens) in enumerate(self._sternest_first):
            if self._acted(ways, given) != tokens:
                # What rules out one combination mostly rules out the next.
                self._sternest_first.insert(0, self._sternest_first.pop(place))
                return False
        return True

    def _is_telltale(self, ways: Ways) -> bool:
        if not all(mistake.telltale for mistake, _ in ways):
            return False
        acted = [(given, tokens, self._acted(ways, given)) for given, tokens in self._fair]
        for way in ways:
            hits = [tokens == full for given, tokens, full in acted if self._acted(ways - {way}, given) != full]
            # Two mistakes can together mimic a third, so each must also be seen at work alone.
            alone = sum(given.expected != tokens == self._acted(frozenset([way]), given) for given, tokens, _ in acted)
            if sum(hits) < _NEARLY_ALL * len(hits) or min(alone, sum(hits)) < _FEWEST_WITNESSES:
                return False
        return True
