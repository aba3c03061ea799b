"""Plain text, wrapped into strips of one line each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from PySide6.QtCore import QPointF, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout

from lootpath.core.base.translation import NOT_XML, undirected
from lootpath.gui.export.worksheets.strips import INK, Strip, rule, side_by_side
from lootpath.gui.widgets.painting import pixel_font

_LEADING = 1.42
_HANGUL = re.compile("[가-힣]")


@dataclass(frozen=True)
class Type:
    """A size and weight of text."""

    pixels: int
    bold: bool = False
    colour: QColor = field(default_factory=lambda: INK.text)
    family: str = ""

    @cached_property
    def font(self) -> QFont:
        font = QFont(pixel_font(self.pixels, QFont.Weight.Bold if self.bold else QFont.Weight.Normal))
        if self.family:
            font.setFamilies([self.family])
        # Unhinted text is equally wide at every resolution, so lines break alike in a preview and on paper.
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        # A ligature would keep a word from being found in the PDF.
        font.setFeature(QFont.Tag("liga"), 0)
        return font

    @cached_property
    def metrics(self) -> QFontMetricsF:
        return QFontMetricsF(self.font)

    @property
    def line_height(self) -> float:
        return self.pixels * _LEADING

    def width(self, text: str) -> float:
        return self._for(text).metrics.horizontalAdvance(text)

    @cached_property
    def _korean(self) -> "Type":
        layout = QTextLayout("가", self.font)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return replace(self, family=next((run.rawFont().familyName() for run in layout.glyphRuns()), ""))

    def _for(self, text: str) -> "Type":
        """Korean text is set in one font, or its digits and Latin letters would come from two by turns."""
        return self._korean if not self.family and _HANGUL.search(text) else self

    def line(self, text: str, height: float = 0) -> Strip:
        """One line, in the middle of `height` if that is given."""
        height = height or self.line_height
        return Strip(height, partial(self._for(text)._paint, text, height / 2 + 0.36 * self.pixels))

    def paragraph(self, text: str, width: float) -> list[Strip]:
        plain, style = re.sub(NOT_XML, "\ufffd", undirected(text)), self._for(text)
        return [style.line(line) for part in plain.splitlines() or [""] for line in style._wrapped(part, width)]

    def blank(self, caption: str, width: float, height: float) -> Strip:
        """A caption, and a line to write on after it."""
        start = self.width(caption) + 8
        words = Strip(height, partial(self._for(caption)._paint, caption, height - 1))
        return side_by_side((0, words), (start, rule(width - start, height, INK.text)))

    def _paint(self, text: str, baseline: float, painter: QPainter) -> None:
        painter.setFont(self.font)
        painter.setPen(self.colour)
        # In a PDF, Qt records the space of some Korean fonts as a control character. A gap is copied as a space.
        for run in re.finditer(r"\S+" if _HANGUL.search(text) else ".+", text):
            painter.drawText(QPointF(self.width(text[: run.start()]), baseline), run[0])

    def _wrapped(self, text: str, width: float) -> Iterator[str]:
        """Lines break at spaces. Qt would also break between any two syllables of a Korean word."""
        line = ""
        for word in text.split():
            longer = f"{line} {word}" if line else word
            if self.width(longer) <= width:
                line = longer
            elif self.width(word) <= width:
                yield line
                line = word
            else:
                *full, line = self._cut(longer, width)
                yield from full
        yield line

    def _cut(self, text: str, width: float) -> Iterator[str]:
        line = ""
        for character in _graphemes(text):
            if line and self.width(line + character) > width:
                yield line
                line = ""
            line += character
        yield line


def _graphemes(text: str) -> Iterator[str]:
    units = text.encode("utf-16-le", "surrogatepass")
    finder, start = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text), 0
    while (stop := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * stop].decode("utf-16-le", "surrogatepass")
        start = stop


TITLE = Type(22, bold=True)
HEADING = Type(15, bold=True)
LEAD = Type(14)
BODY = Type(12)
STRONG = Type(12, bold=True)
SMALL = Type(11)
SMALL_STRONG = Type(11, bold=True)
ASIDE = Type(11, colour=INK.muted)
TINY = Type(8, colour=INK.muted)
