"""What a user's program for drops is tried on."""

from lootpath.core.check.cases import Checker
from lootpath.core.puzzles.drop.check.cases import LARGEST, edges, small
from lootpath.core.puzzles.drop.check.mistakes import MISTAKES
from lootpath.core.puzzles.drop.check.shrink_steps import STEPS, cost


def checker() -> Checker:
    return Checker(edges, small, LARGEST, cost, STEPS, MISTAKES)
