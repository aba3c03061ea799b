"""Draws several walks as one, striped in their colours, where there is no room for a lane each.

`SharedLine` is a line, tagged with the walkers' letters, and with arrows where all go the same way. `TrailCells`
colours whole cells, for walks that are too small or too winding to draw as lines.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.arrays import F64, U8, Indices, Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.cell_layer import halved, level_for, paint_codes
from lootpath.gui.map_editor.paint.geometry import SPECK_SCALE
from lootpath.gui.map_editor.paint.tags import names_in_short, paint_tag
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme

_STRIPE_PIXELS = 16
_LEAST_PIXELS = 3
_TAG_SHIFTS = (0, 1, -1, 2, -2, 3, -3)
_MOST_STRETCHES_TAGGED = 24
_TAGS_APART, _EQUAL_TAGS_APART = 60, 280


def walker_by_turns(groups: Indices, turns: Indices) -> Indices:
    """Picks a walker from each group, a bit set of walkers: its member number `turn`, modulo the group's size."""
    rank = (turns % np.bitwise_count(groups)).astype(np.uint8)
    walker = np.zeros(len(groups), np.uint8)
    for half in (16, 8, 4, 2, 1):
        if half < 8 * groups.itemsize:
            below = np.bitwise_count(groups >> walker & (1 << half) - 1)
            beyond = rank >= below
            rank -= below * beyond
            walker += np.uint8(half) * beyond
    return walker


def stripes_a_cell(scale: float) -> int:
    return max(1, round(scale / _STRIPE_PIXELS))


@dataclass(frozen=True)
class Stretch:
    """A straight part of the shared line along which the group of walkers stays the same."""

    group: int
    cells: list[Cell]
    """The cells where its tag may go, nearest its middle first."""


@dataclass(frozen=True)
class SharedLine:
    stripes: dict[int, list[QRectF]]
    """The rectangles in each walker's colour, measured in cells."""
    tagged: list[Stretch]
    arrows: F64
    """Rows of x, y and direction, on the stretches that everyone walks the same way."""

    def paint(self, painter: QPainter, view: Viewport, colours: Sequence[QColor]) -> None:
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setTransform(view.transform, combine=True)
            painter.setPen(Qt.PenStyle.NoPen)
            for walker, stripes in self.stripes.items():
                painter.setBrush(colours[walker])
                painter.drawRects(stripes)

    def paint_tags(
        self, painter: QPainter, view: Viewport, names: Sequence[str], is_clear: Callable[[Cell], bool]
    ) -> None:
        taken: list[tuple[int, QPointF]] = []
        for stretch in self.tagged if view.scale >= 2 * SPECK_SCALE else ():
            if not (cell := next(filter(is_clear, stretch.cells), None)):
                continue
            text = names_in_short([name for walker, name in enumerate(names) if stretch.group >> walker & 1])
            centre = view.to_screen(cell[1] + 0.5, cell[0] + 0.5)
            if all(
                (centre - spot).manhattanLength() > (_EQUAL_TAGS_APART if group == stretch.group else _TAGS_APART)
                for group, spot in taken
            ):
                taken.append((stretch.group, centre))
                paint_tag(painter, view, centre, text, theme().surface, theme().text)


@dataclass(frozen=True)
class SharedSteps:
    """The steps that several walks share. Each leads right or `down` from a cell of the flattened, bordered map."""

    cells: Indices
    down: Indices
    groups: Indices
    ways: Indices
    """1 if everyone walks it right or down, -1 if everyone walks it the other way, and else 0."""


def share(steps: SharedSteps, stride: int, scale: float, most: int) -> SharedLine | None:
    """The shared line for these steps, or None if it would take more than `most` stripes."""
    rows, columns = np.divmod(steps.cells, stride)
    along, across = np.where(steps.down, rows, columns) - 1, np.where(steps.down, columns, rows) - 1
    table = np.stack([along, across, steps.down, steps.groups, steps.ways])[:, np.lexsort((along, across, steps.down))]
    # A stretch goes on for as long as only `along` changes, by one.
    firsts = np.flatnonzero((np.diff(table, prepend=-9) != [[1], [0], [0], [0], [0]]).any(axis=0))
    lengths, (along, across, down, groups, ways) = np.diff(firsts, append=len(rows)), table[:, firsts]
    # A stripe lies across the middle of each cell, so that stretches agree on the colour of the corner they share.
    a_cell = stripes_a_cell(scale)
    counts = lengths * a_cell + 1
    if counts.sum() > most:
        return None
    stretch = np.repeat(np.arange(len(firsts)), counts)
    number = np.arange(len(stretch)) - np.repeat(np.cumsum(counts) - counts, counts)
    half = max(min(0.13, 0.3 / a_cell), _LEAST_PIXELS / 2 / scale)
    near, far = (np.clip((number + side) / a_cell, -half, lengths[stretch] + half) for side in (-0.5, 0.5))
    start, side = along[stretch] + 0.5 + near, across[stretch] + 0.5 - half
    boxes = np.column_stack([start, side, far - near, np.full(len(near), 2 * half)])
    boxes = np.where(down[stretch, None], boxes[:, [1, 0, 3, 2]], boxes)
    walkers = walker_by_turns(groups[stretch], (along + across + 2)[stretch] * a_cell + number)
    stripes = {each: [QRectF(*box) for box in boxes[walkers == each].tolist()] for each in np.unique(walkers).tolist()}

    arrows = np.column_stack([along + 1 + lengths // 4, across + 0.5, ways, 0 * ways])
    arrows = np.where(down[:, None], arrows[:, [1, 0, 3, 2]], arrows)[(ways != 0) & (lengths > 1)]
    tagged = []
    for each in np.argsort(-lengths, kind="stable")[:_MOST_STRETCHES_TAGGED].tolist():
        first, length, line = int(along[each]), int(lengths[each]), int(across[each])
        places = [first + at for away in _TAG_SHIFTS if 0 < (at := length // 2 + away) < length]
        tagged.append(Stretch(int(groups[each]), [(at, line) if down[each] else (line, at) for at in places]))
    return SharedLine(stripes, tagged, arrows)


_BATCH = 1 << 18
_LEAST_CELL_PIXELS = 2
_STRIPE_CELLS = 2
_SMALLEST_SIDE = 16


def _groups_by_span(walks: Sequence[Walk]) -> Iterator[tuple[int, int, int]]:
    """Yields each stretch of the walks' common pool once: the bit set of its walkers, its start and its stop."""
    spans = [(walker, *span) for walker, walk in enumerate(walks) for span in walk.spans]
    cuts = np.unique([span[1:] for span in spans])
    groups = np.zeros(len(cuts), np.int64)
    for walker, start, stop in spans:
        groups[np.searchsorted(cuts, start) : np.searchsorted(cuts, stop)] |= 1 << walker
    for piece in np.flatnonzero(groups):
        yield int(groups[piece]), int(cuts[piece]), int(cuts[piece + 1])


def _striped(groups: Indices, job: Job) -> U8:
    """The colour code of each cell: 0 if nobody passes, or else 1 plus the walker whose colour it takes."""
    codes, flat = np.zeros(groups.size, np.uint8), groups.reshape(-1)
    for piece in job.pieces(groups.size, _BATCH):
        cells = np.flatnonzero(flat[piece] != 0).astype(np.int32) + np.int32(piece.start)
        rows = cells // np.int32(groups.shape[1])
        turns = (cells - rows * np.int32(groups.shape[1] - 1)) // np.int32(_STRIPE_CELLS)
        codes[cells] = walker_by_turns(flat[cells], turns) + np.uint8(1)
    return codes.reshape(groups.shape)


class TrailCells:
    """Cells that several walks pass take their colours by turns, in stripes that stay visible at any zoom."""

    def __init__(self, walks: Sequence[Walk], height: int, job: Job) -> None:
        pool, stride = walks[0].pool, walks[0].stride
        bits = np.min_scalar_type((1 << len(walks)) - 1)
        groups = job.zeros((height + 2) * stride, bits).reshape(-1, stride)
        for group, start, stop in _groups_by_span(walks):
            for piece in job.pieces(stop - start, _BATCH):
                groups.reshape(-1)[pool[start:stop][piece]] |= group
        self._groups: list[Indices] = [groups]
        while max(self._groups[-1].shape) > _SMALLEST_SIDE:
            self._groups.append(halved(self._groups[-1], np.bitwise_or, job))
        self._codes = [_striped(each, job) if len(walks) > 1 else each for each in self._groups]

    def walked(self, box: Box) -> Mask:
        """Which cells of a box inside the map any walk passes through."""
        return self._codes[0][1:, 1:][box.slices] > 0

    def paint(self, painter: QPainter, view: Viewport, colours: Sequence[QColor], singled_out: Sequence[int]) -> None:
        level = min(level_for(view, _LEAST_CELL_PIXELS), len(self._codes) - 1)
        paint_codes(painter, view, self._codes[level], level, [0, *(each.rgba() for each in colours)], ring=1)
        for walker in singled_out[:1]:

            def passed(groups: Indices, bit: int = 1 << walker) -> U8:
                return (groups & bit).astype(np.bool_).view(np.uint8)

            paint_codes(painter, view, self._groups[level], level, [0, colours[walker].rgba()], 1, passed)
