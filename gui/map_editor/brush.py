"""What the user is about to draw, and with which tool. It is shared by all of a window's maps."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal

from lootpath.core.base.translation import tr
from lootpath.core.model.map import tiles

Swatch = Literal["wall", "floor", "player", "boss", "key", "door", "document"]
SWATCHES: tuple[Swatch, ...] = ("wall", "floor", "player", "boss", "key", "door", "document")


def swatch_name(swatch: Swatch) -> str:
    return {
        "wall": tr("Wall"),
        "floor": tr("Floor"),
        "player": tr("Player"),
        "boss": tr("Boss"),
        "key": tr("Key"),
        "door": tr("Door"),
        "document": tr("Document"),
    }[swatch]


def tile_name(tile: int) -> str:
    if tiles.is_key(tile):
        return tr("key {letter}", letter=chr(tile))
    if tiles.is_door(tile):
        return tr("door {letter}", letter=chr(tile))
    return {tiles.WALL: tr("wall"), tiles.DOCUMENT: tr("document")}.get(tile, tr("floor"))


def swatch_tile(swatch: Swatch, letter: str) -> int | None:
    """The tile that a swatch paints, or None for a marker."""
    plain = {"wall": tiles.WALL, "floor": tiles.FLOOR, "document": tiles.DOCUMENT}
    return {**plain, "key": tiles.KEY_CODES[letter], "door": tiles.DOOR_CODES[letter]}.get(swatch)


@dataclass(frozen=True)
class Brush:
    tool: str = "brush"
    swatch: Swatch = "wall"
    letter: str = "a"
    """The letter of the key or door swatch. They share it, so that a key's door is one keystroke away."""
    player_id: str | None = None
    """The player to place next, or None for the first free id."""
    size: int = 1
    boss_hp: int = 100
    """The HP of a boss placed on a map that has none."""

    @property
    def tile(self) -> int | None:
        return swatch_tile(self.swatch, self.letter)


class BrushHolder(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.brush = Brush()

    def change(self, **fields: Any) -> None:
        self.brush = replace(self.brush, **fields)
        self.changed.emit()

    def choose(self, swatch: Swatch) -> None:
        """Pick a swatch, and with it a tool that can draw it."""
        draws = self.brush.tool not in ("eraser", "select") and swatch_tile(swatch, "a") is not None
        self.change(swatch=swatch, tool=self.brush.tool if draws else "brush")
