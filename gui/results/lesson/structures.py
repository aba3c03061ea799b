"""Paints a lesson's data structures into whatever room there is: listings as rows of chips, and grids as tables."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.lessons.display import Entry, Grid, Listing, Structure
from lootpath.gui.results.lesson.text import CENTRE, LEFT, TITLE_HEIGHT, width_of, write, write_title
from lootpath.gui.results.lesson.tones import look_of, paint_box
from lootpath.gui.widgets.theme import theme

Placed = list[tuple[QRectF, Entry]]

_CHIP, _CHIP_GAP, _CHIP_PADDING = 20, 4, 6
_CHIP_LINE = _CHIP + _CHIP_GAP
_ROW, _ROOMY_ROW = 18, 24
_NARROWEST_COLUMN, _ROOMY_COLUMN, _WIDEST_HEADING = 26, 48, 110
_GAP = 4


@dataclass
class Painted:
    entries: Placed = field(default_factory=list)
    """Those that there was room for, each with its place."""
    grid_room: tuple[int, int] = (0, 0)
    """How many of a grid's rows and columns are shown."""


def natural_size(structures: Sequence[Structure]) -> QSizeF:
    """The room in which every grid is shown whole."""
    grids = [each for each in structures if isinstance(each, Grid)]
    width = max((_heading_width(grid) + len(grid.columns) * _column_width(grid) for grid in grids), default=0)
    return QSizeF(width, sum(map(_natural_height, structures)))


def _natural_height(structure: Structure) -> int:
    body = structure.lines * _CHIP_LINE if isinstance(structure, Listing) else (len(structure.rows) + 1) * _ROW
    return TITLE_HEIGHT + body + _GAP


def paint_structures(
    painter: QPainter, rect: QRectF, structures: Sequence[Structure], scrolled_to: tuple[int, int] | None = None
) -> Painted:
    """A grid comes last. `scrolled_to` is its first row and column, if the user chose them."""
    spare = rect.height() - sum(map(_natural_height, structures))
    long_ones = sum(isinstance(each, Listing) and each.lines > 1 for each in structures)
    more_lines = math.floor(spare / _CHIP_LINE / max(1, long_ones))
    painted, top = Painted(), rect.top()
    for structure in structures:
        area = QRectF(rect.left(), top, rect.width(), rect.bottom() - top)
        if isinstance(structure, Listing):
            lines = max(1, structure.lines + more_lines) if structure.lines > 1 else 1
            painted.entries += _paint_listing(painter, area, structure, lines)
            top += TITLE_HEIGHT + lines * _CHIP_LINE + _GAP
        else:
            _paint_grid(painter, area, structure, scrolled_to, painted)
    return painted


def _paint_entry(painter: QPainter, rect: QRectF, entry: Entry, boxed: bool = True) -> None:
    look = look_of(entry.tone)
    if boxed or entry.tone not in ("plain", "faint"):
        paint_box(painter, rect.adjusted(1, 1, -1, -1), look)
    write(painter, rect.adjusted(1, 0, -1, 0), entry.text, look.ink, look.bold, CENTRE)


def _paint_listing(painter: QPainter, rect: QRectF, listing: Listing, lines: int) -> Placed:
    entries = listing.entries
    write_title(painter, rect, listing.title, f"{len(entries):,}" if listing.counted else "")
    body = QRectF(rect.left(), rect.top() + TITLE_HEIGHT, rect.width(), _CHIP)
    if not entries:
        write(painter, body, tr("empty"), theme().muted)
        return []
    placed = _flow(body, entries, lines)
    if len(placed) < len(entries):
        # The last two places go to the count of those left out and to the last entry, which is a queue's newest.
        kept = len(placed)
        while kept and len(placed := _flow(body, shortened := _with_gap(entries, kept), lines)) < len(shortened):
            kept -= 1
    for area, entry in placed:
        _paint_entry(painter, area, entry)
    return placed


def _with_gap(entries: Sequence[Entry], kept: int) -> list[Entry]:
    return [*entries[: kept - 1], Entry(f"… {len(entries) - kept:,} …", "faint"), entries[-1]]


def _flow(first_line: QRectF, entries: Sequence[Entry], lines: int) -> Placed:
    """Places for as many entries as fit in so many lines."""
    placed: Placed = []
    left, line = 0.0, 0
    for entry in entries:
        width = min(first_line.width(), width_of(entry.text, look_of(entry.tone).bold) + 2 * _CHIP_PADDING)
        if left + width > first_line.width():
            left, line = 0, line + 1
        if line == lines:
            break
        placed.append((QRectF(first_line.left() + left, first_line.top() + line * _CHIP_LINE, width, _CHIP), entry))
        left += width + _CHIP_GAP - 1
    return placed


def _heading_width(grid: Grid) -> float:
    return min(_WIDEST_HEADING, max(width_of(row.text, True) for row in grid.rows) + 10)


def _column_width(grid: Grid) -> float:
    texts = {entry.text for row in (grid.columns, *grid.cells) for entry in row}
    return max(_NARROWEST_COLUMN, math.ceil(max(map(width_of, texts))) + 6)


def _window(count: int, room: int, wanted: Sequence[int], first: int | None) -> list[int]:
    """Which of so many rows or columns to show: from the `first` that the user chose, or else those `wanted`."""
    room = max(1, min(room, count))
    if first is not None:
        first = min(first, count - room)
        return list(range(first, first + room))
    return sorted(list(dict.fromkeys([*wanted, *range(count)]))[:room])


def _paint_grid(
    painter: QPainter, rect: QRectF, grid: Grid, scrolled_to: tuple[int, int] | None, painted: Painted
) -> None:
    heading, narrowest = _heading_width(grid), _column_width(grid)
    across, down = rect.width() - heading, rect.height() - TITLE_HEIGHT
    first_row, first_column = scrolled_to or (None, None)
    rows = _window(len(grid.rows), int(down // _ROW) - 1, grid.key_rows, first_row)
    columns = _window(len(grid.columns), int((across + 0.01) // narrowest), grid.key_columns, first_column)
    width = min(max(narrowest, _ROOMY_COLUMN), across // len(columns))
    height = max(_ROW, min(_ROOMY_ROW, down // (len(rows) + 1)))
    shown, whole = f"{len(rows)} × {len(columns)}", f"{len(grid.rows)} × {len(grid.columns)}"
    write_title(painter, rect, grid.title, "" if shown == whole else tr("{shown} of {whole}", shown=shown, whole=whole))

    left, top = rect.left() + heading, rect.top() + TITLE_HEIGHT + height
    painter.fillRect(QRectF(left, top, width * len(columns), height * len(rows)), theme().surface)
    for place in range(len(rows) + 1):
        painter.fillRect(QRectF(rect.left(), top + place * height, heading + width * len(columns), 1), theme().border)
    for place, column in enumerate(columns):
        _paint_heading(painter, QRectF(left + place * width, top - height, width, height), grid.columns[column])
    painted.grid_room = len(rows), len(columns)
    for down_to, row in enumerate(rows):
        line = top + down_to * height
        _paint_heading(painter, QRectF(rect.left(), line, heading, height), grid.rows[row], of_row=True)
        for place, column in enumerate(columns):
            area, entry = QRectF(left + place * width, line + 0.5, width, height), grid.cells[row][column]
            _paint_entry(painter, area, entry, boxed=False)
            painted.entries.append((area, entry))
    for place in _breaks(rows):
        painter.fillRect(QRectF(rect.left(), top + place * height, heading + width * len(columns), 1), theme().muted)
    for place in _breaks(columns):
        painter.fillRect(QRectF(left + place * width, top - height, 1, height * (len(rows) + 1)), theme().muted)


def _breaks(shown: Sequence[int]) -> list[int]:
    """The places before which rows or columns are left out."""
    return [place for place in range(1, len(shown)) if shown[place] != shown[place - 1] + 1]


def _paint_heading(painter: QPainter, rect: QRectF, entry: Entry, of_row: bool = False) -> None:
    look = look_of("faint" if entry.tone == "plain" else entry.tone)
    if entry.tone != "plain":
        paint_box(painter, rect.adjusted(1, 1, -1, -1), look)
    room = rect.adjusted(5, 0, -4, 0) if of_row else rect
    write(painter, room, entry.text, look.ink, look.bold, LEFT if of_row else CENTRE)
