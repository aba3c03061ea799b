"""A level in a table: CSV, TSV, cells copied from a spreadsheet, numbers between spaces, or a list of lists."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, islice

import numpy as np

from lootpath.core.base.errors import Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_SIDE, too_many
from lootpath.core.base.spreadsheet import unguarded
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.levels.level import GID_BITS, NO_SYMBOL, Layer, Level, LevelFile, Symbols
from lootpath.core.formats.tables.edge_columns import is_known_header
from lootpath.core.formats.tables.rows import first_rows, is_caption, table_records
from lootpath.core.formats.tables.table import Record, Records, is_number
from lootpath.core.formats.text.source import Source


def _is_title(row: Record, delimiter: str) -> bool:
    return is_caption(row, delimiter) and row.cells[0][:1].isalnum()


def is_in_cells(source: Source) -> bool:
    """Whether a text that is known to be a level has delimiters between its cells."""
    if not (records := table_records(source)):
        return False
    rows = [row.cells for row in dropwhile(lambda row: _is_title(row, records.delimiter), first_rows(records))]
    if records.delimiter == " ":
        rows = rows[1:] if len(rows) > 2 and len(rows[0]) <= 2 else rows
        is_even = len(rows) > 1 and len(set(map(len, rows))) == 1 < len(rows[0])
        return is_even and all(len(cell) == 1 or is_number(cell) for row in rows for cell in row)
    return bool(rows)


def is_level(records: Records, rows: Sequence[Record]) -> bool:
    """Whether the first rows repeat a few symbols all over. Roads seldom have the same ends, or both alike."""
    if any(is_known_header(row.cells) for row in rows[:12]):
        return False
    grid = [row.cells for row in rows if not is_caption(row, records.delimiter)]
    grid = grid[1:] if len(grid) > 2 and len(grid[0]) <= 2 and all(map(is_number, grid[0])) else grid
    width, counts = max(map(len, grid), default=0), Counter(cell for row in grid for cell in row)
    if len(grid) < 2 or width < 3 or 2 * len(counts) > counts.total() + 4:
        return False
    words = [cell for cell in grid[0] if cell]
    is_headed = len(words) > 2 and all(counts[cell] <= 2 and len(cell) > 1 and not is_number(cell) for cell in words)
    is_ragged = 4 * sum(len(row) != width for row in grid) > len(grid)
    if is_headed or (records.delimiter == " " and is_ragged):
        return False
    symbol = next(cell for cell, _ in counts.most_common() if cell)
    if len({column for row in grid for column, cell in enumerate(row) if cell == symbol}) < 3:
        return False
    if not is_number(symbol) and not symbol.isalnum():
        return True
    if records.source.options.range is not None and width < 8:
        return False
    ends = [(*row, "")[:2] for row in grid]
    odd = sum(first == second or not (first and second) for first, second in ends)
    if width > 3:
        odd += len(ends) - len(set(ends))
    return 3 * odd >= len(grid) or (width >= 8 and 4 * len(counts) <= counts.total())


def read_cells(source: Source, job: Job) -> LevelFile:
    file = LevelFile(source.name, "cells")
    add_table(file, table_records(source) or Records(source, 0, ","), job)
    return file


class _Indices(dict[str, int]):
    def __init__(self, file: LevelFile) -> None:
        super().__init__({"": NO_SYMBOL})
        self._file = file

    def __missing__(self, cell: str) -> int:
        self[cell] = self._file.symbol(_plain_number(cell) or unguarded(cell), (cell,))
        return self[cell]


def _plain_number(cell: str) -> str:
    """A whole number without the decimals that NumPy adds, or the flip bits of Tiled's CSV export. Otherwise empty."""
    if re.fullmatch(r"-?[0-9]{9,10}", cell) and 2**28 < abs(int(cell)) < 2**32:
        return str(int(cell) & GID_BITS)
    is_decimal = re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]{1,20}([eE]\+0[0-9])?|[eE]\+0[0-9])", cell)
    return str(int(float(cell))) if is_decimal and float(cell).is_integer() else ""


def add_table(file: LevelFile, records: Records, job: Job, sheet: str = "") -> None:
    source, indices = records.source, _Indices(file)
    sample = first_rows(records)
    start = _first_row(sample, records.delimiter)
    if start:
        message = tr("skipped {text} as a title or comment", text=quote(" ".join(sample[0].cells)))
        file.note(message, source.place(sample[0].offset))
    # As pandas writes a table: the columns' numbers above, and the rows' numbers in front.
    top = sample[start].cells if sample[start:] else []
    is_numbered = len(top) > 2 and top == ["", *map(str, range(len(top) - 1))]
    from_offset = sample[start + is_numbered].offset if 0 < start + is_numbered < len(sample) else 0
    offsets, rows = [], []
    job.begin(tr("Reading"), len(source.text))
    for record in islice((each for each in records.read(blanks=True) if each.offset >= from_offset), 2 * MAX_SIDE):
        job.report(record.offset)
        if len(record.cells) > MAX_SIDE + is_numbered + 1:
            raise too_many(tr("the number of columns"), MAX_SIDE, records.place(record, MAX_SIDE))
        cells = record.cells[is_numbered:]
        offsets.append(record.offset)
        rows.append(np.fromiter(map(indices.__getitem__, cells), np.uint16, len(cells)))
    if len(rows) == 2 * MAX_SIDE:
        raise too_many(tr("the number of rows"), MAX_SIDE, source.place(offsets[MAX_SIDE]))
    if not any(row.any() for row in rows):
        raise source.cut_short(tr("the rows of a level"))
    grid = np.zeros((len(rows), max(map(len, rows))), np.uint16)
    for index, row in enumerate(rows):
        grid[index, : len(row)] = row
    names = [file.symbols[index].label for index in np.unique(grid).tolist() if index != NO_SYMBOL]
    kept_rows, kept_columns = _used_part(grid, "." in names or all(map(is_number, names)), is_sheet=bool(sheet))
    if inside := kept_rows[-1] + 1 - kept_rows[0] - len(kept_rows):
        file.note(trn("skipped 1 empty row inside the level", "skipped {count} empty rows inside the level", inside))
    file.reserve(len(kept_rows), len(kept_columns))

    def locate(row: int, column: int) -> Place:
        return records.place(Record(offsets[kept_rows[row]], []), kept_columns[column] + is_numbered)

    grid = grid[np.ix_(kept_rows, kept_columns)]
    file.add(Level(grid.shape, [Layer((sheet,) if sheet else (), grid)], sheet, locate=locate))


def _first_row(sample: Sequence[Record], delimiter: str) -> int:
    """The place of the level's first row, after any titles and a line that gives the size."""
    start = next((index for index, row in enumerate(sample) if not is_caption(row, delimiter)), 0)
    first, below = (sample[start].cells if sample else []), max((len(row.cells) for row in sample[start:]), default=0)
    is_size = len(first) <= 2 < below and all(re.fullmatch(r"\d+([ x×]+\d+)?", cell) for cell in first)
    return start + (is_size and str(below) in re.findall(r"\d+", " ".join(first)))


def _used_part(grid: Symbols, has_floor_symbol: bool, is_sheet: bool) -> tuple[list[int], list[int]]:
    """The rows and columns that are the level. Empty ones are left out if it has no use for blank cells."""
    rows, columns = (np.flatnonzero(grid.any(axis=axis)).tolist() for axis in (1, 0))
    if has_floor_symbol and grid[np.ix_(rows, columns)].all() and len(np.unique(grid)) > 2:
        return rows, columns
    if is_sheet:
        return list(range(rows[0], rows[-1] + 1)), list(range(columns[0], columns[-1] + 1))
    return list(range(grid.shape[0])), list(range(grid.shape[1]))
