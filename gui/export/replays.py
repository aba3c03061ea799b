"""Exports of a replay: as an animated GIF, and as numbered frames."""

import os
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from PySide6.QtGui import QImage

from lootpath.core.base.errors import LootpathError, Place, system_reason
from lootpath.core.base.translation import tr, trn
from lootpath.core.formats import write_atomically
from lootpath.gui.export.animation import (
    FRAME_MS,
    MOST_SLIDES,
    READING_MS,
    frames,
    gif,
    lesson_times,
    question_frame,
    slide_times,
    smooth_times,
)
from lootpath.gui.export.dialog import Choices, ExportDialog, Option, Preview, look_options
from lootpath.gui.export.export_flow import choose_file, counting, result_of, write_file
from lootpath.gui.export.picture import Picture, png
from lootpath.gui.results.view import Timeline
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page

_QUESTION_MS = 4000


@dataclass(frozen=True)
class _Film:
    picture: Picture
    timeline: Timeline
    times: list[float]
    sharp: bool
    asks_first: bool = False
    """Whether the first frame is the puzzle only."""
    has_solution: bool = True
    """Without it there is only that frame, since the replay is the solution."""
    lesson_step: int | None = None
    """For a lesson, the step that is on show."""

    def chosen(self, choices: Choices) -> "_Film":
        picture = replace(self.picture, theme_name=choices.theme, magnification=choices.size)
        asks_first = choices.question_first or not choices.solution
        step = self.lesson_step
        times = self.times if step is None else lesson_times(self.timeline, step, choices.by_round)
        return replace(self, times=times, picture=picture, asks_first=asks_first, has_solution=choices.solution)

    def __len__(self) -> int:
        return len(self.times) + self.asks_first if self.has_solution else 1

    @property
    def notices(self) -> list[str]:
        steps = self.timeline.steps
        if self.lesson_step is None or not self.has_solution or (self.times[0], self.times[-1]) == (0, steps):
            return []
        told = {"most": MOST_SLIDES, "first": self.times[0], "last": self.times[-1], "steps": steps}
        return [tr("At most {most} frames are made: here steps {first:,} to {last:,} of {steps:,}.", **told)]

    def frame(self, index: int) -> QImage:
        (image,) = frames(self.picture, self.timeline, [self.times[max(0, index - self.asks_first)]], self.sharp)
        return question_frame(self.picture, image.size()) if index < self.asks_first else image

    def drawn(self, page: Page) -> Generator[QImage, None, None]:
        with counting(page, tr("Drawing the frames…")) as count:
            for index in range(len(self)):
                count(index, len(self))
                yield self.frame(index)


def _ask(
    page: Page, title: str, choices: Choices, times: Callable[[Timeline], list[float]], sharp: bool
) -> tuple[_Film, Choices]:
    """Of the replay that is chosen, or else the first. It is made afresh, so that the one on show keeps its time."""
    presenter, result = page.presenter, result_of(page)
    presenter.playback.seek(presenter.playback.time)
    assert presenter.replay
    view = wait_for(page, tr("Preparing the replay…"), partial(presenter.replay.make, result, page.picked))
    assert view.timeline and view.overlay
    view.overlay.subject = page.picked
    lesson, timeline = presenter.replay.lesson, view.timeline
    headline = lesson.title() if lesson else result.headline()
    picture = Picture(page.canvas.scene, view.overlay, headline, figures=view.figures)
    if lesson:
        film = _Film(picture, timeline, [], sharp, lesson_step=int(presenter.playback.time))
        choices = replace(choices, by_round=timeline.steps >= MOST_SLIDES)
    else:
        film = _Film(picture, timeline, times(timeline), sharp)

    def preview(choices: Choices) -> Preview:
        chosen = film.chosen(choices)
        size = chosen.frame(0).size()
        caption = tr("{width:,} × {height:,} pixels", width=size.width(), height=size.height())
        return Preview(lambda index, width: chosen.frame(index), caption, len(chosen), chosen.notices)

    options = [
        Option(
            "solution", tr("With the solution"), about=tr("The replay is the solution. Without it there is one frame.")
        ),
        Option("question_first", tr("Begin with the puzzle only")),
    ]
    if lesson:
        options.append(Option("by_round", tr("A frame for"), {False: tr("Each step"), True: tr("Each round")}))
    choices = ExportDialog(page, title, [*options, *look_options()], choices, preview).ask()
    return film.chosen(choices), choices


def export_gif(page: Page, choices: Choices) -> Choices:
    film, choices = _ask(page, tr("Export replay"), choices, smooth_times, sharp=False)
    path = choose_file(page, tr("Export replay"), {tr("Animated GIF"): [".gif"]})
    images = list(film.drawn(page))
    first_ms, frame_ms = _QUESTION_MS if film.asks_first else None, FRAME_MS if film.lesson_step is None else READING_MS
    write_file(page, path, lambda job: gif(images, job, first_ms, frame_ms))
    return choices


def export_frames(page: Page, choices: Choices) -> Choices:
    film, choices = _ask(page, tr("Export frames"), choices, slide_times, sharp=True)
    first = choose_file(page, tr("Export frames"), {tr("Numbered PNG images"): [".png"]})
    series = [first.with_stem(f"{first.stem}-{number:03}") for number in range(1, MOST_SLIDES + 2)]
    paths, leftovers = series[: len(film)], list(takewhile(os.path.lexists, series[len(film) :]))
    if _may_replace(page, [*filter(os.path.lexists, paths), *leftovers]):
        with closing(film.drawn(page)) as images:
            for path, image in zip(paths, images, strict=True):
                write_atomically(path, png(image))
        for path in leftovers:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise LootpathError(system_reason(error), Place(str(path))) from None
        done = trn(
            "Exported 1 frame, {name}.", "Exported {count} frames, from {name} on.", len(paths), name=paths[0].name
        )
        page.toast.tell(done)
    return choices


def _may_replace(page: Page, taken: list[Path]) -> bool:
    if not taken:
        return True
    question = trn(
        "{name} already exists. Replace it?",
        "{count} frames already exist, from {name} on. Replace them all?",
        len(taken),
        name=taken[0].name,
    )
    return bool(messages.ask(page, question, {"replace": tr("Replace")}))
