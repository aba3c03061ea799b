"""Text in rows and columns, as spreadsheets and people write it."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from lootpath.core.formats.networks import names_length
from lootpath.core.formats.source import Source
from lootpath.core.model.errors import LootpathError, Notice, Place
from lootpath.core.model.spreadsheet import unguarded
from lootpath.core.model.text import quote, tr
from lootpath.core.search.job import Job

NUMBER = re.compile(r"[+\-−]?(?:[\d.,][\d.,' \u00a0\u202f]*(?:[eE][+-]?\d+)?|inf(?:inity)?|nan)", re.IGNORECASE)
_DELIMITERS = "\t;|, "
_BLANK = " \t\n\u00a0\u202f\u3000\u200b\u200e\u200f\u2060\ufeff\x1a"
_SAMPLE_ROWS = 200
_MOST_COLUMNS = 500
_SAMPLE_CHARACTERS = 65_536
_COMMENT_MARKS = ("#", "%", "//")


@dataclass(frozen=True, slots=True)
class Record:
    offset: int
    cells: list[str]
    """Trimmed, and without the empty ones at the end."""


def is_number(cell: str) -> bool:
    return len(cell) < 120 and bool(NUMBER.fullmatch(cell))


def region_name(cell: str) -> str:
    """Names that look the same are the same."""
    return unguarded(cell if cell.isascii() else unicodedata.normalize("NFC", cell.replace("\u00a0", " ")))


def trimmed(cell: str) -> str:
    return cell.strip(_BLANK)


def _records(source: Source, text: str, start: int, delimiter: str) -> Iterator[Record]:
    position = start

    def lines() -> Iterator[str]:
        nonlocal position
        while position < len(text):
            begin, position = position, text.find("\n", position) + 1 or len(text)
            line = text[begin:position]
            yield re.sub("[\t\u00a0\u202f\u3000]", " ", line).lstrip(" ") if delimiter == " " else line

    try:
        for row in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True):
            cells = [cell.strip(_BLANK) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Record(start, cells)
            start = position
    except csv.Error:
        message = tr("a cell here is badly quoted or far too long; expected each quote to close at the end of its cell")
        raise source.error(message, start) from None


def _sample(source: Source, start: int, delimiter: str) -> list[Record]:
    end = source.text.find("\n", start + _SAMPLE_CHARACTERS, start + 2 * _SAMPLE_CHARACTERS) + 1
    records: list[Record] = []
    try:
        text = source.text[: end or start + 2 * _SAMPLE_CHARACTERS]
        rows = islice(_records(source, text, start, delimiter), _SAMPLE_ROWS)
        records.extend(takewhile(lambda row: len(row.cells) <= _MOST_COLUMNS, rows))
    except LootpathError:
        pass  # it is met again, and reported, when all the rows are read
    return records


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


class Table:
    """Finds the delimiter, whatever stands above the table, and the header if there is one.

    `knows` says whether a row is a header by its words. `least_width` is the width of a row that has a number.
    """

    def __init__(self, source: Source, knows: Callable[[list[str]], bool], least_width: int) -> None:
        self.source = source
        self.notices: list[Notice] = []
        stated = re.match(r"\s*sep=(.)[ ;,\t]*\n", source.head[:80]) if source.head.startswith("sep=") else None
        start = source.start + stated.end() if stated else source.text.rfind("\n", 0, source.start) + 1
        candidates = stated[1] if stated and stated[1] in _DELIMITERS else _DELIMITERS
        samples = {delimiter: _sample(source, start, delimiter) for delimiter in candidates}
        headed = {each for each, rows in samples.items() if any(knows(row.cells) for row in rows[:12])}
        # Words of a title can pass for a header, so a space counts as any other delimiter does.
        self.delimiter = max(samples, key=lambda each: (each in headed - {" "}, _fit(samples[each], each, least_width)))
        sample = [record for record in samples[self.delimiter] if not self._is_comment(record)]
        self.width = _usual_width(sample)[0]
        first = self._first_row(sample, knows)
        self.header: list[str] | None = None
        self._start, self.sample = start, sample[first:]
        self._first = self.sample[0].offset if self.sample else start
        if self.sample and self._is_header(self.sample, knows):
            self.header = self.sample.pop(0).cells
            self.width = max(len(self.header), self.width if not self.header[0] else 0)
        self._header_comment: Record | None = None
        above = [record for record in samples[self.delimiter] if record.offset < self._first]
        if not self.header and above and self._is_comment(above[-1]):
            cells = [cell for cell in (above[-1].cells[0].lstrip("#%/ "), *above[-1].cells[1:]) if cell]
            # Divided by spaces, a remark such as `edges from to` has as many words as a header.
            is_plain = self.delimiter != " " or (all(map(str.isalnum, cells)) and any(map(names_length, cells)))
            if len(cells) == self.width and knows(cells) and is_plain:
                self.header, self._header_comment = cells, above[-1]

    @property
    def columns(self) -> tuple[str, ...]:
        """Their names, or their numbers where they have none."""
        names = (self.header or []) + [""] * self.width
        return tuple(name or str(number) for number, name in enumerate(names[: self.width], 1))

    def cells_in(self, column: int) -> list[str]:
        """The first cells of a column, below the header."""
        return [row.cells[column] for row in self.sample if row.cells[column:]]

    @staticmethod
    def recurs(rows: list[Record]) -> list[str]:
        """The words of the first row that other rows have too, as a region's name does and a heading does not."""
        below = {cell for row in rows[1:] if row.cells != rows[0].cells for cell in row.cells}
        return [cell for cell in rows[0].cells if cell and cell in below and not is_number(cell)]

    def _has_comment_mark(self, record: Record) -> bool:
        opening = self.source.text[record.offset : record.offset + 80]
        return record.cells[0].startswith(_COMMENT_MARKS) and not opening.lstrip(" ").startswith('"')

    def _is_comment(self, record: Record) -> bool:
        """A region may be called `#1`, so a row that has the shape of data is data, unless it goes on as `# Mill`."""
        cells = record.cells
        if not self._has_comment_mark(record):
            return False
        if len(cells) == 1 or cells[0] in _COMMENT_MARKS:
            return True
        if self.delimiter == " ":
            return not is_number(cells[-1])
        return bool(re.match(r"(#|%|//) +\D", cells[0])) and any(map(is_number, cells))

    def _first_row(self, sample: list[Record], knows: Callable[[list[str]], bool]) -> int:
        for index, record in enumerate(sample[:12]):
            if knows(record.cells):
                return index
            if len(record.cells) >= self.width and any(map(is_number, record.cells)):
                break
        for index, record in enumerate(sample):
            filled = sum(map(bool, record.cells))
            # Divided by spaces, a title has as many cells as words.
            is_title = len(record.cells) != self.width and self.delimiter == " " and index < 3
            if is_title and filled > 1 and (regions := self.recurs(sample[index:])):
                # A road with a fault in it, which is to be refused as it would be further down.
                has_length = is_number(last := record.cells[-1]) and not re.fullmatch(r"(19|20)\d\d", last)
                is_title = not ((has_length and filled == self.width + 1) or regions == record.cells)
            if filled > 1 and not is_title:
                return index
        return 0

    def _is_header(self, rows: list[Record], knows: Callable[[list[str]], bool]) -> bool:
        """By its words, or by having none but words above a column of numbers."""
        top = rows[0].cells
        if knows(top) or any(map(is_number, top)) or len(top) < self.width or self._starts_with_faulty_road(rows):
            return knows(top)
        return any(self.is_numeric(column, rows[1:]) for column in range(self.width))

    def _starts_with_faulty_road(self, rows: list[Record]) -> bool:
        """Whether the first row is a road with a fault in its length, such as `A,B,3km`."""
        top = rows[0].cells
        faulty = any(cell[:1].isdigit() and self.is_numeric(column, rows[1:]) for column, cell in enumerate(top))
        return faulty and bool(self.recurs(rows)) and top[1:3] != [row.cells[0] for row in rows[1:3]]

    def is_numeric(self, column: int, rows: list[Record] | None = None) -> bool:
        """Whether at least half of the first cells of a column are numbers."""
        cells = [row.cells[column] for row in (self.sample if rows is None else rows) if row.cells[column:]]
        return 2 * sum(map(is_number, cells)) >= sum(map(bool, cells)) > 0

    def rows(self, job: Job) -> Iterator[Record]:
        """The data, each row filled up to the table's width. A row that is wider is refused."""
        job.begin(tr("Reading"), len(self.source.text))
        skipped, first_skipped, first_marked = 0, None, None
        for count, record in enumerate(_records(self.source, self.source.text, self._start, self.delimiter)):
            if not count % 4096:
                job.report(record.offset)
            cells = record.cells
            if (self.header and cells == self.header) or (
                record.offset < self._first and record == self._header_comment
            ):
                continue
            if record.offset < self._first or (cells[0][:1] in "#%/" and self._is_comment(record)):
                skipped, first_skipped = skipped + 1, first_skipped or record
                continue
            if cells[0][:1] in "#%/" and not first_marked and not cells[0][1:].isdecimal():
                first_marked = record if self._has_comment_mark(record) else None
            if len(cells) > self.width:
                message = tr("this row has {count} cells; expected at most {width}", count=len(cells), width=self.width)
                raise LootpathError(message, self.place(record, self.width))
            cells += [""] * (self.width - len(cells))
            yield record
        if first_marked:
            message = tr("{text} was read as a name, not as a comment", text=quote(first_marked.cells[0]))
            self.notices.append(Notice(message, self.place(first_marked, 0)))
        if first_skipped:
            text = quote(self.source.text[first_skipped.offset :][:60].partition("\n")[0].strip())
            message = tr("skipped {text} as a title or comment", text=text)
            if skipped > 1:
                message = tr("skipped {count:,} lines as titles or comments, from {text} on", count=skipped, text=text)
            self.notices.append(Notice(message, self.place(first_skipped, 0)))

    def place(self, record: Record, column: int) -> Place:
        """Found again from the text, since it is asked for only when there is something to say."""
        text, offset = self.source.text, record.offset
        gap = r"[^\S\n]+" if self.delimiter == " " else re.escape(self.delimiter) + " *"
        cell = re.compile(rf' *(?:"(?:[^"]|"")*"|[^{self.delimiter}\n]*?){gap}')
        for _ in range(column):
            if not (passed := cell.match(text, offset)):
                return self.source.place(text.find("\n", offset) % (len(text) + 1))
            offset = passed.end()
        return self.source.place(offset)

    def has_more_rows_than(self, most: int) -> bool:
        """A quick count, to refuse a table past a limit before reading it."""
        text, slack = self.source.text, _SAMPLE_ROWS
        if text.count("\n") <= most + slack:
            return False
        row_starts = re.finditer(r"\n *[^\s#%/,;|]", text)
        return next(islice(row_starts, most + slack, None), None) is not None
