"""A puzzle in words: all that someone who sees only the drawing needs in order to answer it."""

from collections.abc import Iterator
from dataclasses import dataclass

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import NEEDS, key_bits, look_up
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_of


@dataclass(frozen=True)
class Question:
    """Whole sentences, none of which gives the answer away. An unfinished puzzle has one too."""

    text: str
    givens: tuple[str, ...] = ()
    """The facts that the drawing does not show, such as the boss's HP."""
    rules: tuple[str, ...] = ()
    """Those of the kind's rules that matter in this puzzle."""


def question_of(puzzle: Puzzle) -> Question:
    kind = kind_of(puzzle)
    return kind.question(puzzle) or Question(kind.title())


def keys_held(puzzle: MapPuzzle) -> Iterator[str]:
    if puzzle.keys:
        yield tr("Keys held from the start: {keys}.", keys=", ".join(puzzle.keys))


def tile_rules(puzzle: MapPuzzle | None) -> Iterator[str]:
    """The rules of the doors and arrows that a map has, or with None of all that there are."""
    single_use = key_bits(puzzle.single_use) if puzzle else 0
    if not puzzle or look_up(NEEDS & ~single_use != 0, puzzle.tiles).any():
        yield tr("A round key opens every arched door of its letter, and is kept.")
    if not puzzle or (single_use and look_up(NEEDS & single_use != 0, puzzle.tiles).any()):
        yield tr("A square key is single-use: it opens one square door of its letter, which then stays open.")
    if not puzzle or puzzle.has_arrows:
        yield tr("An arrow can be left only the way it points, and cannot be entered against it.")
