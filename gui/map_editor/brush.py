"""What the user is about to draw, and with which tool. It is shared by all of a window's maps."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal

from lootpath.core.base.translation import tr
from lootpath.core.model.map import tiles
from lootpath.core.model.map.tiles import Move

Swatch = Literal["wall", "floor", "player", "boss", "key", "door", "document", "arrow"]
SWATCHES: tuple[Swatch, ...] = ("wall", "floor", "player", "boss", "key", "door", "document", "arrow")
TOOLS_WITHOUT_SWATCH = ("eraser", "select", "label")


def swatch_name(swatch: Swatch) -> str:
    return {
        "wall": tr("Wall"),
        "floor": tr("Floor"),
        "player": tr("Player"),
        "boss": tr("Boss"),
        "key": tr("Key"),
        "door": tr("Door"),
        "document": tr("Document"),
        "arrow": tr("Arrow"),
    }[swatch]


def tile_name(tile: int, single_use: str = "") -> str:
    """`single_use` is the puzzle's single-use letters."""
    about = tiles.TILES[tile]
    if about.gives and about.gives in single_use:
        return tr("single-use key {letter}", letter=about.symbol)
    if about.needs and about.needs in single_use:
        return tr("single-use door {letter}", letter=about.symbol)
    if about.gives:
        return tr("key {letter}", letter=about.symbol)
    if about.needs:
        return tr("door {letter}", letter=about.symbol)
    if about.points:
        return {
            Move.UP: tr("arrow up"),
            Move.LEFT: tr("arrow left"),
            Move.RIGHT: tr("arrow right"),
            Move.DOWN: tr("arrow down"),
        }[about.points]
    return {tiles.WALL: tr("wall"), tiles.DOCUMENT: tr("document")}.get(tile, tr("floor"))


def swatch_tile(swatch: Swatch, letter: str, direction: Move = Move.RIGHT) -> int | None:
    """The tile that a swatch paints, or None for a marker."""
    plain = {
        "wall": tiles.WALL,
        "floor": tiles.FLOOR,
        "document": tiles.DOCUMENT,
        "arrow": tiles.ARROW_CODES[direction],
    }
    return {**plain, "key": tiles.KEY_CODES[letter], "door": tiles.DOOR_CODES[letter]}.get(swatch)


@dataclass(frozen=True)
class Brush:
    tool: str = "brush"
    swatch: Swatch = "wall"
    letter: str = "a"
    """The letter of the key or door swatch. They share it, so that a key's door is one keystroke away."""
    direction: Move = Move.RIGHT
    """The way that an arrow points unless a drag says otherwise."""
    player_id: str | None = None
    """The player to place next, or None for the first free id."""
    size: int = 1
    boss_hp: int = 100
    """The HP of a boss placed on a map that has none."""

    @property
    def tile(self) -> int | None:
        return swatch_tile(self.swatch, self.letter, self.direction)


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
        draws = self.brush.tool not in TOOLS_WITHOUT_SWATCH and swatch_tile(swatch, "a") is not None
        self.change(swatch=swatch, tool=self.brush.tool if draws else "brush")
