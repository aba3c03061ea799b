"""The one table that says what each tile is. A map stores a tile as its code, a byte.

A tile's code is that of its symbol in a file. Only the arrows' symbols do not fit a byte, and they have spare codes.
Nothing may depend on the order of the codes. Array code looks a tile up in one of the table's columns, and kernels do
the same through `search/grid/tile_lookups.py`. `rules.py` says what the tiles do to a walker.

A letter has one key and one door, whose symbols are that letter and its capital: sentences and files name them so.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from string import ascii_lowercase

import numpy as np

from lootpath.core.base.arrays import I64, U8, Indices, Mask, frozen

LETTERS = ascii_lowercase
CODE_LIMIT = 128
"""Codes are below this, which leaves searches a bit to mark cells with."""
_FIRST_ARROW = 1


class Move(Enum):
    """In an order in which a move's place and that of its opposite add up to 3."""

    UP = (-1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)
    DOWN = (1, 0)

    @property
    def opposite(self) -> "Move":
        return Move((-self.value[0], -self.value[1]))


@dataclass(frozen=True)
class Tile:
    symbol: str
    walkable: bool = True
    gives: str = ""
    """The key that lies on it."""
    needs: str = ""
    """The key that it takes to step on it."""
    points: Move | None = None
    """The only way in which it can be left. It cannot be entered against that."""

    @property
    def code(self) -> int:
        return _FIRST_ARROW + list(Move).index(self.points) if self.points else ord(self.symbol)


_TABLE = (
    Tile("."),
    Tile("#", walkable=False),
    Tile("$"),
    *(Tile(letter, gives=letter) for letter in LETTERS),
    *(Tile(letter.upper(), needs=letter) for letter in LETTERS),
    *(Tile(symbol, points=move) for symbol, move in zip("↑←→↓", Move, strict=True)),
)

FLOOR, WALL, DOCUMENT = b".#$"
TILES = {tile.code: tile for tile in _TABLE}
SYMBOLS = "".join(tile.symbol for tile in _TABLE)
ALPHABET = "".join(tile.symbol for tile in _TABLE if not tile.points)
"""The symbols that are their own codes, which are all that other people's formats have."""
ARROW_CODES = {tile.points: code for code, tile in TILES.items() if tile.points}
KEY_CODES = {tile.gives: code for code, tile in TILES.items() if tile.gives}
DOOR_CODES = {tile.needs: code for code, tile in TILES.items() if tile.needs}


def key_bits(letters: Iterable[str]) -> int:
    """A set of keys as a number, with bit 0 for `a`."""
    return sum(1 << LETTERS.index(letter) for letter in set(letters))


def key_letters(bits: int) -> str:
    return "".join(letter for index, letter in enumerate(LETTERS) if bits >> index & 1)


def single_bits(bits: int) -> list[int]:
    """The members of a set of keys or items, each as a set of its own, lowest first."""
    return [1 << place for place in range(bits.bit_length()) if bits >> place & 1]


def renumbered(sets: Indices, members: Sequence[int] | I64) -> I64:
    """Sets of keys or items, cut down to the single bits `members`, of which the n-th becomes bit n."""
    result: I64 = (sets[:, None] & np.array(members, np.int64) != 0) @ (1 << np.arange(len(members)))
    return result


# The table's columns, by any byte. Keys are key bits.
_BY_BYTE = [TILES.get(code, Tile("", walkable=False)) for code in range(256)]
IS_TILE = frozen([bool(tile.symbol) for tile in _BY_BYTE], np.bool_)
WALKABLE = frozen([tile.walkable for tile in _BY_BYTE], np.bool_)
GIVES = frozen([key_bits(tile.gives) for tile in _BY_BYTE], np.int32)
NEEDS = frozen([key_bits(tile.needs) for tile in _BY_BYTE], np.int32)
LETTERED = frozen(GIVES | NEEDS, np.bool_)
POINTS = frozen([list(Move).index(tile.points) if tile.points else -1 for tile in _BY_BYTE], np.int32)
"""The place in `Move` of the way that an arrow points, and -1 for any other tile."""


def is_key(tile: int) -> bool:
    return bool(GIVES[tile])


def is_door(tile: int) -> bool:
    return bool(NEEDS[tile])


def is_arrow(tile: int) -> bool:
    return bool(POINTS[tile] >= 0)


def has_arrows(tiles: U8) -> bool:
    return bool(look_up(POINTS >= 0, tiles).any())


def is_item(tile: int) -> bool:
    return tile == DOCUMENT or bool(LETTERED[tile])


def look_up(column: Mask, tiles: U8) -> Mask:
    """The same as `column[tiles]`. It compares with each run of true codes, which NumPy does ten times as fast."""
    edges = np.flatnonzero(np.diff(np.concatenate([[False], column, [False]]))).reshape(-1, 2).tolist()
    runs = (tiles == first if stop == first + 1 else tiles - np.uint8(first) < stop - first for first, stop in edges)
    found: Mask = next(runs) if edges else np.zeros(tiles.shape, np.bool_)
    for run in runs:
        found |= run
    return found


def codes_of(symbols: str) -> bytes:
    for code in ARROW_CODES.values():
        symbols = symbols.replace(TILES[code].symbol, chr(code))
    return symbols.encode("ascii")


def symbols_of(codes: bytes) -> str:
    symbols = codes.decode("ascii")
    for code in ARROW_CODES.values():
        symbols = symbols.replace(chr(code), TILES[code].symbol)
    return symbols
