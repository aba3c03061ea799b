"""Shrinking a failing case: greedy descent over its kind's shrink steps.

A step lists changed cases, boldest first. One is tried only if it is legal, new and strictly simpler by the kind's
cost, so the descent ends. The result is a local minimum: no single step simplifies it and keeps the failure.
The other functions here help the steps: they list ways to make a list or a number smaller, few enough to try each.
"""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import islice
from typing import TypeVar

from lootpath.core.base.job import Job
from lootpath.core.check.cases import checker_for, is_legal, judge_text
from lootpath.core.check.checker import Case, ShrinkStep

T = TypeVar("T")

SHORT = 32
"""Up to this length every item is tried alone."""
MOST_PIECES = 9


def shrink(case: Case, still_fails: Callable[[Case], bool], job: Job) -> Case:
    """The simplest case found for which `still_fails` holds. It is the last for which it held, or else `case`."""
    checker = checker_for(case[0].kind)
    tried: set[bytes] = set()

    def improves(candidate: Case, on: Case) -> bool:
        job.check()
        if checker.cost(candidate) >= checker.cost(on) or not is_legal(candidate):
            return False
        digest = sha256(judge_text(candidate).encode()).digest()
        if digest in tried:
            return False
        tried.add(digest)
        return still_fails(candidate)

    def exhaust(step: ShrinkStep, best: Case) -> Case:
        # After a success the list is taken up at the same place: what failed before it would mostly fail again.
        start = 0
        while True:
            candidates = islice(enumerate(step(best)), start, None)
            found = next(((place, each) for place, each in candidates if improves(each, best)), None)
            if found is None:
                return best
            start, best = found

    before = None
    while case is not before:
        before = case
        for step in checker.shrink_steps:
            case = exhaust(step, case)
    return case


def spans(length: int, keep: int = 0) -> Iterator[range]:
    """Stretches to cut out, halving in size and leaving at least `keep`. Fine cuts of a long list are at its end."""
    size = length - keep
    while size > 0:
        # A small remainder is left to the finer cuts: it would be cut again and again while bolder ones wait.
        stops = range(length, (size - 1) // 2, -size)
        for stop in stops if length <= SHORT or len(stops) <= MOST_PIECES else stops[:1]:
            yield range(max(0, stop - size), stop)
        size = (size + 1) // 2 if size > 1 else 0


def without(items: Sequence[T], span: range) -> tuple[T, ...]:
    return (*items[: span.start], *items[span.stop :])


def replaced(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def lower(value: int, least: int) -> list[int]:
    """Smaller numbers, in rising order: the least, round ones, and then ever closer to the value."""
    round_ones = (10**power for power in range(len(str(value))))
    closer = (value - (value >> halvings) for halvings in range(1, value.bit_length()))
    return sorted(each for each in {least, least + 1, *round_ones, *closer} if least <= each < value)


def plainer(value: int, least: int) -> list[int]:
    """Like `lower`, with two leading digits and then zeros: a reader gains nothing from 9,983 in place of 10,000."""
    rounded = {int(str(each)[:2].ljust(len(str(each)), "0")) for each in lower(value, least)}
    return sorted(each for each in rounded if each >= least)
