"""Guessing from its first rows how a table is laid out: the delimiter, what stands above it, and the header."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice, takewhile

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats.networks import names_length
from lootpath.core.formats.tables.table import (
    SAMPLE_ROWS,
    Record,
    Records,
    Table,
    is_number,
    looks_like_amount,
    mostly_numbers,
)
from lootpath.core.formats.text.source import Source

_DELIMITERS = "\t;|, "
_MOST_COLUMNS = 500
_SAMPLE_CHARACTERS = 65_536
_NO_VALUE = re.compile(r"#?N/?A|#[A-Z/0]+[!?]|null|none", re.IGNORECASE)

KnowsHeader = Callable[[list[str]], bool]
"""A function that says whether a row's words are those of a header."""


def sniff_table(source: Source, knows: KnowsHeader, least_width: int) -> Table:
    """Work out a text's delimiter, header and first rows. A row with a number has at least `least_width` cells."""
    records, everything = _divide(source, knows, least_width)
    rows = [row for row in everything if not records.is_comment(row)]
    if not any(is_number(cell) for row in rows for cell in row.cells):
        knows = partial(_heads_bare_names, knows, rows)
    width = _usual_width(rows)[0]
    rows = rows[_first_row(rows, width, records.delimiter, knows) :]
    top = rows[0].offset if rows else records.start
    if rows and _is_header(rows, width, knows):
        names = rows[0].cells
        return Table(records, max(len(names), 0 if names[0] else width), top, rows[0], rows[1:])
    above = [row for row in everything if row.offset < top]
    return Table(records, width, top, _header_in_comment(records, above[-1], width, knows) if above else None, rows)


def recurring(rows: list[Record]) -> list[str]:
    """The words of the first row that other rows have too, as a region's name does and a heading does not."""
    below = {cell for row in rows[1:] if row.cells != rows[0].cells for cell in row.cells}
    return [cell for cell in rows[0].cells if cell and cell in below and not is_number(cell)]


def _heads_bare_names(knows: KnowsHeader, rows: list[Record], cells: list[str]) -> bool:
    """Whether a row heads a table with no numbers. `start,end` below other roads, or `u,v` above `v,w`, does not."""
    if not knows(cells):
        return False
    return not (recurring(rows) and (cells != rows[0].cells or all(len(cell) == 1 for cell in cells)))


def _divide(source: Source, knows: KnowsHeader, least_width: int) -> tuple[Records, list[Record]]:
    """The text divided by the delimiter that fits best, and its first rows."""
    stated = re.match(r"\s*sep=(.)[ ;,\t]*\n", source.head[:80]) if source.head.startswith("sep=") else None
    start = source.start + stated.end() if stated else source.text.rfind("\n", 0, source.start) + 1
    candidates = stated[1] if stated and stated[1] in _DELIMITERS else _DELIMITERS
    samples = {delimiter: _sample(Records(source, start, delimiter)) for delimiter in candidates}
    headed = {each for each, rows in samples.items() if any(knows(row.cells) for row in rows[:12])}
    # Words of a title can pass for a header, so a space counts as any other delimiter does.
    best = max(samples, key=lambda each: (each in headed - {" "}, _fit(samples[each], each, least_width)))
    return Records(source, start, best), samples[best]


def _sample(records: Records) -> list[Record]:
    least, most = records.start + _SAMPLE_CHARACTERS, records.start + 2 * _SAMPLE_CHARACTERS
    rows = islice(records.read(records.source.text.find("\n", least, most) + 1 or most), SAMPLE_ROWS)
    sample: list[Record] = []
    # A fault is met again, and reported, when all the rows are read.
    with suppress(LootpathError):
        sample.extend(takewhile(lambda row: len(row.cells) <= _MOST_COLUMNS, rows))
    return sample


def _usual_width(records: list[Record]) -> tuple[int, float]:
    """The commonest number of cells from two up, and the share of the rows that have it."""
    widths = Counter(len(record.cells) for record in records if len(record.cells) > 1)
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    return width, widths[width] / max(1, len(records))


def _fit(records: list[Record], delimiter: str, least_width: int) -> tuple[bool, float]:
    """How well a delimiter fits: whether it gives a column of numbers, and then how many rows it divides."""
    divided = [record.cells for record in records if len(record.cells) > 1]
    numeric = sum(len(cells) >= least_width and any(map(is_number, cells)) for cells in divided)
    # Spaces also occur within cells, so they count only where they divide the rows evenly.
    share = _usual_width(records)[1] * 0.49 if delimiter == " " else len(divided) / max(1, len(records))
    return 2 * numeric >= len(divided) > 0 and share > 0.2, round(share, 1)


def _first_row(sample: list[Record], width: int, delimiter: str, knows: KnowsHeader) -> int:
    for index, record in enumerate(sample[:12]):
        if knows(record.cells):
            return index
        if len(record.cells) >= width and any(map(is_number, record.cells)):
            break
    for index, record in enumerate(sample):
        filled = sum(map(bool, record.cells))
        # Divided by spaces, a title has as many cells as words.
        is_title = len(record.cells) != width and delimiter == " " and index < 3
        if is_title and filled > 1 and (regions := recurring(sample[index:])):
            # A road with a fault in it, which is to be refused as it would be further down.
            has_length = is_number(last := record.cells[-1]) and not re.fullmatch(r"(19|20)\d\d", last)
            is_title = not ((has_length and filled == width + 1) or regions == record.cells)
        if filled > 1 and not is_title:
            return index
    return 0


def _is_header(rows: list[Record], width: int, knows: KnowsHeader) -> bool:
    """Whether the first row is a header: its words are known, or it has only words above a column of numbers."""
    top = rows[0].cells
    if _numbers_columns(rows):
        return True
    if knows(top) or any(map(is_number, top)) or len(top) < width or _starts_with_faulty_road(rows):
        return knows(top)
    return any(mostly_numbers(rows[1:], column) for column in range(width))


def _numbers_columns(rows: list[Record]) -> bool:
    """Whether the first row is `0,1,2` above names, as pandas writes for columns without headings."""
    top = rows[0].cells[not rows[0].cells[0] :]
    first = len(rows[0].cells) - len(top)
    names = [cell for row in rows[1:] for cell in row.cells[first : first + 2]]
    return top == [str(number) for number in range(len(top))] and bool(names) and not any(map(is_number, names))


def _starts_with_faulty_road(rows: list[Record]) -> bool:
    """Whether the first row is a road with a fault in its length, such as `A,B,3km` or `A,B,#N/A`."""
    top = rows[0].cells
    above_numbers = [cell for column, cell in enumerate(top) if mostly_numbers(rows[1:], column)]
    if above_numbers and all(map(_NO_VALUE.fullmatch, above_numbers)):
        return True
    faulty = any(looks_like_amount(cell) or cell in ("?", "-") for cell in above_numbers)
    return faulty and bool(recurring(rows)) and top[1:3] != [row.cells[0] for row in rows[1:3]]


def _header_in_comment(records: Records, row: Record, width: int, knows: KnowsHeader) -> Record | None:
    cells = [cell for cell in (row.cells[0].lstrip("#%/ "), *row.cells[1:]) if cell]
    # Divided by spaces, a remark such as `edges from to` has as many words as a header.
    is_plain = records.delimiter != " " or (all(map(str.isalnum, cells)) and any(map(names_length, cells)))
    is_header = records.is_comment(row) and len(cells) == width and knows(cells) and is_plain
    return Record(row.offset, cells) if is_header else None
