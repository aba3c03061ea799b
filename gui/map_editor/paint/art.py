"""How each tile, marker and badge looks. Everything is drawn as shapes in a unit square, so it suits any size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF, QTransform

from lootpath.core.model.map import tiles
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.widgets.painting import BOLD, new_picture, pixel_font, saved
from lootpath.gui.widgets.theme import Theme, blend, theme

Badge = Literal["yes", "late", "no", "locked", "open"]
UNIT = QRectF(0, 0, 1, 1)
_INK = QColor("#3a2c00")


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


@contextmanager
def unit_square(painter: QPainter, rect: QRectF) -> Iterator[None]:
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.topLeft())
        painter.scale(rect.width(), rect.height())
        painter.setPen(Qt.PenStyle.NoPen)
        yield


def picture(size: float, ratio: float, draw: Callable[[QPainter], object]) -> QPixmap:
    """A unit-square drawing on a transparent square of `size` device-independent pixels."""
    side = round(size * ratio)
    with new_picture(side, side, 1) as (pixmap, painter), unit_square(painter, QRectF(0, 0, side, side)):
        draw(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@lru_cache(maxsize=256)
def _stamp_picture(
    draw: Callable[..., object], detail: tuple[object, ...], size: float, ratio: float, _: Theme
) -> QPixmap:
    return picture(size, ratio, lambda painter: draw(painter, *detail))


def stamp(painter: QPainter, view: Viewport, rect: QRectF, draw: Callable[..., object], *detail: object) -> None:
    """Put `draw(painter, *detail)` in a square of the view, from a cached picture unless shapes are wanted."""
    if view.vector:
        with unit_square(painter, rect):
            draw(painter, *detail)
    else:
        size = round(rect.width() * view.ratio) / view.ratio
        painter.drawPixmap(rect.topLeft(), _stamp_picture(draw, detail, size, view.ratio, theme()))


def _polygon(*points: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


@cache
def _glyph(character: str) -> QPainterPath:
    """The outline of a character in a font of size 1, centred on the origin."""
    path = QPainterPath()
    path.addText(0, 0, pixel_font(100, BOLD), character)
    return QTransform.fromScale(0.01, 0.01).map(path.translated(-path.boundingRect().center()))


def _letter(painter: QPainter, character: str, x: float, y: float, size: float, colour: QColor) -> None:
    painter.fillPath(QTransform(size, 0, 0, size, x, y).map(_glyph(character)), colour)


def _key(painter: QPainter, letter: str) -> None:
    colour = theme().key_colour(letter)
    painter.setPen(round_pen(colour, 0.11))
    painter.drawPolyline(_polygon((0.45, 0.45), (0.82, 0.82), (0.9, 0.72)))
    painter.drawLine(QPointF(0.68, 0.68), QPointF(0.76, 0.58))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(QPointF(0.37, 0.37), 0.28, 0.28)
    _letter(painter, letter, 0.37, 0.37, 0.44, theme().on_letter)


def _door(painter: QPainter, letter: str) -> None:
    arch = QPainterPath(QPointF(0.12, 0.95))
    arch.arcTo(QRectF(0.12, 0.06, 0.76, 0.7), 180, -180)
    arch.lineTo(0.88, 0.95)
    painter.fillPath(arch, theme().key_colour(letter))
    _letter(painter, letter, 0.47, 0.52, 0.5, theme().on_letter)
    painter.setBrush(theme().on_letter)
    painter.drawEllipse(QPointF(0.78, 0.62), 0.04, 0.04)


def _hollow(painter: QPainter, colour: QColor) -> None:
    """What is single-use is angular and hollow, where what lasts is round and solid."""
    painter.setPen(QPen(colour, 0.075, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(blend(theme().floor, colour, 0.14))


def _single_use_key(painter: QPainter, letter: str) -> None:
    colour = theme().key_colour(letter)
    painter.setPen(round_pen(colour, 0.1))
    painter.drawPolyline(_polygon((0.6, 0.6), (0.83, 0.83), (0.91, 0.73)))
    _hollow(painter, colour)
    painter.drawRect(QRectF(0.11, 0.11, 0.51, 0.51))
    _letter(painter, letter, 0.365, 0.365, 0.42, theme().text)


def _single_use_door(painter: QPainter, letter: str) -> None:
    colour = theme().key_colour(letter)
    _hollow(painter, colour)
    painter.drawRect(QRectF(0.16, 0.09, 0.68, 0.82))
    painter.fillRect(QRectF(0.03, 0.87, 0.94, 0.08), colour)
    painter.fillRect(QRectF(0.68, 0.58, 0.08, 0.1), colour)
    _letter(painter, letter, 0.46, 0.42, 0.48, theme().text)


def _arrow(painter: QPainter, move: tiles.Move) -> None:
    down, across = move.value
    painter.setTransform(QTransform(across, down, -down, across, 0.5, 0.5), True)
    half = ((-0.3, 0.08), (0, 0.08), (0, 0.26), (0.32, 0))
    outline = _polygon(*half, *((x, -y) for x, y in reversed(half)))
    # The rim of floor keeps it apart from a route that runs under it.
    for colour, width in ((theme().floor, 0.13), (theme().muted, 0.04)):
        painter.setPen(round_pen(colour, width))
        painter.setBrush(theme().muted)
        painter.drawPolygon(outline)


def _document(painter: QPainter) -> None:
    painter.setPen(round_pen(theme().gold.darker(125), 0.045))
    painter.setBrush(blend(theme().paper, theme().gold, 0.4))
    painter.drawPolygon(_polygon((0.22, 0.12), (0.6, 0.12), (0.78, 0.3), (0.78, 0.88), (0.22, 0.88)))
    painter.setBrush(theme().gold)
    painter.drawPolygon(_polygon((0.6, 0.12), (0.6, 0.3), (0.78, 0.3)))
    _letter(painter, "$", 0.49, 0.56, 0.46, theme().toned(_INK))


def draw_item(painter: QPainter, tile: int, single_use: str = "") -> None:
    """Draw the key, door, document or arrow that a tile holds, if any. `single_use` is the puzzle's letters."""
    about = tiles.TILES[tile]
    with saved(painter):
        if about.gives:
            (_single_use_key if about.gives in single_use else _key)(painter, about.symbol)
        elif about.needs:
            (_single_use_door if about.needs in single_use else _door)(painter, about.symbol)
        elif about.points:
            _arrow(painter, about.points)
        elif tile == tiles.DOCUMENT:
            _document(painter)


def draw_tile(painter: QPainter, tile: int, single_use: str = "") -> None:
    """A tile on its own, as in the palette or under the pointer."""
    if tile in (tiles.FLOOR, tiles.WALL):
        painter.setPen(round_pen(theme().wall if tile == tiles.WALL else theme().faint, 0.04))
        painter.setBrush(theme().wall if tile == tiles.WALL else theme().floor)
        painter.drawRoundedRect(QRectF(0.1, 0.1, 0.8, 0.8), 0.1, 0.1)
    else:
        draw_item(painter, tile, single_use)


@cache
def _figure() -> QPainterPath:
    """A player's outline: a head over a body that narrows to the feet, so as not to look like a door's arch."""
    head, body = QPainterPath(), QPainterPath(QPointF(0.5, 0.39))
    head.addEllipse(QPointF(0.5, 0.19), 0.17, 0.17)
    body.cubicTo(0.8, 0.39, 0.94, 0.4, 0.9, 0.58)
    body.cubicTo(0.85, 0.82, 0.76, 0.99, 0.5, 0.99)
    body.cubicTo(0.24, 0.99, 0.15, 0.82, 0.1, 0.58)
    body.cubicTo(0.06, 0.4, 0.2, 0.39, 0.5, 0.39)
    body.addPath(head)
    return body


def draw_player(painter: QPainter, player_id: str) -> None:
    painter.strokePath(_figure(), round_pen(theme().floor, 0.1))
    painter.fillPath(_figure(), theme().player_colour(player_id))
    _letter(painter, player_id, 0.5, 0.67, 0.54, theme().on_letter)


def draw_boss(painter: QPainter) -> None:
    half = ((0.5, 0.24), (0.34, 0.27), (0.12, 0.07), (0.1, 0.56), (0.25, 0.83), (0.5, 0.95))
    head = _polygon(*half, *((1 - x, y) for x, y in reversed(half)))
    for colour, width in ((theme().floor, 0.14), (theme().boss, 0.04)):
        painter.setPen(round_pen(colour, width))
        painter.setBrush(theme().boss)
        painter.drawPolygon(head)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme().paper)
    painter.drawPolygon(_polygon((0.22, 0.43), (0.45, 0.55), (0.27, 0.6)))
    painter.drawPolygon(_polygon((0.78, 0.43), (0.55, 0.55), (0.73, 0.6)))
    painter.drawPolygon(_polygon((0.34, 0.7), (0.66, 0.7), (0.6, 0.82), (0.54, 0.75), (0.46, 0.75), (0.4, 0.82)))


def draw_badge(painter: QPainter, badge: Badge) -> None:
    """A verdict, told by its shape as well as its colour."""
    painter.setPen(round_pen(theme().floor, 0.1))
    painter.setBrush({"yes": theme().good, "open": theme().good, "late": theme().muted}.get(badge, theme().bad))
    painter.drawEllipse(QPointF(0.5, 0.5), 0.45, 0.45)
    painter.setPen(round_pen(theme().on_letter, 0.11))
    if badge == "yes":
        painter.drawPolyline(_polygon((0.3, 0.52), (0.45, 0.66), (0.7, 0.37)))
    elif badge == "late":
        painter.drawPolyline(_polygon((0.49, 0.26), (0.49, 0.52), (0.67, 0.63)))
    elif badge == "no":
        painter.drawLine(QPointF(0.34, 0.34), QPointF(0.66, 0.66))
        painter.drawLine(QPointF(0.66, 0.34), QPointF(0.34, 0.66))
    else:
        painter.fillRect(QRectF(0.3, 0.48, 0.4, 0.28), theme().on_letter)
        painter.setPen(round_pen(theme().on_letter, 0.07))
        left, tip = (0.39, 0.48) if badge == "locked" else (0.54, 0.37)
        shackle = (0, 0.48), (0, 0.33), (0.06, 0.26), (0.16, 0.26), (0.22, 0.33), (0.22, tip)
        painter.drawPolyline(_polygon(*((left + x, y) for x, y in shackle)))
