"""What a kind provides for checking a user's program, and the inputs that the program is tried on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from lootpath.core.formats.writing import write_text
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import find_problems
from lootpath.core.puzzles.kind import kind_named, kind_of, kinds

Case = tuple[Puzzle, ...]
"""The puzzles of one run's input."""
ShrinkStep = Callable[[Any], Iterable[Case]]
"""From a case to changed ones, boldest change first."""
Simulation = Callable[[Any], list[int]]
"""From a case of the mistake's kind to the answers that a program with the mistake prints."""
FEWEST_WITH_LARGEST = 10
CASES_PER_LARGEST = 50


@dataclass(frozen=True)
class Mistake:
    name: str
    describe: Callable[[], str]
    """What the program does wrong, and the cure."""
    simulations: Sequence[Simulation]
    """One for each usual way of making the mistake."""


@dataclass(frozen=True)
class Checker:
    edges: Callable[[], Sequence[Case]]
    """Fixed cases, on which no two of the known mistakes give all the same answers."""
    small: Callable[[Random], Case]
    largest: Sequence[Callable[[Random], Case]]
    cost: Callable[[Any], tuple[int, ...]]
    """Lower for a simpler case."""
    shrink_steps: Sequence[ShrinkStep]
    mistakes: Sequence[Mistake]
    most_puzzles: int = 1
    allows_unfinished: bool = False
    """Whether the judge may give a puzzle that lacks something, such as a door's key."""
    rearrange: Callable[[Any, str], str] = lambda case, text: text
    """From a case and its text as it is saved, to the text that the judge might give."""


def checkable_kinds() -> list[str]:
    return [kind.name for kind in kinds() if kind.checker()]


def checker_for(kind: str) -> Checker:
    checker = kind_named(kind).checker()
    assert checker, "only the checkable kinds are offered"
    return checker


def cases(kind: str, count: int, seed: int) -> Iterator[Case]:
    """Exactly `count` legal cases. The same arguments give the same cases."""
    checker, random = checker_for(kind), Random(seed)
    large = max(1, count // CASES_PER_LARGEST) if count >= FEWEST_WITH_LARGEST else 0
    edges = checker.edges()
    yield from islice(edges, count - large)
    for _ in range(count - large - len(edges)):
        yield checker.small(random)
    for index in range(large):
        yield checker.largest[index % len(checker.largest)](random)


def is_legal(case: Case) -> bool:
    """Whether the judge could give this input."""
    if not case or any(puzzle.kind != case[0].kind for puzzle in case):
        return False
    checker = checker_for(case[0].kind)
    faults = ("judge",) if checker.allows_unfinished else ("judge", "missing")
    problems = (problem for puzzle in case for problem in find_problems([puzzle]))
    return len(case) <= checker.most_puzzles and not any(problem.kind in faults for problem in problems)


def judge_text(case: Case) -> str:
    """The text that a program is given."""
    format = kind_of(case[0]).judge_format()
    assert format, "a kind with a checker has a judge format"
    return checker_for(case[0].kind).rearrange(case, write_text(case, format.name).text)
