"""The raid's replays and design views."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.raid import design
from lootpath.core.puzzles.raid.solver import RaidResult
from lootpath.gui.map_editor.paint.heat_overlay import HeatOverlay
from lootpath.gui.map_editor.paint.tags import names_in_short
from lootpath.gui.map_editor.views.stage_view import stages_view
from lootpath.gui.puzzles.raid.details import replay_moment, search_moment, seconds_text
from lootpath.gui.puzzles.raid.overlay import RaidReplay
from lootpath.gui.results.chart import Chart, Focus, Mark, staircase
from lootpath.gui.results.figures import ScaleLegend
from lootpath.gui.results.view import PLAIN_RESULT, Figure, ResultView, Timeline, ViewChoice
from lootpath.gui.widgets.theme import theme


@dataclass(frozen=True)
class _HpBar(Figure):
    title: str
    result: RaidResult

    def height(self, width: float) -> float:
        return 30

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        full, left = design.hp_at(self.result, 0), design.hp_at(self.result, int(time or 0))
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, part in ((theme().raised, 1.0), (theme().boss, left / full)):
            painter.setBrush(colour)
            painter.drawRoundedRect(QRectF(rect.left(), rect.top(), rect.width() * part, 12), 4, 4)
        painter.setPen(theme().text)
        painter.drawText(rect, Qt.AlignmentFlag.AlignBottom, tr("{left:,} of {full:,} HP", left=left, full=full))


def _arrivals_colour(players: list[str]) -> QColor:
    return theme().player_colour(players[0]) if len(players) == 1 else theme().text


def _duration(result: RaidResult) -> int:
    return max(result.defeated_at or 0, *(player.arrival or 0 for player in result.players))


def _hp_chart(result: RaidResult) -> tuple[Figure, ...]:
    if result.defeated_at is None:
        return ()
    points, end = [*design.hp_over_time(result), (_duration(result), 0)], result.defeated_at
    arriving: defaultdict[int, list[str]] = defaultdict(list)
    for each in result.players:
        if each.arrival is not None:
            arriving[each.arrival].append(each.id)
    marks = [
        Mark((second, design.hp_at(result, second)), names_in_short(ids), partial(_arrivals_colour, ids))
        for second, ids in arriving.items()
    ]
    first, x_label, y_label = min(arriving), seconds_text(_duration(result)), tr("{hp:,} HP", hp=points[0][1])
    fight = Focus(first, end, seconds_text(first), seconds_text(end))
    return (Chart(tr("HP over time, and arrivals"), points, x_label, y_label, marks, float, fight),)


def _plain(result: RaidResult, picked: Subject | None, job: Job) -> ResultView:
    return ResultView(figures=_hp_chart(result))


def _replay(result: RaidResult, picked: Subject | None, job: Job) -> ResultView:
    seconds = _duration(result)
    timeline = Timeline(
        seconds,
        lambda time: tr("{now:,} of {seconds:,} s", now=int(time), seconds=seconds),
        quiet_from=max(player.arrival or 0 for player in result.players),
    )
    overlay, figures = RaidReplay(result, job), (_HpBar(tr("The boss"), result), *_hp_chart(result))
    hands = overlay.hand if overlay.counts_keys else None
    return ResultView(overlay, figures, timeline, moment=partial(replay_moment, result, hands))


def _distances(result: RaidResult, picked: Subject | None, job: Job, spreading: bool = False) -> ResultView:
    overlay = HeatOverlay(result.puzzle, design.boss_distances(result, job), job, spreading=spreading)

    def describe(steps: int) -> str:
        return trn("1 step from the boss", "{count} steps from the boss", steps)

    legend = ScaleLegend(tr("Steps to the boss"), "0", f"{overlay.field.top:,}", note=design.distance_note(result, job))
    return ResultView(overlay, (legend,), describe=overlay.describing(describe))


def _search(result: RaidResult, picked: Subject | None, job: Job) -> ResultView:
    view = _distances(result, picked, job, spreading=True)
    assert isinstance(view.overlay, HeatOverlay)
    waves = view.overlay.field.top
    timeline = Timeline(waves, lambda time: tr("Wave {now:,} of {waves:,}", now=int(time), waves=waves))
    reached = {player.id: view.overlay.value_at(player.id) for player in result.players}
    return replace(view, timeline=timeline, moment=partial(search_moment, reached))


def _boss_spots(result: RaidResult, picked: Subject | None, job: Job) -> ResultView:
    players = len(result.players)
    # Read as signed, the mark for "not applicable" is the -1 that a field leaves blank.
    overlay = HeatOverlay(result.puzzle, design.boss_spots(result, job).view(np.int8), job, top=players)

    def describe(count: int) -> str:
        return trn("with the boss here, 1 gets loot", "with the boss here, {count} get loot", count)

    legend = ScaleLegend(tr("Looters if the boss stood there"), "0", str(players), classes=players + 1)
    return ResultView(overlay, (legend,), describe=overlay.describing(describe))


def _stages(result: RaidResult, picked: Subject | None, job: Job) -> ResultView:
    players = result.puzzle.players
    player = next((each for each in players if picked in (each.id, each.at)), players[0])
    return stages_view(result.puzzle, design.stages(result, player, job), job, result.dungeon is not None, player.id)


def _by_hp(result: RaidResult, picked: Subject | None, job: Job) -> ResultView:
    steps, hp = design.answer_by_hp(result), design.hp_at(result, 0)
    end = max(hp, steps[-1][0]) * 6 // 5 + 1
    marks = [Mark((hp, result.answer), tr("now"), lambda: theme().gold)]
    marks += [Mark(step, f"{step[0]:,}") for step in steps[1:]]
    most = trn("1 player", "{count} players", steps[-1][1])
    chart = Chart(tr("Answer against boss HP"), staircase(steps, end), tr("{hp:,} HP", hp=end), most, marks)
    return ResultView(figures=(chart,))


RAID_VIEWS = (
    replace(PLAIN_RESULT, make=_plain),
    ViewChoice("replay", lambda: tr("Replay the raid"), _replay, replay=True),
    ViewChoice("search", lambda: tr("Replay the search"), _search, replay=True),
    ViewChoice("distances", lambda: tr("Distance to the boss"), _distances),
    ViewChoice("boss_spots", lambda: tr("Where to put the boss"), _boss_spots),
    ViewChoice("by_hp", lambda: tr("Answer against HP"), _by_hp),
    ViewChoice("stages", lambda: tr("Stages and keys"), _stages, follows_pick=True),
)
