"""The rules and the pictures that a worksheet's puzzles use, each given once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, TILES, WALL, is_door
from lootpath.core.playing.question import tile_rules
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.export.worksheets.exercises import Exercise
from lootpath.gui.export.worksheets.strips import INK, Strip, indented, side_by_side
from lootpath.gui.export.worksheets.text import SMALL, SMALL_STRONG
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.hollow_badges import draw_dash
from lootpath.gui.map_editor.views.walk_replay import draw_thief
from lootpath.gui.network_editor.paint.regions import RegionLook

Entry = tuple[str, Callable[[QPainter], object]]
"""A caption, and a picture in the unit square."""

_ROW, _APART = 24, 12


def rules(exercises: Sequence[Exercise], width: float) -> list[Strip]:
    """Each kind's rules under its name, and then those of the tiles, which hold for every kind."""
    of_tiles = list(tile_rules(None))
    groups: dict[str, dict[str, None]] = {}
    for exercise in exercises:
        for text in exercise.question.rules:
            groups.setdefault("" if text in of_tiles else kind_of(exercise.puzzle).title(), {})[text] = None
    used = groups.pop("", {})
    texts = {name: " ".join(group) for name, group in groups.items()}
    if used:
        texts[tr("Tiles")] = " ".join(text for text in of_tiles if text in used)
    left, strips = max(map(SMALL_STRONG.width, texts), default=0) + 12, []
    for name, text in texts.items():
        first, *rest = SMALL.paragraph(text, width - left)
        strips += [side_by_side((0, SMALL_STRONG.line(name)), (left, first)), *indented(left, rest), Strip(3)]
    return strips


def tile_legend(exercises: Sequence[Exercise], width: float) -> list[Strip]:
    return _rows(
        (entry for each in exercises if isinstance(each.puzzle, MapPuzzle) for entry in _tiles(each.puzzle)), width, 19
    )


def mark_legend(exercises: Sequence[Exercise], width: float) -> list[Strip]:
    """Of what the answer key draws on the puzzles."""
    answered = [each.puzzle for each in exercises if each.answer and each.answer.overlay]
    entries = (_map_marks(each) if isinstance(each, MapPuzzle) else _network_marks() for each in answered)
    return _rows((entry for each in entries for entry in each), width, 15)


def _codes(puzzle: MapPuzzle) -> list[int]:
    present = np.zeros(256, bool)
    present[puzzle.tiles] = True
    return [code for code in TILES if present[code]]


def _tiles(puzzle: MapPuzzle) -> Iterator[Entry]:
    if puzzle.players:
        yield tr("player"), partial(art.draw_player, player_id=puzzle.players[0].id)
    if puzzle.boss:
        yield tr("boss"), art.draw_boss
    for code in _codes(puzzle):
        tile, picture = TILES[code], partial(art.draw_item, tile=code, single_use=puzzle.single_use)
        if code == WALL:
            yield tr("wall"), _draw_wall
        elif code == DOCUMENT:
            yield tr("document"), picture
        elif tile.gives:
            yield tr("single-use key") if tile.gives in puzzle.single_use else tr("key"), picture
        elif tile.needs:
            yield tr("single-use door") if tile.needs in puzzle.single_use else tr("door"), picture
        elif tile.points:
            yield tr("arrow"), picture


def _map_marks(puzzle: MapPuzzle) -> Iterator[Entry]:
    def badge(name: art.Badge) -> Callable[[QPainter], None]:
        return partial(art.draw_badge, badge=name)

    codes = _codes(puzzle)
    if puzzle.boss:
        yield tr("gets loot"), badge("yes")
        yield tr("too late"), badge("late")
        yield tr("never arrives"), badge("no")
    else:
        if not puzzle.thief:
            yield tr("the thief's start"), draw_thief
        yield tr("collected"), badge("yes")
        yield tr("out of reach"), badge("no")
        if not puzzle.has_plain_rules:
            yield tr("not on this route"), draw_dash
        if any(map(is_door, codes)):
            yield tr("opened"), badge("open")
            yield tr("stays locked"), badge("locked")
    if any(TILES[code].gives for code in codes):
        yield tr("order of the keys"), _draw_key_number


def _network_marks() -> Iterator[Entry]:
    yield tr("best landing"), lambda painter: _draw_region(painter, RegionLook.gold())
    yield tr("within its range"), lambda painter: _draw_region(painter, RegionLook.accented())
    yield tr("items from landing there"), _draw_yield


def _draw_wall(painter: QPainter) -> None:
    painter.setPen(art.round_pen(INK.muted, 0.05))
    painter.setBrush(INK.wall)
    painter.drawRect(QRectF(0.1, 0.1, 0.8, 0.8))


def _draw_region(painter: QPainter, look: RegionLook) -> None:
    painter.setPen(art.round_pen(look.rim, 0.1))
    painter.setBrush(look.fill)
    painter.drawEllipse(QPointF(0.5, 0.5), 0.45, 0.45)


def _draw_digit(painter: QPainter, digit: str, colour: QColor) -> None:
    outline = QPainterPath()
    outline.addText(0, 0, SMALL_STRONG.font, digit)
    painter.translate(0.5, 0.5)
    painter.scale(0.7 / SMALL_STRONG.pixels, 0.7 / SMALL_STRONG.pixels)
    painter.fillPath(outline.translated(-outline.boundingRect().center()), colour)


def _draw_key_number(painter: QPainter) -> None:
    painter.setBrush(INK.text)
    painter.drawRoundedRect(QRectF(0.08, 0.08, 0.84, 0.84), 0.25, 0.25)
    _draw_digit(painter, "1", INK.floor)


def _draw_yield(painter: QPainter) -> None:
    painter.setBrush(INK.veil)
    painter.drawEllipse(art.UNIT)
    _draw_digit(painter, "9", INK.text)


def _rows(entries: Iterable[Entry], width: float, side: float) -> list[Strip]:
    """The first entry of each caption, as many to a row as fit."""
    pictures: dict[str, Callable[[QPainter], object]] = {}
    for caption, picture in entries:
        pictures.setdefault(caption, picture)
    rows: list[list[tuple[float, Strip]]] = []
    left = width
    for caption, picture in pictures.items():
        needed = side + 5 + SMALL.width(caption)
        if left + needed > width:
            rows.append([])
            left = 0
        icon = Strip(_ROW, partial(_paint_icon, picture, side))
        rows[-1] += [(left, icon), (left + side + 5, SMALL.line(caption, _ROW))]
        left += needed + _APART
    return [side_by_side(*row) for row in rows]


def _paint_icon(picture: Callable[[QPainter], object], side: float, painter: QPainter) -> None:
    with art.unit_square(painter, QRectF(0, (_ROW - side) / 2, side, side)):
        picture(painter)
