"""What a symbol can mean, and the `SYMBOL=MEANING` form in which a legend is written."""

import os
import re
import shlex
from collections.abc import Mapping

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import quote, tr
from lootpath.core.model.map.tiles import ARROW_CODES, DOCUMENT, DOOR_CODES, FLOOR, KEY_CODES, LETTERS, WALL

OTHER = "other"
"""In a legend, every symbol that it does not name."""

TILE_OF = {
    "floor": FLOOR,
    "wall": WALL,
    "document": DOCUMENT,
    **{move.name.lower(): code for move, code in ARROW_CODES.items()},
    **{f"key:{letter}": code for letter, code in KEY_CODES.items()},
    **{f"door:{letter}": code for letter, code in DOOR_CODES.items()},
}
MEANINGS = (*TILE_OF, *(f"player:{letter}" for letter in LETTERS), "boss", "player")
"""The tiles, and then the markers. Lootpath's own tileset is in this order, so add only at the end."""


def parse_meaning(text: str) -> str:
    if (meaning := text.strip().lower()) not in MEANINGS:
        choices = "wall, floor, document, player, boss, key:a, door:a, left, up, right, down"
        raise LootpathError(tr("found {text}; expected one of: {choices}", text=quote(text), choices=choices))
    return meaning


def parse_tile(text: str) -> tuple[str, str]:
    """`SYMBOL=MEANING`, in which the symbol may be `=` itself."""
    symbol, _, meaning = text.rpartition("=")
    if not symbol:
        raise LootpathError(tr("found {text}; expected {what}", text=quote(text), what="SYMBOL=MEANING"))
    return symbol, parse_meaning(meaning)


def parse_letters(text: str) -> str:
    if rest := text.lstrip(LETTERS):
        raise LootpathError(tr("found the key {key}; expected letters from a to z", key=quote(rest[0])))
    return text


def tile_options(legend: Mapping[str, str]) -> str:
    """A legend as it is typed in this system's shell."""

    def option(text: str) -> str:
        if os.name != "nt":
            text = shlex.quote(text)
        elif not re.fullmatch(r"[\w.:=+-]+", text):
            text = '"' + text.replace('"', '""') + '"'
        # After a space, a symbol that starts with a hyphen would be taken for another option.
        return f"--tile={text}" if text.lstrip("'\"").startswith("-") else f"--tile {text}"

    return " ".join(option(f"{symbol}={meaning}") for symbol, meaning in legend.items())
