"""What a kind provides for checking a user's program."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from lootpath.core.check.running.languages import Allowance
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.puzzle import Puzzle

Case = tuple[Puzzle, ...]
"""The puzzles of one run's input."""
TRIVIAL = "trivial"
"""The family of changes that leave next to no puzzle. Nearly any program is then right, so they are a last resort."""
ShrinkStep = Callable[[Any], Iterable[Case]]
"""From a case to changed ones, boldest change first."""


@dataclass(frozen=True, eq=False)
class Mistake:
    name: str
    describe: Callable[[], str]
    """What the program does wrong, and the cure."""
    ways: Sequence[Mapping[str, object]] = ()
    """The usual ways of making it, each as the fields to change in the checker's `student`."""
    telltale: bool = False
    """Whether no broader slip gives the same answers where this one acts. It can then be named beside unknown ones."""
    stops_on: str = ""
    """For a mistake that crashes or hangs: the trait of the inputs on which it does."""


@dataclass(frozen=True)
class Group:
    name: str
    title: Callable[[], str]
    note: Callable[[], str] = str
    """Said of a failure that is this group's own: its cause has the group's name, or it occurs in no other group."""


@dataclass(frozen=True)
class Marks:
    """What a clue speaks of, in the failing input."""

    cells: tuple[Cell, ...] = ()
    regions: tuple[int, ...] = ()
    roads: tuple[int, ...] = ()
    puzzle: int = 0

    def __bool__(self) -> bool:
        return bool(self.cells or self.regions or self.roads)


@dataclass(frozen=True)
class Variation:
    """One small change to an input."""

    family: str
    """Only a few clues of one family are shown."""
    change: str
    """Words that can follow "It is right"."""
    case: Case
    marks: Marks = field(default_factory=Marks)
    text: str | None = None
    """Given if the order of the lines is more than the case says."""


@dataclass(frozen=True)
class Scale:
    """A way in which inputs grow, along which a slow program is timed."""

    what: Callable[[], str]
    """Such as "the number of cells"."""
    amounts: Sequence[int]
    make: Callable[[int, int], Case]
    """From an amount, and the largest amount of the kind's first scale that the program got through quickly."""
    advice: Callable[[], str] = str
    """For a program whose time grows along it."""


@dataclass(frozen=True)
class Checker:
    allowance: Allowance
    """The judge's limits, before the extra that it gave some languages."""
    edges: Callable[[], Sequence[Case]]
    """Fixed cases, on which no two of the known mistakes give all the same answers."""
    small: Callable[[Random], Case]
    largest: Sequence[Callable[[Random], Case]]
    scales: Sequence[Scale]
    facts: Callable[[Any, str], Any]
    """From a case and its text to what `student`, `traits` and `group` are given."""
    student: Any
    """A dataclass that is called with facts and gives the right answers. Each of its fields swaps in a mistake."""
    mistakes: Sequence[Mistake]
    traits: Callable[[Any], Iterable[str]]
    """What an input has that a simplest one need not have. Failures are told apart by the traits that they need."""
    groups: Sequence[Group]
    """Plainest first. A case belongs to the last that it fits, so earlier groups are free of what later ones test."""
    group: Callable[[Any], str]
    cost: Callable[[Any], tuple[int, ...]]
    """Lower for a simpler case."""
    shrink_steps: Sequence[ShrinkStep]
    variations: Callable[[Any, str], Iterable[Variation]]
    """Of a case and its text, those that tell the most first."""
    most_puzzles: int = 1
    most_studied: float = math.inf
    """Past this size, facts are too slow to work out."""
    allows_unfinished: bool = False
    """Whether the judge may give a puzzle that lacks something, such as a door's key."""
    rearrange: Callable[[Any, str], str] = lambda case, text: text
    """From a case and its text as it is saved, to the text that the judge might give."""
