"""Arrays that are rows of `LANES` numbers, one after another. A compiled kernel works on them as vectors."""

import numpy as np

from lootpath.core.base.arrays import I64

LANES = 32
_CACHE_LINE = 64


def empty_rows(count: int) -> I64:
    """Room for rows, which start on a cache line: a vector that straddles two is slow to write and read back."""
    room = np.empty(count * LANES + _CACHE_LINE, np.int64)
    return room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][: count * LANES]


def _lanes(row: int) -> range:
    return range(row * LANES, (row + 1) * LANES)


def fill_row(rows: I64, row: int, value: int) -> None:
    for lane in _lanes(row):
        rows[lane] = value


def lower_row(rows: I64, row: int, other: int, plus: int) -> bool:
    """Lower each lane of a row to that of the other row plus a number. Returns whether any lane changed."""
    changed = False
    for lane, other_lane in zip(_lanes(row), _lanes(other), strict=True):
        if rows[other_lane] + plus < rows[lane]:
            rows[lane], changed = rows[other_lane] + plus, True
    return changed


def add_where_at_most(sums: I64, amount: int, rows: I64, row: int, limit: int) -> None:
    """Add the amount to those lanes of `sums`, a single row, in which `row` is at most the limit."""
    for sum_lane, lane in enumerate(_lanes(row)):
        if rows[lane] <= limit:
            sums[sum_lane] += amount
