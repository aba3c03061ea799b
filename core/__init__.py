"""Load, save and solve puzzles. The names in `__all__` are promised for good; everything else is internal."""

# Importing any module of the core runs this one, so each function imports what it needs when it is called.
from __future__ import annotations

import os
import warnings
from typing import TYPE_CHECKING

from lootpath.core.base.errors import LootpathError

if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike

    from lootpath.core.model.puzzle import Puzzle
    from lootpath.core.puzzles.solving import Result
    from lootpath.core.reviewing.findings import Review

__all__ = ["LootpathError", "load", "review", "save", "solve"]


def load(
    path: str | PathLike[str],
    *,
    format: str | None = None,
    encoding: str | None = None,
    range: float | str | None = None,
    length_column: str | int | None = None,
    items: str | PathLike[str] | None = None,
) -> list[Puzzle]:
    """The puzzles in a file. Whatever had to be assumed is reported as a warning."""
    from lootpath.core.formats import ReadOptions, read_file
    from lootpath.core.model.network.lengths import parse_length

    reach = None if range is None else parse_length(str(range))
    column = None if length_column is None else str(length_column)
    loaded = read_file(path, ReadOptions(format, encoding, reach, column, None if items is None else os.fspath(items)))
    for notice in loaded.notices:
        warnings.warn(str(notice), stacklevel=2)
    return loaded.puzzles


def save(puzzles: Iterable[Puzzle], path: str | PathLike[str], *, format: str | None = None) -> None:
    """Write puzzles atomically, in the format that the name asks for. Whatever is lost is reported as a warning."""
    from lootpath.core.formats import write_file

    if hasattr(puzzles, "kind"):
        raise TypeError("save() takes a list of puzzles; put a single one in brackets")
    for notice in write_file(list(puzzles), path, format):
        warnings.warn(str(notice), stacklevel=2)


def solve(puzzle: Puzzle) -> Result:
    """The result of a puzzle, whose `answer` is the number that a judge expects."""
    from lootpath.core.puzzles import solving

    if not hasattr(puzzle, "kind"):
        raise TypeError("solve() takes one puzzle, and load() gives a list of them; try solve(load(path)[0])")
    return solving.solve(puzzle)


def review(puzzle: Puzzle) -> Review:
    """What is wrong with a puzzle, in its `findings`, and its `measures`. An unfinished one is a finding too."""
    from lootpath.core.reviewing.review import review_puzzle

    if not hasattr(puzzle, "kind"):
        raise TypeError("review() takes one puzzle, and load() gives a list of them; try review(load(path)[0])")
    return review_puzzle(puzzle)
