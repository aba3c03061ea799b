"""A grid with '#' for a wall, as bare rows or a list of quoted ones. With a start and no documents it is a key maze."""

import re
from collections.abc import Iterator

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_SIDE, require_within
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import PLAIN, Format, Loaded, Tier
from lootpath.core.formats.text import headerless_grid
from lootpath.core.formats.text.lines import LIST_START
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.words import Grid, Words, wrong_width
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.model.map.tiles import ALPHABET, DOCUMENT, FLOOR, GIVES, LETTERED, LETTERS, look_up
from lootpath.core.model.puzzle import Puzzle

_START = "@"
_ALPHABET = ALPHABET + _START
_QUOTED_ROW = re.compile(r"""(["'])([^"'\n]{0,65536})""")
_SEPARATOR = re.compile(r"\s*(,?)\s*")

Row = tuple[int, str]
"""A row's offset in the source, and its text."""


def _confidence(source: Source) -> int:
    head = source.plain_head
    if opening := LIST_START.match(head):
        return 10 if re.match(r"""["'][#.@$A-Za-z]""", head[opening.end() :]) else 0
    return PLAIN if "#" in headerless_grid.possible_walls(source) else 0


def _legend() -> str:
    return tr("'.' for floor, '#' for a wall, '@' for the start, '$' for a document or a letter for a key or a door")


def _read(source: Source, job: Job) -> Loaded:
    words = Words(source, job)
    if opening := LIST_START.match(words.source.head):
        grid = _read_list(words.source, words.source.start + opening.end(), job)
    else:
        grid = headerless_grid.read_grid(words, _ALPHABET, _legend(), lambda line, width: False)
    return Loaded([_puzzle(words, grid)], "maze", words.notices)


def _puzzle(words: Words, grid: Grid) -> MapPuzzle:
    data = grid.codes.tobytes()
    height, width = grid.codes.shape
    tiles, players = grid.codes.copy(), []
    if (start := data.find(ord(_START))) >= 0:
        if (second := data.find(ord(_START), start + 1)) >= 0:
            offset = words.tile_offset(grid.row_offsets[second // width], second % width)
            raise words.source.error(tr("this is a second start; expected one '@'"), offset)
        players.append(Player(LETTERS[0], divmod(start, width)))
        tiles.flat[start] = FLOOR
    if b"$" not in data:
        if players:
            return MapPuzzle("heist", tiles, players=tuple(players), collect="keys")
        if data.translate(None, b"#."):
            message = tr("this maze has no start; expected one '@', or a '$' to steal from outside")
            raise words.source.error(message, words.source.start)
    message = tr(
        "this grid has no header, and was read as a heist of {height} x {width} with '#' for a wall and no keys held",
        height=height,
        width=width,
    )
    words.note(message, grid.row_offsets[0])
    return MapPuzzle("heist", tiles, players=tuple(players))


def has_goal(puzzle: Puzzle) -> bool:
    """Whether a map has a prize or a boss."""
    if not isinstance(puzzle, MapPuzzle) or puzzle.boss or DOCUMENT in puzzle.tiles:
        return True
    return puzzle.collect == "keys" and bool(look_up(GIVES != 0, puzzle.tiles).any())


def has_only_idle_letters(puzzle: Puzzle) -> bool:
    """Whether a grid has letters but no goal, as a maze in another alphabet has when it is read in ours."""
    return isinstance(puzzle, MapPuzzle) and not has_goal(puzzle) and bool(look_up(LETTERED, puzzle.tiles).any())


def _read_list(source: Source, start: int, job: Job) -> Grid:
    rows: list[str] = []
    offsets = []
    for offset, row in _quoted_rows(source, start):
        job.report(offset)
        _check_row(source, offset, row, rows)
        rows.append(row)
        offsets.append(offset)
    if not rows:
        raise _unexpected(source, start, tr("a row in quotes"))
    return Grid(np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1), offsets)


def _quoted_rows(source: Source, offset: int) -> Iterator[Row]:
    text = source.text
    while not text.startswith("]", offset):
        if not (row := _QUOTED_ROW.match(text, offset)):
            raise _unexpected(source, offset, tr("a row in quotes, or ']'"))
        if not text.startswith(row[1], row.end()):
            raise _unexpected(source, row.end(), tr("the quote that closes this row"))
        yield row.start(2), row[2]
        separator = _SEPARATOR.match(text, row.end() + 1)
        assert separator is not None
        offset = separator.end()
        if not separator[1] and not text.startswith("]", offset):
            raise _unexpected(source, offset, tr("',' or ']'"))
    if (left_over := source.skip_blanks(offset + 1)) < len(text):
        raise _unexpected(source, left_over, tr("the end of the text"))


def _check_row(source: Source, offset: int, row: str, earlier: list[str]) -> None:
    if rest := row.lstrip(_ALPHABET):
        raise _unexpected(source, offset + len(row) - len(rest), _legend())
    if not earlier:
        require_within(tr("the number of columns"), len(row), 1, MAX_SIDE, source.place(offset))
    elif len(row) != (width := len(earlier[0])):
        raise source.error(wrong_width(len(row), width), offset + min(len(row), width))
    if len(earlier) == MAX_SIDE:
        require_within(tr("the number of rows"), len(earlier) + 1, 1, MAX_SIDE, source.place(offset))


def _unexpected(source: Source, offset: int, what: str) -> LootpathError:
    return (
        source.unexpected(source.text[offset], what, offset)
        if source.text[offset : offset + 1]
        else source.cut_short(what)
    )


FORMAT = Format("maze", lambda: tr("Key maze"), (".txt",), Tier.JUDGE, _confidence, _read)
