"""Shrinking a failing case: greedy descent over its kind's shrink steps.

A step lists changed cases, boldest first. One is tried only if it is legal, new and strictly simpler by the kind's
cost, so the descent ends. The result is a local minimum: no single step simplifies it and keeps the failure.
"""

from collections.abc import Callable
from hashlib import sha256
from itertools import islice

from lootpath.core.base.job import Job
from lootpath.core.check.cases import Case, ShrinkStep, checker_for, is_legal, judge_text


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
