"""Which part of a drawing is shown, and how large."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform


@dataclass(frozen=True)
class Viewport:
    """A point of the drawing appears at `point * scale + (x, y)`. Sizes are in device-independent pixels."""

    width: float
    height: float
    scale: float = 1.0
    x: float = 0.0
    y: float = 0.0
    ratio: float = 1.0
    """The number of device pixels in a device-independent one."""
    vector: bool = False
    """True when the output is not pixels, so that shapes are wanted instead of cached images."""
    thorough: bool = False
    """True for an export, which draws every detail. On the screen some are skipped to save time."""
    on_screen: bool = False
    """True for a canvas, which paints the same view again and again."""

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @cached_property
    def visible(self) -> QRectF:
        """The part of the drawing that is in view."""
        return QRectF(self.to_world(QPointF()), self.to_world(QPointF(self.width, self.height)))

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.x, self.y)

    def to_screen(self, x: float, y: float) -> QPointF:
        return QPointF(x * self.scale + self.x, y * self.scale + self.y)

    def to_world(self, point: QPointF) -> QPointF:
        return QPointF((point.x() - self.x) / self.scale, (point.y() - self.y) / self.scale)

    def pinned(self, world: QPointF, screen: QPointF, scale: float) -> Self:
        """The view at `scale` that shows `world` at `screen`, moved onto whole device pixels to stay crisp."""
        offset = (screen - world * scale) * self.ratio
        return replace(self, scale=scale, x=round(offset.x()) / self.ratio, y=round(offset.y()) / self.ratio)
