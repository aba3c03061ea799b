"""A tile is stored as the ASCII code of its character in the native format."""

from collections.abc import Iterable
from string import ascii_lowercase

import numpy as np

FLOOR = ord(".")
WALL = ord("#")
DOCUMENT = ord("$")
FIRST_KEY = ord("a")
FIRST_DOOR = ord("A")
LETTERS = ascii_lowercase
ALPHABET = ".#$" + LETTERS + LETTERS.upper()

IS_TILE = np.zeros(256, np.bool_)
IS_TILE[list(ALPHABET.encode())] = True


def is_key(tile: int) -> bool:
    return FIRST_KEY <= tile < FIRST_KEY + 26


def is_door(tile: int) -> bool:
    return FIRST_DOOR <= tile < FIRST_DOOR + 26


def is_item(tile: int) -> bool:
    return tile == DOCUMENT or is_key(tile) or is_door(tile)


def key_bit(tile: int) -> int:
    """The key on a tile, if there is one, as `key_bits` has it."""
    return 1 << (tile - FIRST_KEY) if is_key(tile) else 0


def key_bits(letters: Iterable[str]) -> int:
    """A set of keys as a number, with bit 0 for `a`."""
    return sum(1 << LETTERS.index(letter) for letter in set(letters))


def key_letters(bits: int) -> str:
    return "".join(letter for index, letter in enumerate(LETTERS) if bits >> index & 1)
