"""What a kind provides so that a user's program can be checked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_named, kinds

Case = tuple[Puzzle, ...]
"""The puzzles of one run's input."""
ShrinkStep = Callable[[Any], Iterable[Case]]
"""From a case to changed ones, boldest change first."""
Simulation = Callable[[Any], list[int]]
"""From a case of the mistake's kind to the answers that a program with the mistake prints."""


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
