"""The rows of a table that may be of any width, as a level or a matrix is. `sniff.py` is for lists with columns."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice, pairwise

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats.tables.table import Record, Records, is_number
from lootpath.core.formats.text.lines import LIST_START
from lootpath.core.formats.text.source import Source

_SAMPLE_ROWS = 60
_SAMPLE_CHARACTERS = 1 << 18
_LIST_OF_LISTS = re.compile(r"(?:[\w \[\]]{1,60}= *)?[\[{]\s*[\[{(]")
_INNER_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_NOT_IN_CELLS = str.maketrans("\n'\"", "   ")


def table_records(source: Source) -> Records | None:
    """The text divided at the first delimiter that most of its lines have equally often. None if there is none."""
    if opening := _LIST_OF_LISTS.match(source.head):
        return Records(_lists_as_lines(source, source.start + opening.end() - 1), 0, ",")
    if (opening := LIST_START.match(source.head)) and source.head[opening.end() :].startswith(("'", '"')):
        return None
    if stated := re.match(r"sep=([;,\t]).*\n", source.head):
        return Records(source, source.start + stated.end(), stated[1])
    start = source.text.rfind("\n", 0, source.start) + 1
    lines = list(islice(filter(str.strip, source.text[start : start + _SAMPLE_CHARACTERS].split("\n")), _SAMPLE_ROWS))
    for delimiter in "\t;,":
        counts = [line.count(delimiter) for line in lines if delimiter in line.strip()]
        # Programs leave off a row's last empty cells, so rows may differ where the first one has the most.
        is_even = counts and (2 * max(Counter(counts).values()) > len(counts) or counts[0] >= max(counts) - 1)
        is_triangle = len(counts) > 2 and (all(after == before + 1 for before, after in pairwise(counts[1:])))
        if (is_even or is_triangle) and 2 * len(counts) > len(lines) - 2 * (len(counts) > 1):
            return Records(source, 0, delimiter)
    spaced = sum(" " in line.strip() for line in lines)
    return Records(source, 0, " ") if spaced and 2 * spaced > len(lines) - 2 else None


def _lists_as_lines(source: Source, start: int) -> Source:
    """A list a line, with every cell at the offset that it had."""
    parts, end = [], 0
    for row in _INNER_LIST.finditer(source.text, start):
        parts += [" " * (row.start(1) - end), row[1].translate(_NOT_IN_CELLS), "\n"]
        end = row.end()
    return Source("".join(parts), source.name, source.options, source.place)


def first_rows(records: Records) -> list[Record]:
    text, least = records.source.text, max(records.start, records.source.start) + _SAMPLE_CHARACTERS
    rows: list[Record] = []
    # A fault is met again, and reported, when all the rows are read.
    with suppress(LootpathError):
        rows.extend(islice(records.read(text.find("\n", least, 2 * least) + 1 or 2 * least), _SAMPLE_ROWS))
    return rows


def is_caption(row: Record, delimiter: str) -> bool:
    """Whether a row is a title or a comment: one cell of words, or between spaces any words at all."""
    words = [cell for cell in row.cells if len(cell) > 2 and not is_number(cell) and any(map(str.isalpha, cell))]
    return bool(words) and (delimiter == " " or len(row.cells) == 1)
