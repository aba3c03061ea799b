"""A lesson's marks on a network: what part each region and road plays at this step, and the regions' distances."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.arrays import Indices
from lootpath.core.lessons.display import Marks, Spot, Tone
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.batch_draw import draw_discs, draw_lines
from lootpath.gui.network_editor.paint.labels import Style
from lootpath.gui.network_editor.paint.overlay import Looks, NetworkOverlay
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.results.lesson.tones import paint_choice_number
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.widgets.painting import to_point
from lootpath.gui.widgets.theme import blend, theme, with_alpha

_SMALLEST_WITH_BADGES = 8


class NetworkLessonOverlay(NetworkOverlay):
    def __init__(self, show: LessonShow) -> None:
        puzzle = show.recording.puzzle
        assert isinstance(puzzle, DropPuzzle)
        super().__init__(puzzle)
        self._show = show

    @property
    def cache_key(self) -> object:
        return self.stale, self._show.cache_key(self.time)

    @property
    def _marks(self) -> Marks:
        return self._show.frame(self.time).display.marks

    def _regions(self, tone: Tone) -> Indices:
        return _indices(region for region, its in self._marks.tones.items() if its == tone)

    def _trace(self, painter: QPainter, roads: Iterable[int], colour: QColor, weight: float, dashed: bool) -> None:
        projection = self._projection
        pieces, _ = projection.segments(_indices(road for road in roads if projection.road_shown[road]))
        draw_lines(painter, projection.view, pieces, colour, weight * (1.2 + projection.radius / 9), dashed=dashed)

    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        colours, roads, traced = theme(), self._marks.roads, self._show.traced
        styles: dict[Tone, tuple[QColor, float, bool]] = {
            "done": (blend(colours.road, colours.accent, 0.75), 1, False),
            "current": (colours.text, 1, False),
            "waiting": (colours.gold, 1.1, True),
            "blocked": (colours.bad, 1.1, True),
            "changed": (colours.accent, 1.6, False),
        }
        # While a number is pointed at, only its own roads are marked.
        if traced:
            self._trace(painter, traced, with_alpha(colours.accent, 0.3), 4, False)
            roads = dict.fromkeys(traced, "changed")
        for tone, style in styles.items():
            self._trace(painter, (road for road, its in roads.items() if its == tone), *style)
        projection = self._projection
        current = projection.spots[projection.among(self._regions("current"))]
        draw_discs(painter, view, current, projection.radius + 4.5, colours.backdrop, colours.text, 2.5)

    def region_looks(self) -> Looks:
        looks: dict[Tone, RegionLook] = {
            "plain": RegionLook.plain(),
            "done": RegionLook.accented(),
            "waiting": RegionLook.golden(),
            "current": RegionLook.accented(),
            "changed": RegionLook.solid(),
        }
        ranks = np.zeros(self.puzzle.region_count, np.uint8)
        for rank, tone in enumerate(looks):
            ranks[self._regions(tone)] = rank
        return self._looks_by_rank(ranks, list(looks.values()))

    def add_badges(self, roomy: bool) -> None:
        if self._projection.radius < _SMALLEST_WITH_BADGES:
            return
        colours, marks = theme(), self._marks
        open_ones = {region for region in marks.numbers if marks.tones.get(region) in ("waiting", "changed")}
        final, so_far = (
            Style(11, colours.on_accent, colours.accent, True),
            Style(11, colours.text, colours.gold_soft, True),
        )
        self._add_badges(_indices(marks.numbers.keys() - open_ones), marks.numbers.__getitem__, final)
        self._add_badges(_indices(open_ones), lambda region: f"≤ {marks.numbers[region]}", so_far)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        super().paint_over(painter, view)
        for number, choice in enumerate(self._show.asking.offered if self._show.asking else (), 1):
            if isinstance(choice.spot, int):
                corner = self._projection.spots[choice.spot] - (1 + 1j) * (self._projection.radius * 0.72 + 3)
                paint_choice_number(painter, to_point(corner), number)


def _indices(spots: Iterable[Spot]) -> Indices:
    return np.array(list(spots), np.intp)
