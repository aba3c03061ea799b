"""What every overlay of a drop has in common, and what the scene asks of one."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.arrays import Indices, same
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.drop.result import DropResult
from lootpath.gui.canvas.scene import Overlay, saved
from lootpath.gui.canvas.viewport import View
from lootpath.gui.network_editor.paint.batch_draw import draw_discs, draw_lines
from lootpath.gui.network_editor.paint.labels import Labels, Style, draw_labels
from lootpath.gui.network_editor.paint.projection import Points, Sight
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.puzzles.drop.highlight import Highlight
from lootpath.gui.widgets.theme import blend, theme, with_alpha

Looks = list[tuple[Indices, RegionLook]]

SMALLEST_MARK = 5.0
MOST_BADGES = 150


class GraphOverlay(Overlay):
    """Positions are the scene's to know, so the scene calls `lay_over` before it asks for anything to be drawn."""

    _sight: Sight
    _labels: Labels
    _highlight: Highlight | None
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

    def lay_over(self, sight: Sight, labels: Labels) -> None:
        self._sight, self._labels = sight, labels
        drawn, solved = sight.puzzle, self.result.puzzle
        self._only_moved = drawn.range == solved.range and same(drawn.items, solved.items)
        self._only_moved = self._only_moved and same(drawn.lengths, solved.lengths)
        self._highlight = Highlight.of(self.explanation, solved, sight)

    def paint_under(self, painter: QPainter, view: View) -> None:
        self.paint_ground(painter)
        if self._highlight:
            with saved(painter, self.opacity):
                self._highlight.paint_way(painter)

    def paint_over(self, painter: QPainter, view: View) -> None:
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
        return self._sight.regions, self._sight.roads

    def _looks_by_kind(self, kinds: Indices, looks: Sequence[RegionLook]) -> Looks:
        """`kinds` gives each solved region's place among `looks`. A region added since has the first."""
        regions = self._sight.regions
        shown = np.where(regions < len(kinds), kinds.take(regions, mode="clip"), 0)
        return [(regions[shown == kind], look.faded(self.opacity)) for kind, look in enumerate(looks)]

    def _draw_ways(self, painter: QPainter, pieces: Points, colour: QColor, weight: float = 1.0) -> None:
        width = weight * (1.2 + self._sight.radius / 9)
        draw_lines(painter, self._sight.view, pieces, blend(theme().road, colour, self.opacity), width)

    def _draw_halos(self, painter: QPainter, regions: Indices, colour: QColor, strength: float = 0.26) -> None:
        sight = self._sight
        radius, glow = max(sight.radius, SMALLEST_MARK) * 1.25 + 4, with_alpha(colour, strength * self.opacity)
        draw_discs(painter, sight.view, sight.spots[sight.among(regions)], radius, glow)

    @property
    def _has_room_for_badges(self) -> bool:
        """For one on every region in view."""
        return self._sight.radius >= 13 and len(self._sight.regions) <= self._sight.most(MOST_BADGES)

    def _add_badges(self, regions: Indices, text_of: Callable[[int], str], style: Style) -> None:
        for region in self._sight.among(regions).tolist():
            text = text_of(region)
            self._labels.add(text, style, [self._shoulder(region, style.size(text))], Selection.of_region(region))

    def _shoulder(self, region: int, size: complex) -> complex:
        corner = complex(self._sight.spots[region]) + (max(self._sight.radius, 10) * 0.72 + 4) * (1 - 1j)
        return corner + (size.real - size.imag) / 2
