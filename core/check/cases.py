"""The inputs that a program is tried on: fixed edge cases, then small random ones, then the largest."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from lootpath.core.check.checker import Case, checker_for
from lootpath.core.formats.writing import write_text
from lootpath.core.puzzles.advice import find_problems
from lootpath.core.puzzles.kind import kind_of

FEWEST_WITH_LARGEST = 10
CASES_PER_LARGEST = 50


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
