"""What a user's program for raids is tried on."""

from lootpath.core.check.cases import Checker
from lootpath.core.puzzles.raid.check.cases import LARGEST, edges, in_line_order, small
from lootpath.core.puzzles.raid.check.mistakes import MISTAKES
from lootpath.core.puzzles.raid.check.shrink_steps import STEPS, cost


def checker() -> Checker:
    return Checker(edges, small, LARGEST, cost, STEPS, MISTAKES, rearrange=in_line_order)
