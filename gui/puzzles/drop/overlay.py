"""A drop's result over its network: the best regions, one landing's reach and ways, and every region's yield."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import Indices
from lootpath.core.base.translation import tr
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.drop.solver import DropResult, Landing
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.batch_draw import draw_discs
from lootpath.gui.network_editor.paint.labels import Style, add_lengths, add_names, short_name
from lootpath.gui.network_editor.paint.overlay import MOST_BADGES, SMALLEST_MARK, Looks, NetworkOverlay
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import blend, theme, with_alpha

if TYPE_CHECKING:
    pass


_MOST_HALOS = 60
_MOST_DISTANCES = 40
_MOST_BEST_NAMED = 12


def landing_region(result: DropResult, subject: Subject | None) -> int:
    """Where to land when the user points at `subject`: there if it is a region, and else in the first best."""
    return subject if isinstance(subject, int) and 0 <= subject < len(result.totals) else result.best[0]


class DropOverlay(NetworkOverlay):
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
        """Those in view, unless there are so many that their marks would run together."""
        best = self._projection.among(self._best)
        return best if len(best) <= _MOST_HALOS else best[:0]

    @property
    def _lands_in_best(self) -> bool:
        return bool(self.result.totals[self.landing.region] == self.result.answer)

    def region_looks(self) -> Looks:
        kinds = np.zeros(len(self.result.totals), np.uint8)
        kinds[self.landing.regions], kinds[self._best] = 1, 3
        kinds[self.landing.region] = 4 if self._lands_in_best else 2
        looks = (RegionLook.quiet, RegionLook.accented, RegionLook.solid, RegionLook.golden, RegionLook.gold)
        return self._looks_by_kind(kinds, [look() for look in looks])

    def add_badges(self, roomy: bool) -> None:
        """Each yield sits on its region's shoulder. Short of room, only the best and the landing have theirs."""
        colours, projection, totals = theme(), self._projection, self.result.totals
        best, landing = projection.among(self._best), self.landing.regions[:1]
        all_named = roomy and len(projection.regions) <= projection.most(MOST_BADGES)
        gold = Style(11, RegionLook.gold().ink, colours.gold, bold=True)
        groups = [(best if all_named else best[:_MOST_BEST_NAMED], gold)]
        if not self._lands_in_best:
            groups.append((landing, Style(11, colours.on_accent, colours.accent, bold=True)))
        if self._has_room_for_badges:
            quiet = Style(10, colours.text, blend(colours.backdrop, colours.road, 0.45))
            groups.append(
                (np.setdiff1d(projection.regions[projection.regions < len(totals)], np.r_[best, landing]), quiet)
            )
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
