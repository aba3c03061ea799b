"""A drop's result over its network: the best regions, one landing's reach and ways, and every region's yield."""

from abc import abstractmethod
from typing import Self

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.base.arrays import Indices
from lootpath.core.base.translation import tr
from lootpath.core.explain.explainer import Explanation
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.drop.solver import DropResult, Landing
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.batch_draw import draw_discs, draw_lines
from lootpath.gui.network_editor.paint.labels import Labels, Style, add_lengths, add_names, short_name
from lootpath.gui.network_editor.paint.overlay import MOST_BADGES, SMALLEST_MARK, Looks, NetworkOverlay
from lootpath.gui.network_editor.paint.projection import Projection, spans_from
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.painting import saved, to_point
from lootpath.gui.widgets.theme import blend, theme, with_alpha

_MOST_HALOS = 60
_MOST_DISTANCES = 40
_MOST_BEST_NAMED = 12


def landing_region(result: DropResult, subject: Subject | None) -> int:
    """The region to land in: `subject` if that is a region, or else the first of the best."""
    return subject if isinstance(subject, int) and 0 <= subject < len(result.totals) else result.best[0]


class Highlight:
    """The way that an explanation speaks of, and the place on it where the range runs out."""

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
    def of(cls, explanation: Explanation | None, puzzle: DropPuzzle, projection: Projection) -> Self | None:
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
        glow = blend(colours.backdrop, goal, 0.25)
        draw_discs(painter, projection.view, spot, projection.radius + 6, glow, goal, 1.5)

    def paint_limit(self, painter: QPainter, labels: Labels) -> None:
        """Draw a bar where the range ends. Its label is placed last, so that pointing at things moves no other."""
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


def _paint_rings(painter: QPainter, projection: Projection, puzzle: DropPuzzle, explanation: Explanation) -> None:
    """Those that an overlay of an older result has."""
    if roads := [road for road in explanation.ringed_roads if road < puzzle.road_count]:
        for colour, width in ((theme().text, 15), (theme().backdrop, 11)):
            draw_lines(painter, projection.view, projection.segments(np.array(roads))[0], colour, width)
    if regions := [region for region in explanation.ringed_regions if region < puzzle.region_count]:
        spots = projection.spots[projection.among(np.array(regions))]
        draw_discs(painter, projection.view, spots, projection.radius + 9, theme().backdrop, theme().text, 2)


class ExplainedOverlay(NetworkOverlay):
    """The base of the drop's overlays. It highlights the way that an explanation speaks of."""

    _highlight: Highlight | None

    def __init__(self, result: DropResult) -> None:
        super().__init__(result.puzzle)
        self.result = result

    @abstractmethod
    def paint_ground(self, painter: QPainter) -> None:
        """Paint ways and halos, which lie under the highlight."""

    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        if self.explanation:
            _paint_rings(painter, self._projection, self.puzzle, self.explanation)
        self.paint_ground(painter)
        self._highlight = Highlight.of(self.explanation, self.puzzle, self._projection)
        if self._highlight:
            with saved(painter, self.opacity):
                self._highlight.paint_way(painter)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        if self._highlight:
            with saved(painter, self.opacity):
                self._highlight.paint_limit(painter, self._labels)
        super().paint_over(painter, view)


class DropOverlay(ExplainedOverlay):
    def __init__(self, result: DropResult) -> None:
        super().__init__(result)
        self._best = np.array(result.best)
        self._landing = result.landing(result.best[0])

    @property
    def landing(self) -> Landing:
        if (region := landing_region(self.result, self.subject)) != self._landing.region:
            self._landing = self.result.landing(region)
        return self._landing

    def paint_ground(self, painter: QPainter) -> None:
        self._draw_ways(painter, self._projection.segments(self.landing.via_road[1:])[0], theme().accent)
        if not self._lands_in_best:
            self._draw_halos(painter, self.landing.regions[:1], theme().accent)
        self._draw_halos(painter, self._marked_best, theme().gold)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        if self._projection.radius < SMALLEST_MARK:
            with saved(painter, self.opacity):
                spots = self._projection.spots[self._marked_best]
                draw_discs(painter, view, spots, SMALLEST_MARK, theme().gold, theme().backdrop, 1)
        super().paint_over(painter, view)

    @property
    def _marked_best(self) -> Indices:
        """The best regions in view, or none if there are so many that their marks would run together."""
        best = self._projection.among(self._best)
        return best if len(best) <= _MOST_HALOS else best[:0]

    @property
    def _lands_in_best(self) -> bool:
        return bool(self.result.totals[self.landing.region] == self.result.answer)

    def region_looks(self) -> Looks:
        ranks = np.zeros(len(self.result.totals), np.uint8)
        ranks[self.landing.regions], ranks[self._best] = 1, 3
        ranks[self.landing.region] = 4 if self._lands_in_best else 2
        looks = (RegionLook.quiet, RegionLook.accented, RegionLook.solid, RegionLook.golden, RegionLook.gold)
        return self._looks_by_rank(ranks, [look() for look in looks])

    def add_badges(self, roomy: bool) -> None:
        """Add each region's yield as a badge. When room is short, only the best regions and the landing get one."""
        colours, projection, totals = theme(), self._projection, self.result.totals
        best, landing = projection.among(self._best), self.landing.regions[:1]
        all_named = roomy and len(projection.regions) <= projection.most(MOST_BADGES)
        gold = Style(11, RegionLook.gold().ink, colours.gold, bold=True)
        groups = [(best if all_named else best[:_MOST_BEST_NAMED], gold)]
        if not self._lands_in_best:
            groups.append((landing, Style(11, colours.on_accent, colours.accent, bold=True)))
        if self._has_room_for_badges:
            quiet = Style(10, colours.text, blend(colours.backdrop, colours.road, 0.45))
            solved = projection.regions[projection.regions < len(totals)]
            groups.append((np.setdiff1d(solved, np.r_[best, landing]), quiet))
        for regions, style in groups:
            self._add_badges(regions, lambda region: str(totals[region]), style)

    def add_captions(self, roomy: bool, name: Style) -> tuple[Indices, Indices]:
        projection, landing, names = self._projection, self.landing, self._projection.puzzle.names
        distances = {}
        reached = projection.among(landing.regions) if roomy else landing.regions[:0]
        if roomy and len(reached) <= projection.most(_MOST_DISTANCES) and projection.radius >= 11:
            in_view = landing.distances[projection.shown[landing.regions]]
            distances = dict(zip(reached.tolist(), in_view.tolist(), strict=True))

        def caption(region: int) -> str:
            if region == landing.region or region not in distances:
                return short_name(names[region])
            distance = format_length(distances[region])
            return tr("{name} · {distance} away", name=short_name(names[region]), distance=distance)

        foremost = np.union1d(projection.among(landing.regions[:1]), projection.among(self._best)[:_MOST_BEST_NAMED])
        strong = Style(name.pixels, name.ink, with_alpha(theme().backdrop, 0.92), bold=True, insistent=True)
        for regions, style in ((foremost, strong), (np.setdiff1d(reached, foremost, True), name)):
            add_names(self._labels, projection, regions, style, [caption(region) for region in regions.tolist()])
        if not roomy:
            return projection.regions, projection.roads
        ways = np.sort(landing.via_road[1:][projection.road_shown[landing.via_road[1:]]])
        ink = blend(theme().muted, theme().accent, self.opacity)
        add_lengths(self._labels, projection, ways, Style(name.pixels - 1, ink, theme().backdrop, bold=True))
        return np.setdiff1d(projection.regions, np.r_[foremost, reached]), np.setdiff1d(projection.roads, ways, True)
