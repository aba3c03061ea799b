"""What every kind's game has."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.puzzle import Subject

Standing = Literal["playing", "stuck", "won"]
Position = TypeVar("Position")
Search = Callable[[Job], Callable[[], object]]
"""Slow work for another thread. What it returns is called back on the game's own, and puts the outcome in."""


@dataclass(frozen=True)
class Origin:
    """Who plays, and from where. What is None is as the puzzle has it."""

    role: Subject | None = None
    cell: Cell | None = None


class Game(ABC, Generic[Position]):
    """One person's try at a puzzle, for one thread. None of its words gives the answer away before it is won."""

    def __init__(self, result: Any, origin: Origin, first: Position) -> None:
        self.result, self.origin = result, origin
        self.history = [first]
        self.hint: Subject | None = None
        """Where to go next. It lasts until the position changes."""
        self._undone: list[Position] = []

    @property
    def now(self) -> Position:
        return self.history[-1]

    @property
    def steps(self) -> int:
        return len(self.history) - 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    @abstractmethod
    def standing(self) -> Standing: ...

    @property
    def in_vain(self) -> bool:
        """Whether the game is won, but with nothing to show for it."""
        return False

    @property
    @abstractmethod
    def par(self) -> int | None:
        """None while it is not known, and if the goal cannot be met."""

    @property
    def par_proven(self) -> bool:
        return True

    @property
    def fatal_step(self) -> int | None:
        """The first step after which the goal could not be met any more, or 0 if it never could."""
        return None

    @abstractmethod
    def score_text(self) -> str:
        """The steps so far, with their unit."""

    def ending_text(self) -> str:
        return tr("Solved: {score}.", score=self.score_text())

    @abstractmethod
    def goal_text(self) -> str: ...

    @abstractmethod
    def remark(self) -> str:
        """What there is to say of how things stand, if anything."""

    @abstractmethod
    def hint_search(self) -> Search:
        """Sets `hint`, unless the position has changed meanwhile or there is none to give."""

    def stuck_search(self) -> Search | None:
        """Settles whether the goal can still be met. None if nothing is in doubt."""
        return None

    def refine(self, result: Any) -> None:
        """Take the same result with better walks."""
        self.result = result

    def go_back_to(self, steps: int) -> None:
        while self.steps > max(0, steps):
            self._undone.append(self._pop())

    def redo(self) -> None:
        if self._undone:
            self._push(self._undone.pop())

    def _advance(self, position: Position) -> None:
        self._undone.clear()
        self._push(position)

    def _push(self, position: Position) -> None:
        self.history.append(position)
        self.hint = None

    def _pop(self) -> Position:
        self.hint = None
        return self.history.pop()
