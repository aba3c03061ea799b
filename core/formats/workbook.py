"""Excel workbooks. Each sheet becomes a table in text, and is then a level or a network like any other table."""

import csv
import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise

import openpyxl

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.limits import MAX_FILE_BYTES, MAX_PUZZLES, MAX_SHEET_CELLS, too_many
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.detect.shapes import table_format
from lootpath.core.formats.format import CERTAIN, Loaded
from lootpath.core.formats.levels.cells import add_table
from lootpath.core.formats.levels.legend import apply_legend
from lootpath.core.formats.levels.level import LevelFile
from lootpath.core.formats.registry import FORMATS
from lootpath.core.formats.tables import edges
from lootpath.core.formats.tables.table import Records
from lootpath.core.formats.text.source import Source

_TABLE_FORMATS = ("edges", "tsv", "matrix", "counted", "cells")
_SHEET, _MERGED, _COLOURED = _MARKS = "sheetData", "mergeCell ", 'patternType="solid"'
_MOST_HELD = 200_000
"""Tags. The library lets go of each row and each shared text, and holds all the rest of a part at once."""


@dataclass(frozen=True)
class _Sheet:
    title: str
    source: Source


def read_workbook(source: Source, job: Job) -> Loaded:
    sheets, marks = _sheets(source, job)
    options, has_colours = source.options, _COLOURED in marks
    notices = source.notices([tr("merged cells count only as their first cell")] if _MERGED in marks else [])
    titles = [sheet.title for sheet in sheets]
    if unknown := [name for name in options.layers if name not in titles]:
        names = ", ".join(map(quote, titles[:20]))
        message = tr("there is no sheet {name}; expected one of: {names}", name=quote(unknown[0]), names=names)
        raise LootpathError(message, Place(source.name))
    wanted = [sheet for sheet in sheets if not options.layers or sheet.title in options.layers]
    formats = {sheet.title: _format_of(sheet.source) for sheet in wanted}
    if "cells" in formats.values():
        used, file = [sheet for sheet in wanted if formats[sheet.title] == "cells"], LevelFile(source.name, "xlsx")
        for sheet in sheets if options.ask_legend else used:
            add_table(file, Records(sheet.source, 0, "\t"), job, sheet.title)
        if has_colours:
            file.note(tr("only the cells' text was read, and not their colours"))
        loaded = apply_legend(file, options, job)
    else:
        used = _network_sheets(wanted, formats)
        readings = [_read_network(sheet.source, formats[sheet.title], has_colours, job) for sheet in used]
        titled = zip(used, readings, strict=True)
        puzzles = [replace(each.puzzles[0], title=sheet.title if len(used) > 1 else "") for sheet, each in titled]
        loaded = Loaded(list(puzzles), "xlsx", [notice for each in readings for notice in each.notices])
    if unused := [quote(sheet.title) for sheet in wanted if sheet not in used]:
        names = ", ".join(unused[:10])
        notices += source.notices(
            [trn("sheet {names} is not used", "sheets {names} are not used", len(unused), names=names)]
        )
    return replace(loaded, notices=notices + loaded.notices)


def _format_of(sheet: Source) -> str:
    if sheet.options.format in _TABLE_FORMATS:
        return str(sheet.options.format)
    return "cells" if sheet.options.is_level else table_format(sheet) or "edges"


def _read_network(sheet: Source, format: str, has_colours: bool, job: Job) -> Loaded:
    try:
        return FORMATS[format].read(sheet, job)
    except LootpathError as error:
        if not has_colours or type(error) is not LootpathError or format != "edges" or edges.confidence(sheet):
            raise
    message = tr(
        "this is no list of roads; if it is a level, expected text in its cells, as their colours are not read"
    )
    raise sheet.error(message, sheet.start)


def _network_sheets(sheets: list[_Sheet], formats: dict[str, str]) -> list[_Sheet]:
    """Those that plainly hold roads. A list of the regions, or a page of remarks, often stands beside them."""
    if len(sheets) == 1 or sheets[0].source.options.layers:
        return sheets
    if plain := [each for each in sheets if formats[each.title] != "edges" or edges.confidence(each.source) > CERTAIN]:
        return plain
    likely = [sheet for sheet in sheets if edges.confidence(sheet.source)]
    if len(likely) > 1:
        names = ", ".join(quote(sheet.title) for sheet in likely[:10])
        message = tr(
            "several sheets could hold the roads ({names}); expected the headings 'from' and 'to' on one, or --layer",
            names=names,
        )
        raise LootpathError(message, Place(sheets[0].source.name))
    return likely or sheets[:1]


def _sheets(source: Source, job: Job) -> tuple[list[_Sheet], Counter[str]]:
    """The visible sheets that have any text, and which of `_MARKS` the workbook has."""
    place, budget = Place(source.name), _Budget(Place(source.name), job)
    job.begin(tr("Reading"))
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            found = _survey(archive, place, job)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > min(MAX_PUZZLES, found[_SHEET]):
                raise ValueError("sheets share a part")
            sheets = []
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # which many programs state wrongly
                sheets.append(_as_text(source, sheet.title, budget.rows(sheet.iter_rows(values_only=True))))
    except (LootpathError, Cancelled, MemoryError):
        raise
    except Exception:  # the library raises nearly anything on a damaged file
        raise LootpathError(tr("this workbook is damaged; expected one that Excel opens"), place) from None
    if not (sheets := [sheet for sheet in sheets if sheet.source.head]):
        raise LootpathError(tr("this workbook has no text in its cells, and their colours are not read"), place)
    return sheets, found


def _survey(archive: zipfile.ZipFile, place: Place, job: Job) -> Counter[str]:
    """Hold the parts to the limits, and count those in which each of `_MARKS` occurs."""
    # No more is ever unpacked of a part than its stated size.
    if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
        message = tr("unpacked, this workbook is over the limit of {most} MB", most=MAX_FILE_BYTES >> 20)
        raise LootpathError(message, place)
    found = Counter[str]()
    for part in archive.infolist():
        job.check()
        if b"<" not in (data := archive.read(part))[:8]:
            continue
        ends = chain([0], (each.end() for each in re.finditer(rb"</(?:\w+:)?(?:row|si)>", data)), [len(data)])
        if any(data.count(b"<", start, end) > _MOST_HELD for start, end in pairwise(ends)):
            raise too_many(tr("the number of cells in a row, or of styles"), _MOST_HELD, place)
        found.update(mark for mark in _MARKS if mark.encode() in data)
    return found


class _Budget:
    """A cell far down or to the right, or one long text that many cells share, is far larger as a table."""

    def __init__(self, place: Place, job: Job) -> None:
        self._place, self._job, self._cells, self._characters = place, job, 0, 0

    def rows(self, rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
        for row in rows:
            self._job.check()
            cells = ["" if value is None else str(value) for value in row]
            self._cells, self._characters = self._cells + len(cells) + 4, self._characters + sum(map(len, cells))
            if self._cells > MAX_SHEET_CELLS or self._characters > MAX_FILE_BYTES:
                raise too_many(tr("the number of cells"), MAX_SHEET_CELLS, self._place)
            yield cells


def _as_text(source: Source, title: str, rows: Iterable[list[str]]) -> _Sheet:
    """With tabs between the cells. A place in it is the sheet's own row and column."""
    text, starts = io.StringIO(), []
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for cells in rows:
        starts.append(text.tell())
        writer.writerow([" ".join(cell.split()) for cell in cells] + [""] * (2 - len(cells)))
    table = text.getvalue()

    def locate(offset: int) -> Place:
        row = max(1, bisect_right(starts, offset))
        return Place(f"{source.name}[{title}]", row, table.count("\t", starts[row - 1], offset) + 1)

    return _Sheet(title, Source(table, source.name, source.options, locate))
