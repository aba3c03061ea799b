"""The base of every overlay on a network: what the scene asks of one, and helpers to draw ways, halos and badges."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.arrays import Indices, same
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.batch_draw import draw_discs, draw_lines
from lootpath.gui.network_editor.paint.labels import Labels, Style, draw_labels
from lootpath.gui.network_editor.paint.projection import Points, Projection
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import blend, theme, with_alpha

Looks = list[tuple[Indices, RegionLook]]

SMALLEST_MARK = 5.0
MOST_BADGES = 150


class NetworkOverlay(Overlay):
    """A result over a network. The scene knows the positions, and passes them to `lay_over` before each frame."""

    _projection: Projection
    _labels: Labels
    _only_moved = False

    def __init__(self, puzzle: DropPuzzle) -> None:
        self.puzzle = puzzle

    @property
    def opacity(self) -> float:
        """Moving or renaming regions changes no result, so the overlay does not fade for that."""
        return 1.0 if self._only_moved else super().opacity

    def fits(self, puzzle: Puzzle) -> bool:
        """True as long as no region or road was removed or reconnected, so that the result's indices still hold."""
        solved = self.puzzle
        if (
            not isinstance(puzzle, DropPuzzle)
            or puzzle.kind != solved.kind
            or puzzle.region_count < solved.region_count
        ):
            return False
        if puzzle.region_count > solved.region_count and puzzle.names[: solved.region_count] != solved.names:
            return False
        return puzzle.ends is solved.ends or same(puzzle.ends[: solved.road_count], solved.ends)

    def lay_over(self, projection: Projection, labels: Labels) -> None:
        self._projection, self._labels = projection, labels
        drawn, solved = projection.puzzle, self.puzzle
        self._only_moved = drawn.range == solved.range and same(drawn.items, solved.items)
        self._only_moved = self._only_moved and same(drawn.lengths, solved.lengths)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        with saved(painter, self.opacity):
            draw_labels(painter, [label for label in self._labels.placed if not label.field])

    @abstractmethod
    def region_looks(self) -> Looks:
        """The regions in view, grouped by look, in painting order."""

    @abstractmethod
    def add_badges(self, roomy: bool) -> None:
        """Add the small labels at the regions' top right. They are placed before every other label."""

    def add_captions(self, roomy: bool, name: Style) -> tuple[Indices, Indices]:
        """Label what the result is about, ahead of the rest. Returns the regions and roads in view that are left."""
        return self._projection.regions, self._projection.roads

    def _looks_by_rank(self, ranks: Indices, looks: Sequence[RegionLook]) -> Looks:
        """Group the regions in view: region `i` takes `looks[ranks[i]]`, and one added since the solve the first."""
        regions = self._projection.regions
        shown = np.where(regions < len(ranks), ranks.take(regions, mode="clip"), 0)
        return [(regions[shown == rank], look.faded(self.opacity)) for rank, look in enumerate(looks)]

    def _draw_ways(self, painter: QPainter, pieces: Points, colour: QColor, weight: float = 1.0) -> None:
        width = weight * (1.2 + self._projection.radius / 9)
        draw_lines(painter, self._projection.view, pieces, blend(theme().road, colour, self.opacity), width)

    def _draw_halos(self, painter: QPainter, regions: Indices, colour: QColor, strength: float = 0.26) -> None:
        projection = self._projection
        radius, glow = max(projection.radius, SMALLEST_MARK) * 1.25 + 4, with_alpha(colour, strength * self.opacity)
        draw_discs(painter, projection.view, projection.spots[projection.among(regions)], radius, glow)

    @property
    def _has_room_for_badges(self) -> bool:
        """Whether every region in view can have a badge."""
        return self._projection.radius >= 13 and len(self._projection.regions) <= self._projection.most(MOST_BADGES)

    def _add_badges(self, regions: Indices, text_of: Callable[[int], str], style: Style) -> None:
        for region in self._projection.among(regions).tolist():
            text = text_of(region)
            self._labels.add(text, style, [self._shoulder(region, style.size(text))], Selection.of_region(region))

    def _shoulder(self, region: int, size: complex) -> complex:
        corner = complex(self._projection.spots[region]) + (max(self._projection.radius, 10) * 0.72 + 4) * (1 - 1j)
        return corner + (size.real - size.imag) / 2
