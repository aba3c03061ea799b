"""What a known mistake is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

Simulation = Callable[[Any], list[int]]
"""From a case of the mistake's kind to the answers that a program with the mistake prints."""


@dataclass(frozen=True)
class Mistake:
    name: str
    describe: Callable[[], str]
    """What the program does wrong, and the cure."""
    simulations: Sequence[Simulation]
    """One for each usual way of making the mistake."""
