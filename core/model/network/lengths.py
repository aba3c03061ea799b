"""Lengths and the range are whole numbers of millionths, so that sums and comparisons are exact."""

import re
from decimal import ROUND_HALF_EVEN, Decimal, InvalidOperation

from lootpath.core.base.errors import NOWHERE, LootpathError, Place
from lootpath.core.base.limits import MAX_AMOUNT
from lootpath.core.base.translation import quote, tr

UNIT = 1_000_000
MAX_LENGTH = MAX_AMOUNT * UNIT

_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_MILLIONTH = Decimal(1) / UNIT


def round_length(text: str, place: Place = NOWHERE) -> tuple[int, bool]:
    """The nearest length to a decimal number, and whether it is exactly that number."""
    try:
        value = Decimal(text) if _NUMBER.fullmatch(text) else None
    except InvalidOperation:
        value = None
    if value is None:
        raise LootpathError(tr("found {text}; expected a number such as 3 or 2.5", text=quote(text)), place)
    if value < 0:
        raise LootpathError(tr("{text} is negative; expected a number from 0", text=quote(text)), place)
    if value > MAX_AMOUNT:
        raise LootpathError(tr("{text} is too large; the limit is {most:,}", text=quote(text), most=MAX_AMOUNT), place)
    rounded = value.quantize(_MILLIONTH, ROUND_HALF_EVEN)
    return int(rounded * UNIT), rounded == value


def parse_length(text: str, place: Place = NOWHERE) -> int:
    length, exact = round_length(text, place)
    if not exact:
        raise LootpathError(tr("{text} has too many decimals; expected at most six", text=quote(text)), place)
    return length


def format_length(length: int) -> str:
    whole, millionths = divmod(int(length), UNIT)
    return f"{whole}.{millionths:06}".rstrip("0") if millionths else str(whole)
