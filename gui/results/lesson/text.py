"""One-line texts in a lesson's pseudocode and structures."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from lootpath.gui.widgets.painting import BOLD, pixel_font
from lootpath.gui.widgets.theme import theme

TITLE_HEIGHT = 19
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


def _font(bold: bool, pixels: int) -> QFont:
    return pixel_font(pixels, BOLD if bold else QFont.Weight.Normal)


@lru_cache(maxsize=4096)
def width_of(text: str, bold: bool = False, pixels: int = 12) -> float:
    return QFontMetricsF(_font(bold, pixels)).horizontalAdvance(text)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    ink: QColor,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    pixels: int = 12,
) -> None:
    """A text that is too wide is set up to two sizes smaller, and only then cut."""
    size = next((size for size in (pixels, pixels - 1) if width_of(text, bold, size) <= rect.width()), pixels - 2)
    painter.setFont(font := _font(bold, size))
    painter.setPen(ink)
    if width_of(text, bold, size) > rect.width():
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)


def write_title(painter: QPainter, rect: QRectF, title: str, aside: str = "") -> None:
    """At the top of `rect`. It keeps its case, unlike other headings, since `a` is a key and `A` a door."""
    line = QRectF(rect.left(), rect.top(), rect.width(), TITLE_HEIGHT - 2)
    write(painter, line.adjusted(0, 0, -width_of(aside, False, 11) - 8, 0), title, theme().muted, True, pixels=11)
    write(painter, line, aside, theme().muted, align=RIGHT, pixels=11)
