"""Keeps a layer of the picture from one frame to the next. Laying it down again costs a fraction of painting it."""

import math
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from lootpath.gui.canvas.viewport import View
from lootpath.gui.widgets.theme import theme


class KeptLayer:
    def __init__(self) -> None:
        self._image = QImage()
        self._kept: object = None
        self._last: object = None
        self._changing = True

    def paint(self, painter: QPainter, view: View, look: object, draw: Callable[[QPainter], object]) -> None:
        """`look` must differ whenever `draw` would paint something else in the same view and theme."""
        wanted, was_changing = (view, look, theme()), self._changing
        self._changing, self._last = wanted != self._last, wanted
        # What changed twice in a row will most likely change again, and keeping it would only add work.
        if not view.on_screen or (self._changing and was_changing):
            self._kept = None
            draw(painter)
            return
        if wanted != self._kept:
            self._kept = None
            self._redraw(painter, view, draw)
            self._kept = wanted
        painter.drawImage(0, 0, self._image)

    def _redraw(self, like: QPainter, view: View, draw: Callable[[QPainter], object]) -> None:
        size = QSize(math.ceil(view.width * view.ratio), math.ceil(view.height * view.ratio))
        if self._image.size() != size:
            self._image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self._image.setDevicePixelRatio(view.ratio)
        self._image.fill(Qt.GlobalColor.transparent)
        with QPainter(self._image) as painter:
            painter.setRenderHints(like.renderHints())
            painter.setFont(like.font())
            draw(painter)
