"""A puzzle with its overlay, headline and figures on a page of its own, or with its question in their place."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QImage, QImageWriter, QPainter

from lootpath.core.base.job import Job
from lootpath.core.base.translation import NOT_XML, tr
from lootpath.core.playing.question import Question, question_of
from lootpath.core.puzzles.kind import kind_of
from lootpath.core.puzzles.solving import Result
from lootpath.gui.canvas.scene import Overlay, Scene
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.export.footer import Table, paint_text, text_height
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.results.figures import figures_height, paint_figures
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.painting import BOLD, elided, one_line, pixel_font, saved
from lootpath.gui.widgets.theme import theme, using_theme

_MARGIN, _HEADING, _LEAST_WIDTH = 36, 58, 480
_INSET, _LONGEST_LINE = 20, 900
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
    question: Question | None = None
    """If there is one, all that is needed to answer it stands under the drawing."""
    table: Table = field(default_factory=Table)
    theme_name: str = "light"
    magnification: float = 1.0

    @cached_property
    def _view(self) -> Viewport:
        bounds, longest = self.scene.bounds(), self.longest_side * min(1, self.magnification)
        scale = min(self.scene.natural_scale * 1.25, longest / max(bounds.width(), bounds.height()))
        scale = self.scene.snap(scale, 1)
        width, height = (math.ceil(side * scale) + 2 * _MARGIN for side in (bounds.width(), bounds.height()))
        headline = QFontMetrics(pixel_font(18, BOLD)).horizontalAdvance(one_line(self.headline)) + 2
        width = max(
            width, _LEAST_WIDTH, max(self.table.width, min(headline, _LONGEST_LINE)) + 2 * _INSET - self._beside
        )
        view = Viewport(width, max(height, figures_height(self.figures, self._figures_width) + 20, 200))
        return view.pinned(bounds.center(), view.rect.center(), scale)

    @property
    def _figures_width(self) -> int:
        return max((figure.least_width() for figure in self.figures), default=0)

    @property
    def _beside(self) -> int:
        return self._figures_width + 2 * _INSET if self.figures else 0

    @cached_property
    def _paragraphs(self) -> list[tuple[str, QFont, int]]:
        """Each with its font and its height."""
        if not self.question:
            return []
        facts = [" ".join(self.question.givens), *self.scene.left_out(replace(self._view, thorough=True))]
        texts = [*((fact, pixel_font(14)) for fact in facts), (" ".join(self.question.rules), pixel_font(12))]
        return [(text, font, text_height(text, font, self._line_width) + 8) for text, font in texts if text]

    @property
    def _line_width(self) -> float:
        return min(self._view.width - 2 * _INSET, _LONGEST_LINE)

    @property
    def notices(self) -> list[str]:
        legible = not self.question or self.scene.is_legible(replace(self._view, thorough=True))
        return [] if legible else [tr("The puzzle is too large to be answered from this picture.")]

    @property
    def size(self) -> QSize:
        below = sum(height for *_, height in self._paragraphs) + self.table.height
        height = _HEADING + round(self._view.height) + (below + 28 if below else 0)
        return QSize(round(self._view.width) + self._beside, height)

    def _paint(self, painter: QPainter, view: Viewport) -> None:
        with using_theme(self.theme_name):
            colours, size = theme(), self.size
            painter.fillRect(QRectF(0, 0, size.width(), size.height()), colours.window)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for text, top, font in (self.headline, 8, pixel_font(18, BOLD)), (self.caption, 32, pixel_font(12)):
                painter.setFont(font)
                painter.setPen(colours.text if font.bold() else colours.muted)
                line = elided(text, painter.fontMetrics(), size.width() - 2 * _INSET)
                painter.drawText(QRectF(_INSET, top, size.width() - _INSET, 22), Qt.AlignmentFlag.AlignVCenter, line)
            painter.translate(0, _HEADING)
            painter.fillRect(view.rect, colours.backdrop)
            with saved(painter):
                if self.overlay and self.time is not None:
                    self.overlay.time = self.time
                self.scene.paint(painter, view, self.overlay)
            beside = QRectF(view.width + _INSET, 0, self._figures_width, view.height)
            paint_figures(painter, beside, self.figures, self.time)
            self._paint_footer(painter, view.height + 16)

    def _paint_footer(self, painter: QPainter, top: float) -> None:
        for text, font, height in self._paragraphs:
            painter.setPen(theme().text if font.pixelSize() > 12 else theme().muted)
            paint_text(painter, text, font, _INSET, top, self._line_width)
            top += height
        self.table.paint(painter, _INSET, top)

    def _ratio(self, sharp: bool) -> int:
        """`sharp` doubles the pixels of all but a very large picture."""
        room = int(2 * _LARGEST_SHARP_SIDE * max(1, self.magnification) // max(self.size.width(), self.size.height()))
        return max(1, min(int((1 + sharp) * self.magnification), room))

    def pixel_size(self, sharp: bool = True) -> QSize:
        return self.size * self._ratio(sharp)

    def image(self, sharp: bool = True) -> QImage:
        return self._image(self._ratio(sharp), sharp)

    def preview(self, width: int) -> QImage:
        """As `image`, with no more pixels than it takes to be at least so wide."""
        return self._image(1 + (self.size.width() < width), thorough=self.size.width() < _LARGEST_SHARP_SIDE)

    def _image(self, ratio: int, thorough: bool) -> QImage:
        image = QImage(self.size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            self._paint(painter, replace(self._view, ratio=ratio, thorough=thorough))
        image.setDevicePixelRatio(1)
        return image

    def svg(self) -> bytes:
        from PySide6.QtSvg import QSvgGenerator

        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setSize(self.size * self.magnification)
        generator.setResolution(96)
        generator.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        generator.setTitle(one_line(self.headline))
        generator.setDescription(one_line(self.caption))
        with QPainter(generator) as painter:
            self._paint(painter, replace(self._view, vector=True, thorough=True))
        text = re.sub(r'(?<=font-family=")([^"<>]*)"', r'\1, sans-serif"', bytes(buffer.data().data()).decode())
        # Qt escapes markup in users' names, but lets through the characters that XML has no way to write.
        return re.sub(NOT_XML, "\ufffd", text).encode()


def solved_caption(result: Result) -> str:
    return "  ·  ".join(filter(None, (result.puzzle.title, kind_of(result.puzzle).reply(result))))


def solved_picture(scene: Scene[Any], result: Result, job: Job) -> Picture:
    """It paints nothing yet, so any thread can make it."""
    parts = parts_of(result.puzzle)
    figures = parts.views[0].make(result, None, job).figures
    return Picture(scene, parts.overlay(result, job), result.headline(), solved_caption(result), figures)


def question_picture(scene: Scene[Any]) -> Picture:
    question = question_of(scene.puzzle)
    return Picture(scene, None, question.text, scene.puzzle.title, question=question)


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
