"""Names and numbers on the canvas. They keep one size at any zoom, and one that finds no free spot is left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QStaticText

from lootpath.core.base.arrays import F64, U8, Indices
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import marked_name
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.projection import Points, Projection
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.painting import elided, pixel_font, saved

Field = Literal["name", "items", "length"]

_SQUARE = 2
_DISC, _LABEL = 1, 2
_LONGEST = 150
_PADDING = 8
_TEXT = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip


@cache
def label_font(pixels: int, bold: bool = False) -> QFont:
    return pixel_font(pixels, QFont.Weight.DemiBold if bold else QFont.Weight.Normal)


@lru_cache(maxsize=8192)
def text_width(text: str, pixels: int, bold: bool = False) -> float:
    return QFontMetricsF(label_font(pixels, bold)).horizontalAdvance(text)


@lru_cache(maxsize=8192)
def short_name(name: str) -> str:
    """A name on one line, and of a width that leaves room for others."""
    return elided(marked_name(name), QFontMetricsF(label_font(12)), _LONGEST)


@lru_cache(maxsize=4096)
def _laid_out(text: str, pixels: int, bold: bool) -> tuple[QStaticText, QPointF]:
    """A text's cached glyphs, and the offset from their corner to their middle."""
    glyphs = QStaticText(text)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    glyphs.prepare(font=label_font(pixels, bold))
    return glyphs, QPointF(glyphs.size().width(), glyphs.size().height()) / 2


def draw_centred(painter: QPainter, centre: QPointF, text: str, pixels: int, bold: bool) -> None:
    """Draw text centred on a point. The painter's font must already be `label_font(pixels, bold)`."""
    glyphs, middle = _laid_out(text, pixels, bold)
    painter.drawStaticText(centre - middle, glyphs)


def draw_text(painter: QPainter, area: QRectF, text: str) -> None:
    painter.drawText(area, _TEXT, text)


@dataclass(frozen=True)
class Style:
    pixels: int
    ink: QColor
    paper: QColor
    bold: bool = False
    insistent: bool = False
    """If True, the label may cover a region's disc when no spot is free."""

    def size(self, text: str) -> complex:
        height = self.pixels + 5
        return complex(max(height, text_width(text, self.pixels, self.bold) + _PADDING), height)


class Label(NamedTuple):
    area: QRectF
    text: str
    style: Style
    owner: Selection
    field: Field | None
    """What a double click on it edits."""
    note: str = ""
    """The end of `text`, where that comes from a result and so fades with it."""


class Labels:
    """Places the labels of one frame so that none overlap. Those added first get the room."""

    def __init__(self, view: Viewport) -> None:
        self.placed: list[Label] = []
        self._view = view
        # The squares move with the drawing, so that panning does not make labels hop.
        self._origin = complex(view.x % _SQUARE - _SQUARE, view.y % _SQUARE - _SQUARE)
        self._taken = np.zeros((int(view.height) // _SQUARE + 3, int(view.width) // _SQUARE + 3), np.uint8)

    def _squares(self, centres: Points, sizes: Points) -> Iterator[U8]:
        """For each box, a writable view of the part of the occupancy grid under it."""
        corners = (centres[:, None] + sizes[:, None] * np.array([-0.5, 0.5]) - self._origin) / _SQUARE
        edges = (corners.view(np.float64).astype(int) + np.array([0, 0, 1, 1])).clip(0)
        return (self._taken[top:bottom, left:right] for left, top, right, bottom in edges.tolist())

    def keep_clear(self, centres: Points, radius: float) -> None:
        for squares in self._squares(centres, np.array([complex(radius, radius) * 1.8])):
            squares |= _DISC

    def reserve(self, centres: Points, sizes: Points) -> None:
        for squares in self._squares(centres, sizes):
            squares.fill(_LABEL)

    def add(
        self,
        text: str,
        style: Style,
        centres: list[complex],
        owner: Selection,
        field: Field | None = None,
        note: str = "",
    ) -> None:
        """Put a label on the first of `centres` that is free and in view."""
        size = style.size(text)
        width, height = size.real, size.imag
        furthest_left, furthest_top = self._view.width - width, self._view.height - height
        for obstacles in (_DISC | _LABEL, _LABEL) if style.insistent else (_DISC | _LABEL,):
            for centre in centres:
                left, top = centre.real - width / 2, centre.imag - height / 2
                if 0 <= left <= furthest_left and 0 <= top <= furthest_top:
                    # `_squares` without its clamping, which a label in view does not need, hundreds of times a frame.
                    x, y = (left - self._origin.real) / _SQUARE, (top - self._origin.imag) / _SQUARE
                    squares = self._taken[int(y) : int(y + height / _SQUARE) + 1, int(x) : int(x + width / _SQUARE) + 1]
                    if not np.count_nonzero(squares & obstacles if style.insistent else squares):
                        squares.fill(_LABEL)
                        area = QRectF(left, top, width, height)
                        self.placed.append(Label(area, text, style, owner, field, note))
                        return

    def at(self, point: QPointF) -> Label | None:
        return next((label for label in self.placed if label.area.contains(point)), None)


def draw_labels(painter: QPainter, labels: list[Label], note_opacity: float = 1.0) -> None:
    # Round corners cost several times as much, and nobody misses them in a crowd.
    rounded = len(labels) <= 100
    painter.setPen(Qt.PenStyle.NoPen)
    groups = [list(group) for _, group in groupby(labels, lambda label: id(label.style))]
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, rounded)
        for group in groups:
            painter.setBrush(group[0].style.paper)
            if rounded:
                for label in group:
                    painter.drawRoundedRect(label.area, label.area.height() / 2, label.area.height() / 2)
            else:
                painter.drawRects([label.area for label in group])
    for group in groups:
        style = group[0].style
        painter.setFont(label_font(style.pixels, style.bold))
        painter.setPen(style.ink)
        for label in group:
            if label.note and note_opacity < 1:
                _draw_with_faded_note(painter, label, note_opacity)
            else:
                draw_centred(painter, label.area.center(), label.text, style.pixels, style.bold)


def _draw_with_faded_note(painter: QPainter, label: Label, opacity: float) -> None:
    width = text_width(label.note, label.style.pixels, label.style.bold)
    draw_text(painter, label.area.adjusted(0, 0, -width, 0), label.text.removesuffix(label.note))
    with saved(painter, opacity):
        draw_text(painter, label.area.adjusted(label.area.width() - width - _PADDING, 0, 0, 0), label.note)


MOST_LABELLED = 160
"""With more regions than this in view, names would hide the drawing."""

_SIDES = np.array([1j, -1j, 1, -1])
_RELUCTANCE = np.array([0, 0.12, 0.2, 0.25])
_FRACTIONS = np.array([0.5, 0.4, 0.6, 0.3, 0.7])
_MOST_LENGTHS = 130
_SHORTEST_LABELLED = 20


def add_names(
    labels: Labels, projection: Projection, regions: Indices, style: Style, texts: list[str] | None = None
) -> None:
    """Name each region on whichever side its roads leave most free, below if all are alike."""
    if not len(regions):
        return
    if texts is None:
        texts = [short_name(projection.puzzle.names[region]) for region in regions.tolist()]
    sides = _SIDES[np.argsort(_crowding(projection, regions) + _RELUCTANCE, axis=1)]
    halves = np.array([style.size(text) for text in texts])[:, None] / 2
    touching = projection.spots[regions, None] + sides.real * halves.real + 1j * sides.imag * halves.imag
    # The wider gap clears a yield on the region's shoulder.
    places = touching[..., None] + sides[..., None] * (max(projection.radius, 6) + np.array([4, 11]))
    for region, text, centres in zip(regions.tolist(), texts, places.reshape(len(texts), -1).tolist(), strict=True):
        note = text.removeprefix(short_name(projection.puzzle.names[region]))
        labels.add(text, style, centres, Selection.of_region(region), "name", note)


def _crowding(projection: Projection, regions: Indices) -> F64:
    """For each region and each of its four sides, how directly some road leaves in that direction."""
    row = np.full(projection.puzzle.region_count, -1)
    row[regions] = np.arange(len(regions))
    ends = projection.puzzle.ends.take(projection.roads[: projection.most(4000)], axis=0)
    source, target = ends.ravel(), ends[:, ::-1].ravel()
    source, target = source[row[source] >= 0], target[row[source] >= 0]
    step = projection.spots[target] - projection.spots[source]
    heading = np.where(source == target, -0.7 - 0.7j, step / np.maximum(abs(step), 1e-9))
    crowding = np.zeros((len(regions), len(_SIDES)))
    np.maximum.at(crowding, row[source], ((heading[:, None] * _SIDES.conj()).real - 0.4).clip(0))
    return crowding


def add_lengths(labels: Labels, projection: Projection, roads: Indices, style: Style) -> None:
    """Put lengths on roads that have room, unless there are so many that nobody could tell whose they are."""
    most = max(_MOST_LENGTHS, 2.5 * len(projection.regions)) if projection.view.thorough else _MOST_LENGTHS
    if len(roads) > 8 * most or projection.radius < 9:
        return
    start, end = projection.road_ends(roads)
    points = projection.along(roads, _FRACTIONS)
    size = complex(projection.view.width, projection.view.height)
    off_centre = points[:, 0] - size / 2
    roomy = projection.is_loop(roads) | (abs(end - start) > 2 * projection.radius + _SHORTEST_LABELLED)
    near = (abs(off_centre.real) < size.real * 0.6) & (abs(off_centre.imag) < size.imag * 0.6)
    if np.count_nonzero(near) <= most:
        for road, centres in zip(roads[roomy & near].tolist(), points[roomy & near].tolist(), strict=True):
            text = format_length(projection.puzzle.lengths[road])
            labels.add(text, style, centres, Selection.of_road(road), "length")
