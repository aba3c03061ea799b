"""A replay as a series of pictures, and those as a GIF."""

import io
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.gui.export.picture import Picture, question_picture
from lootpath.gui.results.view import Timeline
from lootpath.gui.widgets.theme import load_theme

FRAME_MS = 100
READING_MS = 3000
"""How long a GIF shows each frame of a lesson."""
MOST_SLIDES = 200
_LONGEST_SIDE = 800
_LAST_FRAME_MS = 2000
_PALETTE_SAMPLES = 5


def smooth_times(timeline: Timeline) -> list[float]:
    """The times of the frames of the replay at normal speed."""
    times = [0.0]
    while times[-1] < timeline.steps:
        times.append(timeline.advance(times[-1], FRAME_MS / 1000))
    return times


def slide_times(timeline: Timeline) -> list[float]:
    """Every step, or evenly spaced steps if there are too many."""
    count = min(timeline.steps, MOST_SLIDES - 1)
    return [timeline.steps * index // max(1, count) for index in range(count + 1)]


def lesson_times(timeline: Timeline, now: int, by_round: bool) -> list[float]:
    """Each step, or the first and the end of each round. Of too many, a stretch from `now` on is taken, unbroken."""
    stops = sorted({0, *timeline.round_ends}) if by_round else range(timeline.steps + 1)
    first = max(0, min(bisect_right(stops, now) - 1, len(stops) - MOST_SLIDES))
    return [*stops[first : first + MOST_SLIDES]]


def frames(picture: Picture, timeline: Timeline, times: Sequence[float], sharp: bool) -> Iterator[QImage]:
    for time in times:
        yield replace(picture, time=time, caption=timeline.caption(time), longest_side=_LONGEST_SIDE).image(sharp)


def question_frame(like: Picture, size: QSize) -> QImage:
    """The puzzle only, fitted to the size of the other frames."""
    asking = replace(question_picture(like.scene), theme_name=like.theme_name, longest_side=_LONGEST_SIDE)
    fitted = asking.image().scaled(size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    frame = QImage(size, QImage.Format.Format_RGB32)
    frame.fill(load_theme(like.theme_name).window)
    with QPainter(frame) as painter:
        painter.drawImage((size.width() - fitted.width()) // 2, 0, fitted)
    return frame


def gif(images: Sequence[QImage], job: Job, first_ms: int | None = None, frame_ms: int = FRAME_MS) -> bytes:
    from PIL import Image

    def opened(image: QImage) -> Image.Image:
        size = image.width(), image.height()
        return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX", image.bytesPerLine())

    # One palette for all frames, or flat areas would shimmer from one to the next.
    picked = {(len(images) - 1) * part // (_PALETTE_SAMPLES - 1) for part in range(_PALETTE_SAMPLES)}
    samples = [opened(images[index]) for index in sorted(picked)]
    sheet = Image.new("RGB", (samples[0].width, len(samples) * samples[0].height))
    for place, sample in enumerate(samples):
        sheet.paste(sample, (0, place * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)

    def quantized() -> Iterator[Image.Image]:
        for done, image in enumerate(images):
            job.report(done)
            yield opened(image).quantize(palette=palette, dither=Image.Dither.NONE)

    job.begin(tr("Compressing the animation"), len(images))
    output, rest = io.BytesIO(), quantized()
    durations = [*[first_ms or frame_ms, *[frame_ms] * len(images)][: len(images) - 1], max(_LAST_FRAME_MS, frame_ms)]
    next(rest).save(output, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return output.getvalue()
