"""Turns the parts of walks that are in view into lines, set side by side where they share a corridor."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QPainterPath

from lootpath.core.base.arrays import F64, I32
from lootpath.gui.widgets.painting import to_point

_CORRIDOR = 0.78
"""How much of a cell's width the lanes may take together."""
_WIDEST_LANE = 0.2
_CORNER_RADIUS = 0.3
_MERGE = 0.45
_ARROW_EVERY = 4
_PART_COST = 4
"""Starting a line takes about as long as this many corners."""


@dataclass(frozen=True)
class WalkPart:
    """An unbroken part of one walk, `time` steps after its start. `cells` index the flattened map with its border."""

    walker: int
    time: int
    cells: I32
    from_shared: bool = False
    to_shared: bool = False
    """Whether the part starts from, or ends on, a shared line. Those run along the middle of the corridor."""


@dataclass(frozen=True)
class Line:
    walker: int
    steps: int
    path: QPainterPath
    arrows: F64
    """Rows of x, y and the direction of travel."""


@dataclass(frozen=True)
class Lanes:
    lines: list[Line]
    spacing: float


def _lane_numbers(parts: Sequence[WalkPart], stride: int) -> tuple[F64, int]:
    """How many lanes to the right of the middle each step runs, and the most lanes that lie side by side anywhere."""
    origins = np.concatenate([part.cells[:-1] for part in parts]).astype(np.int64)
    moves = np.concatenate([np.diff(part.cells) for part in parts])
    backwards = moves < 0
    edges = (origins + np.where(backwards, moves, 0)) * 2 + (np.abs(moves) == stride)
    # Those going one way keep together on their own right, in the same order, so lines do not cross at corners.
    order = np.arange(len(moves))
    order = np.lexsort((np.where(backwards, -order, order), ~backwards, edges))
    starts = np.flatnonzero(np.diff(edges[order], prepend=-1))
    counts = np.diff(starts, append=len(order))
    lanes = np.empty(len(order))
    lanes[order] = np.arange(len(order)) - np.repeat(starts + (counts - 1) / 2, counts)
    return np.where(backwards, -lanes, lanes), int(counts.max())


def _rounded(points: list[complex]) -> QPainterPath:
    path = QPainterPath(to_point(points[0]))
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        enter, leave = (
            corner + (end - corner) * min(0.5, _CORNER_RADIUS / (abs(end - corner) or 1)) for end in (before, after)
        )
        path.lineTo(enter.real, enter.imag)
        path.quadTo(corner.real, corner.imag, leave.real, leave.imag)
    path.lineTo(points[-1].real, points[-1].imag)
    return path


def _line(part: WalkPart, stride: int, offsets: F64) -> Line:
    """The line for one part of a walk. Points are complex numbers, x + yi, so multiplying by i turns right."""
    rows, columns = np.divmod(part.cells, stride)
    centres = columns - 0.5 + (rows - 0.5) * 1j
    headings = np.diff(centres)
    shifts = headings * 1j * offsets
    first, last = centres[0] + shifts[0], centres[-1] + shifts[-1]
    points = [centres[0], first + headings[0] * _MERGE] if part.from_shared else [first]
    steps = np.flatnonzero((headings[1:] != headings[:-1]) | (offsets[1:] != offsets[:-1]))
    onward = steps + 1
    bends = np.column_stack([centres[onward], headings[steps], headings[onward], shifts[steps], shifts[onward]])
    for centre, came, goes, was, becomes in bends.tolist():
        if came == goes:
            points += [centre - came * 0.25 + was, centre + came * 0.25 + becomes]
        elif came == -goes:
            points += [centre + was, centre + becomes]
        else:
            points.append(centre + was + becomes)
    points += [last - headings[-1] * _MERGE, centres[-1]] if part.to_shared else [last]
    marked = slice((1 - part.time) % _ARROW_EVERY, None, _ARROW_EVERY)
    spots = (centres[:-1] + headings / 2 + shifts)[marked]
    arrows = np.column_stack([spots.real, spots.imag, headings[marked].real, headings[marked].imag])
    return Line(part.walker, len(headings), _rounded([complex(point) for point in points]), arrows)


def lay_out(parts: Sequence[WalkPart], stride: int, most_corners: int) -> Lanes | None:
    """The lines for parts of walks, each at least a step long. None if they would have too many corners."""
    if not parts:
        return Lanes([], _WIDEST_LANE)
    corners = _PART_COST * len(parts) + np.count_nonzero(np.diff(np.concatenate([part.cells for part in parts]), 2))
    if corners > most_corners:
        return None
    lanes, most_lanes = _lane_numbers(parts, stride)
    spacing = min(_WIDEST_LANE, _CORRIDOR / most_lanes)
    offsets = np.split(lanes * spacing, np.cumsum([len(part.cells) - 1 for part in parts[:-1]], dtype=np.intp))
    return Lanes([_line(part, stride, each) for part, each in zip(parts, offsets, strict=True)], spacing)
