"""The author's labels on a map. Each is text on a patch, or a dot where there is no room for that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell, Label, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, screen_rect, visible_cells
from lootpath.gui.widgets.painting import one_line, pixel_font, saved
from lootpath.gui.widgets.theme import theme, with_alpha

Spot = tuple[Label, bool]
"""A label, and whether its cell shows something that the text must not hide."""

_MOST_TRIED = 300
_WIDEST = 200
_OVERHANG = 8, 21
"""How many pixels a patch may reach past the map, sideways and up or down. A fitted view's rulers are further out."""
_PADDING = QSizeF(10, 3)


@dataclass(frozen=True)
class Tag:
    at: Cell
    text: str
    rect: QRectF


def label_spots(puzzle: MapPuzzle, view: Viewport) -> list[Spot]:
    """The labels that may show in the view. A thumbnail has none."""
    if not puzzle.labels or not (view.on_screen or view.thorough or view.scale >= DETAIL_SCALE):
        return []
    near, marked = visible_cells(view).grown(1 + int(_WIDEST / 2 / view.scale)), puzzle.marker_cells
    return [
        (label, label.at in marked or puzzle.tiles.item(label.at) not in (FLOOR, WALL))
        for label in puzzle.labels
        if label.at in near
    ]


def _font(view: Viewport) -> QFont:
    return pixel_font(round(min(14, max(10, 7 + view.scale / 8))))


def _flags(text: str) -> int:
    wrap = Qt.TextFlag.TextWordWrap if max(map(len, text.split(" "))) <= 20 else Qt.TextFlag.TextWrapAnywhere
    return int(Qt.AlignmentFlag.AlignCenter | wrap)


@lru_cache(maxsize=1024)
def _size(text: str, pixels: int) -> QSizeF:
    return (
        QFontMetricsF(pixel_font(pixels)).boundingRect(QRectF(0, 0, _WIDEST, 0), _flags(text), text).size() + _PADDING
    )


def lay_out(view: Viewport, cells: Box, spots: Sequence[Spot]) -> list[Tag]:
    """A patch lies on its cell if that is bare, or else under or over it. One that has no room is left out."""
    tags: list[Tag] = []
    room = screen_rect(view, cells).marginsAdded(QMarginsF(*_OVERHANG, *_OVERHANG))
    for label, occupied in spots[:_MOST_TRIED] if view.on_screen else spots:
        text, centre = one_line(label.text), view.to_screen(label.at[1] + 0.5, label.at[0] + 0.5)
        size = _size(text, _font(view).pixelSize())
        if view.scale < DETAIL_SCALE and size.width() > room.width() / 3:
            continue  # it would hide much of a map that is this small
        left = centre.x() - size.width() / 2
        if size.width() <= room.width():
            left = max(room.left(), min(left, room.right() - size.width()))
        aside = size.height() / 2 + max(view.scale * 0.42, 10)
        for down in (0, aside, -aside)[occupied:]:
            top = min(max(centre.y() + down - size.height() / 2, room.top()), room.bottom() - size.height())
            rect = QRectF(QPointF(left, top), size)
            if not any(rect.intersects(tag.rect) for tag in tags[-_MOST_TRIED:]):
                tags.append(Tag(label.at, text, rect))
                break
    return tags


def paint_labels(painter: QPainter, view: Viewport, cells: Box, spots: Sequence[Spot]) -> None:
    if not spots:
        return
    colours, tags = theme(), lay_out(view, cells, spots)
    written = {tag.at for tag in tags}
    with saved(painter):
        for label, _ in spots:
            if label.at not in written:
                corner = view.to_screen(label.at[1] + 0.15, label.at[0] + 0.15)
                painter.fillRect(QRectF(corner.x() - 2, corner.y() - 2, 4, 4), colours.gold)
        painter.setFont(_font(view))
        painter.setBrush(with_alpha(colours.gold_soft, 0.94))
        for tag in tags:
            painter.setPen(QPen(with_alpha(colours.gold, 0.7), 1))
            painter.drawRoundedRect(tag.rect, 4, 4)
            painter.setPen(colours.text)
            inside = tag.rect.adjusted(_PADDING.width() / 2 - 1, 0, 1 - _PADDING.width() / 2, 0)
            painter.drawText(inside, _flags(tag.text), tag.text)
