"""Puzzles on paper: pages of questions, and then their answer key."""

from lootpath.gui.export.worksheets.exercises import Exercise, prepare
from lootpath.gui.export.worksheets.paper import PAGE_SIZES, default_page_size
from lootpath.gui.export.worksheets.printing import print_worksheet
from lootpath.gui.export.worksheets.worksheet import DEFAULT_PER_PAGE, PER_PAGE, Worksheet

__all__ = [
    "DEFAULT_PER_PAGE",
    "PAGE_SIZES",
    "PER_PAGE",
    "Exercise",
    "Worksheet",
    "default_page_size",
    "prepare",
    "print_worksheet",
]
