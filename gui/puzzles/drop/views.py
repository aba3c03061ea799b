"""The drop's replays and design views."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from lootpath.core.base.arrays import I64
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network.lengths import MAX_LENGTH, UNIT, format_length
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.drop.design import RangeCurve, best_by_range
from lootpath.core.puzzles.drop.solver import DropResult
from lootpath.gui.network_editor.paint.labels import label_font
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.puzzles.drop.heat_overlay import LeaderOverlay, YieldOverlay
from lootpath.gui.puzzles.drop.overlay import landing_region
from lootpath.gui.puzzles.drop.replays import RangeReplay, SearchReplay, round_step
from lootpath.gui.results.chart import Chart, Mark, Point, staircase
from lootpath.gui.results.view import PLAIN_RESULT, Figure, ResultView, Timeline, ViewChoice
from lootpath.gui.widgets.theme import theme

_INDENT, _GAP = 22, 5


@dataclass(frozen=True)
class LookLegend(Figure):
    title: str
    entries: Sequence[tuple[Callable[[], RegionLook], str]]
    """A look is asked for when it is painted, so that it follows the theme."""

    def _heights(self, width: float) -> list[float]:
        room, metrics = QRectF(0, 0, max(width - _INDENT, 60), 1000), QFontMetricsF(label_font(11))
        return [metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() + _GAP for _, text in self.entries]

    def height(self, width: float) -> float:
        return sum(self._heights(width))

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        top = rect.top()
        for (make_look, text), height in zip(self.entries, self._heights(rect.width()), strict=True):
            look = make_look()
            painter.setPen(QPen(look.rim, 1.5))
            painter.setBrush(look.fill)
            painter.drawEllipse(QPointF(rect.left() + 7, top + 7), 6, 6)
            painter.setPen(theme().text)
            area = QRectF(rect.left() + _INDENT, top, rect.width() - _INDENT, height)
            painter.drawText(area, Qt.TextFlag.TextWordWrap, text)
            top += height


_CHART_COLUMNS = 600


def _of_regions(result: DropResult, describe: Callable[[int], str]) -> Callable[[Subject], str]:
    """Limit `describe` to the solved regions, since the pointer may be on one that was added later."""
    return lambda subject: describe(subject) if isinstance(subject, int) and subject < len(result.totals) else ""


def _stairs(ranges: I64, yields: I64, end: int) -> list[Point]:
    """The corners of yield against range. Of the steps that share a column of the chart, only the last is kept."""
    drawn = np.diff(ranges // (end // _CHART_COLUMNS + 1), append=_CHART_COLUMNS + 1) > 0
    drawn[ranges.searchsorted(0, "right") - 1] = True
    return staircase(list(zip(ranges[drawn].tolist(), yields[drawn].tolist(), strict=True)), end)


def _axis_labels(end: int, most: int) -> tuple[str, str]:
    return tr("range {range}", range=format_length(end)), trn("{count} item", "{count} items", most)


def _replay(result: DropResult, picked: Subject | None, job: Job) -> ResultView:
    overlay = RangeReplay(result, landing_region(result, picked))
    distances, gathered = overlay.spread.landing.distances, overlay.spread.gathered[1:]
    points, labels = _stairs(distances, gathered, overlay.end), _axis_labels(overlay.end, int(gathered[-1]))
    chart = Chart(tr("Yield as the range grows"), points, *labels, cursor=overlay.reach_at)
    entries = (
        (RegionLook.solid, tr("The landing")),
        (RegionLook.accented, tr("Reached, at the distance shown")),
        (RegionLook.quiet, tr("Not reached")),
    )
    figures, timeline = (chart, LookLegend(tr("Regions"), entries)), Timeline(overlay.steps, overlay.caption)
    return ResultView(overlay, figures, timeline, moment=overlay.moment)


def _search(result: DropResult, picked: Subject | None, job: Job) -> ResultView:
    overlay = SearchReplay(result, landing_region(result, picked))
    entries = (
        (RegionLook.solid, tr("Just settled, as the nearest that waited")),
        (RegionLook.accented, tr("Settled, with its turn and its distance")),
        (RegionLook.golden, tr("Waiting, with its best distance so far")),
        (RegionLook.refused, tr("Found, but not within the range")),
        (RegionLook.quiet, tr("Not found")),
    )

    def describe(region: int) -> str:
        turn = int(overlay.spread.turn_by_region[region])
        if turn == overlay.steps:
            return tr("never settled")
        return tr("settled in turn {turn:,} of {count:,}", turn=turn + 1, count=overlay.steps)

    legend, timeline = LookLegend(tr("Regions"), entries), Timeline(overlay.steps, overlay.caption)
    return ResultView(overlay, (legend,), timeline, _of_regions(result, describe), overlay.moment)


def _yields(result: DropResult, picked: Subject | None, job: Job) -> ResultView:
    def describe(region: int) -> str:
        return trn("landing here yields {count} item", "landing here yields {count} items", int(result.totals[region]))

    overlay = YieldOverlay(result)
    return ResultView(overlay, (overlay.legend(),), describe=_of_regions(result, describe))


def _by_range(result: DropResult, picked: Subject | None, job: Job) -> ResultView:
    curve, reach = best_by_range(result.puzzle, job), result.puzzle.range
    overlay, end, last = LeaderOverlay(result, curve), curve.horizon, int(curve.ranges[-1])
    if end == MAX_LENGTH:
        # The chart ends just after the last step, and leaves out a range so long that it would squash the others.
        step = round_step(last) if last else UNIT
        end = min(end, max((last // step + 1) * step, reach if reach <= 3 * last else 0))
    now = curve.step_at(reach)
    marks = [Mark((reach, result.answer), "", lambda: theme().gold)] if reach <= end else []
    entries = [(RegionLook.gold, _step_text(curve, now))]
    if now + 1 < len(curve.ranges):
        marks.append(Mark((int(curve.ranges[now + 1]), int(curve.yields[now + 1])), ""))
        entries.append((RegionLook.solid, _step_text(curve, now + 1)))
    else:
        text = tr("No range up to {range} yields more.", range=format_length(curve.horizon))
        entries.append((RegionLook.quiet, text))
    labels = _axis_labels(end, int(curve.yields[-1]))
    chart = Chart(tr("Best yield against range"), _stairs(curve.ranges, curve.yields, end), *labels, marks)

    def describe(region: int) -> str:
        lead = overlay.range_by_leader.get(region)
        return "" if lead is None else tr("takes the lead at range {range}", range=format_length(lead))

    figures = chart, LookLegend(tr("This step and the next"), entries), overlay.legend()
    return ResultView(overlay, figures, describe=_of_regions(result, describe))


def _step_text(curve: RangeCurve, step: int) -> str:
    reach, items = format_length(curve.ranges[step]), int(curve.yields[step])
    return trn("{count} item from a range of {range}", "{count} items from a range of {range}", items, range=reach)


DROP_VIEWS: tuple[ViewChoice, ...] = (
    PLAIN_RESULT,
    ViewChoice("replay", lambda: tr("Replay the drop"), _replay, replay=True, follows_pick=True),
    ViewChoice("search", lambda: tr("Replay the search"), _search, replay=True, follows_pick=True),
    ViewChoice("yields", lambda: tr("Yield by region"), _yields),
    ViewChoice("by_range", lambda: tr("Best yield against range"), _by_range),
)
