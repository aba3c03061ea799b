"""The two replays of a landing: the range growing along the roads, and the search settling region after region."""

from abc import abstractmethod

import numpy as np
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import Indices
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network.lengths import UNIT, format_length
from lootpath.core.puzzles.drop.design import Guesses, Spread
from lootpath.core.puzzles.drop.solver import DropResult
from lootpath.gui.network_editor.paint.batch_draw import draw_discs
from lootpath.gui.network_editor.paint.labels import Style, add_names, short_name
from lootpath.gui.network_editor.paint.overlay import Looks
from lootpath.gui.network_editor.paint.projection import spans_from
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.puzzles.drop.details import moment
from lootpath.gui.puzzles.drop.overlay import ExplainedOverlay
from lootpath.gui.results.view import Moment
from lootpath.gui.widgets.theme import blend, theme, with_alpha

_FEWEST_STEPS = 10
_MOST_TIPS = 60


def round_step(length: int) -> int:
    """The largest of 1, 2, 5, 10, 20 and so on that goes into a length at least ten times."""
    rounds = (digit * 10**power for power in range(len(str(length))) for digit in (1, 2, 5))
    return max((step for step in rounds if step * _FEWEST_STEPS <= length), default=1)


class _Replay(ExplainedOverlay):
    def __init__(self, result: DropResult, region: int) -> None:
        super().__init__(result)
        self.spread = Spread.of(result, region)
        self._landing = self.spread.landing

    @abstractmethod
    def count_at(self, time: float) -> int:
        """How many regions the replay has come to."""

    def moment(self, time: float) -> Moment:
        return moment(self.result, self.spread, self.count_at(time))

    def _distance_text(self, region: int) -> str:
        return format_length(self._landing.distances[self.spread.turn_by_region[region]])

    def add_captions(self, roomy: bool, name: Style) -> tuple[Indices, Indices]:
        projection, landing = self._projection, self._landing.regions[:1]
        strong = Style(name.pixels, name.ink, with_alpha(theme().backdrop, 0.92), bold=True, insistent=True)
        add_names(self._labels, projection, projection.among(landing), strong)
        return projection.regions[projection.regions != landing[0]], projection.roads

    def _keep_badge_room(self, regions: Indices, texts: list[str], style: Style) -> None:
        """Reserve room for every badge that the replay will show, so that names do not move as badges appear."""
        sizes = [style.size(text) for text in texts]
        centres = [self._shoulder(region, size) for region, size in zip(regions.tolist(), sizes, strict=True)]
        self._labels.reserve(np.array(centres, complex), np.array(sizes, complex))


class RangeReplay(_Replay):
    def __init__(self, result: DropResult, region: int) -> None:
        super().__init__(result, region)
        spread = self.spread
        # A road between two regions in range is covered once the reach from its two ends has met.
        far_turns = spread.turn_by_region[spread.targets]
        inner = far_turns < len(self._landing.regions)
        far_starts = self._landing.distances.take(far_turns, mode="clip")
        covered = np.where(inner, (spread.starts + spread.lengths + far_starts + 1) // 2, result.puzzle.range)
        self._stops = np.where(inner, covered, spread.starts + spread.lengths)
        self._is_way = inner & (self._landing.via_road.take(far_turns, mode="clip") == spread.roads)
        self.end = min(result.puzzle.range, int(covered.max(initial=0)))
        """The reach at which the replay ends: the range, or less if that covers everything."""
        self._step = round_step(self.end) if self.end else UNIT
        self.steps = max(1, -(-self.end // self._step))

    def reach_at(self, time: float) -> int:
        whole, part = divmod(time, 1)
        return min(self.end, int(whole) * self._step + int(part * self._step))

    def caption(self, time: float) -> str:
        reach = self.reach_at(time)
        reach -= reach % max(1, self._step // 10) if reach < self.end else 0
        items = int(self.spread.gathered[self.spread.count_within(reach)])
        told = {"reach": format_length(reach), "limit": format_length(self.puzzle.range)}
        return trn("Range {reach} of {limit}: {count} item", "Range {reach} of {limit}: {count} items", items, **told)

    def count_at(self, time: float) -> int:
        return self.spread.count_within(self.reach_at(time))

    @property
    def _reached(self) -> Indices:
        return self._landing.regions[: self.count_at(self.time)]

    def paint_ground(self, painter: QPainter) -> None:
        projection, spread, reach, colours = self._projection, self.spread, self.reach_at(self.time), theme()
        begun = int(spread.starts.searchsorted(reach, "right"))
        useful = self._stops[:begun] >= spread.starts[:begun]
        ways = np.flatnonzero(projection.road_shown[spread.roads[:begun]] & useful)
        lengths = spread.lengths[ways]
        gone = np.minimum(reach, self._stops[ways]) - spread.starts[ways]
        covered = np.where(lengths > 0, gone / np.maximum(lengths, 1), 1)
        ways, covered = ways[covered > 0], covered[covered > 0]
        spans, shortest = spans_from(spread.backwards[ways], covered), self._is_way[ways]
        for chosen, colour in ((~shortest, blend(colours.road, colours.accent, 0.5)), (shortest, colours.accent)):
            self._draw_ways(painter, projection.segments(spread.roads[ways[chosen]], spans[chosen])[0], colour)
        growing = self._stops[ways] > reach
        if projection.radius >= 5 and np.count_nonzero(growing) <= projection.most(_MOST_TIPS):
            roads, fractions = spread.roads[ways[growing]], spans[growing, 1:]
            tips = projection.along(roads, projection.between_rims(roads, fractions))[:, 0]
            tips = tips[abs(tips) < 2 * (projection.view.width + projection.view.height)]
            colour = with_alpha(colours.accent, self.opacity)
            draw_discs(painter, projection.view, tips, 2 + projection.radius / 8, colour)
        self._draw_halos(painter, self._landing.regions[:1], colours.accent)

    def region_looks(self) -> Looks:
        ranks = np.zeros(len(self.result.totals), np.uint8)
        ranks[self._reached], ranks[self._landing.region] = 1, 2
        return self._looks_by_rank(ranks, (RegionLook.quiet(), RegionLook.accented(), RegionLook.solid()))

    def add_badges(self, roomy: bool) -> None:
        if self._has_room_for_badges:
            style = Style(11, theme().on_accent, theme().accent, bold=True)
            self._add_badges(self._reached, self._distance_text, style)
            ever = self._projection.among(self._landing.regions)
            self._keep_badge_room(ever, [self._distance_text(region) for region in ever.tolist()], style)


class SearchReplay(_Replay):
    """Dijkstra's search from the landing. The replay's time is the number of regions settled."""

    def __init__(self, result: DropResult, region: int) -> None:
        super().__init__(result, region)
        self.guesses = Guesses.of(self.spread)
        self.steps = len(self._landing.regions)

    def count_at(self, time: float) -> int:
        return min(int(time), self.steps)

    def caption(self, time: float) -> str:
        settled = self.count_at(time)
        name = short_name(self.puzzle.names[self._landing.regions[max(0, settled - 1)]])
        if not settled:
            return tr("The search starts in {name}", name=name)
        told = {"name": name, "distance": format_length(self._landing.distances[settled - 1])}
        return tr(
            "{settled:,} of {count:,}: {name} is settled at {distance}", settled=settled, count=self.steps, **told
        )

    def _frontier(self) -> tuple[Indices, Indices]:
        """The tentative distances at this moment, as indices of `guesses`: those within the range, and those beyond."""
        held = self.guesses.held_after(self.count_at(self.time))
        within = self.guesses.distances[held] <= self.puzzle.range
        return held[within], held[~within]

    def paint_ground(self, painter: QPainter) -> None:
        projection, colours, settled = self._projection, theme(), self.count_at(self.time)
        within, beyond = self._frontier()
        for roads, colour, weight in (
            (self.guesses.roads[beyond], blend(colours.road, colours.bad, 0.5), 0.6),
            (self.guesses.roads[within], colours.gold, 0.8),
            (self._landing.via_road[1:settled], colours.accent, 1),
        ):
            self._draw_ways(painter, projection.segments(roads[projection.road_shown[roads]])[0], colour, weight)
        self._draw_halos(painter, self._landing.regions[max(0, settled - 1) :][:1], colours.accent)

    def region_looks(self) -> Looks:
        settled, (within, beyond) = self._landing.regions[: self.count_at(self.time)], self._frontier()
        ranks = np.zeros(len(self.result.totals), np.uint8)
        ranks[self.guesses.regions[beyond]] = 1
        ranks[self.guesses.regions[within]] = ranks[self._landing.region] = 2
        ranks[settled], ranks[settled[-1:]] = 3, 4
        looks = (RegionLook.quiet, RegionLook.refused, RegionLook.golden, RegionLook.accented, RegionLook.solid)
        return self._looks_by_rank(ranks, [look() for look in looks])

    def _settled_text(self, region: int) -> str:
        turn = int(self.spread.turn_by_region[region]) + 1
        return tr("{turn}: at {distance}", turn=turn, distance=self._distance_text(region))

    def add_badges(self, roomy: bool) -> None:
        if not self._has_room_for_badges:
            return
        colours, guesses, shown = theme(), self.guesses, self._projection.shown
        final = Style(11, colours.on_accent, colours.accent, bold=True)
        self._add_badges(self._landing.regions[: self.count_at(self.time)], self._settled_text, final)
        for held, paper in zip(self._frontier(), (colours.gold_soft, colours.bad_soft), strict=True):
            held = held[shown[guesses.regions[held]]]
            texts = dict(zip(guesses.regions[held].tolist(), self._guess_texts(held), strict=True))
            self._add_badges(guesses.regions[held], texts.__getitem__, Style(11, colours.text, paper, bold=True))
        ever, guessed = self._projection.among(self._landing.regions), np.flatnonzero(shown[guesses.regions])
        self._keep_badge_room(ever, [self._settled_text(region) for region in ever.tolist()], final)
        self._keep_badge_room(guesses.regions[guessed], self._guess_texts(guessed), final)

    def _guess_texts(self, guesses: Indices) -> list[str]:
        return [f"≤ {format_length(distance)}" for distance in self.guesses.distances[guesses].tolist()]
