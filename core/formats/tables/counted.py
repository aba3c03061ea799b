"""Roads under a line that counts the regions and the roads, as programming exercises and Matrix Market give them."""

import re
from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.errors import Notice
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import networks
from lootpath.core.formats.detect.pastes import skip_notice
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.tables.edge_columns import is_known_header
from lootpath.core.formats.tables.edges import read_edges
from lootpath.core.formats.tables.rows import first_rows, is_caption, table_records
from lootpath.core.formats.tables.table import Record, Records, count_rows
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.puzzle import DropPuzzle

_MOST_QUERIES = 2
"""Lines after the roads, such as a start and a goal, that do not keep the counts from being suspected."""


@dataclass(frozen=True)
class Counts:
    line: Record
    regions: int
    roads: int
    listed: int
    """How many lines there are under it."""
    start: int
    """The offset of the first road."""
    could_be_road: bool


def _is_whole(cell: str) -> bool:
    return cell.isascii() and cell.isdigit() and len(cell) < 10


def find_counts(records: Records, sample: list[Record]) -> Counts | None:
    """The first line, or two of a number each, if they fit the lines under them as counts would."""
    if any(
        is_known_header([cell for cell in (row.cells[0].lstrip("#% "), *row.cells[1:]) if cell]) for row in sample[:4]
    ):
        return None
    rows = [row for row in sample if row.cells[0][:1] not in "#%"]
    while rows and is_caption(rows[0], records.delimiter):
        del rows[0]
    taken = 2 if [len(row.cells) for row in rows[:2]] == [1, 1] else 1
    cells, roads = [cell for row in rows[:taken] for cell in row.cells], rows[taken:]
    if not roads or not 2 <= len(cells) <= 4 or not all(map(_is_whole, cells)) or len(roads[0].cells) < 2:
        return None
    ends = [cell for row in roads for cell in row.cells[:2]]
    is_numbered = all(map(_is_whole, ends))
    highest = max(map(int, ends)) if is_numbered else len(set(ends))
    numbers, listed = list(map(int, cells)), count_rows(records.source.text, roads[0].offset)
    could_be_road = is_numbered and taken == 1 and len(cells) == len(roads[0].cells)
    could_be_road = could_be_road and not records.source.head.startswith("%%MatrixMarket")
    for regions, count in (*((numbers[0], each) for each in numbers[1:]), (numbers[1], numbers[0])):
        is_near = listed > 3 and 0 < listed - count <= _MOST_QUERIES and regions <= highest + 1
        if regions >= max(2, highest) and (count == listed or is_near):
            return Counts(rows[0], regions, count, listed, roads[0].offset, could_be_road)
    return None


def counts_in(source: Source) -> Counts | None:
    records = table_records(source)
    return find_counts(records, first_rows(records)) if records else None


def read_counted(source: Source, job: Job) -> Loaded:
    if not (counts := counts_in(source)):
        message = tr("expected the numbers of regions and of roads, and then a line for each road")
        raise source.error(message, source.start)
    end, skipped = _end_of_roads(source, counts)
    if counts.regions > MAX_REGIONS:
        raise networks.too_many_regions(source.place(counts.line.offset))
    loaded = read_edges(source.part(counts.start, end), job)
    text = quote(" ".join(source.text[counts.line.offset : counts.start].split()))
    message = tr("{text} was read as the numbers of regions and of roads", text=text)
    notices = [Notice(message, source.place(counts.line.offset)), *loaded.notices, *skipped]
    puzzle = loaded.puzzles[0]
    assert isinstance(puzzle, DropPuzzle)
    return Loaded([_with_lone_regions(puzzle, counts.regions)], "counted", notices)


def _end_of_roads(source: Source, counts: Counts) -> tuple[int, list[Notice]]:
    """Lines after the counted ones are skipped if they are too short for roads, or if the user chose this format."""
    lines = list(re.finditer(r"(?m)^[ \t,;]*[^\s#%,;].*", source.text[-1000:]))[-(counts.listed - counts.roads) - 1 :]
    if len(lines) < 2:
        return len(source.text), []
    widths = [len(re.findall(r"[^\s,;]+", line[0])) for line in lines]
    if not source.options.format and max(widths[1:]) >= widths[0]:
        message = tr(
            "this line counts {count:,} roads, but {listed:,} lines follow", count=counts.roads, listed=counts.listed
        )
        raise source.error(message, counts.line.offset)
    end = max(0, len(source.text) - 1000) + lines[1].start()
    return end, [skip_notice(source.part(end, len(source.text)))]


def _with_lone_regions(puzzle: DropPuzzle, count: int) -> DropPuzzle:
    """With the numbered regions that are counted but on no road."""
    first, known = int("0" not in puzzle.names), set(puzzle.names)
    numbered = list(map(str, range(first, first + count)))
    if not known.issubset(numbered):
        return puzzle
    names = (*puzzle.names, *(name for name in numbered if name not in known))
    return replace(puzzle, names=names, items=np.ones(count, np.int64), xy=np.empty((0, 2)))
