"""A network as a square table of lengths. A blank or 0 is no road."""

from dataclasses import dataclass

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS, MAX_ROADS
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats import networks
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.tables.decimals import DecimalReader, decimal_mark
from lootpath.core.formats.tables.edge_columns import is_known_header
from lootpath.core.formats.tables.rows import first_rows, table_records
from lootpath.core.formats.tables.table import Record, Records, count_rows, is_number, region_name
from lootpath.core.formats.text.source import Source

_NO_ROAD = frozenset(
    ("", "0", "0.0", "-", "--", "–", "—", "x", "∞", "inf", "infinity", "na", "nan", "n/a", "none", "null")
)
_MOST_TITLES = 4


@dataclass(frozen=True)
class Layout:
    names: list[str] | None
    """The columns' headings."""
    labelled: bool
    """Whether each row starts with its heading."""
    size: int
    rows: list[Record]
    """The first ones."""

    @property
    def corner(self) -> list[list[str]]:
        """As large a square as the first rows give."""
        count = min(self.size, len(self.rows))
        return [(row.cells[self.labelled :] + [""] * count)[:count] for row in self.rows[:count]]

    @property
    def has_empty_diagonal(self) -> bool:
        return all(_is_no_road(cells[place]) for place, cells in enumerate(self.corner))

    @property
    def is_plain(self) -> bool:
        """Whether it can hardly be a list of roads that happens to have as many rows as columns."""
        is_symmetric = self.corner == [list(column) for column in zip(*self.corner, strict=True)]
        signs = is_symmetric, self.has_empty_diagonal, self.size > 3 or bool(self.names) or self.labelled
        return bool(self.names and self.labelled) or sum(signs) > 1


def _is_no_road(cell: str) -> bool:
    return cell.casefold() in _NO_ROAD or not cell.strip("0.,")


def _are_lengths(rows: list[Record], first: int) -> bool:
    """All but a slip or two, which are refused in their place."""
    cells = [cell for row in rows for cell in row.cells[first:][:60]]
    return 8 * sum(not (is_number(cell) or _is_no_road(cell)) for cell in cells) <= len(cells)


def find_layout(records: Records, sample: list[Record]) -> Layout | None:
    """How a table is a matrix, if it may be one."""
    sample = [row for row in sample if not records.is_comment(row)]
    for start, top in enumerate(sample[:_MOST_TITLES]):
        if layout := _headed(records, top, sample[start + 1 :]) or _square(records, sample[start:]):
            return layout
        is_size = len(set(top.cells)) == 1 and len(top.cells) <= 2
        if not is_size and (len(top.cells) > 1 if records.delimiter != " " else all(map(is_number, top.cells[1:]))):
            break
    return None


def _headed(records: Records, top: Record, rows: list[Record]) -> Layout | None:
    """With headings both ways. The corner may be blank or a caption, or be left out as R leaves it."""
    labels = [row.cells[0] for row in rows]
    if len(set(labels)) < max(2, len(labels)) or not _are_lengths(rows, 1):
        return None
    is_cornerless = top.cells[0] in labels and any(len(row.cells) > len(top.cells) for row in rows)
    names = top.cells if is_cornerless else top.cells[1:]
    if len(names) < 2 or (is_number(top.cells[0]) and not is_cornerless):
        return None
    agrees = 2 * len(set(labels) & set(names)) > min(len(labels), len(names))
    # Numbers agree by chance, as where pandas has numbered the rows and columns of a list of roads.
    if agrees and not any(map(is_number, names)):
        return Layout(names, True, len(names), rows)
    if len(names) < len(rows) or count_rows(records.source.text, rows[0].offset) != len(names):
        return None
    # The columns' headings may be abbreviated, or be numbers.
    layout = Layout(names if agrees else None, True, len(names), rows)
    return layout if agrees or (len(names) > 2 and (layout.is_plain or not top.cells[0])) else None


def _square(records: Records, sample: list[Record]) -> Layout | None:
    """With headings one way or not at all, it shows only by having a row for each column."""
    top = sample[0].cells
    names = top if not any(is_number(cell) or _is_no_road(cell) for cell in top) else None
    rows = sample[bool(names) :]
    if len(rows) < 3 or (names and is_known_header(names)):
        return None
    labelled = not names and not any(is_number(row.cells[0]) or _is_no_road(row.cells[0]) for row in rows)
    if not _are_lengths(rows, labelled):
        return None
    if all(len(row.cells) == place + labelled and _is_no_road(row.cells[-1]) for place, row in enumerate(rows, 1)):
        size = count_rows(records.source.text, rows[0].offset)  # the half below the diagonal
        return Layout(names, labelled, size, rows) if not names or len(names) == size else None
    size = len(names) if names else max(len(row.cells) for row in rows) - labelled
    if size < len(rows) or 2 * sum(len(row.cells) < size for row in rows) > size:
        return None
    return Layout(names, labelled, size, rows) if count_rows(records.source.text, rows[0].offset) == size else None


def read_matrix(source: Source, job: Job) -> Loaded:
    records = table_records(source)
    if not records or not (layout := find_layout(records, first_rows(records))):
        raise source.error(tr("this is no matrix; expected a square table of lengths"), source.start)
    names, lengths, decimals = _read_rows(records, layout, job)
    loops = sum(first == second for first, second in lengths)
    # Half a table, above or below the diagonal, lists each two-way road once.
    is_whole = len({first < second for first, second in lengths if first != second}) == 2
    roads, one_way = networks.RoadList(), 0
    for (first, second), length in lengths.items():
        is_paired = lengths.get((second, first)) == length
        if first < second or (first > second and not is_paired):
            roads.add(first, second, length)
            one_way += is_whole and not is_paired
    if len(roads.lengths) > MAX_ROADS:
        raise networks.too_many_roads(source.place(source.start))
    messages = [*decimals.doubts(decimals.doubtful.rstrip("0").rstrip("."))]
    if not (layout.names and layout.labelled):
        messages.append(tr("this square table was read as a matrix of lengths, in which a blank or 0 is no road"))
    if loops:
        messages.append(trn("skipped 1 number on the diagonal", "skipped {count} numbers on the diagonal", loops))
    messages += networks.assumptions(source, no_items=len(names), one_way=one_way, rounded=decimals.rounded)
    return Loaded([networks.with_range(roads.puzzle(names), source)], "matrix", source.notices(messages))


def _read_rows(
    records: Records, layout: Layout, job: Job
) -> tuple[list[str], dict[tuple[int, int], int], DecimalReader]:
    """The regions' names, and each length by its row and column."""
    source, skip = records.source, int(layout.labelled)
    if layout.size > MAX_REGIONS:
        raise networks.too_many_regions(source.place(source.start))
    mark = decimal_mark(cell for row in layout.rows for cell in row.cells[skip:])
    decimals = DecimalReader(mark or ("," if records.delimiter == ";" and "," in source.text else None))
    index: dict[str, int] = {}
    for heading in layout.names or ([] if skip else map(str, range(1, layout.size + 1))):
        _add_name(index, region_name(heading), source, source.start)
    lengths, done = dict[tuple[int, int], int](), dict[str, int]()
    job.begin(tr("Reading"), len(source.text))
    for row in Records(source, layout.rows[0].offset, records.delimiter).read():
        job.report(row.offset)
        if records.is_comment(row):
            continue
        name = region_name(row.cells[0]) if skip else str(len(done))
        if skip and layout.names and name not in index:
            message = tr("no column is headed {name}; expected the same headings on both sides", name=quote(name))
            raise source.error(message, row.offset)
        _add_name(done, name, source, row.offset)
        if len(row.cells) > layout.size + skip or len(done) > layout.size:
            message = tr("the table goes on here; expected {size} rows and columns", size=layout.size)
            raise LootpathError(message, records.place(row, layout.size + skip if len(done) <= layout.size else 0))
        first = index.setdefault(name, len(index)) if skip else len(done) - 1
        for second, cell in enumerate(row.cells[skip:]):
            try:
                if cell != "0" and not _is_no_road(cell):
                    lengths[first, second] = decimals.length(cell)
            except LootpathError as error:
                message = tr("a road's length: {fault}", fault=error.message)
                raise LootpathError(message, records.place(row, second + skip)) from None
        if len(lengths) > 2 * MAX_ROADS + layout.size:
            raise networks.too_many_roads(source.place(row.offset))
    if len(done) < layout.size:
        raise source.cut_short(tr("row {number} of {count}", number=len(done) + 1, count=layout.size))
    return list(index), lengths, decimals


def _add_name(known: dict[str, int], name: str, source: Source, offset: int) -> None:
    if not name or name in known:
        message = tr("found the name {name} again, or an empty one; expected each region once", name=quote(name))
        raise source.error(message, offset)
    known[name] = len(known)
