"""Small helpers for code that paints."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QFontMetricsF, QGuiApplication, QPainter, QPixmap

from lootpath.core.base.translation import undirected

BOLD = QFont.Weight.Bold


@contextmanager
def saved(painter: QPainter, opacity: float = 1.0) -> Iterator[None]:
    """Restore the painter's state afterwards, and meanwhile paint with that much of its opacity."""
    painter.save()
    painter.setOpacity(painter.opacity() * opacity)
    try:
        yield
    finally:
        painter.restore()


def to_point(spot: complex) -> QPointF:
    return QPointF(spot.real, spot.imag)


@cache
def pixel_font(pixels: int, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    font = QFont(QGuiApplication.font())
    font.setPixelSize(pixels)
    font.setWeight(weight)
    return font


@contextmanager
def new_picture(width: float, height: float, ratio: float) -> Iterator[tuple[QPixmap, QPainter]]:
    """A transparent picture of so many device-independent pixels, and for the block a painter that smooths edges."""
    picture = QPixmap(math.ceil(width * ratio - 1e-6), math.ceil(height * ratio - 1e-6))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield picture, painter


def elided(text: str, metrics: QFontMetrics | QFontMetricsF, width: int) -> str:
    """A user's text on one line, cut to a width."""
    return metrics.elidedText(one_line(text), Qt.TextElideMode.ElideRight, width)


def one_line(text: str, most: int = 400) -> str:
    return " ".join(undirected(text[:most]).split())
