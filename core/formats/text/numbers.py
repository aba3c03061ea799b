"""Numbers as they are written, one at a time or a million at once. None passes through a float."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I64, U8, Mask
from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.limits import MAX_AMOUNT, require_within
from lootpath.core.base.translation import quote, tr
from lootpath.core.model.network.lengths import UNIT, parse_length

_WHOLE = re.compile(r"([+-]?)([0-9]+)")
_PLACES = 6
_LONGEST = 17
"""Characters in the longest number that is worked out in 64 bits."""
_LONGEST_LENGTH = 100


@dataclass(frozen=True)
class Whole:
    """A whole number within limits. `what` is a translated noun, such as "the number of rows"."""

    what: str
    least: int
    most: int

    def parse(self, text: str) -> int:
        if not (match := _WHOLE.fullmatch(text)):
            raise LootpathError(tr("found {text}; expected {what}, a whole number", text=quote(text), what=self.what))
        digits = match[2].lstrip("0") or "0"
        if len(digits) > _LONGEST or len(text) > _LONGEST_LENGTH:
            raise LootpathError(tr("{what} is {text}; expected {least:,} to {most:,}", text=quote(text), **vars(self)))
        value = int(match[1] + digits)
        require_within(self.what, value, self.least, self.most)
        return value


@dataclass(frozen=True)
class Length:
    """A length or a range, in millionths."""

    what: str

    def parse(self, text: str) -> int:
        if len(text) > _LONGEST_LENGTH:
            message = tr("found {text}; expected {what}, in far fewer characters", text=quote(text), what=self.what)
            raise LootpathError(message)
        try:
            return parse_length(text)
        except LootpathError as error:
            raise LootpathError(tr("{what}: {fault}", what=self.what, fault=error.message)) from None


Number = Whole | Length


def parse(text: str, number: Number, place: Callable[[], Place]) -> int:
    try:
        return number.parse(text)
    except LootpathError as error:
        raise LootpathError(error.message, place()) from None


def parse_many(text: str, starts: I64, ends: I64, columns: Sequence[Number], place: Callable[[int], Place]) -> I64:
    """The numbers at `text[starts[i]:ends[i]]`, which take turns through `columns`. `place` is given that `i`.

    NumPy works out those that are plainly written and within limits. The rest go one by one through the parser for
    a single number, which alone decides what is an error.
    """
    digits, decimals, plain = _scan(ascii_codes(text), starts, ends - starts)
    for first, number in enumerate(columns):
        column = slice(first, None, len(columns))
        if isinstance(number, Whole):
            plain[column] &= (decimals[column] < 0) & (digits[column] >= number.least) & (digits[column] <= number.most)
        else:
            scale = 10 ** decimals[column].clip(0, _PLACES)
            plain[column] &= (decimals[column] <= _PLACES) & (digits[column] <= MAX_AMOUNT * scale)
            digits[column] *= UNIT // scale
    for index in np.flatnonzero(~plain).tolist():
        try:
            digits[index] = columns[index % len(columns)].parse(text[starts[index] : ends[index]])
        except LootpathError as error:
            raise LootpathError(error.message, place(index)) from None
    return digits


def ascii_codes(text: str) -> U8:
    """One byte a character, with `?` for all that are not ASCII."""
    return np.frombuffer(text.encode("ascii", "replace"), np.uint8)


def _scan(codes: U8, starts: I64, sizes: I64) -> tuple[I64, I64, Mask]:
    """Each word's digits as one number, how many follow its point (-1 without one), and whether that is all it has."""
    digits = np.zeros(len(starts), np.int64)
    decimals = np.full(len(starts), -1, np.int64)
    plain = sizes <= _LONGEST
    for position in range(min(int(sizes.max(initial=0)), _LONGEST)):
        code = codes.take(starts + position, mode="clip")
        inside = sizes > position
        is_digit = inside & (code >= ord("0")) & (code <= ord("9"))
        is_point = inside & (code == ord(".")) & (decimals < 0) & (position > 0)
        plain &= ~inside | is_digit | is_point
        digits = np.where(is_digit, digits * 10 + code - ord("0"), digits)
        decimals += is_point | (is_digit & (decimals >= 0))
    return digits, decimals, plain
