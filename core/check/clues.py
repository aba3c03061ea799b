"""Clues for any bug: the small changes to a failing input with which the program is right."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import JudgeInput, is_legal
from lootpath.core.check.checker import TRIVIAL, Marks, Variation
from lootpath.core.check.trial import Trial, Trials, Verdict

MOST_CLUES = 4
_MOST_OF_A_FAMILY = 2
_SYMMETRIES = ("name", "order", "mirror", "transpose")
"""The families of changes that leave a puzzle the same, the most telling first."""
_MOST_VARIATIONS = 70
_SECONDS = 8
_LONGEST_COMPARED = 600
_FEWEST_FOR_A_PATTERN = 5


@dataclass(frozen=True)
class Clue:
    text: str
    given: JudgeInput
    """The program was run on it, and was right."""
    marks: Marks | None = None
    """None if it is no variation of the failing input, and so has to be shown whole."""


def _tried(failure: Trial, trials: Trials) -> list[tuple[Variation, Trial]]:
    given, deadline = failure.given, time.monotonic() + _SECONDS
    tried: dict[str, tuple[Variation, Trial]] = {}
    legal = (each for each in given.checker.variations(given.case, given.text) if is_legal(each.case))
    changed: Iterable[tuple[Variation, JudgeInput]] = ((each, JudgeInput.of(each.case, each.text)) for each in legal)
    if failure.verdict is Verdict.TIMED_OUT:
        # Few more time-outs can be afforded, and a change that takes a trait away is the likeliest cure.
        changed = sorted(islice(changed, _MOST_VARIATIONS), key=lambda pair: not given.traits - pair[1].traits)
    for variation, varied in changed:
        if len(tried) >= _MOST_VARIATIONS or time.monotonic() > deadline:
            break
        if varied.text != given.text and (trial := trials.probe(varied, failure)):
            tried.setdefault(varied.text, (variation, trial))
    return list(tried.values())


@dataclass(frozen=True)
class Clued:
    trial: Trial
    clues: Sequence[Clue]
    fingerprint: frozenset[str]
    """The symmetries that make it right, of the most telling family that has any. Mostly alike for one bug."""


def _fingerprint(failing: JudgeInput, cures: Sequence[tuple[Variation, JudgeInput]]) -> frozenset[str]:
    family = next((name for name in _SYMMETRIES if any(each.family == name for each, _ in cures)), None)
    if family == "name":
        # A renaming is known by the letter that goes, since the letter that comes is whichever was free.
        kept = (set(given.text.lower()) for each, given in cures if each.family == family)
        return frozenset(letter for letters in kept for letter in set(failing.text.lower()) - letters)
    return frozenset(each.change for each, _ in cures if each.family == family)


def with_clues(failure: Trial, is_same: Callable[[Trial], bool], trials: Trials) -> Clued:
    """The failure, moved off any trait that it does not need, and its clues.

    Shrinking likes coincidences, such as a boss left at exactly 0 HP, and a reader would take those for the cause.
    """
    while True:
        tried = _tried(failure, trials)
        plainer = [trial for _, trial in tried if trial.given.traits < failure.given.traits and is_same(trial)]
        if not plainer:
            break
        failure = min(plainer, key=lambda trial: (len(trial.given.traits), trial.given.size))
    right = [(variation, trial.given) for variation, trial in tried if trial.verdict is Verdict.RIGHT]
    # A change that leaves the answer as it was can only have mattered to the bug.
    right.sort(key=lambda pair: (pair[0].family == TRIVIAL, pair[1].expected != failure.given.expected))
    clues, shown = list[Clue](), Counter[str]()
    for variation, given in right:
        shown[variation.family] += 1
        if shown[variation.family] <= _MOST_OF_A_FAMILY and not (clues and variation.family == TRIVIAL):
            clues.append(Clue(tr("It is right {change}.", change=variation.change), given, variation.marks))
    return Clued(
        failure, clues[:MOST_CLUES] or _nearest_right(failure, trials.seen), _fingerprint(failure.given, right)
    )


def _nearest_right(failure: Trial, trials: Iterable[Trial]) -> list[Clue]:
    text = failure.given.text
    right = [trial.given for trial in trials if trial.verdict is Verdict.RIGHT]
    if len(text) > _LONGEST_COMPARED:
        nearest = min(right, key=lambda given: abs(len(given.text) - len(text)), default=None)
    else:
        short = (given for given in right if len(given.text) <= _LONGEST_COMPARED)
        nearest = max(short, key=lambda given: SequenceMatcher(None, text, given.text, False).ratio(), default=None)
    sentence = tr("No one small change that was tried makes it right. The nearest input that it gets right is:")
    return [Clue(sentence, nearest)] if nearest else []


def pattern(trials: Sequence[Trial]) -> str:
    """What all the wrong answers have in common, if anything."""
    wrong = [trial for trial in trials if trial.verdict is Verdict.WRONG]
    errors = [trial.errors for trial in wrong]
    if len(wrong) < _FEWEST_FOR_A_PATTERN or not all(errors):
        return ""
    least, most = min(map(min, errors)), max(map(max, errors))
    if least == most:
        amount = {"amount": abs(least)}
        if least > 0:
            return tr("Every wrong answer was too high by exactly {amount}.", **amount)
        return tr("Every wrong answer was too low by exactly {amount}.", **amount)
    return tr("Every wrong answer was too high.") if least > 0 else tr("Every wrong answer was too low.") * (most < 0)
