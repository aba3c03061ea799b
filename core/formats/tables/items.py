"""The optional second table of a network: a region and its items on each row."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats import networks
from lootpath.core.formats.files.input_files import file_bytes
from lootpath.core.formats.networks import ITEM_NAMES, column_key
from lootpath.core.formats.tables.decimals import DecimalReader, decimal_mark
from lootpath.core.formats.tables.sniff import sniff_table
from lootpath.core.formats.tables.table import Table, has_more_rows_than, is_number, region_name
from lootpath.core.formats.text.decoding import decode
from lootpath.core.formats.text.source import Source
from lootpath.core.model.network.puzzle import DropPuzzle

_REGION_NAMES = ("id", "name", "region", "node", "vertex", "label", "city", "town", "place", "지역", "이름")
_SUM_NAMES = ("total", "grandtotal", "sum", "summe", "gesamt", "합계", "총계", "계")


@dataclass(frozen=True)
class ItemTable:
    items: dict[str, int]
    place: Place
    notices: list[Notice]

    def applied_to(self, puzzle: DropPuzzle) -> tuple[DropPuzzle, list[Notice]]:
        """Regions that only the table names are added, since an edge list has no way to hold one without roads."""
        known = set(puzzle.names)
        added, unlisted = [name for name in self.items if name not in known], len(known - self.items.keys())
        if len(known) == unlisted > 0:
            message = tr(
                "this table names none of the regions; expected names such as {name}", name=quote(puzzle.names[0])
            )
            raise LootpathError(message, self.place)
        items = [self.items.get(name, own) for name, own in zip(puzzle.names, puzzle.items.tolist(), strict=True)]
        puzzle = replace(
            puzzle,
            names=puzzle.names + tuple(added),
            items=np.array(items + [self.items[name] for name in added], np.int64),
            xy=np.concatenate([puzzle.xy, np.full((len(added), 2), np.nan)]),
        )
        return puzzle, [Notice(message, self.place) for message in _mismatches(unlisted, added)]


def _mismatches(unlisted: int, added: list[str]) -> Iterator[str]:
    if unlisted:
        yield trn(
            "1 region is not in the table of items, and counts as 1 unless the network gives its items",
            "{count} regions are not in the table of items, and count as 1 unless the network gives theirs",
            unlisted,
        )
    if added:
        yield trn(
            "{name} is on no road, and was added on its own",
            "{count} regions are on no road, and were added on their own, {name} first",
            len(added),
            name=quote(added[0]),
        )


def _is_known_header(cells: list[str]) -> bool:
    return len(cells) > 1 and not any(map(is_number, cells)) and any(column_key(cell) in ITEM_NAMES for cell in cells)


def _columns(table: Table, regions: set[str]) -> tuple[int, int]:
    keys, every = [column_key(name) for name in table.columns], range(table.width)
    uncounted = [column for column in every if keys[column] not in ITEM_NAMES]
    named = [keys.index(key) for key in _REGION_NAMES if key in keys]
    name = max(named, key=lambda column: sum(cell in regions for cell in table.cells_in(column)), default=None)
    if name is None:
        # Words before numbers, and anything before the row numbers that stand under an empty heading.
        unheaded = [column for column, heading in enumerate(table.header or []) if not heading]
        name = min(uncounted, key=lambda column: (table.is_numeric(column), column in unheaded), default=0)
    others = [column for column in every if column != name]
    counts = [c for c in others if keys[c] == "items"] or [c for c in others if keys[c] in ITEM_NAMES]
    counts = counts or [column for column in others if table.is_numeric(column) or len(others) == 1]
    if len(counts) != 1:
        message = tr("cannot tell which column holds the items; expected two columns, or one named 'items'")
        raise table.source.error(message, table.source.start)
    return name, counts[0]


def read_items(path: str, regions: set[str], encoding: str | None, job: Job) -> ItemTable:
    text, notices = decode(file_bytes(path, job), path, encoding)
    table = sniff_table(Source.of(text, path), _is_known_header, 2)
    if has_more_rows_than(table.source.text, MAX_REGIONS):
        raise networks.too_many_regions(Place(path))
    name_column, count_column = _columns(table, regions)
    decimals = DecimalReader(decimal_mark(table.cells_in(count_column)))
    items: dict[str, int] = {}
    for row in table.rows(job):
        name = region_name(row.cells[name_column])
        if not name or name in items:
            message = tr("found the name {name} again, or an empty one; expected each region once", name=quote(name))
            raise LootpathError(message, table.place(row, name_column))
        try:
            items[name] = decimals.whole(row.cells[count_column])
        except LootpathError as error:
            message = tr("the items of {name}: {fault}", name=quote(name), fault=error.message)
            raise LootpathError(message, table.place(row, count_column)) from None
    doubts = list(decimals.doubts("".join(filter(str.isdigit, decimals.doubtful))))
    last = next(reversed(items), "")
    if column_key(last) in _SUM_NAMES and last not in regions and 2 * items[last] == sum(items.values()):
        del items[last]
        doubts.append(tr("skipped {text}, which is the sum of the other rows", text=quote(last)))
    if table.width > 2 or (table.header and not _is_known_header(table.header)):
        first, second = (quote(table.columns[column]) for column in (name_column, count_column))
        message = tr("column {first} was read as the regions, and {second} as the items", first=first, second=second)
        doubts.append(message)
    return ItemTable(items, Place(path), notices + table.notices + table.source.notices(doubts))
