"""The views of a result: the plain one, replays and design views. Each is made only while it is shown."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.lessons.lesson import Lesson
from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.results.details import Row
from lootpath.gui.results.lesson_show import LessonShow

_SLOWEST_PACE = 4
_LONGEST_PLAY_SECONDS = 20
_RUSH_SECONDS = 4


class Figure(ABC):
    """A legend, chart or diagram beside the drawing. It is made on the worker thread, from plain values."""

    title: str

    def least_width(self) -> int:
        """In an exported picture. In the window a figure takes the width that there is."""
        return 280

    @abstractmethod
    def height(self, width: float) -> float: ...

    @abstractmethod
    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        """`time` is the replay's, or None outside a replay. The painter comes with the font to use."""


@dataclass(frozen=True)
class Timeline:
    steps: int
    """Time runs from 0 to this, and the step buttons move it by one."""
    caption: Callable[[float], str]
    quiet_from: int | None = None
    """The time after which nothing moves, so that playing hurries through the rest."""
    round_ends: Sequence[int] = ()
    """In a lesson, the last step of each round."""
    steady_pace: float | None = None
    """In a lesson, the steps a second. Each has to be read, however many there are."""

    def round_from(self, time: float, by: int) -> int:
        """The end of the next round, or with -1 of the one before, or else the end or the start."""
        stops = [0, *self.round_ends]
        index = bisect_right(stops, time) if by > 0 else bisect_left(stops, time) - 1
        return stops[min(max(index, 0), len(stops) - 1)]

    def pace(self, time: float) -> float:
        """Steps a second at normal speed."""
        if self.steady_pace:
            return self.steady_pace
        lively = self.steps if self.quiet_from is None else min(self.quiet_from, self.steps)
        rush = (self.steps - lively) / _RUSH_SECONDS if time >= lively else 0
        return max(_SLOWEST_PACE, lively / _LONGEST_PLAY_SECONDS, rush)

    def advance(self, time: float, seconds: float) -> float:
        return min(self.steps, time + self.pace(time) * seconds)


@dataclass(frozen=True)
class Moment:
    """How things stand at one time of a replay. The result panel shows it in place of the final table."""

    summary: str
    headers: tuple[str, ...]
    count: int
    row_at: Callable[[int], Row] = field(compare=False)
    facts: Sequence[tuple[str, str]] = ()
    """Captions with their values."""
    version: object = None
    """Whatever else the rows depend on. A moment that equals the last is not shown again."""


@dataclass(frozen=True)
class ResultView:
    overlay: Overlay | None = None
    """Drawn in place of the result's own overlay, unless None. A replay's overlay reads its `time`."""
    figures: tuple[Figure, ...] = ()
    timeline: Timeline | None = None
    describe: Callable[[Subject], str] | None = None
    """The view's value at the pointer, for the status bar."""
    moment: Callable[[float], Moment] | None = None
    """How things stand at a time of the replay."""
    lesson: LessonShow | None = None


@dataclass(frozen=True)
class ViewChoice:
    name: str
    label: Callable[[], str]
    make: Callable[[Any, Subject | None, Job], ResultView]
    """Takes the result and what is picked. A `LootpathError` says why the view cannot be had."""
    replay: bool = False
    follows_pick: bool = False
    """Whether to make it again when something else is picked."""
    lesson: Lesson | None = None


PLAIN_RESULT = ViewChoice("result", lambda: tr("Result"), lambda result, picked, job: ResultView())
PUZZLE_ONLY = ViewChoice("puzzle", lambda: tr("Puzzle only"), lambda result, picked, job: ResultView())
"""Every kind has it. It shows nothing of the result, and stays chosen when another puzzle is picked."""
