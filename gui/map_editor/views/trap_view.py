"""A trap replayed up to its fatal step, after which all that is out of reach is marked."""

from typing import Any

from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.explain import Explanation
from lootpath.core.explain.wording import Worded
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, GIVES
from lootpath.core.model.puzzle import Subject
from lootpath.core.reviewing.findings import Finding
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import SPECK_SCALE, marker_rect, visible_cells
from lootpath.gui.map_editor.paint.overlay import cells_where, paint_area, paint_badge, paint_marks
from lootpath.gui.map_editor.views.inventory import Inventory
from lootpath.gui.map_editor.views.walk_replay import WalkReplay
from lootpath.gui.results.view import Moment, ResultView, Timeline


class TrapReplay(WalkReplay):
    def __init__(self, puzzle: MapPuzzle, trap: Finding, reachable: Mask, job: Job) -> None:
        assert trap.walk and trap.still_reachable
        thief = puzzle.thief
        super().__init__(puzzle, trap.walk, trap.player or (thief.id if thief else None), reachable, job)
        self.steps, self.lost = trap.walk.steps, reachable & ~trap.still_reachable()
        self._is_raid = trap.player is not None
        self._stuck = Explanation(Worded(trap.message), cells=trap.cells, area=self.lost)

    def paint_result(self, painter: QPainter, view: Viewport) -> None:
        super().paint_result(painter, view)
        if self.time >= self.steps:
            paint_area(painter, view, self._stuck)

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
        paint_marks(painter, view, self.puzzle, self._stuck)
        super().paint_verdicts(painter, view)
        if self.time < self.steps:
            return
        crossed = [self.puzzle.boss.at] if self._is_raid and self.puzzle.boss else []
        if view.scale >= SPECK_SCALE:
            shown = visible_cells(view) & whole(self.puzzle)
            tiles, untaken = self.puzzle.tiles[shown.slices], self.events.first_visit[shown.slices] < 0
            wanted = (GIVES[tiles] != 0) | ((tiles == DOCUMENT) & (not self._is_raid))
            crossed += cells_where(wanted & untaken & self.lost[shown.slices], shown)
        for cell in crossed:
            paint_badge(painter, view, marker_rect(view, *cell), "no")


def trap_view(trap: Finding, result: Any, picked: Subject | None, job: Job) -> ResultView:
    puzzle = result.puzzle
    overlay = TrapReplay(puzzle, trap, result.reachable, job)
    steps = overlay.steps

    def caption(time: float) -> str:
        if time >= steps:
            return tr("Step {steps:,} is the fatal one", steps=steps)
        return tr("Step {now:,} of {steps:,}", now=int(time), steps=steps)

    def moment(time: float) -> Moment:
        stuck = tr("Stuck. The red area, and all that has a cross, is out of reach from now on.")
        return Moment(stuck if time >= steps else tr("On the way to the ringed cell."), (), 0, _no_row)

    inventory = Inventory(tr("Inventory"), puzzle.keys, overlay.events, with_documents=trap.player is None)
    figures = (inventory,) if inventory.height(1) else ()
    return ResultView(overlay, figures, Timeline(steps, caption), moment=moment)


def _no_row(index: int) -> Any:
    raise IndexError(index)
