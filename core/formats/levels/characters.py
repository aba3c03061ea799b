"""A level in plain text, a character a cell."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from lootpath.core.base.errors import Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_SIDE, too_many
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.levels.level import Layer, Level, LevelFile
from lootpath.core.formats.text.lines import LIST_START
from lootpath.core.formats.text.source import Source

_SAMPLE_LINES = 200
_MOST_LINES = 1 << 18
_NUMBERS = re.compile(r" *\d{1,9}(?:(?: *[x×,;] *| +)\d{1,9}){0,3}[ ,;]*")
_WORD = re.compile(r"(?i)([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|([^\W\d\x00-\x7f])(?!\3)[^\W\d\x00-\x7f]|^ *;")
"""Three different Latin letters, two of another script, or the `;` before a Sokoban level's caption."""
_QUOTED = re.compile(r"""(["'])([^"'\n]*)\1""")
_EMOJI_STYLE = "\ufe0f"


@dataclass(frozen=True)
class Line:
    offset: int
    text: str


class Outline:
    """What the first lines of a text say of the grid in it, by which its rows are told from titles and sizes."""

    def __init__(self, source: Source) -> None:
        self.lines = [line.text for line in islice(_lines(source), _SAMPLE_LINES) if line.text.strip()]
        widths = Counter(len(line.rstrip()) for line in self.lines if len(line.split()) < 2 or not _may_be_sizes(line))
        self.width = max(widths, key=lambda width: (widths[width], width), default=0)
        counts = Counter("".join(line[:MAX_SIDE] for line in self.lines).replace(" ", ""))
        self.commonest = max(counts, key=counts.__getitem__, default=" ")
        self.rows = [line[:MAX_SIDE].rstrip() for line in self.lines if self.is_row(line)]

    def is_row(self, line: str) -> bool:
        line = line.rstrip()
        if _may_be_sizes(line):
            is_below = line != self.lines[0].rstrip()
            is_full = len(line) == self.width and (line.isdigit() or is_below)
            return self.commonest.isdigit() and (is_full or (is_below and set(line) <= {self.commonest, " "}))
        if not _WORD.search(line):
            return True
        if self.commonest.isalnum():
            return len(line) == self.width
        is_framed = not line.lstrip()[0].isalnum() and line.lstrip()[0] == line[-1]
        return (self.commonest in line) + (len(line) == self.width) + is_framed > 1

    @property
    def is_grid(self) -> bool:
        """Whether this is a drawing, mostly in a few symbols, and not prose or numbers."""
        counts = Counter("".join(self.rows))
        if len(self.rows) < 2 or 2 * len(self.rows) < len(self.lines) or max(map(len, self.rows)) < 3:
            return False
        is_even = 4 * sum(len(row) == self.width for row in self.rows) > 3 * len(self.rows)
        # Letters and digits are likelier to be names and numbers, unless they fill an even grid.
        if self.commonest.isalnum() and not (is_even and 4 * counts[self.commonest] > max(counts.total(), 16)):
            return False
        is_repetitive = 2 * sum(count for _, count in counts.most_common(4)) > counts.total()
        return is_repetitive and 8 * counts[self.commonest] > counts.total() - counts[" "]


def _may_be_sizes(line: str) -> bool:
    return bool(_NUMBERS.fullmatch(line[:100])) and len(line) < 100


def _lines(source: Source) -> Iterator[Line]:
    """Its lines, or its rows in quotes if it is a list of them."""
    text = source.plain.text
    opening = LIST_START.match(source.plain_head)
    if source.plain_head[opening.end() if opening else 0 :].startswith(('"', "'")):
        return (Line(row.start(2), row[2].replace(_EMOJI_STYLE, "")) for row in _QUOTED.finditer(text))
    return (Line(line.start(), line[0].replace(_EMOJI_STYLE, "")) for line in re.finditer("(?m)^.*$", text))


def read_characters(source: Source, job: Job) -> LevelFile:
    file, outline = LevelFile(source.name, "level"), Outline(source)
    lines = list(islice(_lines(source), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise too_many(tr("the number of rows"), MAX_SIDE, file.place)
    blocks, skipped, dropped = _blocks(lines, outline)
    if not blocks:
        raise source.cut_short(tr("the rows of a level"))
    if skipped:
        message = trn(
            "skipped {text}, which is not part of a puzzle",
            "skipped {count} lines from {text} on, which are not part of a puzzle",
            len(skipped),
            text=quote(skipped[0].text.strip()),
        )
        file.note(message, source.plain.place(skipped[0].offset))
    if dropped:
        message = trn(
            "skipped 1 empty row inside the level", "skipped {count} empty rows inside the level", len(dropped)
        )
        file.note(message, source.plain.place(dropped[0].offset))
    job.begin(tr("Reading"), len(blocks))
    for done, rows in enumerate(blocks):
        job.report(done)
        file.add(_level(file, source.plain, rows))
    if len(blocks) == 1 and skipped and skipped[0].offset < blocks[0][0].offset:
        _require_stated_size(source.plain, skipped[0], file.levels[0])
    return file


def _require_stated_size(source: Source, line: Line, level: Level) -> None:
    """A size that has the width right and promises more rows shows that the text was cut short."""
    height, width = level.shape
    sizes = [int(number) for number in re.findall(r"\d+", line.text)] if _may_be_sizes(line.text) else []
    if len(sizes) == 2 and width in sizes and height not in sizes and sum(sizes) - width > height:
        raise source.cut_short(tr("row {number} of {count}", number=height + 1, count=sum(sizes) - width))


def _blocks(lines: list[Line], outline: Outline) -> tuple[list[list[Line]], list[Line], list[Line]]:
    """The rows of each level; the lines that belong to none; and the empty lines inside a level that are no rows."""
    blocks: list[list[Line]] = [[]]
    skipped, dropped, gap = list[Line](), list[Line](), list[Line]()
    has_other_floor = outline.commonest.isalnum() or any("." in row for row in outline.rows)
    has_blanks = not has_other_floor or any(" " in row.strip() for row in outline.rows)
    for line in lines:
        rows = blocks[-1]
        if not line.text.strip() and not (has_blanks and len(line.text) >= outline.width):
            gap.append(line)
            continue
        if not outline.is_row(line.text):
            skipped.append(line)
            blocks.append([])
        elif gap and len(rows) > 2 and _is_edge(rows[-1].text, rows[0].text) and _is_edge(line.text, rows[0].text):
            blocks.append([line])
        elif rows and gap and not (has_blanks and " " in (rows[-1].text[0], line.text[0])):
            # Between rows that both have their left wall, an empty line is no row of floor.
            dropped += gap
            rows.append(line)
        else:
            rows += [*(gap if rows else ()), line]
        gap = []
    blocks = [rows for rows in blocks if any(line.text.strip() for line in rows)]
    # A lone row beside a real level is a rule or a remark.
    if any(len(rows) > 1 for rows in blocks):
        skipped += [rows.pop() for rows in blocks if len(rows) == 1]
    return [rows for rows in blocks if rows], sorted(skipped, key=lambda line: line.offset), dropped


def _is_edge(row: str, first_row: str) -> bool:
    """Whether a row is unbroken wall, as the top and the bottom of a level are."""
    return (
        bool(row.strip())
        and set(row.strip()) <= set(first_row.strip()) - {" ", "."}
        and len(set(first_row.strip())) < 3
    )


def _level(file: LevelFile, source: Source, lines: list[Line]) -> Level:
    """Spaces around the rows are margin, unless they fill the level up to a rectangle."""
    rows = [line.text for line in lines]
    indent = 0
    if len(set(map(len, rows))) > 1 or len({len(row.rstrip()) for row in rows}) == 1:
        rows = [row.rstrip() for row in rows]
        indent = min(len(row) - len(row.lstrip()) for row in rows if row)
        rows = [row[indent:] for row in rows]
    step = 2 if max(map(len, rows)) > 2 and not any(row[1::2].strip() for row in rows) else 1
    rows = [row[::step] for row in rows]
    width = max(map(len, rows))

    def locate(row: int, column: int) -> Place:
        return source.place(lines[row].offset + min(indent + step * column, len(lines[row].text)))

    past = next((index for index, row in enumerate(rows) if len(row) > MAX_SIDE or index == MAX_SIDE), None)
    file.reserve(len(rows), width, None if past is None else locate(past, 0))
    text = "".join(row.ljust(width) for row in rows)
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).reshape(len(rows), width)
    characters = sorted(set(text))
    indices = np.zeros(ord(characters[-1]) + 1, np.uint16)
    for character in characters:
        indices[ord(character)] = file.symbol(*(("space", (" ", "empty")) if character == " " else (character, ())))
    return Level(codes.shape, [Layer(cells=indices[codes])], locate=locate)
