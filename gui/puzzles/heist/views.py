"""The heist's replays and design view."""

from bisect import bisect_right
from dataclasses import replace

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.heist import design
from lootpath.core.puzzles.heist.result import HeistResult
from lootpath.gui.map_editor.paint.heat_overlay import HeatOverlay
from lootpath.gui.puzzles.heist.details import moments
from lootpath.gui.puzzles.heist.figures import Inventory, KeyDiagram
from lootpath.gui.puzzles.heist.overlay import FloodReplay, HeistReplay
from lootpath.gui.results.scales import StageLegend
from lootpath.gui.results.view import Exhibit, ExhibitKind, Timeline


def _replay(result: HeistResult, picked: Subject | None, job: Job) -> Exhibit:
    events, steps = design.route_events(result), result.route.steps if result.route else 0
    timeline = Timeline(steps, lambda time: tr("Step {now:,} of {steps:,}", now=int(time), steps=steps))
    inventory = Inventory(tr("Inventory"), result.puzzle.keys, events)
    return Exhibit(HeistReplay(result, events, job), (inventory,), timeline, moment=moments(result, events, job))


def _stage_name(stages: design.Stages, stage: int) -> str:
    if not (doors := stages.opened[stage]):
        return tr("{stage}: open from the start", stage=stage + 1)
    return trn(
        "{stage}: behind door {doors}",
        "{stage}: behind doors {doors}",
        len(doors),
        stage=stage + 1,
        doors=" ".join(doors),
    )


def _legend(stages: design.Stages) -> StageLegend:
    return StageLegend(tr("Stages"), [_stage_name(stages, stage) for stage in range(len(stages.opened))])


def _search(result: HeistResult, picked: Subject | None, job: Job) -> Exhibit:
    stages = design.stages(result, job)
    events = design.flood_events(result.puzzle, stages.order)
    overlay, legend = FloodReplay(result, events, stages.starts, job), replace(_legend(stages), starts=stages.starts)

    def caption(time: float) -> str:
        return tr("Stage {name}", name=_stage_name(stages, max(0, bisect_right(stages.starts, time) - 1)))

    timeline = Timeline(int(stages.order.max()) + 1, caption)
    return Exhibit(overlay, (legend,), timeline, moment=moments(result, events, job))


def _stages(result: HeistResult, picked: Subject | None, job: Job) -> Exhibit:
    stages = design.stages(result, job)
    # Read as signed, the mark for "never" is the -1 that a field leaves blank.
    overlay = HeatOverlay(result.puzzle, stages.stage.view(np.int8), job, top=len(stages.opened) - 1, stages=True)

    def describe(subject: Subject) -> str:
        stage = overlay.value_at(subject)
        return "" if stage is None else tr("Stage {name}", name=_stage_name(stages, stage))

    return Exhibit(overlay, (_legend(stages), KeyDiagram(tr("Which key leads to which"), stages)), describe=describe)


HEIST_EXHIBITS = (
    ExhibitKind("result", lambda: tr("Result"), lambda result, picked, job: Exhibit()),
    ExhibitKind("replay", lambda: tr("Replay the heist"), _replay, replay=True),
    ExhibitKind("search", lambda: tr("Replay the search"), _search, replay=True),
    ExhibitKind("stages", lambda: tr("Stages and keys"), _stages),
)
