"""The picture of a puzzle and of its result. Neither needs a widget, so thumbnails and exports use them too."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from lootpath.core.explain import Explanation
from lootpath.core.model.puzzle import Puzzle, Subject
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.widgets.theme import theme

P = TypeVar("P", bound=Puzzle)

STALE_OPACITY = 0.35
MOST_LEFT_OUT = 300


class Overlay(ABC):
    """A result as it is drawn. It is built on the worker thread, so its constructor makes only plain values."""

    subject: Subject | None = None
    """The player, cell or region that the user picked."""
    explanation: Explanation | None = None
    """Explains what the user points at, or else has picked. The overlay highlights the things that it names."""
    time = 0.0
    """The replay's time, if the overlay belongs to one."""
    moves_players = False
    """True if the overlay draws the players itself, so that the scene must not."""
    stale = False
    """True once the puzzle has changed. The scene then draws the overlay faded."""

    @property
    def opacity(self) -> float:
        return STALE_OPACITY if self.stale else 1.0

    @property
    def cache_key(self) -> object:
        """Equal for as long as the overlay paints the same. The id spares comparing two explanations' arrays."""
        return self, self.stale, self.subject, self.time, id(self.explanation), self.explanation

    @abstractmethod
    def fits(self, puzzle: Puzzle) -> bool:
        """Whether this overlay can still be drawn, faded, over an edited version of its puzzle."""

    @abstractmethod
    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        """Paint what lies over the tiles or roads, and under the markers or regions."""

    @abstractmethod
    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        """Paint badges and labels, on top of everything."""


class Scene(ABC, Generic[P]):
    natural_scale = 1.0
    """The scale that is called 100%."""
    largest_fit = 2.0
    """Fitting a small drawing enlarges it to at most this many times the natural scale."""

    def __init__(self, puzzle: P) -> None:
        self.puzzle = puzzle

    def set_puzzle(self, puzzle: P) -> None:
        self.puzzle = puzzle

    @abstractmethod
    def bounds(self) -> QRectF:
        """The part of the drawing that a fitted view shows."""

    @abstractmethod
    def paint(self, painter: QPainter, view: Viewport, overlay: Overlay | None = None) -> None:
        """Paint what is in view, on top of a background that is already there."""

    def left_out(self, view: Viewport) -> list[str]:
        """The facts needed to answer that the puzzle's drawing, whole and with no overlay, cannot show in this view.

        Each is a paragraph of plain text. Past `MOST_LEFT_OUT` facts, one sentence says that they are too many.
        """
        return []

    def is_legible(self, view: Viewport) -> bool:
        """Whether the puzzle can be answered from the drawing in this view, together with `left_out`."""
        return True

    def snap(self, scale: float, ratio: float) -> float:
        """The largest scale up to this one that draws well."""
        return scale

    def fitted(self, view: Viewport, margin: float) -> Viewport:
        bounds = self.bounds()
        room = max(view.width - 2 * margin, 16) / bounds.width(), max(view.height - 2 * margin, 16) / bounds.height()
        scale = self.snap(min(*room, self.natural_scale * self.largest_fit), view.ratio)
        return view.pinned(bounds.center(), view.rect.center(), scale)


class CachedLayer:
    """Keeps a layer of the picture from one frame to the next, which costs a fraction of painting it again."""

    def __init__(self) -> None:
        self._image = QImage()
        self._kept: object = None
        self._last: object = None
        self._changing = True

    def paint(self, painter: QPainter, view: Viewport, cache_key: object, draw: Callable[[QPainter], object]) -> None:
        """`cache_key` must differ whenever `draw` would paint something else in the same view and theme."""
        wanted, was_changing = (view, cache_key, theme()), self._changing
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

    def _redraw(self, like: QPainter, view: Viewport, draw: Callable[[QPainter], object]) -> None:
        size = QSize(math.ceil(view.width * view.ratio), math.ceil(view.height * view.ratio))
        if self._image.size() != size:
            self._image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self._image.setDevicePixelRatio(view.ratio)
        self._image.fill(Qt.GlobalColor.transparent)
        with QPainter(self._image) as painter:
            painter.setRenderHints(like.renderHints())
            painter.setFont(like.font())
            draw(painter)
