"""Walks as coloured cells, for when they are too small or too winding to draw as lines."""

from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.arrays import U8, Indices, Mask
from lootpath.core.base.job import Job
from lootpath.core.model.map.areas import Box
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint.cell_layer import halved, level_for, paint_codes
from lootpath.gui.map_editor.paint.shared_line import walker_by_turns

_BATCH = 1 << 18
_LEAST_PIXELS = 2
_STRIPE_CELLS = 2
_SMALLEST_SIDE = 16


def _groups_by_span(walks: Sequence[Walk]) -> Iterator[tuple[int, int, int]]:
    """Each stretch of the pool once, with a bit for each walker who uses it."""
    spans = [(walker, *span) for walker, walk in enumerate(walks) for span in walk.spans]
    cuts = np.unique([span[1:] for span in spans])
    groups = np.zeros(len(cuts), np.int64)
    for walker, start, stop in spans:
        groups[np.searchsorted(cuts, start) : np.searchsorted(cuts, stop)] |= 1 << walker
    for piece in np.flatnonzero(groups):
        yield int(groups[piece]), int(cuts[piece]), int(cuts[piece + 1])


def _striped(groups: Indices, job: Job) -> U8:
    """For each cell 0, or one more than the walker whose colour it takes."""
    codes, flat = np.zeros(groups.size, np.uint8), groups.reshape(-1)
    for first in range(0, groups.size, _BATCH):
        job.check()
        cells = np.flatnonzero(flat[first : first + _BATCH] != 0).astype(np.int32) + np.int32(first)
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
            for first in range(start, stop, _BATCH):
                job.check()
                groups.reshape(-1)[pool[first : min(stop, first + _BATCH)]] |= group
        self._groups: list[Indices] = [groups]
        while max(self._groups[-1].shape) > _SMALLEST_SIDE:
            self._groups.append(halved(self._groups[-1], np.bitwise_or, job))
        self._codes = [_striped(each, job) if len(walks) > 1 else each for each in self._groups]

    def walked(self, box: Box) -> Mask:
        """Which cells of a box inside the map any walk passes through."""
        return self._codes[0][1:, 1:][box.slices] > 0

    def paint(self, painter: QPainter, view: View, colours: Sequence[QColor], singled_out: Sequence[int]) -> None:
        level = min(level_for(view, _LEAST_PIXELS), len(self._codes) - 1)
        paint_codes(painter, view, self._codes[level], level, [0, *(each.rgba() for each in colours)], ring=1)
        for walker in singled_out[:1]:

            def passed(groups: Indices, bit: int = 1 << walker) -> U8:
                return (groups & bit).astype(np.bool_).view(np.uint8)

            paint_codes(painter, view, self._groups[level], level, [0, colours[walker].rgba()], 1, passed)
