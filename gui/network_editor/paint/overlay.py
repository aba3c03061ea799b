"""What every overlay of a drop has in common, and what the scene asks of one."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Self

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lootpath.core.base.arrays import Indices, same
from lootpath.core.base.translation import tr
from lootpath.core.explain.explainer import Explanation
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.drop.solver import DropResult
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.batch_draw import draw_discs, draw_lines
from lootpath.gui.network_editor.paint.labels import Labels, Style, draw_labels
from lootpath.gui.network_editor.paint.projection import Points, Projection, spans_from
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.painting import saved, to_point
from lootpath.gui.widgets.theme import blend, theme, with_alpha

Looks = list[tuple[Indices, RegionLook]]

SMALLEST_MARK = 5.0
MOST_BADGES = 150


class NetworkOverlay(Overlay):
    """Positions are the scene's to know, so the scene calls `lay_over` before it asks for anything to be drawn."""

    _projection: Projection
    _labels: Labels
    _highlight: "Highlight | None"
    _only_moved = False

    def __init__(self, result: DropResult) -> None:
        self.result = result

    @property
    def opacity(self) -> float:
        """Positions and names decide nothing, so a result stays true and undimmed while only they change."""
        return 1.0 if self._only_moved else super().opacity

    def fits(self, puzzle: Puzzle) -> bool:
        """Regions and roads may have been added, moved or given other values, but none removed."""
        solved = self.result.puzzle
        if not isinstance(puzzle, DropPuzzle) or puzzle.region_count < solved.region_count:
            return False
        if puzzle.region_count > solved.region_count and puzzle.names[: solved.region_count] != solved.names:
            return False
        return puzzle.ends is solved.ends or same(puzzle.ends[: solved.road_count], solved.ends)

    def lay_over(self, projection: Projection, labels: Labels) -> None:
        self._projection, self._labels = projection, labels
        drawn, solved = projection.puzzle, self.result.puzzle
        self._only_moved = drawn.range == solved.range and same(drawn.items, solved.items)
        self._only_moved = self._only_moved and same(drawn.lengths, solved.lengths)
        self._highlight = Highlight.of(self.explanation, solved, projection)

    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        self.paint_ground(painter)
        if self._highlight:
            with saved(painter, self.opacity):
                self._highlight.paint_way(painter)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        with saved(painter, self.opacity):
            if self._highlight:
                self._highlight.paint_limit(painter, self._labels)
            draw_labels(painter, [label for label in self._labels.placed if not label.field])

    @abstractmethod
    def paint_ground(self, painter: QPainter) -> None:
        """Paint ways and halos, which lie under the highlight."""

    @abstractmethod
    def region_looks(self) -> Looks:
        """The regions in view by how they are drawn, the most important last."""

    @abstractmethod
    def add_badges(self, roomy: bool) -> None:
        """Put pills on the regions' shoulders, ahead of every other label."""

    def add_captions(self, roomy: bool, name: Style) -> tuple[Indices, Indices]:
        """Label what the result is about, ahead of the rest. Returns the regions and roads in view that are left."""
        return self._projection.regions, self._projection.roads

    def _looks_by_kind(self, kinds: Indices, looks: Sequence[RegionLook]) -> Looks:
        """`kinds` gives each solved region's place among `looks`. A region added since has the first."""
        regions = self._projection.regions
        shown = np.where(regions < len(kinds), kinds.take(regions, mode="clip"), 0)
        return [(regions[shown == kind], look.faded(self.opacity)) for kind, look in enumerate(looks)]

    def _draw_ways(self, painter: QPainter, pieces: Points, colour: QColor, weight: float = 1.0) -> None:
        width = weight * (1.2 + self._projection.radius / 9)
        draw_lines(painter, self._projection.view, pieces, blend(theme().road, colour, self.opacity), width)

    def _draw_halos(self, painter: QPainter, regions: Indices, colour: QColor, strength: float = 0.26) -> None:
        projection = self._projection
        radius, glow = max(projection.radius, SMALLEST_MARK) * 1.25 + 4, with_alpha(colour, strength * self.opacity)
        draw_discs(painter, projection.view, projection.spots[projection.among(regions)], radius, glow)

    @property
    def _has_room_for_badges(self) -> bool:
        """For one on every region in view."""
        return self._projection.radius >= 13 and len(self._projection.regions) <= self._projection.most(MOST_BADGES)

    def _add_badges(self, regions: Indices, text_of: Callable[[int], str], style: Style) -> None:
        for region in self._projection.among(regions).tolist():
            text = text_of(region)
            self._labels.add(text, style, [self._shoulder(region, style.size(text))], Selection.of_region(region))

    def _shoulder(self, region: int, size: complex) -> complex:
        corner = complex(self._projection.spots[region]) + (max(self._projection.radius, 10) * 0.72 + 4) * (1 - 1j)
        return corner + (size.real - size.imag) / 2


class Highlight:
    def __init__(self, regions: Indices, roads: Indices, puzzle: DropPuzzle, projection: Projection) -> None:
        """`roads[i]` leads on from `regions[i]`."""
        self._projection, self._roads, self._goal = projection, roads, regions[-1:]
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
    def of(cls, explanation: "Explanation | None", puzzle: DropPuzzle, projection: Projection) -> Self | None:
        if not explanation or not len(explanation.regions):
            return None
        regions, roads = np.array(explanation.regions), np.array(explanation.roads, np.int64)
        # It may be of a newer result than the overlay, and speak of things that have been added since.
        if regions.max() >= puzzle.region_count or roads.max(initial=-1) >= puzzle.road_count:
            return None
        return cls(regions, roads, puzzle, projection)

    def paint_way(self, painter: QPainter) -> None:
        """A solid band as far as the range goes, and a dashed line from there on."""
        projection, colours, rest = self._projection, theme(), slice(self._within, None)
        begun = self._covered > 0
        within = projection.segments(self._roads[begun], spans_from(self._backwards[begun], self._covered[begun]))[0]
        beyond = projection.segments(self._roads[rest], spans_from(~self._backwards[rest], 1 - self._covered[rest]))[0]
        width, goal = 2.2 + projection.radius / 9, colours.accent if self._is_reached else colours.bad
        for pieces, colour in ((within, colours.accent), (beyond, colours.bad)):
            draw_lines(painter, projection.view, pieces, blend(colours.backdrop, colour, 0.25), width + 7)
        draw_lines(painter, projection.view, within, colours.accent, width)
        draw_lines(painter, projection.view, beyond, colours.bad, width - 1, dashed=True)
        spot = projection.spots[projection.among(self._goal)]
        draw_discs(
            painter, projection.view, spot, projection.radius + 6, blend(colours.backdrop, goal, 0.25), goal, 1.5
        )

    def paint_limit(self, painter: QPainter, labels: Labels) -> None:
        """A bar across the road. Its label is the last to be placed, so that pointing at things moves no other."""
        if self._within == len(self._roads):
            return
        projection, last = self._projection, slice(self._within, self._within + 1)
        fraction = abs(self._backwards[last] - self._covered[last])
        near = projection.between_rims(self._roads[last], fraction[:, None]) + np.array([0, 0.001])
        spot, onward = projection.along(self._roads[last], near)[0].tolist()
        if not projection.view.rect.contains(to_point(spot)):
            return
        across = 1j * (onward - spot) / abs(onward - spot) if onward != spot else 1j
        arm = across * (7 + projection.radius / 4)
        painter.setPen(QPen(theme().bad, 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(to_point(spot - arm), to_point(spot + arm))
        text, style = tr("range ends"), Style(11, theme().bad, theme().bad_soft, bold=True)
        half = style.size(text) / 2
        clear = abs(arm) + abs(across.real) * half.real + abs(across.imag) * half.imag
        centres = [spot + side * across * (clear + gap) for gap in (4, 16, 30) for side in (-1, 1)]
        labels.add(text, style, centres, Selection.of_road(int(self._roads[self._within])))
