"""One byte a cell, drawn as flat colour at a cost that depends on the window and not on the map."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtGui import QColor, QImage, QPainter

from lootpath.core.base.arrays import U8, Indices
from lootpath.core.base.job import Job
from lootpath.core.model.map.areas import Box
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import screen_rect, visible_cells
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import blend

FULL = 128
"""Codes up to this are shades, averaged where cells share a pixel. Higher ones are items, and win over shades."""
_SAME = bytes(range(256))
_BAND = 1 << 17  # cells made at a time, which keeps the temporary arrays in the processor's cache


def colour_table(none: QColor, full: QColor, things: Sequence[QColor] = ()) -> list[int]:
    table = [blend(none, full, amount / FULL).rgba() for amount in range(FULL + 1)] + [c.rgba() for c in things]
    return table + [0] * (256 - len(table))


def _halve_codes(codes: U8) -> U8:
    if codes.shape[0] % 2 or codes.shape[1] % 2:
        codes = np.pad(codes, ((0, codes.shape[0] % 2), (0, codes.shape[1] % 2)), "edge")
    upper, lower = codes[::2], codes[1::2]
    # Two neighbours read as one 16-bit number come apart far faster than by a strided slice.
    highest, total = np.maximum(upper, lower).view(np.uint16), ((upper >> 1) + (lower >> 1)).view(np.uint16)
    highest = np.maximum(highest & 255, highest >> 8)
    mean = ((total & 255) + (total >> 8)) >> 1
    blocks: U8 = (mean + (highest > FULL) * (highest - mean)).astype(np.uint8)
    return blocks


def halved(values: Indices, join: np.ufunc, job: Job | None = None) -> Indices:
    """The array at half its height and width, with each block of two by two combined by `join`."""
    height, width = values.shape
    blocks = np.empty(((height + 1) // 2, (width + 1) // 2), values.dtype)
    step = _BAND // width
    for top in range(0, len(blocks), step):
        if job:
            job.check()
        band, made = values[2 * top : 2 * (top + step)], blocks[top : top + step]
        rows = band[::2].copy()
        join(rows[: len(band) // 2], band[1::2], out=rows[: len(band) // 2])
        made[:] = rows[:, ::2]
        join(made[:, : width // 2], rows[:, 1::2], out=made[:, : width // 2])
    return blocks


class CellLayer:
    """Keeps copies at half the size, a quarter and so on, made when first needed.

    `codes` maps each byte of `cells` to its code, for an array (such as the tiles) that does not hold codes itself.
    """

    def __init__(self, cells: U8, codes: bytes = _SAME) -> None:
        self._levels, self._codes = [cells], codes

    @property
    def cells(self) -> U8:
        return self._levels[0]

    def prepared(self, job: Job) -> "CellLayer":
        """Make the smaller copies now, so that a worker thread pays for them and not the first frame."""
        for level in range(max(self.cells.shape).bit_length() - 7):
            self._level(level, job)
        return self

    def update(self, cells: U8, changed: Box) -> None:
        """Take a new array of the same shape, which differs only inside `changed`."""
        self._levels[0] = cells
        for level in range(1, len(self._levels)):
            last = (changed.bottom - 1) // 2, (changed.right - 1) // 2
            changed = Box.spanning((changed.top // 2, changed.left // 2), last)
            self._fill(level, changed)

    def _fill(self, level: int, box: Box, job: Job | None = None) -> None:
        rows = _BAND // box.width
        for top in range(box.top, box.bottom, rows):
            if job:
                job.check()
            band = Box(top, box.left, rows, box.width) & box
            source = self._levels[level - 1][Box(top * 2, band.left * 2, band.height * 2, band.width * 2).slices]
            if level == 1 and self._codes != _SAME:
                source = np.frombuffer(source.tobytes().translate(self._codes), np.uint8).reshape(source.shape)
            self._levels[level][band.slices] = _halve_codes(source)

    def _level(self, level: int, job: Job | None = None) -> U8:
        while len(self._levels) <= level:
            height, width = ((side + 1) // 2 for side in self._levels[-1].shape)
            self._levels.append(np.empty((height, width), np.uint8))
            self._fill(len(self._levels) - 1, Box(0, 0, height, width), job)
        return self._levels[level]

    def paint(self, painter: QPainter, view: Viewport, colours: list[int]) -> None:
        level = level_for(view, 1)
        table = colours if level else [colours[code] for code in self._codes]
        paint_codes(painter, view, self._level(level), level, table)


def level_for(view: Viewport, least_pixels: float) -> int:
    """How many times a map must be halved until one of its cells covers at least `least_pixels`."""
    return max(0, math.ceil(math.log2(least_pixels / view.scale)))


def paint_codes(
    painter: QPainter,
    view: Viewport,
    values: Indices,
    level: int,
    colours: list[int],
    ring: int = 0,
    code: Callable[[Indices], U8] = np.ascontiguousarray,
) -> None:
    """Paint the part in view of a map halved `level` times. `code` turns its values into indices of `colours`.

    `ring` is how many cells the array reaches past the map on each side.
    """
    step, seen = 1 << level, visible_cells(view)
    corners = [((r + ring) // step, (c + ring) // step) for r, c in ((seen.top, seen.left), (seen.bottom, seen.right))]
    shown = Box.spanning(*corners) & Box(0, 0, *values.shape)
    if not shown:
        return
    pixels = code(values[shown.slices])
    if view.vector:
        # A viewer would blur so small a picture as it enlarged it, and `QImage.scaled` lets the cells drift.
        times = max(1, math.ceil(view.scale * step))
        pixels = pixels.repeat(times, 0).repeat(times, 1)
    height, width = pixels.shape
    image = QImage(pixels.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(colours)
    target = Box(shown.top * step - ring, shown.left * step - ring, shown.height * step, shown.width * step)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        opaque = colours[0] >> 24 == 255
        image.convertTo(QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied)
        painter.drawImage(screen_rect(view, target), image)
