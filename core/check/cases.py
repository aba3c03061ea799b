"""The inputs that a program is tried on, each with its answers and its group."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from random import Random
from typing import Any, Self

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Case, Checker, Group
from lootpath.core.formats.format import Sample
from lootpath.core.formats.writing import write_text
from lootpath.core.puzzles.advice import find_problems
from lootpath.core.puzzles.kind import Kind, kind_named, kind_of, kinds
from lootpath.core.puzzles.solving import solve

DEFAULT_CASES = 200
DEFAULT_SEED = 1
FEWEST_WITH_LARGEST = 10
CASES_PER_LARGEST = 50
SAMPLES = Group("samples", lambda: tr("Pasted samples"))
LARGEST = Group("largest", lambda: tr("Largest inputs"))
_MOST_KEPT = 1000


def checkable_kinds() -> list[str]:
    return [kind.name for kind in kinds() if kind.checker()]


@cache
def _checker_of(kind: Kind) -> Checker:
    checker = kind.checker()
    assert checker, "only the checkable kinds are offered"
    return checker


def checker_for(kind: str) -> Checker:
    return _checker_of(kind_named(kind))


def _largest_among(count: int) -> int:
    return max(1, count // CASES_PER_LARGEST) if count >= FEWEST_WITH_LARGEST else 0


def cases(kind: str, count: int, seed: int) -> Iterator[Case]:
    """Exactly `count` legal cases. The same arguments give the same cases."""
    checker, random, large = checker_for(kind), Random(seed), _largest_among(count)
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


@dataclass(frozen=True, eq=False)
class JudgeInput:
    case: Case
    text: str
    expected: tuple[str, ...]
    source: Group | None = None
    """Its group, if that is settled by where it came from and not by what it holds."""

    @classmethod
    def of(cls, case: Case, text: str | None = None, source: Group | None = None, job: Job | None = None) -> Self:
        text = text or judge_text(case)
        return cls(case, text, tuple(str(solve(puzzle, job).answer) for puzzle in case), source)

    @classmethod
    def of_sample(cls, sample: Sample) -> Self:
        """In the order of its lines as it was pasted, if it is clean judge text."""
        lines = [" ".join(line.split()) + "\n" for line in sample.text.splitlines() if line.strip()]
        is_clean = sorted(lines) == sorted(judge_text(sample.puzzles).splitlines(keepends=True))
        return cls.of(sample.puzzles, "".join(lines) if is_clean else None, SAMPLES)

    @property
    def checker(self) -> Checker:
        return checker_for(self.case[0].kind)

    @cached_property
    def size(self) -> int:
        return sum(puzzle.size for puzzle in self.case)

    @property
    def can_be_studied(self) -> bool:
        return self.size <= self.checker.most_studied

    @cached_property
    def facts(self) -> Any:
        return self.checker.facts(self.case, self.text)

    @cached_property
    def traits(self) -> frozenset[str]:
        return frozenset(self.checker.traits(self.facts) if self.can_be_studied else ())

    @cached_property
    def group(self) -> Group:
        if self.source or not self.can_be_studied:
            return self.source or LARGEST
        name = self.checker.group(self.facts)
        return next(group for group in self.checker.groups if group.name == name)


class Suite:
    """The inputs of a check. They are made as they are needed, and kept for the next program unless they are many."""

    def __init__(
        self, kind: str, count: int = DEFAULT_CASES, seed: int = DEFAULT_SEED, samples: Sequence[Sample] = ()
    ) -> None:
        self.kind, self.count, self.seed = kind, count, seed
        self.checker = checker_for(kind)
        self.groups = (SAMPLES, *self.checker.groups, LARGEST)
        self.samples = [each for each in samples if each.puzzles[0].kind == kind and is_legal(each.puzzles)]
        self._made: list[JudgeInput] = []
        self._rest = self._make()

    def __len__(self) -> int:
        return len(self.samples) + self.count

    def __iter__(self) -> Iterator[JudgeInput]:
        if self.count > _MOST_KEPT:
            yield from self._make()
            return
        for index in range(len(self)):
            if index == len(self._made):
                self._made.append(next(self._rest))
            yield self._made[index]

    def _make(self) -> Iterator[JudgeInput]:
        yield from map(JudgeInput.of_sample, self.samples)
        first_large = self.count - _largest_among(self.count)
        for index, case in enumerate(cases(self.kind, self.count, self.seed)):
            yield JudgeInput.of(case, source=LARGEST if index >= first_large else None)
