"""Text in rows and columns, as spreadsheets and people write it, once its delimiter and header are known."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.spreadsheet import unguarded
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.text.source import Source

_NUMBER = re.compile(r"[+\-−]?(?:[\d.,][\d.,' \u00a0\u202f]*(?:[eE][+-]?\d+)?|inf(?:inity)?|nan)", re.IGNORECASE)
_BLANK = " \t\n\u00a0\u202f\u3000\u200b\u200e\u200f\u2060\ufeff\x1a"
SAMPLE_ROWS = 200
_ROW_START = r"\n *[^\s#%/,;|]"
_COMMENT_MARKS = ("#", "%", "//")


@dataclass(frozen=True, slots=True)
class Record:
    offset: int
    cells: list[str]
    """Trimmed, and without the empty ones at the end."""


def is_number(cell: str) -> bool:
    return len(cell) < 120 and bool(_NUMBER.fullmatch(cell))


def looks_like_amount(cell: str) -> bool:
    """Such as `30 km` or `about 3`, but not `A1`."""
    return bool(re.search(r"(?<!\w)\d", cell))


def region_name(cell: str) -> str:
    """A cell as a region's name, normalised so that names that look the same are equal."""
    return unguarded(cell if cell.isascii() else unicodedata.normalize("NFC", cell.replace("\u00a0", " ")))


def trimmed(cell: str) -> str:
    return cell.strip(_BLANK)


@dataclass(frozen=True)
class Records:
    """The rows of a source from the offset `start` on."""

    source: Source
    start: int
    delimiter: str

    def read(self, end: int | None = None, blanks: bool = False) -> Iterator[Record]:
        """With `blanks`, a row keeps its last empty cells, and a row of nothing but delimiters is kept too."""
        source, text, delimiter = self.source, self.source.text[:end], self.delimiter
        start = position = self.start

        def lines() -> Iterator[str]:
            nonlocal position
            while position < len(text):
                begin, position = position, text.find("\n", position) + 1 or len(text)
                line = text[begin:position]
                yield re.sub("[\t\u00a0\u202f\u3000]", " ", line).lstrip(" ") if delimiter == " " else line

        try:
            for row in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True):
                cells = [cell.strip(_BLANK) for cell in row]
                while cells and not cells[-1] and not (blanks and delimiter != " " and len(row) > 1):
                    cells.pop()
                if cells:
                    yield Record(start, cells)
                start = position
        except csv.Error:
            message = tr(
                "a cell here is badly quoted or far too long; expected each quote to close at the end of its cell"
            )
            raise source.error(message, start) from None

    def has_comment_mark(self, record: Record) -> bool:
        opening = self.source.text[record.offset : record.offset + 80]
        return record.cells[0].startswith(_COMMENT_MARKS) and not opening.lstrip(" ").startswith('"')

    def is_comment(self, record: Record) -> bool:
        """Whether a row is a comment. A region may be called `#1`, so with the shape of data only `# Mill` is one."""
        cells = record.cells
        if self.delimiter == "|" and all(re.fullmatch(":?-+:?|", cell) for cell in cells):
            return True  # the rule under the header of a Markdown table
        if not self.has_comment_mark(record):
            return False
        if len(cells) == 1 or cells[0] in _COMMENT_MARKS:
            return True
        if self.delimiter == " ":
            return not is_number(cells[-1])
        return bool(re.match(r"(#|%|//) +\D", cells[0])) and any(map(is_number, cells))

    def place(self, record: Record, column: int) -> Place:
        """Where a cell is. It is searched for anew, since only errors and notices ask."""
        text, offset = self.source.text, record.offset
        gap = r"[^\S\n]+" if self.delimiter == " " else re.escape(self.delimiter) + " *"
        cell = re.compile(rf' *(?:"(?:[^"]|"")*"|[^{self.delimiter}\n]*?){gap}')
        for _ in range(column):
            if not (passed := cell.match(text, offset)):
                return self.source.place(text.find("\n", offset) % (len(text) + 1))
            offset = passed.end()
        return self.source.place(offset)


def mostly_numbers(rows: list[Record], column: int) -> bool:
    cells = [row.cells[column] for row in rows if row.cells[column:]]
    return 2 * sum(map(is_number, cells)) >= sum(map(bool, cells)) > 0


@dataclass
class Table:
    records: Records
    width: int
    top: int
    """The offset of the header or the first row. What comes before is a title or comment."""
    header_row: Record | None
    """It lies before `top` if it is written as a comment."""
    sample: list[Record]
    """The first rows of data."""

    def __post_init__(self) -> None:
        self.source, self.delimiter, self.place = self.records.source, self.records.delimiter, self.records.place
        self.header = self.header_row.cells if self.header_row else None
        self.notices: list[Notice] = []

    @property
    def columns(self) -> tuple[str, ...]:
        """Their names, or their numbers where they have none."""
        names = (self.header or []) + [""] * self.width
        return tuple(name or str(number) for number, name in enumerate(names[: self.width], 1))

    def cells_in(self, column: int) -> list[str]:
        """The first cells of a column, below the header."""
        return [row.cells[column] for row in self.sample if row.cells[column:]]

    def is_numeric(self, column: int) -> bool:
        """Whether at least half of the first cells of a column are numbers."""
        return mostly_numbers(self.sample, column)

    def rows(self, job: Job) -> Iterator[Record]:
        """The data, each row filled up to the table's width. A row that is wider is refused."""
        job.begin(tr("Reading"), len(self.source.text))
        records, top, header = self.records, self.top, self.header_row
        skipped, first_skipped, first_marked = 0, None, None
        for count, record in enumerate(records.read()):
            if not count % 4096:
                job.report(record.offset)
            cells = record.cells
            if header and (cells == header.cells or record.offset == header.offset):
                continue
            if record.offset < top or (cells[0][:1] in "#%/:-" and records.is_comment(record)):
                skipped, first_skipped = skipped + 1, first_skipped or record
                continue
            if cells[0][:1] in "#%/" and not first_marked and not cells[0][1:].isdecimal():
                first_marked = record if records.has_comment_mark(record) else None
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


def has_more_rows_than(text: str | bytes, most: int) -> bool:
    """A quick count, to refuse a table past a limit before reading it."""
    most += SAMPLE_ROWS  # room for titles
    rows: Iterator[object]
    if isinstance(text, str):
        lines, rows = text.count("\n"), re.finditer(_ROW_START, text)
    else:
        lines, rows = text.count(b"\n"), re.finditer(_ROW_START.encode(), text)
    return lines > most and next(islice(rows, most, None), None) is not None


def count_rows(text: str, start: int) -> int:
    """From the row at the offset `start` on, without empty rows and comments."""
    return 1 + sum(1 for _ in re.compile(r"\n[ \t,;]*+[^\s#%]").finditer(text, start))
