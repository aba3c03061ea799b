"""Edge lists: a road a row, in CSV, TSV or plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS, MAX_ROADS
from lootpath.core.base.spreadsheet import guarded
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats import networks
from lootpath.core.formats.annotations import left_out
from lootpath.core.formats.format import CERTAIN, Format, Loaded, Tier, Written
from lootpath.core.formats.networks import column_key, road_lines
from lootpath.core.formats.tables.attribute_lists import attributes_as_table, has_attribute_lists
from lootpath.core.formats.tables.decimals import DecimalReader, decimal_mark
from lootpath.core.formats.tables.edge_columns import choose_columns, column_guesses, is_known_header
from lootpath.core.formats.tables.sniff import sniff_table
from lootpath.core.formats.tables.table import Record, Table, has_more_rows_than, is_number, region_name, trimmed
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle


def _losses(puzzle: DropPuzzle) -> Iterator[str]:
    yield tr("an edge list leaves out the range")
    if alone := puzzle.region_count - len(np.unique(puzzle.ends)):
        yield trn(
            "an edge list leaves out 1 region that has no road",
            "an edge list leaves out {count} regions that have no road",
            alone,
        )
    if (puzzle.items != 1).any():
        yield tr("an edge list leaves out the items")
    if puzzle.placed.any():
        yield tr("an edge list leaves out the regions' positions")
    if puzzle.title:
        yield tr("an edge list leaves out the title")
    yield from left_out(puzzle)


def _write(delimiter: str, puzzles: Sequence[Puzzle], job: Job) -> Written:
    if len(puzzles) > 1 or not isinstance(puzzle := puzzles[0], DropPuzzle) or not puzzle.road_count:
        raise LootpathError(tr("an edge list holds a single drop, with at least one road"))
    cells = [guarded(name) for name in puzzle.names]
    for name, cell in zip(puzzle.names, cells, strict=True):
        if region_name(trimmed(cell)) != name or re.search("[\r\0]|\n\\s*(```|~~~)", name) or len(name) > 100_000:
            raise LootpathError(tr("an edge list cannot keep the name {name} as it is", name=quote(name)))
    # Quoted wherever another delimiter, a comment or a code fence might be suspected.
    quoted = [_quoted(cell) if re.search('[,;|\t"\n]|^[#%/`~]', cell) else cell for cell in cells]
    row = delimiter.join(["{}"] * 3)
    lines = [row.format("source", "target", "length"), *road_lines(puzzle, quoted, row, job), ""]
    # With the mark, a spreadsheet reads names in any script correctly.
    return Written(
        ("" if all(map(str.isascii, cells)) else "\ufeff") + "\n".join(lines), list(map(Notice, _losses(puzzle)))
    )


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def confidence(source: Source) -> int:
    if source.head.startswith(("{", "[", "<")):
        return 0
    if has_attribute_lists(source):
        return CERTAIN
    table = sniff_table(source, is_known_header, 3)
    if table.header and is_known_header(table.header):
        return 9
    rows = [row.cells for row in table.sample]
    even = sum(len(cells) == table.width for cells in rows)
    if table.width < 2 or even < 0.6 * len(rows):
        return 0
    if table.delimiter != " ":
        return 6 if len(rows) > 1 or any(map(table.is_numeric, range(table.width))) else 0
    if table.width > 3 and not table.header:
        return 0
    if not all(is_number(cell) for cells in rows for cell in cells):
        # Any sentence divides into words, so without a column of numbers there is no telling.
        return 3 if any(map(table.is_numeric, range(table.width))) and table.width > 2 else 0
    # Lines of numbers whose first line counts the rest are judge text with a fault in it.
    words = source.head.split()
    counts = [int(word) for word in words[:3:2] if word.isascii() and word.isdigit() and len(word) < 10]
    return 0 if even < len(rows) or (len(counts) == 2 and len(words) == 3 + counts[0] + 3 * counts[1]) else 1


def _decimal_reader(table: Table, column: int, job: Job) -> DecimalReader:
    if mark := decimal_mark(table.cells_in(column)):
        return DecimalReader(mark)
    text = table.source.text
    if table.delimiter != ";" and ("," not in text or (table.delimiter == "," and '"' not in text)):
        return DecimalReader(".")
    told = len(table.notices)
    mark = decimal_mark(row.cells[column] for row in table.rows(job))
    del table.notices[told:]
    # Semicolons are what a spreadsheet writes where the comma is taken for decimals.
    if mark is None and table.delimiter == ";" and any("," in "".join(row.cells[column:][:1]) for row in table.sample):
        table.notices.append(Notice(tr("commas in the lengths were read as decimal commas"), Place(table.source.name)))
        mark = ","
    return DecimalReader(mark)


def precheck_size(text: str | bytes, name: str, _: Job) -> None:
    if has_more_rows_than(text, MAX_ROADS):
        raise networks.too_many_roads(Place(name))


def read_edges(source: Source, job: Job) -> Loaded:
    precheck_size(source.text, source.name, job)
    if has_attributes := has_attribute_lists(source):
        source = attributes_as_table(source, job)
    table = sniff_table(source, is_known_header, 3)
    columns = choose_columns(table)
    decimals = DecimalReader(".") if columns.length is None else _decimal_reader(table, columns.length, job)
    roads, regions, by_cell = networks.RoadList(), dict[str, int](), dict[str, int]()

    def region(row: Record, column: int) -> int:
        if (index := by_cell.get(cell := row.cells[column])) is None:
            if not cell:
                raise LootpathError(tr("this road leads nowhere; expected a region's name"), table.place(row, column))
            index = by_cell[cell] = regions.setdefault(region_name(cell), len(regions))
            if index >= MAX_REGIONS:
                raise networks.too_many_regions(table.place(row, column))
        return index

    def length(row: Record, column: int) -> int:
        try:
            return decimals.length(row.cells[column])
        except LootpathError as error:
            fault = tr("a road's length: {fault}", fault=error.message)
            message = fault if row.cells[column] else tr("this road has no length; expected a number")
            raise LootpathError(message, table.place(row, column)) from None

    direction = [c for c, name in enumerate(table.columns) if column_key(name) in ("type", "directed", "oneway")]
    one_way = 0
    for row in table.rows(job):
        if len(roads.lengths) == MAX_ROADS:
            raise networks.too_many_roads(table.place(row, 0))
        first, second = region(row, columns.start), region(row, columns.end)
        roads.add(first, second, UNIT if columns.length is None else length(row, columns.length))
        one_way += bool(direction) and row.cells[direction[0]].casefold() in ("directed", "true", "yes")
    if not regions:
        raise source.cut_short(tr("a road"))
    puzzle = networks.with_range(roads.puzzle(list(regions)), source, columns.preview)
    doubts = decimals.doubts(decimals.doubtful.rstrip("0").rstrip("."))
    assumed = networks.assumptions(source, no_items=len(regions), one_way=one_way, rounded=decimals.rounded)
    notices = table.notices + source.notices([*column_guesses(table, columns), *doubts, *assumed])
    return Loaded([puzzle], "tsv" if table.delimiter == "\t" and not has_attributes else "edges", notices)


FORMAT = Format(
    "edges",
    lambda: tr("Edge list"),
    (".csv",),
    Tier.OTHER,
    confidence,
    read_edges,
    partial(_write, ","),
    (".csv",),
    precheck_size,
)
# The one reader finds the delimiter by itself, so this entry is there to be written.
TAB_FORMAT = replace(
    FORMAT,
    name="tsv",
    label=lambda: tr("Edge list with tabs"),
    extensions=(".tsv",),
    confidence=lambda _: 0,
    write=partial(_write, "\t"),
    decisive_extensions=(".tsv",),
)
