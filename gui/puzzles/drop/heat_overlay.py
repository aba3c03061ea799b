"""The design views that shade regions on the shared colour scale."""

from collections.abc import Callable

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import I64, Indices
from lootpath.core.base.translation import tr
from lootpath.core.model.network.lengths import format_length
from lootpath.core.puzzles.drop.design import RangeCurve
from lootpath.core.puzzles.drop.solver import DropResult
from lootpath.gui.network_editor.paint.labels import Style
from lootpath.gui.network_editor.paint.overlay import SMALLEST_MARK, Looks
from lootpath.gui.network_editor.paint.projection import Projection
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.puzzles.drop.overlay import DropOverlay, ExplainedOverlay
from lootpath.gui.results.figures import ScaleLegend, scale_colour, scale_ink
from lootpath.gui.widgets.theme import blend, theme

_MOST_SHADES = 12
_MOST_LEADERS_MARKED = 40


class HeatClasses:
    """Sorts values into equal classes, from the least to the greatest. If all are alike they count as greatest."""

    def __init__(self, values: I64) -> None:
        self.low, self.high = int(values.min()), int(values.max())
        self.count = min(_MOST_SHADES, max(2, self.high - self.low + 1))
        fractions = 1 - (self.high - values) / max(1, self.high - self.low)
        self.ranks: Indices = 1 + (fractions * (self.count - 1)).round().astype(np.uint8)
        """For each value, its place among `looks`."""

    def legend(self, title: str, write: Callable[[int], str], note: str) -> ScaleLegend:
        return ScaleLegend(title, write(self.low) if self.low < self.high else "", write(self.high), self.count, note)

    def looks(self, projection: Projection) -> list[RegionLook]:
        """A look for no value, then one for each class. Their rims keep them visible on light and dark backdrops."""
        looks = [RegionLook.quiet()]
        for fraction in np.linspace(0, 1, self.count).tolist():
            colour = scale_colour(fraction)
            rim = blend(colour, theme().text, 0.35) if projection.radius >= SMALLEST_MARK else colour
            looks.append(RegionLook(colour, rim, scale_ink(fraction)))
        return looks


class YieldOverlay(DropOverlay):
    def __init__(self, result: DropResult) -> None:
        super().__init__(result)
        self._classes = HeatClasses(result.totals)

    def legend(self) -> ScaleLegend:
        note = tr("Click a region to try landing there.")
        return self._classes.legend(tr("Yield of landing there"), "{:,}".format, note)

    def region_looks(self) -> Looks:
        return self._looks_by_rank(self._classes.ranks, self._classes.looks(self._projection))


class LeaderOverlay(ExplainedOverlay):
    """Shades each region that becomes the best landing at some range, by the first range at which it does."""

    def __init__(self, result: DropResult, curve: RangeCurve) -> None:
        super().__init__(result)
        leaders, first_steps = np.unique(curve.landings, return_index=True)
        self._leaders, ranges = leaders[np.argsort(first_steps)], curve.ranges[np.sort(first_steps)]
        self.range_by_leader: dict[int, int] = dict(zip(self._leaders.tolist(), ranges.tolist(), strict=True))
        self._classes = HeatClasses(ranges)
        self._ranks = np.zeros(len(result.totals), np.uint8)
        self._ranks[self._leaders] = self._classes.ranks

    def legend(self) -> ScaleLegend:
        note = tr("A shaded region raises the best yield at some range, first at the one shown.")
        return self._classes.legend(tr("Takes the lead at range"), format_length, note)

    @property
    def _marked(self) -> Indices:
        leaders = self._projection.among(self._leaders)
        return leaders if self._has_room_for_badges else leaders[: self._projection.most(_MOST_LEADERS_MARKED)]

    def paint_ground(self, painter: QPainter) -> None:
        if self._projection.radius < SMALLEST_MARK:
            marked = self._marked
            for rank, look in enumerate(self._classes.looks(self._projection)):
                self._draw_halos(painter, marked[self._ranks[marked] == rank], look.fill, 1.0)

    def region_looks(self) -> Looks:
        return self._looks_by_rank(self._ranks, self._classes.looks(self._projection))

    def add_badges(self, roomy: bool) -> None:
        def text_of(region: int) -> str:
            return tr("at {range}", range=format_length(self.range_by_leader[region]))

        self._add_badges(self._marked, text_of, Style(11, theme().backdrop, theme().text, bold=True))
