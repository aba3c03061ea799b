"""The view of a map's stages, with its legend."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.search.grid.stages import Stages
from lootpath.gui.map_editor.paint.heat_overlay import HeatOverlay
from lootpath.gui.map_editor.views.key_diagram import KeyDiagram
from lootpath.gui.results.figures import soft_colour
from lootpath.gui.results.view import Figure, ResultView
from lootpath.gui.widgets.painting import pixel_font, saved
from lootpath.gui.widgets.theme import theme, with_alpha

_LINE, _NOTE_GAP = 20, 4


def frontier_tint() -> QColor:
    return with_alpha(theme().gold, 0.8)


@dataclass(frozen=True)
class StageLegend(Figure):
    title: str
    names: Sequence[str]
    starts: Sequence[int] = ()
    """In a replay, the time at which each stage begins. Until then it is faded, and a frontier is listed too."""
    note: str = ""

    def height(self, width: float) -> float:
        lines = _LINE * (len(self.names) + bool(self.starts))
        if not self.note:
            return lines
        room = QRect(0, 0, int(width), 0)
        return (
            lines
            + _NOTE_GAP
            + QFontMetrics(pixel_font(11)).boundingRect(room, Qt.TextFlag.TextWordWrap, self.note).height()
        )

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
        if self.note:
            painter.setPen(theme().muted)
            painter.drawText(
                rect.adjusted(0, len(entries) * _LINE + _NOTE_GAP, 0, 0), Qt.TextFlag.TextWordWrap, self.note
            )


def _stage_name(stages: Stages, stage: int) -> str:
    if not (doors := stages.opened[stage]):
        return tr("{stage}: open from the start", stage=stage + 1)
    names = " ".join(doors)
    return trn(
        "{stage}: behind door {doors}", "{stage}: behind doors {doors}", len(doors), stage=stage + 1, doors=names
    )


def stage_text(stages: Stages, stage: int) -> str:
    return tr("Stage {name}", name=_stage_name(stages, stage))


def stage_names(stages: Stages) -> list[str]:
    return [_stage_name(stages, stage) for stage in range(len(stages.opened))]


def _notes(puzzle: MapPuzzle, has_choices: bool, raider: str | None) -> Iterator[str]:
    if raider and len(puzzle.players) > 1:
        yield tr("For player {id}. Click another player to see theirs.", id=raider)
    if has_choices:
        if puzzle.single_use:
            yield tr("Single-use keys are counted once a letter, as if they lasted.")
        if puzzle.has_arrows:
            yield tr("Arrows are followed, but a key counts even with no way back from it.")
        yield tr("A real walk may need more keys, and may not get everywhere.")


def stages_view(
    puzzle: MapPuzzle, stages: Stages, job: Job, has_choices: bool, raider: str | None = None
) -> ResultView:
    """`raider` is the id of the player whose stages they are, if they lead to the boss."""
    # Read as signed, the mark for "never" is the -1 that a field leaves blank.
    overlay = HeatOverlay(puzzle, stages.stage.view(np.int8), job, top=len(stages.opened) - 1, soft=True)
    legend = StageLegend(tr("Stages"), stage_names(stages), note=" ".join(_notes(puzzle, has_choices, raider)))
    diagram = KeyDiagram(tr("Which key leads to which"), stages, puzzle.single_use, raider)
    return ResultView(overlay, (legend, diagram), describe=overlay.describing(partial(stage_text, stages)))
