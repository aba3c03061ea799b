"""The largest puzzles Lootpath holds. Readers check them before allocating, and edits before applying."""

from lootpath.core.base.errors import NOWHERE, LootpathError, Place
from lootpath.core.base.translation import tr

MAX_SIDE = 4096
MAX_PLAYERS = 26
MAX_REGIONS = 200_000
MAX_ROADS = 1_000_000
MAX_PUZZLES = 10_000
MAX_FILE_BYTES = 128 * 2**20
MAX_AMOUNT = 10**9
"""For dps, items, lengths and the range."""
MAX_HP = 10**12
MAX_COORDINATE = 10**9
MAX_LABELS = 10_000
MAX_LABEL_LENGTH = 200
MAX_NOTES_LENGTH = 100_000
MAX_INTENDED = 10_000
MAX_LEVEL_CELLS = 8 * MAX_SIDE**2
"""In all the layers of a file's levels."""
MAX_SYMBOLS = 2**16 - 1
MAX_PIXELS = 4 * MAX_SIDE**2
MAX_COLOURS = 256
MAX_SHEET_CELLS = 20_000_000


def require_within(what: str, value: int, least: int, most: int, place: Place = NOWHERE) -> None:
    """Refuse a number outside its limits. `what` is a translated noun, such as "the number of rows"."""
    if value < least:
        message = tr("{what} is {value:,}; expected at least {least:,}", what=what, value=value, least=least)
        raise LootpathError(message, place)
    if value > most:
        raise LootpathError(tr("{what} is {value:,}; the limit is {most:,}", what=what, value=value, most=most), place)


def too_many(what: str, most: int, place: Place) -> LootpathError:
    """The refusal of a count that is known to be too large, though not by how much."""
    return LootpathError(tr("{what} is over the limit of {most:,}", what=what, most=most), place)
