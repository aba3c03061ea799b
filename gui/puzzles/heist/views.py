"""The heist's replays and design view."""

from bisect import bisect_right

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.heist import design
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.gui.map_editor.views.inventory import Inventory
from lootpath.gui.map_editor.views.stage_view import StageLegend, stage_names, stage_text, stages_view
from lootpath.gui.puzzles.heist.details import moments
from lootpath.gui.puzzles.heist.overlay import FloodReplay, HeistReplay
from lootpath.gui.results.view import PLAIN_RESULT, ResultView, Timeline, ViewChoice


def _replay(result: HeistResult, picked: Subject | None, job: Job) -> ResultView:
    overlay, steps = HeistReplay(result, job), result.route.steps if result.route else 0
    timeline = Timeline(steps, lambda time: tr("Step {now:,} of {steps:,}", now=int(time), steps=steps))
    inventory = Inventory(tr("Inventory"), result.puzzle.keys, overlay.events)
    return ResultView(overlay, (inventory,), timeline, moment=moments(result, overlay.events, job))


def _search(result: HeistResult, picked: Subject | None, job: Job) -> ResultView:
    stages = design.flood_stages(result, job)
    events = design.flood_events(result.puzzle, stages.order)
    overlay = FloodReplay(result, events, stages.starts, job)
    legend = StageLegend(tr("Stages"), stage_names(stages), stages.starts)

    def caption(time: float) -> str:
        return stage_text(stages, max(0, bisect_right(stages.starts, time) - 1))

    timeline = Timeline(int(stages.order.max()) + 1, caption)
    return ResultView(overlay, (legend,), timeline, moment=moments(result, events, job))


def _stages(result: HeistResult, picked: Subject | None, job: Job) -> ResultView:
    return stages_view(result.puzzle, design.stages(result, job), job, has_choices=result.dungeon is not None)


HEIST_VIEWS = (
    PLAIN_RESULT,
    ViewChoice("replay", lambda: tr("Replay the heist"), _replay, replay=True),
    ViewChoice("search", lambda: tr("Replay the search"), _search, replay=True),
    ViewChoice("stages", lambda: tr("Stages and keys"), _stages),
)
