"""Reading text as words between white space: numbers, long lists of numbers, and grids."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I64, U8
from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.text import numbers
from lootpath.core.formats.text.lines import SPACED_ROW
from lootpath.core.formats.text.numbers import Number
from lootpath.core.formats.text.source import Source

# Far longer than any that is valid, and short enough that megabytes without a break are refused at once.
_LONGEST = 65_536
_WORD = re.compile(rf"[^ \n]{{1,{_LONGEST}}}")
_LINE = re.compile(rf".{{1,{_LONGEST}}}")
_BATCH = 1 << 18
"""Characters of a list of numbers taken at once: enough for NumPy to pay off, and few enough to stay in the cache."""


@dataclass(frozen=True)
class Grid:
    """Rows as they were written, in the format's own alphabet."""

    codes: U8
    row_offsets: list[int]


class Words:
    """Reads a text forwards. It takes memory only for what is there, never for what a count in the text promises."""

    def __init__(self, source: Source, job: Job) -> None:
        self.source = source.plain
        self._text = self.source.text
        self._job = job
        self.start = 0
        """The offset at which the last word read starts."""
        self.end = 0
        self.notices: list[Notice] = []
        self._has_spaced_rows = False
        job.begin(tr("Reading"), len(self._text))

    def peek(self) -> re.Match[str] | None:
        return _WORD.match(self._text, self.source.skip_blanks(self.end))

    def line_after(self, offset: int) -> re.Match[str] | None:
        """From the next word to the end of its line."""
        return _LINE.match(self._text, self.source.skip_blanks(offset))

    def note(self, message: str, offset: int) -> None:
        self.notices.append(Notice(message, self.source.place(offset)))

    def tile_offset(self, row_offset: int, column: int) -> int:
        """Where a tile is, whether or not its row has spaces between the tiles."""
        offset = row_offset
        for _ in range(column):
            offset = self.source.skip_blanks(offset + 1)
        return offset

    def word(self, what: str) -> str:
        if not (match := self.peek()):
            raise self.source.cut_short(what, self.end)
        self.start, self.end = match.span()
        return match[0]

    def number(self, number: Number) -> int:
        return numbers.parse(self.word(number.what), number, lambda: self.source.place(self.start))

    def table(self, row_count: int, columns: Sequence[Number]) -> I64:
        """Rows of numbers, however they are wrapped."""
        batches = [np.empty(0, np.int64)]
        done, total = 0, row_count * len(columns)
        while done < total:
            turn = done % len(columns)
            batches.append(self._batch(total - done, [*columns[turn:], *columns[:turn]]))
            done += len(batches[-1])
            self._job.report(self.end)
        return np.concatenate(batches).reshape(row_count, len(columns))

    def grid(self, height: int, width: int, alphabet: str, legend: str) -> Grid:
        """`legend` tells a user what the `alphabet` is."""
        allowed = alphabet.encode()
        rows, offsets = [], []
        for index in range(height):
            if not (match := self.peek()):
                raise self.source.cut_short(tr("row {number} of {count}", number=index + 1, count=height), self.end)
            self.start, self.end = match.span()
            tiles = match[0]
            if len(tiles) == 1 < width and (spaced := SPACED_ROW.match(self._text, self.start)):
                tiles, self.end = spaced[0].replace(" ", ""), spaced.end()
                if not self._has_spaced_rows:
                    self._has_spaced_rows = True
                    self.note(tr("skipped the spaces between tiles"), self.start + 1)
            row = tiles.encode("ascii", "replace")
            if len(row) != width or row.translate(None, allowed):
                raise self._bad_row(tiles, index, height, width, alphabet, legend)
            rows.append(row)
            offsets.append(self.start)
        self._job.report(self.end)
        return Grid(np.frombuffer(b"".join(rows), np.uint8).reshape(height, width), offsets)

    def _batch(self, most: int, columns: Sequence[Number]) -> I64:
        if not (first := self.peek()):
            raise self.source.cut_short(columns[0].what, self.end)
        begin = first.start()
        stop = begin + min(_BATCH, 8 * most)
        if straddling := _WORD.match(self._text, stop):
            stop = straddling.end()
        text = self._text[begin:stop]
        codes = numbers.ascii_codes(text)
        edges = np.flatnonzero(np.diff((codes != ord(" ")) & (codes != ord("\n")), prepend=False, append=False))
        starts, ends = edges[0::2][:most], edges[1::2][:most]
        self.start, self.end = begin + int(starts[-1]), begin + int(ends[-1])
        return numbers.parse_many(text, starts, ends, columns, lambda at: self.source.place(begin + int(starts[at])))

    def _bad_row(self, row: str, index: int, height: int, width: int, alphabet: str, legend: str) -> LootpathError:
        column = len(row) - len(row.lstrip(alphabet))
        following = self.peek()
        spaced = len(row) < width and following and "\n" not in self._text[self.end : following.start()]
        offset = self.tile_offset(self.start, column) if column < len(row) else self.end
        if column < len(row) or spaced:
            message = tr(
                "found {text} in row {number} of {count}; expected {legend}",
                text=quote(self._text[offset]),
                number=index + 1,
                count=height,
                legend=legend,
            )
        elif len(row) == _LONGEST:
            offset = self.start + width
            message = tr("this row has over {count:,} tiles; expected {width}", count=_LONGEST - 1, width=width)
        else:
            offset = self.tile_offset(self.start, width) if len(row) > width else self.end
            message = wrong_width(len(row), width)
        return self.source.error(message, offset)


def wrong_width(count: int, width: int) -> str:
    return trn(
        "this row has {count} tile; expected {width}",
        "this row has {count} tiles; expected {width}",
        count,
        width=width,
    )
