"""The one line that stands for several walks where a corridor has no room for a lane each.

It is striped in the colours of those who are on it, and tagged with their letters. Where they go both ways it has no
arrows.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.arrays import F64, Indices
from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.scene import saved
from lootpath.gui.canvas.viewport import View
from lootpath.gui.map_editor.paint.geometry import SPECK_SCALE
from lootpath.gui.map_editor.paint.tags import names_in_short, paint_tag
from lootpath.gui.widgets.theme import theme

_STRIPE_PIXELS = 16
_LEAST_PIXELS = 3
_TAG_SHIFTS = (0, 1, -1, 2, -2, 3, -3)
_MOST_STRETCHES_TAGGED = 24
_TAGS_APART, _EQUAL_TAGS_APART = 60, 280


def walker_by_turns(groups: Indices, turns: Indices) -> Indices:
    """A group has a bit for each walker in it. Gives the one whose turn it is, counting round and round."""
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
    """A straight part of the line with one group on it."""

    group: int
    cells: list[Cell]
    """Where its tag may go, the middle first."""


@dataclass(frozen=True)
class SharedLine:
    stripes: dict[int, list[QRectF]]
    """By walker, in cells."""
    tagged: list[Stretch]
    arrows: F64
    """As a `Line` has them, on the stretches that everyone walks the same way."""

    def paint(self, painter: QPainter, view: View, colours: Sequence[QColor]) -> None:
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setTransform(view.transform, combine=True)
            painter.setPen(Qt.PenStyle.NoPen)
            for walker, stripes in self.stripes.items():
                painter.setBrush(colours[walker])
                painter.drawRects(stripes)

    def paint_tags(self, painter: QPainter, view: View, names: Sequence[str], is_clear: Callable[[Cell], bool]) -> None:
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
    """Each leads right or `down` from a padded flat cell."""

    cells: Indices
    down: Indices
    groups: Indices
    ways: Indices
    """1 if everyone walks it right or down, -1 if everyone walks it the other way, and else 0."""


def share(steps: SharedSteps, stride: int, scale: float, most: int) -> SharedLine | None:
    """None if it would take more than `most` stripes."""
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
    boxes = np.column_stack(
        [along[stretch] + 0.5 + near, across[stretch] + 0.5 - half, far - near, np.full(len(near), 2 * half)]
    )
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
