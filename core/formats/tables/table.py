"""Text in rows and columns, as spreadsheets and people write it."""

import re
from collections.abc import Iterator
from itertools import islice

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.tables.records import Record
from lootpath.core.formats.tables.sniff import SAMPLE_ROWS, KnowsHeader, guess_shape, mostly_numbers
from lootpath.core.formats.text.source import Source

_ROW_START = r"\n *[^\s#%/,;|]"


class Table:
    def __init__(self, source: Source, knows: KnowsHeader, least_width: int) -> None:
        self._shape = shape = guess_shape(source, knows, least_width)
        self.source, self.delimiter, self.place = source, shape.records.delimiter, shape.records.place
        self.width, self.sample = shape.width, shape.sample
        self.header = shape.header.cells if shape.header else None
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
        records, top, header = self._shape.records, self._shape.top, self._shape.header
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
