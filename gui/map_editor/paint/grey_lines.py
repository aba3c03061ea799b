"""Tells walkers' lines apart where there is no colour: each has a pattern, and carries its walker's letter."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.lanes import Lanes, Line
from lootpath.gui.widgets.painting import BOLD, pixel_font, saved
from lootpath.gui.widgets.theme import theme

_PATTERNS = ((), (3.5, 1.5), (1, 1), (4.5, 1, 1, 1), (8, 1.5), (4.5, 1, 1, 1, 1, 1))
"""Dashes and gaps, in widths of the line."""
_SAMPLES_A_STEP = 4
_MOST_SAMPLES = 6000
_CLEAR_OF_OTHERS = 0.45
"""In cells. A letter any closer to another walker's line could be taken for that one's."""
_LETTERS_APART, _GAP = 130, 13


def patterned(pen: QPen, walker: int) -> QPen:
    pen = QPen(pen)
    if pattern := _PATTERNS[walker % len(_PATTERNS)]:
        pen.setDashPattern(pattern)
    return pen


def is_bare(puzzle: MapPuzzle, cell: Cell) -> bool:
    return puzzle.contains(cell) and puzzle.tiles.item(cell) == FLOOR and cell not in puzzle.marker_cells


def _samples(line: Line) -> list[complex]:
    count = _SAMPLES_A_STEP * line.steps
    points = (line.path.pointAtPercent(index / count) for index in range(count + 1))
    return [complex(point.x(), point.y()) for point in points]


def paint_letters(
    painter: QPainter, view: Viewport, lanes: Lanes, names: Sequence[str], bare: Callable[[Cell], bool]
) -> None:
    """Letter each line now and then, where it runs alone over bare floor."""
    samples = _SAMPLES_A_STEP * sum(line.steps for line in lanes.lines)
    if len(names) < 2 or view.scale < _GAP or samples > _MOST_SAMPLES:
        return
    spots: defaultdict[int, list[complex]] = defaultdict(list)
    for line in lanes.lines:
        spots[line.walker] += _samples(line)
    for walker, own in spots.items():
        others = np.array([spot for other in spots if other != walker for spot in spots[other]], complex)
        lettered: list[complex] = []
        for spot in reversed(own):
            cell = int(spot.imag), int(spot.real)
            if (
                abs(spot - complex(cell[1] + 0.5, cell[0] + 0.5)) < 0.25
                and all(abs(spot - each) * view.scale > _LETTERS_APART for each in lettered)
                and bare(cell)
                and not (abs(others - spot) < _CLEAR_OF_OTHERS).any()
            ):
                lettered.append(spot)
                _paint_letter(painter, view.to_screen(spot.real, spot.imag), names[walker])


def _paint_letter(painter: QPainter, centre: QPointF, letter: str) -> None:
    """In a gap of the line. In a frame it would look like a single-use key."""
    gap = QRectF(centre - QPointF(_GAP, _GAP) / 2, QSizeF(_GAP, _GAP))
    with saved(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme().floor)
        painter.drawEllipse(gap)
        painter.setPen(theme().text)
        painter.setFont(pixel_font(12, BOLD))
        painter.drawText(gap.translated(0, -1), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, letter)
