"""Draws thousands of lines or discs in one call, with as much finish as a frame has time for."""

import math

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lootpath.gui.canvas.qt_structs import draw_line_array, draw_stamps
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.projection import Points
from lootpath.gui.widgets.painting import new_picture, saved, to_point

# Budgets in pixels of line, where starting a line counts as `_LINE_COST` more. Each is a few milliseconds' worth.
_LINE_COST = 24
_WIDE_INK, _SMOOTH_INK, _MOST_INK = 70_000, 400_000, 900_000
_MOST_SHAPES = 24
_MOST_STAMPS = 12_000


def draw_lines(
    painter: QPainter, view: Viewport, pieces: Points, colour: QColor, width: float, *, dashed: bool = False
) -> None:
    """Draw a line for each row of two ends. With more and more to draw they get thin, then jagged, then sampled."""
    if not len(pieces):
        return
    ink = 0 if view.thorough else float(abs(pieces[:, 1] - pieces[:, 0]).sum()) * view.ratio + _LINE_COST * len(pieces)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, ink < _SMOOTH_INK)
        # Square ends close the joints of a curve, but would show through a translucent colour.
        cap = Qt.PenCapStyle.SquareCap if colour.alpha() == 255 else Qt.PenCapStyle.FlatCap
        pen = QPen(colour, width if ink < _WIDE_INK else 0, Qt.PenStyle.SolidLine, cap)
        if dashed:
            pen.setDashPattern([1.5, 2.5])
        painter.setPen(pen)
        draw_line_array(painter, pieces[:: int(ink // _MOST_INK) + 1])


def draw_discs(
    painter: QPainter,
    view: Viewport,
    spots: Points,
    radius: float,
    fill: QColor,
    rim: QColor | None = None,
    width: float = 0,
) -> None:
    if not len(spots):
        return

    def draw(target: QPainter, centres: list[complex]) -> None:
        target.setRenderHint(QPainter.RenderHint.Antialiasing)
        target.setPen(QPen(rim, width) if rim else QPen(Qt.PenStyle.NoPen))
        target.setBrush(fill)
        for centre in centres:
            target.drawEllipse(to_point(centre), radius, radius)

    with saved(painter):
        if view.vector or len(spots) <= _MOST_SHAPES:
            draw(painter, spots.tolist())
            return
        side = 2 * math.ceil((radius + width / 2) * view.ratio)
        with new_picture(side, side, 1) as (stamp, stamper):
            stamper.translate(QPointF(side, side) / 2)
            stamper.scale(view.ratio, view.ratio)
            draw(stamper, [0j])
        painter.scale(1 / view.ratio, 1 / view.ratio)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        draw_stamps(painter, (_uncrowded(spots, view, radius) * view.ratio).round(), stamp)


def _uncrowded(spots: Points, view: Viewport, radius: float) -> Points:
    """Keep one disc in each small square of the view, since the others would be hidden under it."""
    side = radius / 2 if len(spots) <= _MOST_STAMPS else max(radius, math.sqrt(view.width * view.height / 40_000))
    if len(spots) * radius**2 < 30_000:
        return spots
    squares = (spots.real / side).astype(np.int64) * 100_003 + (spots.imag / side).astype(np.int64)
    kept: Points = spots[np.unique(squares, return_index=True)[1]]
    return kept
