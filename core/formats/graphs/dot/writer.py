"""Drops as DOT graphs, which hold all of a drop but its notes."""

import re
from collections.abc import Iterator, Sequence

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats.annotations import left_out
from lootpath.core.formats.format import Written
from lootpath.core.formats.networks import road_lines
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle

_PIECE = 1000
"""Graphviz takes a long text only in pieces."""
_SPECIAL = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029]|^%|&(?=[#\\w]*(?:;|$))')
"""A name that starts with `%` is one of Graphviz's own."""


def write_dot(puzzles: Sequence[Puzzle], job: Job) -> Written:
    lines: list[str] = []
    for puzzle in puzzles:
        if not isinstance(puzzle, DropPuzzle):
            raise LootpathError(tr("DOT holds drops only"))
        lines += _graph(puzzle, job)
    losses = dict.fromkeys(message for puzzle in puzzles for message in left_out(puzzle))
    return Written("\n".join([*lines, ""]), list(map(Notice, losses)))


def _graph(puzzle: DropPuzzle, job: Job) -> Iterator[str]:
    yield "graph {"
    if puzzle.title:
        yield f"  label={_quoted(puzzle.title)};"
    yield f"  range={format_length(puzzle.range)};"
    if puzzle.placed.any():
        yield "  inputscale=72;"  # Or neato would take the positions for inches.
    names = [_quoted(name) for name in puzzle.names]
    for name, items, placed, (x, y) in zip(
        names, puzzle.items.tolist(), puzzle.placed.tolist(), puzzle.xy.tolist(), strict=True
    ):
        position = f', pos="{x!r},{0 - y!r}!"' if placed else ""
        yield f"  {name} [items={items}{position}];"
    # Not `len`, which neato draws in inches, nor `weight`, which pulls the ends together.
    yield from road_lines(puzzle, names, "  {0} -- {1} [length={2}, label={2}];", job)
    yield "}"


def _quoted(text: str) -> str:
    def escaped(special: re.Match[str]) -> str:
        return "\\" + special[0] if special[0] in '"\\' else f"&#{ord(special[0])};"

    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return " + ".join(f'"{_SPECIAL.sub(escaped, piece)}"' for piece in pieces)
