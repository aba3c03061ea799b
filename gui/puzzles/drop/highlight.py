"""The way that an explanation speaks of, and the place on it where the range runs out."""

from typing import TYPE_CHECKING, Self

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.base.arrays import Indices
from lootpath.core.base.translation import tr
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.paint.batch_draw import draw_discs, draw_lines
from lootpath.gui.network_editor.paint.labels import Labels, Style
from lootpath.gui.network_editor.paint.projection import Sight, spans_from, to_point
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.theme import blend, theme

if TYPE_CHECKING:
    from lootpath.core.explain import Explanation


class Highlight:
    def __init__(self, regions: Indices, roads: Indices, puzzle: DropPuzzle, sight: Sight) -> None:
        """`roads[i]` leads on from `regions[i]`."""
        self._sight, self._roads, self._goal = sight, roads, regions[-1:]
        self._backwards = puzzle.ends[roads, 0] != regions[: len(roads)]
        # Lengths can add up past 64 bits, but only long after the range has run out.
        lengths = puzzle.lengths[roads]
        beyond = np.logical_or.accumulate((arrivals := lengths.cumsum()) > puzzle.range)
        self._within = int(np.count_nonzero(~beyond))
        self._covered = (~beyond).astype(float)
        if beyond.any():
            self._covered[self._within] = 1 - (arrivals[self._within] - puzzle.range) / lengths[self._within]
        self._is_reached = not beyond.any() and len(roads) == len(regions) - 1

    @classmethod
    def of(cls, explanation: "Explanation | None", puzzle: DropPuzzle, sight: Sight) -> Self | None:
        if not explanation or not len(explanation.regions):
            return None
        regions, roads = np.array(explanation.regions), np.array(explanation.roads, np.int64)
        # It may be of a newer result than the overlay, and speak of things that have been added since.
        if regions.max() >= puzzle.region_count or roads.max(initial=-1) >= puzzle.road_count:
            return None
        return cls(regions, roads, puzzle, sight)

    def paint_way(self, painter: QPainter) -> None:
        """A solid band as far as the range goes, and a dashed line from there on."""
        sight, colours, rest = self._sight, theme(), slice(self._within, None)
        begun = self._covered > 0
        within = sight.segments(self._roads[begun], spans_from(self._backwards[begun], self._covered[begun]))[0]
        beyond = sight.segments(self._roads[rest], spans_from(~self._backwards[rest], 1 - self._covered[rest]))[0]
        width, goal = 2.2 + sight.radius / 9, colours.accent if self._is_reached else colours.bad
        for pieces, colour in ((within, colours.accent), (beyond, colours.bad)):
            draw_lines(painter, sight.view, pieces, blend(colours.backdrop, colour, 0.25), width + 7)
        draw_lines(painter, sight.view, within, colours.accent, width)
        draw_lines(painter, sight.view, beyond, colours.bad, width - 1, dashed=True)
        spot = sight.spots[sight.among(self._goal)]
        draw_discs(painter, sight.view, spot, sight.radius + 6, blend(colours.backdrop, goal, 0.25), goal, 1.5)

    def paint_limit(self, painter: QPainter, labels: Labels) -> None:
        """A bar across the road. Its label is the last to be placed, so that pointing at things moves no other."""
        if self._within == len(self._roads):
            return
        sight, last = self._sight, slice(self._within, self._within + 1)
        fraction = abs(self._backwards[last] - self._covered[last])
        near = sight.between_rims(self._roads[last], fraction[:, None]) + np.array([0, 0.001])
        spot, onward = sight.along(self._roads[last], near)[0].tolist()
        if not sight.view.rect.contains(to_point(spot)):
            return
        across = 1j * (onward - spot) / abs(onward - spot) if onward != spot else 1j
        arm = across * (7 + sight.radius / 4)
        painter.setPen(QPen(theme().bad, 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(to_point(spot - arm), to_point(spot + arm))
        text, style = tr("range ends"), Style(11, theme().bad, theme().bad_soft, bold=True)
        half = style.size(text) / 2
        clear = abs(arm) + abs(across.real) * half.real + abs(across.imag) * half.imag
        centres = [spot + side * across * (clear + gap) for gap in (4, 16, 30) for side in (-1, 1)]
        labels.add(text, style, centres, Selection.of_road(int(self._roads[self._within])))
