"""Makes a lesson into a view of the result, so that it is shown, played and exported as a replay is."""

from bisect import bisect_left
from functools import cache, partial

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.lessons.lesson import Lesson
from lootpath.core.lessons.recording import compare_work, record
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.solving import Result
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.results.lesson.sheet import LessonSheet
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.results.view import ResultView, Timeline, ViewChoice

_SECONDS_A_STEP = 1.5


@cache
def lesson_choice(lesson: Lesson) -> ViewChoice:
    return ViewChoice("lesson", lambda: tr("Lesson"), partial(_lesson_view, lesson), replay=True, lesson=lesson)


def _lesson_view(lesson: Lesson, result: Result, picked: Subject | None, job: Job) -> ResultView:
    recording = record(lesson, result, job)
    show, ends = LessonShow(recording, compare_work(recording, job)), recording.round_ends

    def caption(time: float) -> str:
        told = {"now": int(time), "steps": recording.last, "round": bisect_left(ends, int(time)) + 1}
        return tr("Step {now:,} of {steps:,}, round {round:,} of {rounds:,}", rounds=len(ends), **told)

    timeline = Timeline(recording.last, caption, round_ends=ends, steady_pace=1 / _SECONDS_A_STEP)
    overlay = parts_of(result.puzzle).setup.lesson_overlay(show)
    return ResultView(overlay, (LessonSheet(show),), timeline, lesson=show)
