"""Load, save and solve puzzles. The names in `__all__` are promised for good; everything else is internal."""

# Importing any module of the core runs this one, so each function imports what it needs when it is called.
from __future__ import annotations

import os
import warnings
from typing import TYPE_CHECKING, Any

from lootpath.core.base.errors import LootpathError

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from os import PathLike

    from lootpath.core.formats import Loaded, ReadOptions
    from lootpath.core.model.puzzle import Puzzle
    from lootpath.core.puzzles.solving import Result
    from lootpath.core.reviewing.findings import Review

__all__ = ["LootpathError", "from_dict", "load", "loads", "review", "save", "solve", "to_dict"]


def load(
    path: str | PathLike[str],
    *,
    format: str | None = None,
    encoding: str | None = None,
    range: float | str | None = None,
    length_column: str | int | None = None,
    items: str | PathLike[str] | None = None,
    from_column: str | int | None = None,
    to_column: str | int | None = None,
    tiles: Mapping[Any, str] | None = None,
    layers: Iterable[str] | None = None,
    single_use: str = "",
) -> list[Puzzle]:
    """The puzzles in a file. Whatever had to be assumed is reported as a warning."""
    chosen = _read_options(locals())
    from lootpath.core.formats import read_file

    return _warned(read_file(path, chosen))


def loads(text: str | bytes, **options: Any) -> list[Puzzle]:
    """Like `load` and with its options, for what a file would hold."""
    from lootpath.core.formats import read_bytes, read_text

    defaults = load.__kwdefaults__ or {}
    if unknown := options.keys() - defaults.keys():
        raise TypeError(f"loads() got an unexpected keyword argument {min(unknown)!r}")
    chosen = _read_options(defaults | options)
    return _warned(read_text(text, "", chosen) if isinstance(text, str) else read_bytes(text, "", chosen))


def _warned(loaded: Loaded) -> list[Puzzle]:
    for notice in loaded.notices:
        warnings.warn(str(notice), stacklevel=3)
    return loaded.puzzles


def _read_options(given: Mapping[str, Any]) -> ReadOptions:
    """From the keywords of `load`."""
    from lootpath.core.formats.levels.meanings import parse_letters, parse_meaning
    from lootpath.core.formats.text.source import ReadOptions, both_ends
    from lootpath.core.model.network.lengths import parse_length

    reach, column, items, layers = given["range"], given["length_column"], given["items"], given["layers"]
    return ReadOptions(
        given["format"],
        given["encoding"],
        None if reach is None else parse_length(str(reach)),
        None if column is None else str(column),
        None if items is None else os.fspath(items),
        both_ends(given["from_column"], given["to_column"]),
        {str(symbol): parse_meaning(str(meaning)) for symbol, meaning in (given["tiles"] or {}).items()},
        (layers,) if isinstance(layers, str) else tuple(layers or ()),
        parse_letters(given["single_use"]),
    )


def from_dict(fields: Mapping[str, Any]) -> Puzzle:
    """A puzzle from the fields that it has in a native file, checked as a file's are."""
    from lootpath.core.formats.native.plain_data import puzzle_from_fields

    return puzzle_from_fields(fields)


def to_dict(puzzle: Puzzle) -> dict[str, Any]:
    """The fields that a puzzle has in a native file."""
    from lootpath.core.formats.native.plain_data import fields_of

    _require_one("to_dict", puzzle)
    return fields_of(puzzle)


def _require_one(function: str, puzzle: object) -> None:
    if not hasattr(puzzle, "kind"):
        raise TypeError(
            f"{function}() takes one puzzle, and load() gives a list of them; try {function}(load(path)[0])"
        )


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

    _require_one("solve", puzzle)
    return solving.solve(puzzle)


def review(puzzle: Puzzle) -> Review:
    """What is wrong with a puzzle, in its `findings`, and its `measures`. An unfinished one is a finding too."""
    from lootpath.core.reviewing.review import review_puzzle

    _require_one("review", puzzle)
    return review_puzzle(puzzle)
