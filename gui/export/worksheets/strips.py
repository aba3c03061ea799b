"""A page is a stack of strips. It can break between any two, and never inside one. Sizes are in 96ths of an inch."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen

from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import PRINT, load_theme

INK = load_theme(PRINT)


@dataclass(frozen=True)
class Strip:
    height: float
    paint: Callable[[QPainter], object] | None = None
    """Paints with the origin at the strip's top left. None for a gap."""


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def stacked(strips: Sequence[Strip]) -> Strip:
    def paint(painter: QPainter) -> None:
        top = 0.0
        for strip in strips:
            _paint_at(painter, 0, top, strip)
            top += strip.height

    return Strip(height_of(strips), paint)


def side_by_side(*placed: tuple[float, Strip]) -> Strip:
    """Strips with their tops level, each at its distance from the left."""

    def paint(painter: QPainter) -> None:
        for left, strip in placed:
            _paint_at(painter, left, 0, strip)

    return Strip(max(strip.height for _, strip in placed), paint)


def indented(left: float, strips: Iterable[Strip]) -> list[Strip]:
    return [side_by_side((left, strip)) for strip in strips]


def rule(width: float, height: float, colour: QColor, weight: float = 0.75) -> Strip:
    """A line along the bottom of an empty strip."""

    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(colour, weight))
        painter.drawLine(QLineF(0, height, width, height))

    return Strip(height, paint)


def _paint_at(painter: QPainter, left: float, top: float, strip: Strip) -> None:
    if strip.paint:
        with saved(painter):
            painter.translate(left, top)
            strip.paint(painter)
