"""What is asked of a generator, and what a generator provides."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from lootpath.core.base.job import Job
from lootpath.core.generate.rng import Dice
from lootpath.core.model.kinds import Kind
from lootpath.core.model.puzzle import Puzzle

MAX_DEPTH = 26
MAX_SEED = 2**64 - 1


@dataclass(frozen=True)
class Recipe:
    """Equal recipes give equal puzzles. What is left out is chosen to suit the rest."""

    generator: str
    kind: Kind | None = None
    size: tuple[int, ...] = ()
    """The side of a square map, its rows and columns, or the number of regions."""
    seed: int = 0
    players: int | None = None
    depth: int | None = None
    """How many keys must be found, one behind the door of another."""
    judge: bool = False


@dataclass(frozen=True)
class Generator:
    label: Callable[[], str]
    kinds: tuple[Kind, ...]
    """The usual one comes first."""
    make: Callable[[Recipe, Dice, Job], Puzzle]
    """Is given a recipe that `complete` has passed."""
    usual_size: tuple[int, ...]
    least_size: int
    """Of each side, or in regions."""
    has_depth: bool = False


def fresh_seed() -> int:
    """Short enough to read out or type."""
    return int.from_bytes(os.urandom(4)) % 1_000_000
