"""The one line that stands for several walks where a corridor has no room for a lane each.

It is striped in the colours of those who are on it, and tagged with their letters.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lootpath.core.model.arrays import Indices
from lootpath.core.model.grid import Cell
from lootpath.gui.canvas.scene import saved
from lootpath.gui.canvas.view import View
from lootpath.gui.grid.geometry import DETAIL_SCALE
from lootpath.gui.grid.tags import names_in_short, paint_tag
from lootpath.gui.look.theme import theme

_STRIPE_PIXELS = 16
_LEAST_PIXELS = 3
_TAG_LEEWAY = 4
_MOST_TAGS = 12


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
    """Some of those about its middle, in order."""

    def clear_cell(self, occupied: Callable[[Cell], bool]) -> Cell | None:
        """The one nearest the middle that has nothing on it or beside it."""
        inner = sorted(range(1, len(self.cells) - 1), key=lambda place: abs(2 * place + 1 - len(self.cells)))
        return next((self.cells[at] for at in inner if not any(map(occupied, self.cells[at - 1 : at + 2]))), None)


@dataclass(frozen=True)
class SharedLine:
    stripes: dict[int, list[QRectF]]
    """By walker, in cells."""
    tagged: list[Stretch]

    def paint(self, painter: QPainter, view: View, colours: Sequence[QColor]) -> None:
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setTransform(view.transform, combine=True)
            painter.setPen(Qt.PenStyle.NoPen)
            for walker, stripes in self.stripes.items():
                painter.setBrush(colours[walker])
                painter.drawRects(stripes)

    def paint_tags(self, painter: QPainter, view: View, names: Sequence[str], occupied: Callable[[Cell], bool]) -> None:
        taken: list[QRectF] = []
        for stretch in self.tagged if view.scale >= DETAIL_SCALE else ():
            if not (cell := stretch.clear_cell(occupied)):
                continue
            text = names_in_short([name for walker, name in enumerate(names) if stretch.group >> walker & 1])
            centre = view.to_screen(cell[1] + 0.5, cell[0] + 0.5)
            room = QRectF(centre - QPointF(24, 12), centre + QPointF(24, 12))
            if not any(map(room.intersects, taken)):
                taken.append(room)
                paint_tag(painter, view, centre, text, theme().surface, theme().text)


def share(cells: Indices, down: Indices, groups: Indices, stride: int, scale: float, most: int) -> SharedLine | None:
    """The line over the steps that lead right, or `down`, from padded flat `cells`. None past `most` stripes."""
    rows, columns = np.divmod(cells, stride)
    along, across = np.where(down, rows, columns), np.where(down, columns, rows)
    order = np.lexsort((along, across, down))
    along, across, down, groups = along[order], across[order], down[order], groups[order]
    begins = np.diff(along, prepend=-2) != 1
    for values in (across, down, groups):
        begins[1:] |= values[1:] != values[:-1]
    firsts = np.flatnonzero(begins)
    lengths = np.diff(firsts, append=len(cells))
    along, across, down, groups = along[firsts], across[firsts], down[firsts], groups[firsts]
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
        [along[stretch] - 0.5 + near, across[stretch] - 0.5 - half, far - near, np.full(len(near), 2 * half)]
    )
    boxes = np.where(down[stretch, None], boxes[:, [1, 0, 3, 2]], boxes)
    walkers = walker_by_turns(groups[stretch], (along + across)[stretch] * a_cell + number)
    stripes = {each: [QRectF(*box) for box in boxes[walkers == each].tolist()] for each in np.unique(walkers).tolist()}

    tagged = []
    longest_first = np.argsort(-lengths, kind="stable")
    _, one_a_group = np.unique(groups[longest_first], return_index=True)
    for each in longest_first[np.sort(one_a_group)][:_MOST_TAGS].tolist():
        first, length, line = int(along[each]) - 1, int(lengths[each]), int(across[each]) - 1
        middle = range(max(0, length // 2 - _TAG_LEEWAY), min(length, length // 2 + _TAG_LEEWAY) + 1)
        tagged.append(
            Stretch(int(groups[each]), [(first + at, line) if down[each] else (line, first + at) for at in middle])
        )
    return SharedLine(stripes, tagged)
