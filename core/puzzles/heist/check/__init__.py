"""What a user's program for heists is tried on."""

from lootpath.core.check.cases import Checker
from lootpath.core.puzzles.heist.advice import HEIST_CASES
from lootpath.core.puzzles.heist.check.cases import LARGEST, edges, small
from lootpath.core.puzzles.heist.check.mistakes import MISTAKES
from lootpath.core.puzzles.heist.check.shrink_steps import STEPS, cost


def checker() -> Checker:
    return Checker(edges, small, LARGEST, cost, STEPS, MISTAKES, HEIST_CASES.most, allows_unfinished=True)
