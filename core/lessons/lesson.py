"""What a kind writes to offer a lesson: an algorithm as a generator of steps, its pseudocode and its display."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from lootpath.core.lessons.display import Display
from lootpath.core.lessons.memory import Memory, Snapshot
from lootpath.core.lessons.question import Question


class Line(NamedTuple):
    """A line of pseudocode."""

    depth: int
    text: str
    name: str = ""
    """By which steps say that they are on it."""


class Step(ABC):
    """What an algorithm has just done. A lesson keeps every step, so each holds little and is worded when shown."""

    __slots__ = ()
    line: ClassVar[str]

    @abstractmethod
    def sentence(self, now: Snapshot) -> str: ...

    def question(self, before: Snapshot) -> Question | None:
        """What to ask before showing this step, if there is anything to get wrong."""
        return None


Steps = Generator[Step, None, int]
"""An algorithm yields each step once it has taken it, and returns the puzzle's answer."""


@dataclass(frozen=True, eq=False)
class Lesson:
    """Its functions are given only finished puzzles of its own kind."""

    name: str
    title: Callable[[], str]
    algorithm: Callable[[Any, Memory], Steps]
    pseudocode: Callable[[Any], Sequence[Line]]
    """Takes the puzzle, so that it speaks of keys or arrows only where there are any."""
    display: Callable[[Any, Snapshot, Question | None], Display]
    """Takes a step, how things stand after it, and the question about the next if that is being asked."""
    refusal: Callable[[Any], str]
    """Why the method does not suit a puzzle, or that the puzzle is past the lesson's cap. Empty if all is well."""
    work: Callable[[Counter[str]], str]
    """The algorithm's counts of work in words."""
