"""Dividing text into rows and cells, given the delimiter."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from lootpath.core.base.errors import Place
from lootpath.core.base.spreadsheet import unguarded
from lootpath.core.base.translation import tr
from lootpath.core.formats.text.source import Source

_NUMBER = re.compile(r"[+\-−]?(?:[\d.,][\d.,' \u00a0\u202f]*(?:[eE][+-]?\d+)?|inf(?:inity)?|nan)", re.IGNORECASE)
_BLANK = " \t\n\u00a0\u202f\u3000\u200b\u200e\u200f\u2060\ufeff\x1a"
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
    """Names that look the same are the same."""
    return unguarded(cell if cell.isascii() else unicodedata.normalize("NFC", cell.replace("\u00a0", " ")))


def trimmed(cell: str) -> str:
    return cell.strip(_BLANK)


@dataclass(frozen=True)
class Records:
    """The rows of a source from the offset `start` on."""

    source: Source
    start: int
    delimiter: str

    def read(self, end: int | None = None) -> Iterator[Record]:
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
                while cells and not cells[-1]:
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
        """A region may be called `#1`, so a row that has the shape of data is data, unless it goes on as `# Mill`."""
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
        """Found again from the text, since it is asked for only when there is something to say."""
        text, offset = self.source.text, record.offset
        gap = r"[^\S\n]+" if self.delimiter == " " else re.escape(self.delimiter) + " *"
        cell = re.compile(rf' *(?:"(?:[^"]|"")*"|[^{self.delimiter}\n]*?){gap}')
        for _ in range(column):
            if not (passed := cell.match(text, offset)):
                return self.source.place(text.find("\n", offset) % (len(text) + 1))
            offset = passed.end()
        return self.source.place(offset)
