"""A puzzle with its overlay, headline and figures on a page of its own, and a replay as a series of such pictures."""

import io
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from lootpath.core.base.job import Job
from lootpath.core.base.translation import NOT_XML, tr
from lootpath.gui.canvas.scene import Overlay, Scene
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.results.figures import figures_height, paint_figures
from lootpath.gui.results.view import Figure, Timeline
from lootpath.gui.widgets.painting import BOLD, elided, one_line, pixel_font, saved
from lootpath.gui.widgets.theme import theme

_MARGIN, _HEADING, _FIGURES_WIDTH, _LEAST_WIDTH = 36, 58, 280, 480
_LARGEST_SHARP_SIDE = 2400


@dataclass(frozen=True)
class Picture:
    scene: Scene[Any]
    overlay: Overlay | None
    headline: str
    caption: str = ""
    figures: Sequence[Figure] = ()
    time: float | None = None
    longest_side: int = 4096
    """The most pixels along the drawing's longer side. The default leaves the largest map a pixel for each cell."""

    @cached_property
    def _view(self) -> Viewport:
        bounds = self.scene.bounds()
        scale = min(self.scene.natural_scale * 1.25, self.longest_side / max(bounds.width(), bounds.height()))
        scale = self.scene.snap(scale, 1)
        width, height = (math.ceil(side * scale) + 2 * _MARGIN for side in (bounds.width(), bounds.height()))
        view = Viewport(max(width, _LEAST_WIDTH), max(height, figures_height(self.figures, _FIGURES_WIDTH) + 20, 200))
        return view.pinned(bounds.center(), view.rect.center(), scale)

    @property
    def size(self) -> QSize:
        beside = _FIGURES_WIDTH + 40 if self.figures else 0
        return QSize(round(self._view.width) + beside, round(self._view.height) + _HEADING)

    def _paint(self, painter: QPainter, view: Viewport) -> None:
        colours, size = theme(), self.size
        painter.fillRect(QRectF(0, 0, size.width(), size.height()), colours.window)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for text, top, font in (self.headline, 8, pixel_font(18, BOLD)), (self.caption, 32, pixel_font(12)):
            painter.setFont(font)
            painter.setPen(colours.text if font.bold() else colours.muted)
            line = elided(text, painter.fontMetrics(), size.width() - 40)
            painter.drawText(QRectF(20, top, size.width() - 40, 22), Qt.AlignmentFlag.AlignVCenter, line)
        painter.translate(0, _HEADING)
        painter.fillRect(view.rect, colours.backdrop)
        with saved(painter):
            if self.overlay and self.time is not None:
                self.overlay.time = self.time
            self.scene.paint(painter, view, self.overlay)
        paint_figures(painter, QRectF(view.width + 20, 0, _FIGURES_WIDTH, view.height), self.figures, self.time)

    def image(self, sharp: bool = True) -> QImage:
        """`sharp` doubles the pixels of all but a very large picture."""
        ratio = 2 if sharp and max(self.size.width(), self.size.height()) <= _LARGEST_SHARP_SIDE else 1
        image = QImage(self.size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            self._paint(painter, replace(self._view, ratio=ratio, thorough=sharp))
        image.setDevicePixelRatio(1)
        return image

    def svg(self) -> bytes:
        from PySide6.QtSvg import QSvgGenerator

        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setSize(self.size)
        generator.setResolution(96)
        generator.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        generator.setTitle(one_line(self.headline))
        generator.setDescription(one_line(self.caption))
        with QPainter(generator) as painter:
            self._paint(painter, replace(self._view, vector=True, thorough=True))
        text = re.sub(r'(?<=font-family=")([^"<>]*)"', r'\1, sans-serif"', bytes(buffer.data().data()).decode())
        # Qt escapes markup in users' names, but lets through the characters that XML has no way to write.
        return re.sub(NOT_XML, "\ufffd", text).encode()


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


FRAME_MS = 100
MOST_SLIDES = 200
_LONGEST_SIDE = 800
_LAST_FRAME_MS = 2000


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


def frames(picture: Picture, timeline: Timeline, times: Sequence[float], sharp: bool) -> Iterator[QImage]:
    for time in times:
        yield replace(picture, time=time, caption=timeline.caption(time), longest_side=_LONGEST_SIDE).image(sharp)


def gif(images: Sequence[QImage], job: Job) -> bytes:
    from PIL import Image

    def opened(image: QImage) -> Image.Image:
        size = image.width(), image.height()
        return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX", image.bytesPerLine())

    # One palette for all frames, or flat areas would shimmer from one to the next.
    samples = [opened(images[index]) for index in (0, len(images) // 2, -1)]
    sheet = Image.new("RGB", (samples[0].width, 3 * samples[0].height))
    for place, sample in enumerate(samples):
        sheet.paste(sample, (0, place * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)

    def quantized() -> Iterator[Image.Image]:
        for done, image in enumerate(images):
            job.report(done)
            yield opened(image).quantize(palette=palette, dither=Image.Dither.NONE)

    job.begin(tr("Compressing the animation"), len(images))
    output, rest = io.BytesIO(), quantized()
    durations = [FRAME_MS] * (len(images) - 1) + [_LAST_FRAME_MS]
    next(rest).save(output, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return output.getvalue()
