"""Which columns of an edge list hold the roads' ends, and which their length."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats import networks
from lootpath.core.formats.format import Preview
from lootpath.core.formats.networks import LENGTH_NAMES, column_key, names_length
from lootpath.core.formats.tables.sniff import recurring
from lootpath.core.formats.tables.table import Table, is_number

_THING = (
    "(?:node|vertex|region|city|town|place|station|junction|stop|airport|point|location|room|지역|도시|노드|정점|지점)"
)
_FROM = f"(?:source|parent|src|from|start|origin|tail|u|von|de|출발지?|시작){_THING}?"
_TO = f"(?:target|child|dst|dest|destination|to|end|head|v|nach|à|도착지?|끝){_THING}?"
_CODE = "(?:no|nr|number|code)"
_END_NAMES = (
    (rf"{_FROM}(?:id|name)?|{_THING}(?:1|a|from)|a|i", rf"{_TO}(?:id|name)?|{_THING}(?:2|b|to)|b|j"),
    (rf"{_FROM}{_CODE}|fnode", rf"{_TO}{_CODE}|tnode"),
)
"""Patterns for the headings of both ends. They come in pairs, so that a column of codes never goes with names."""
_NEVER_LENGTHS = ("id", "index", "key", "no", "nr", "number", "번호", "")
_COORDINATES = ({"x", "y"}, {"lat", "lon"}, {"lat", "lng"}, {"latitude", "longitude"})
_ROAD_NAME = re.compile(rf"(?:edge|road|route|link|line|row|arc|segment|object)(?:id|name|{_CODE})?|[fog]id")


def _named_ends(cells: Sequence[str]) -> list[int | None]:
    keys = [column_key(cell[:60]) for cell in cells]
    found = [
        [next((column for column, key in enumerate(keys) if re.fullmatch(names, key)), None) for names in pair]
        for pair in _END_NAMES
    ]
    return next((ends for ends in found if None not in ends), found[0])


def is_known_header(cells: list[str]) -> bool:
    start, end = _named_ends(cells)
    if start is None or end is None or any(map(is_number, cells)):
        return False
    # `a b` is a road unless it stands beside the name of a length.
    return cells[start].lower() not in ("a", "i") or any(column_key(cell) in LENGTH_NAMES for cell in cells)


@dataclass(frozen=True)
class Columns:
    start: int
    end: int
    length: int | None
    preview: Preview


def choose_columns(table: Table) -> Columns:
    source, names, every = table.source, table.columns, range(table.width)
    keys = [*map(column_key, table.header), *[""] * table.width] if table.header else ["?"] * table.width
    options = source.options
    ends = (
        [*(_wanted_column(table, each) for each in options.ends)] if options.ends else _named_ends(table.header or [])
    )
    if options.ends and ends[0] == ends[1]:
        raise LootpathError(tr("both ends are in one column; expected two"), Place(source.name))
    headed = [column for column in every if table.header and column not in ends]
    named = [column for column in headed if names_length(names[column], table.is_numeric(column))]
    is_unmeasured = options.length_column == networks.NO_LENGTH and networks.NO_LENGTH not in names
    length = None if options.length_column is None or is_unmeasured else _wanted_column(table, options.length_column)
    if None in ends:
        free = [column for column in every if column != length and column not in named]
        free = [column for column in free if keys[column] not in _NEVER_LENGTHS or len(free) < 3]
        ends = [*_guess_ends(table, free, needed=2 if named or length is not None else 3)]
    if not options.ends and {keys[end] for end in ends if end is not None} in _COORDINATES and "id" in keys:
        raise source.error(
            tr("this is a table of positions; expected two regions and a length on each row"), source.start
        )
    if len(ends) < 2 or ends[0] is None or ends[1] is None:
        raise source.error(tr("this is no list of roads; expected two regions and a length on each row"), source.start)
    others = [column for column in every if column not in ends and keys[column] not in _NEVER_LENGTHS]
    numeric = [column for column in others if table.is_numeric(column)]
    likely = named or numeric or ([] if table.header else others[:1])
    rows = tuple(tuple(row.cells) for row in table.sample[: networks.PREVIEW_ROWS])
    offered = dict.fromkeys([*([] if length is None else [length]), *likely, *numeric])
    preview = Preview(names, rows, tuple(names[column] for column in offered), ends=(names[ends[0]], names[ends[1]]))
    if is_unmeasured:
        return Columns(ends[0], ends[1], None, preview)
    is_doubtful = not named and any(
        _is_label(names[column], table.cells_in(column)) for column in likely if table.header
    )
    if length is None and len(likely) > 1:
        raise networks.choose_length(source, preview)
    if length is None and is_doubtful:
        raise networks.doubt_length(source, preview)
    if length in ends:
        message = tr("column {name} holds the regions; expected another for the length", name=quote(names[length or 0]))
        raise LootpathError(message, Place(source.name))
    return Columns(ends[0], ends[1], next(iter(likely), None) if length is None else length, preview)


def _guess_ends(table: Table, free: list[int], needed: int) -> list[int]:
    """The first two columns of words, or else of any sort, unless the first names the roads themselves.

    `needed` counts the ends, and the length unless its column is known.
    """
    if len(worded := [column for column in free if not table.is_numeric(column)]) >= 2:
        free, needed = worded, 2
    if len(free) <= needed:
        return free[:2]
    first, second, third = (table.cells_in(column) for column in free[:3])
    apart, counts = set(first).isdisjoint(second), _counts_rows(first)
    if _ROAD_NAME.fullmatch(column_key(table.columns[free[0]])) and (counts or (apart and len({*first}) == len(first))):
        return free[1:3]
    # A region is at the start of some roads and at the end of others, which a street's name is not.
    shared = len({*second} & {*third})
    if table.is_numeric(free[0]):  # and small numbers meet by chance
        return free[1:3] if apart and counts and not table.header and 2 * shared >= len({*third}) else free[:2]
    return free[1:3] if apart and shared else free[:2]


def _is_label(name: str, cells: list[str]) -> bool:
    """Whether a column of numbers may only tell the roads apart, or date them."""
    is_named_so = re.search(r"(?i:(?:^|[\W_])(?:su|uu|f|o|g)?id|code|year|date|timestamp)$|[a-z]I[Dd]$", name)
    return bool(is_named_so or _ROAD_NAME.fullmatch(column_key(name))) or (len(cells) > 3 and _counts_rows(cells))


def _counts_rows(cells: list[str]) -> bool:
    return len(cells) > 1 and any(cells == [str(first + row) for row in range(len(cells))] for first in (0, 1))


def _wanted_column(table: Table, wanted: str) -> int:
    numbers = [str(number) for number in range(1, table.width + 1)]
    folded = [name.casefold() for name in table.columns]
    for names, name in ((table.columns, wanted), (folded, wanted.casefold()), (numbers, wanted)):
        if name in names:
            return names.index(name)
    raise networks.no_such_column(table.source, wanted, table.columns)


def column_guesses(table: Table, columns: Columns) -> Iterator[str]:
    names = [quote(name) for name in table.columns]
    guessed_header = table.header and not is_known_header(table.header)
    if guessed_header:
        yield tr("the first row was read as a header: {names}", names=", ".join(names[:10]))
    if not table.source.options.ends and (guessed_header or (not table.header and table.width > 3)):
        yield tr(
            "columns {first} and {second} were read as the roads' ends",
            first=names[columns.start],
            second=names[columns.end],
        )
    only_names = not table.header and not any(map(table.is_numeric, range(table.width)))
    if only_names and (not recurring(table.sample) or is_known_header(table.sample[0].cells)):
        yield tr("the first row was read as a road, not as a header")
    if columns.length is None:
        yield tr("no column gives a length, so every road has length 1")
    elif (
        table.header
        and not table.source.options.length_column
        and column_key(names[columns.length]) not in LENGTH_NAMES
    ):
        yield tr("column {name} was read as the length", name=names[columns.length])
    used = columns.start, columns.end, columns.length
    if unused := [name for column, name in enumerate(names) if column not in used]:
        yield trn(
            "column {names} is not used", "columns {names} are not used", len(unused), names=", ".join(unused[:10])
        )
