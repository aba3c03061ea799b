"""What is asked of a generator, and what a generator provides."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lootpath.core.base.arrays import U8
from lootpath.core.base.job import Job
from lootpath.core.generate.rng import Dice
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import Bounds
from lootpath.core.puzzles.kind import FromKinds

USUAL_PLAYERS = 6
MAX_DEPTH = 26
MAX_SEED = 2**64 - 1
TRAP_FREE, FEW_ORDERS = STYLES = "trap-free", "few-orders"


@dataclass(frozen=True)
class Recipe:
    """Equal recipes give equal puzzles. What is left out is chosen to suit the rest."""

    generator: str
    kind: str | None = None
    size: tuple[int, ...] = ()
    """The side of a square map, its rows and columns, or the number of regions."""
    seed: int = 0
    players: int | None = None
    depth: int | None = None
    """How many keys must be found, one behind the door of another. With a `style`, how many doors use up a key."""
    judge: bool = False
    style: str | None = None
    """One of `STYLES`, for a dungeon with single-use keys and ledges."""


@dataclass(frozen=True)
class Generator:
    label: Callable[[], str]
    kinds: tuple[str, ...]
    """The kinds that it makes, the usual one first. Left empty, they are the kinds whose `Generation` offers it."""
    make: Callable[[Recipe, Dice, Job], Puzzle]
    """It is given a recipe that `complete` has passed."""
    usual_size: tuple[int, ...]
    """A map's rows and columns, or a network's regions."""
    least_size: int
    """A map's side, or a network's regions."""
    has_depth: bool = False
    make_styled: Callable[[Recipe, Dice, Job], Puzzle] | None = None
    """For a recipe with a `style`."""


@dataclass(frozen=True)
class Ground:
    """A map that a generator has laid out, for its kind to populate."""

    tiles: U8
    zone_ends: Sequence[Cell] = ()
    """In a building, the last room of each zone, in the order in which their doors open. Open ground has none."""
    first_room: Cell = (0, 0)
    """In a building, the middle of a room by the left edge, in the first zone."""


@dataclass(frozen=True)
class LockedGround:
    """A dungeon with its single-use keys and ledges, for its kind to populate."""

    tiles: U8
    single_use: str
    prize_cells: Sequence[Cell]
    """One walk can get to them all. The first is in the farthest room."""
    entrance: Cell
    """A cell of the first room, with nothing but wall to its left."""
    open_rooms: Sequence[tuple[slice, slice]]
    """Those before any door."""


@dataclass(frozen=True)
class Staging:
    """What a kind provides for dungeons with single-use keys. `par` and `finish` are given its own result."""

    collects: bool
    """Whether it has prizes all over the dungeon, and not only in the farthest room."""
    populate: Callable[[LockedGround, Recipe, Dice], MapPuzzle]
    par: Callable[[Any, Job], int | None]
    """The steps of the shortest walks together, or None if they are not proven."""
    finish: Callable[[Any, Dice], MapPuzzle | None] = lambda result, dice: result.puzzle
    """Sets what depends on the walks, and changes none of them. None turns the dungeon down."""


@dataclass(frozen=True)
class Generation:
    """What a kind provides so that it can be generated."""

    generators: Mapping[str, Generator]
    usual: str
    judge_size: Bounds
    """A map's side, or a network's regions."""
    populate: Callable[[Ground, Recipe, Dice, Job], MapPuzzle] | None = None
    """Needed by the map generators."""
    has_players: bool = False
    judge_has_doors: bool = True
    staging: Staging | None = None


GENERATIONS = FromKinds(lambda kinds: {kind.name: found for kind in kinds if (found := kind.generation())})


def generation_for(recipe: Recipe) -> Generation:
    """For a recipe that `complete` has passed."""
    return GENERATIONS[recipe.kind or ""]


def populated(ground: Ground, recipe: Recipe, dice: Dice, job: Job) -> MapPuzzle:
    populate = generation_for(recipe).populate
    assert populate, "a kind that offers the map generators can populate a map"
    return populate(ground, recipe, dice, job)


def fresh_seed() -> int:
    """A random seed that is short enough to read out or type."""
    return int.from_bytes(os.urandom(4)) % 1_000_000
