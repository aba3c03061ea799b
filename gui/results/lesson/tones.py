"""How each tone of a lesson looks. Its outline tells it as well as its colour: dashed, dotted, heavy or none."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lootpath.core.lessons.display import Tone
from lootpath.gui.widgets.painting import BOLD, pixel_font
from lootpath.gui.widgets.theme import theme, with_alpha

_NO_PEN = QPen(Qt.PenStyle.NoPen)


class Look(NamedTuple):
    fill: QColor
    outline: QPen
    ink: QColor
    bold: bool = False


def look_of(tone: Tone) -> Look:
    colours = theme()
    match tone:
        case "plain":
            return Look(colours.raised, _NO_PEN, colours.text)
        case "faint":
            return Look(with_alpha(colours.faint, 0.18), _NO_PEN, colours.muted)
        case "done":
            return Look(colours.accent_soft, _NO_PEN, colours.text)
        case "waiting":
            return Look(colours.gold_soft, QPen(colours.gold, 1.5, Qt.PenStyle.DashLine), colours.text)
        case "blocked":
            return Look(colours.bad_soft, QPen(colours.bad, 1.5, Qt.PenStyle.DotLine), colours.text)
        case "current":
            return Look(colours.accent_soft, QPen(colours.text, 2), colours.text, bold=True)
        case "changed":
            return Look(colours.accent, _NO_PEN, colours.on_accent, bold=True)


def paint_box(painter: QPainter, rect: QRectF, look: Look) -> None:
    painter.setPen(look.outline)
    painter.setBrush(look.fill)
    painter.drawRoundedRect(rect, 4, 4)


def paint_choice_number(painter: QPainter, centre: QPointF, number: int) -> None:
    """Marks something on the drawing as one of the answers to a question."""
    painter.setPen(QPen(theme().window, 1.5))
    painter.setBrush(theme().text)
    painter.drawEllipse(centre, 9, 9)
    painter.setFont(pixel_font(11, BOLD))
    painter.drawText(QRectF(centre.x() - 9, centre.y() - 9, 18, 18), Qt.AlignmentFlag.AlignCenter, str(number))
