"""Shrinking a failing case: greedy descent over the moves of its kind.

A move lists changed cases, boldest first. One is tried only if it is legal, new and strictly simpler by the kind's
cost, so the descent ends. The result is a local minimum: no single move simplifies it and keeps the failure.
"""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from itertools import islice
from typing import Any

from lootpath.core.base.job import Job
from lootpath.core.check.cases import Case, is_legal, judge_text
from lootpath.core.model.kinds import Kind
from lootpath.core.puzzles.drop.check import shrink_steps as drop_moves
from lootpath.core.puzzles.heist.check import shrink_steps as heist_moves
from lootpath.core.puzzles.raid.check import shrink_steps as raid_moves

Cost = Callable[[Any], tuple[int, ...]]
Move = Callable[[Any], Iterable[Case]]

_RULES: dict[Kind, tuple[Cost, Sequence[Move]]] = {
    "raid": (raid_moves.cost, raid_moves.MOVES),
    "heist": (heist_moves.cost, heist_moves.MOVES),
    "drop": (drop_moves.cost, drop_moves.MOVES),
}


def shrink(case: Case, still_fails: Callable[[Case], bool], job: Job) -> Case:
    """The simplest case found for which `still_fails` holds. It is the last for which it held, or else `case`."""
    cost, moves = _RULES[case[0].kind]
    tried: set[bytes] = set()

    def improves(candidate: Case, on: Case) -> bool:
        job.check()
        if cost(candidate) >= cost(on) or not is_legal(candidate):
            return False
        digest = sha256(judge_text(candidate).encode()).digest()
        if digest in tried:
            return False
        tried.add(digest)
        return still_fails(candidate)

    def exhaust(move: Move, best: Case) -> Case:
        # After a success the list is taken up at the same place: what failed before it would mostly fail again.
        start = 0
        while True:
            candidates = islice(enumerate(move(best)), start, None)
            found = next(((place, each) for place, each in candidates if improves(each, best)), None)
            if found is None:
                return best
            start, best = found

    before = None
    while case is not before:
        before = case
        for move in moves:
            case = exhaust(move, case)
    return case
