"""The heist's replays and design view, with the thief's inventory and the diagram of which key leads to which."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.heist import design
from lootpath.core.puzzles.heist.design import Stages
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.heat_overlay import HeatOverlay
from lootpath.gui.map_editor.paint.inventory import Inventory
from lootpath.gui.map_editor.paint.walk_replay import draw_thief
from lootpath.gui.puzzles.heist.details import moments
from lootpath.gui.puzzles.heist.overlay import FloodReplay, HeistReplay, frontier_tint
from lootpath.gui.results.figures import soft_colour
from lootpath.gui.results.view import PLAIN_RESULT, Figure, ResultView, Timeline, ViewChoice
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme

_ICON, _LINE = 26, 20


@dataclass(frozen=True, eq=False)
class KeyDiagram(Figure):
    """The start, then a line of keys for each stage, then the documents. An arrow means "opens the way to"."""

    title: str
    stages: Stages

    @cached_property
    def _lines(self) -> list[Sequence[str]]:
        targets = {target for _, target in self.stages.leads_to}
        keys = [[key for key in found if key in targets] for found in self.stages.found]
        return [[""], *(line for line in keys if line), *([["$"]] if "$" in targets else [])]

    def height(self, width: float) -> float:
        return _ICON + (len(self._lines) - 1) * (44 if len(self._lines) <= 6 else 34)

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        pitch = (rect.height() - _ICON) / max(1, len(self._lines) - 1)
        size = min(_ICON, rect.width() / max(map(len, self._lines)))
        top = rect.top() + _ICON / 2
        spots = {
            name: QPointF(rect.left() + rect.width() * (place + 0.5) / len(line), top + depth * pitch)
            for depth, line in enumerate(self._lines)
            for place, name in enumerate(line)
        }
        for source, target in self.stages.leads_to:
            if source in spots and target in spots:
                _paint_link(painter, spots[source], spots[target], size, pitch)
        for name, spot in spots.items():
            with art.unit_square(painter, QRectF(spot.x() - size / 2, spot.y() - size / 2, size, size)):
                art.draw_item(painter, ord(name)) if name else draw_thief(painter)


def _paint_link(painter: QPainter, source: QPointF, target: QPointF, size: float, pitch: float) -> None:
    """Draw an arrow between two keys. One that skips lines swings out, clear of the keys between."""
    swing = 0.0 if abs(target.y() - source.y() - pitch) < 1 else min(110, 14 + abs(target.y() - source.y()) * 0.3)
    side = size / 2 if swing else 0
    start, end = source + QPointF(side, size / 2 - side), target + QPointF(side, side - size / 2)
    path = QPainterPath(start)
    path.cubicTo(start + QPointF(swing, 4), end + QPointF(swing, -8), end)
    painter.strokePath(path, QPen(theme().muted, 1.2))
    with saved(painter):
        painter.translate(end)
        painter.rotate(-path.angleAtPercent(1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme().muted)
        painter.drawPolygon(QPolygonF([QPointF(1, 0), QPointF(-5, 3), QPointF(-5, -3)]))


@dataclass(frozen=True)
class StageLegend(Figure):
    title: str
    names: Sequence[str]
    starts: Sequence[int] = ()
    """In a replay, the time at which each stage begins. Until then it is faded, and a frontier is listed too."""

    def height(self, width: float) -> float:
        return _LINE * (len(self.names) + bool(self.starts))

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        last = max(1, len(self.names) - 1)
        entries = [(soft_colour(stage / last), name) for stage, name in enumerate(self.names)]
        entries += [(frontier_tint(), tr("Frontier: reached just now"))] * bool(self.starts)
        for index, (tint, name) in enumerate(entries):
            top, to_come = rect.top() + index * _LINE, index < len(self.starts) and self.starts[index] > (time or 0)
            with saved(painter, 0.35 if to_come else 1):
                for colour in (theme().floor, tint):
                    painter.fillRect(QRectF(rect.left(), top + 3, 14, 14), colour)
                painter.setPen(theme().text)
                shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(rect.width()) - 22)
                painter.drawText(
                    QRectF(rect.left() + 22, top, rect.width() - 22, _LINE), Qt.AlignmentFlag.AlignVCenter, shown
                )


def _replay(result: HeistResult, picked: Subject | None, job: Job) -> ResultView:
    overlay, steps = HeistReplay(result, job), result.route.steps if result.route else 0
    timeline = Timeline(steps, lambda time: tr("Step {now:,} of {steps:,}", now=int(time), steps=steps))
    inventory = Inventory(tr("Inventory"), result.puzzle.keys, overlay.events)
    return ResultView(overlay, (inventory,), timeline, moment=moments(result, overlay.events, job))


def _stage_name(stages: design.Stages, stage: int) -> str:
    if not (doors := stages.opened[stage]):
        return tr("{stage}: open from the start", stage=stage + 1)
    names = " ".join(doors)
    return trn(
        "{stage}: behind door {doors}", "{stage}: behind doors {doors}", len(doors), stage=stage + 1, doors=names
    )


def _stage_text(stages: design.Stages, stage: int) -> str:
    return tr("Stage {name}", name=_stage_name(stages, stage))


def _legend(stages: design.Stages) -> StageLegend:
    return StageLegend(tr("Stages"), [_stage_name(stages, stage) for stage in range(len(stages.opened))])


def _search(result: HeistResult, picked: Subject | None, job: Job) -> ResultView:
    stages = design.stages(result, job)
    events = design.flood_events(result.puzzle, stages.order)
    overlay, legend = FloodReplay(result, events, stages.starts, job), replace(_legend(stages), starts=stages.starts)

    def caption(time: float) -> str:
        return _stage_text(stages, max(0, bisect_right(stages.starts, time) - 1))

    timeline = Timeline(int(stages.order.max()) + 1, caption)
    return ResultView(overlay, (legend,), timeline, moment=moments(result, events, job))


def _stages(result: HeistResult, picked: Subject | None, job: Job) -> ResultView:
    stages = design.stages(result, job)
    # Read as signed, the mark for "never" is the -1 that a field leaves blank.
    overlay = HeatOverlay(result.puzzle, stages.stage.view(np.int8), job, top=len(stages.opened) - 1, soft=True)

    figures = _legend(stages), KeyDiagram(tr("Which key leads to which"), stages)
    return ResultView(overlay, figures, describe=overlay.describing(partial(_stage_text, stages)))


HEIST_VIEWS = (
    PLAIN_RESULT,
    ViewChoice("replay", lambda: tr("Replay the heist"), _replay, replay=True),
    ViewChoice("search", lambda: tr("Replay the search"), _search, replay=True),
    ViewChoice("stages", lambda: tr("Stages and keys"), _stages),
)
