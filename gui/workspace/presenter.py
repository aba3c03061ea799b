"""Chooses what is drawn over a page's puzzle (the result, a replay or a design view), and runs a replay's clock."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from lootpath.core.base.errors import LootpathError
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.solving import Result
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.results.view import PUZZLE_ONLY, Moment, ResultView, Timeline, ViewChoice
from lootpath.gui.widgets.controls import one_shot
from lootpath.gui.workspace.inspector import Inspector
from lootpath.gui.workspace.solver import FADE_DELAY_MS, Solver

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Playback(QObject):
    changed = Signal()
    changed_early = Signal()
    """Comes before anything else hears of `changed`. It is for state that those others read."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.changed.connect(self.changed_early)
        self.timeline: Timeline | None = None
        self.time = 0.0
        self.speed = 1.0
        self.holds_back: Callable[[int], bool] = lambda step: False
        """Is asked before stepping or playing on to a step. If it says yes, it has paused the replay where it wants."""
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def load(self, timeline: Timeline | None, play: bool, part: float = 0.0) -> None:
        self.timeline = timeline
        self.seek(round(part * timeline.steps) if timeline else 0)
        if play:
            self.play()

    def play(self) -> None:
        if self.timeline:
            self.time = 0 if self.time >= self.timeline.steps else self.time
            self._clock.start()
            self._timer.start()
            self.changed.emit()

    def seek(self, time: float) -> None:
        """Go to a time, and pause there."""
        self._timer.stop()
        self.time = min(max(time, 0), self.timeline.steps) if self.timeline else 0
        self.changed.emit()

    def step(self, by: int) -> None:
        # A lesson shows whole steps only, so one that is paused between two is still on the earlier.
        whole = by > 0 or (self.timeline and self.timeline.round_ends)
        target = (math.floor(self.time) if whole else math.ceil(self.time)) + by
        if by < 0 or not self.holds_back(target):
            self.seek(target)

    def step_round(self, by: int) -> None:
        if self.timeline:
            self.seek(self.timeline.round_from(math.floor(self.time), by))

    def _tick(self) -> None:
        # By the clock and not by the frame, so that a slow frame skips ahead instead of slowing the replay.
        if self.timeline:
            time = self.timeline.advance(self.time, self._clock.restart() / 1000 * self.speed)
            if self.timeline.round_ends and any(map(self.holds_back, range(int(self.time) + 1, int(time) + 1))):
                return
            self.time = time
            if self.time >= self.timeline.steps:
                self._timer.stop()
            self.changed.emit()


class Presenter(QObject):
    changed = Signal()

    def __init__(self, document: Document, solver: Solver, inspector: Inspector) -> None:
        super().__init__(document)
        self._document, self._solver, self._inspector = document, solver, inspector
        self._aside: ViewChoice | None = None
        self.choice = self.choices[0]
        self._hid_answer = False
        """Whether the puzzle only was shown before the lesson, and so is again after it."""
        self.view = ResultView()
        self.problem = ""
        """Why the chosen view cannot be had."""
        self.worker = Worker(self)
        self.playback = Playback(self)
        self._wanted: tuple[Result, Subject | None] | None = None
        self._made_for: Result | None = None
        self._play_when_ready = False
        self._first_part = 0.0
        """Where the replay that is being prepared will start, as a fraction of its length."""
        self._grace = one_shot(self, FADE_DELAY_MS, self.changed.emit)
        solver.changed.connect(self._follow)
        inspector.changed.connect(self._follow)
        document.switched.connect(lambda: self.choose(PUZZLE_ONLY if self.choice is PUZZLE_ONLY else self._way_back))
        document.changed.connect(lambda: self.play_aside(None))
        self.playback.changed.connect(self.changed)
        self.worker.busy_changed.connect(self.changed)

    @property
    def choices(self) -> Sequence[ViewChoice]:
        plain, *others = parts_of(self._document.puzzle).views
        return (plain, PUZZLE_ONLY, *others, *filter(None, [self._aside]))

    @property
    def _way_back(self) -> ViewChoice:
        return PUZZLE_ONLY if self.choice.lesson and self._hid_answer else self.choices[0]

    @property
    def replay(self) -> ViewChoice | None:
        """The replay that is chosen, or else the kind's first, if it has any."""
        return next((choice for choice in (self.choice, *self.choices) if choice.replay), None)

    @property
    def has_result(self) -> bool:
        return self._solver.current is not None

    @property
    def time(self) -> float | None:
        return self.playback.time if self.view.timeline else None

    @property
    def moment(self) -> Moment | None:
        return self.view.moment(self.playback.time) if self.view.moment and not self.lagging else None

    @property
    def overlay(self) -> Overlay | None:
        """The overlay to draw now, updated with the picked subject, its explanation and the replay's time."""
        own, overlay = self.view.overlay, None if self.choice is PUZZLE_ONLY else self._solver.overlay
        if self.choice.lesson:
            overlay = own  # and never the result's, which would give the lesson's end away
        elif own and overlay and own.fits(self._document.puzzle):
            overlay = own
            overlay.stale = self._solver.overlay_faded or self.lagging
        elif overlay:
            overlay.stale = self._solver.overlay_faded
        if overlay:
            overlay.subject, overlay.time = self._inspector.picked, self.playback.time
            overlay.explanation = self._inspector.explanation
        return overlay

    @property
    def lagging(self) -> bool:
        """Whether the view belongs to an older result, and has done so for long enough to be faded."""
        behind = self._wanted is not None and self._made_for is not self._wanted[0]
        return behind and not self._grace.isActive()

    def choose(self, choice: ViewChoice) -> None:
        self.choice, self._wanted, self._play_when_ready = choice, None, False
        self._aside = choice if choice is self._aside else None
        self.worker.cancel()
        self._show(None, ResultView())
        if choice not in self.choices[:2] and not self._solver.current and not self._solver.worker.job:
            self._solver.solve()
        self._follow()

    def play_aside(self, replay: ViewChoice | None) -> None:
        """Play a replay that is none of the kind's own, or with None end it. It is listed only while it is chosen."""
        if replay or self._aside:
            self._aside = replay
            self.choose(replay or self._way_back)
            self._play_when_ready = replay is not None

    def show_lesson(self, lesson: ViewChoice) -> None:
        """It waits at its first step. `play_aside(None)` ends it."""
        if not self.choice.lesson:
            self._hid_answer = self.choice is PUZZLE_ONLY
        self._aside = lesson
        self.choose(lesson)

    def start_replay(self, play: bool, part: float = 0.0) -> None:
        """Turn to the first replay, unless one is chosen already, and begin that `part` of the way through it."""
        if (replay := self.replay) and replay is not self.choice:
            self.choose(replay)
        self._play_when_ready, self._first_part = play, part

    def _follow(self) -> None:
        result = self._solver.current
        # An edit ends a replay, since its walks are no longer the puzzle's.
        if self.choice not in self.choices or (self.choice.replay and self._wanted and self._solver.stale):
            self.choose(self._way_back)
            return
        picked = self._inspector.picked if self.choice.follows_pick else None
        if self._solver.solution is None:
            self.worker.cancel()
            self._wanted, self.view, self.problem = None, ResultView(), ""
        elif result and not self._is_wanted_already(result, picked):
            if not self.lagging and not self._grace.isActive():
                self._grace.start()
            self._wanted = result, picked
            self.worker.submit(partial(self.choice.make, result, picked), partial(self._show, result), self._refuse)
        self.changed.emit()

    def _is_wanted_already(self, result: Result, picked: Subject | None) -> bool:
        if self._wanted is None:
            return False
        if self.choice.lesson and not self.problem:
            # A better route for the same puzzle must not send a lesson back to its start.
            return self._wanted[0].puzzle is result.puzzle
        same = result.walks_like(self._wanted[0]) if self.choice.replay else result is self._wanted[0]
        return same and self._wanted[1] == picked

    def _show(self, result: Result | None, view: ResultView) -> None:
        self.view, self._made_for, self.problem = view, result, ""
        self._grace.stop()
        play, self._play_when_ready = self._play_when_ready or self.playback.playing, False
        part, self._first_part = self._first_part, 0.0
        self.playback.load(view.timeline, play, part)

    def _refuse(self, error: LootpathError) -> None:
        self._show(None, ResultView())
        self.problem = error.message
        self.changed.emit()
