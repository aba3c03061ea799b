"""Typed JSON decoding, a level at a time, with errors that a user can act on.

msgspec does the decoding. Lists and numbers are left as raw text by the level above, so that a long list can be
decoded in batches and a number keeps all its digits.

Its errors say where and why only in their text. This module alone reads that text, and `pyproject.toml` bounds the
version for it.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
import numpy as np

from lootpath.core.base.arrays import I64, U8, Mask
from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.text import numbers
from lootpath.core.formats.text.numbers import Number
from lootpath.core.formats.text.source import Source
from lootpath.core.model.validate import within

Decoded = TypeVar("Decoded")

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},:'))
_IS_STRUCTURE = bytes(code not in _NOT_STRUCTURE for code in range(256))
_BATCH = 1 << 18


@dataclass(frozen=True)
class Value:
    """A JSON value that is well formed but not yet decoded."""

    raw: msgspec.Raw
    place: Place
    first: int = 0
    """For a batch from a longer list, the index there of its first element."""

    @classmethod
    def of(cls, source: Source, inspect: Callable[[bytes], None]) -> "Value":
        """`inspect` sees the bytes before they are decoded, and may refuse them."""
        try:
            data = source.text.encode()
            inspect(data)
            return cls(msgspec.json.decode(data, type=msgspec.Raw), Place(source.name, json_path="$"))
        except UnicodeEncodeError as error:
            raise _half_character(source, error.start, 1) from None
        except RecursionError:
            message = tr("this JSON is nested too deeply; expected a Lootpath file")
            raise source.error(message, source.start) from None
        except msgspec.DecodeError as error:
            raise _malformed(source, data, str(error)) from None

    def part(self, raw: msgspec.Raw, path: str) -> "Value":
        return Value(raw, within(self.place, path))

    def peek(self, shape: type[Decoded]) -> Decoded:
        """Decode without looking for repeated fields, for a shape that takes only some of the fields."""
        try:
            return msgspec.json.decode(self.raw, type=shape)
        except msgspec.DecodeError as error:
            raise _wrong_value(str(error), self.place, self.first) from None
        except RecursionError:
            raise LootpathError(tr("this JSON is nested too deeply; expected a Lootpath file"), self.place) from None

    def decode(self, shape: type[Decoded]) -> Decoded:
        """`shape` must leave absent fields unset or empty, since a repeat is noticed by counting the fields."""
        decoded = self.peek(shape)
        data = bytes(self.raw)
        if b"{" in data and _lost_fields(data, msgspec.json.encode(decoded)):
            self._refuse_repeats(data)
        return decoded

    def batch(self, raws: Sequence[msgspec.Raw], first: int) -> "Value":
        """Some elements of this list, from index `first` on, as a list of their own."""
        return Value(msgspec.Raw(b"[%b]" % b",".join(raws)), self.place, first)

    def element(self, index: int, path: str = "") -> Place:
        return within(self.place, f"[{self.first + index}]{path}")

    def number(self, number: Number) -> int:
        return numbers.parse(bytes(self.raw).decode(), number, lambda: self.place)

    def numbers(self, raws: Sequence[msgspec.Raw], number: Number, path: str) -> I64:
        """A number from each element of this list. `path` leads from the element to it."""
        text = b"".join(raws).decode()
        sizes = map(len, raws) if text.isascii() else (len(bytes(raw).decode()) for raw in raws)
        edges = np.concatenate(([0], np.fromiter(sizes, np.int64, len(raws)).cumsum()))
        return numbers.parse_many(text, edges[:-1], edges[1:], [number], lambda at: self.element(at, path))

    def _refuse_repeats(self, data: bytes) -> None:
        try:
            parsed = json.loads(data, object_pairs_hook=tuple, parse_int=len, parse_float=len)
        except RecursionError:
            raise LootpathError(tr("this JSON is nested too deeply; expected a Lootpath file"), self.place) from None
        objects: list[Any] = parsed if isinstance(parsed, list) else [parsed]
        for index, pairs in enumerate(objects):
            if not isinstance(pairs, tuple):
                continue
            for field, count in Counter(field for field, _ in pairs).items():
                if count > 1:
                    place = self.element(index, f".{field}") if objects is parsed else within(self.place, f".{field}")
                    raise LootpathError(tr("the field {name} is repeated; expected it once", name=quote(field)), place)


@dataclass(frozen=True)
class Structure:
    """The brackets, commas and colons outside strings in a stretch of JSON, as `codes`."""

    start: int
    stretch: bytes
    is_outside: Mask
    """For each bracket, comma, colon and quote of the stretch, whether it is in `codes`."""
    codes: U8

    def offset(self, index: int) -> int:
        """Where `codes[index]` is in the whole text."""
        marks = np.flatnonzero(np.frombuffer(self.stretch.translate(_IS_STRUCTURE), np.bool_))
        return self.start + int(marks[self.is_outside][index])


def structure(data: bytes) -> Iterator[Structure]:
    in_string = escaped = False
    for start in range(0, len(data), _BATCH):
        stretch = data[start : start + _BATCH]
        if escaped:
            stretch = b"_" + stretch[1:]
        if b"\\" in stretch:
            stretch = stretch.replace(b"\\\\", b"__").replace(b'\\"', b"__")
        escaped = stretch.endswith(b"\\")
        codes = np.frombuffer(stretch.translate(None, _NOT_STRUCTURE), np.uint8)
        if len(codes):
            quotes = codes == ord('"')
            inside = np.logical_xor.accumulate(quotes) ^ in_string
            in_string = bool(inside[-1])
            if (is_outside := ~(inside | quotes)).any():
                yield Structure(start, stretch, is_outside, codes.compress(is_outside))


def _lost_fields(data: bytes, encoded_again: bytes) -> bool:
    """Whether decoding lost a repeated field, by counting colons. Those in strings cancel out, unless escaped."""
    if b"\\" not in data or b"\\u003" not in data:
        return data.count(b":") != encoded_again.count(b":")
    return _count_fields(data) != _count_fields(encoded_again)


def _count_fields(data: bytes) -> int:
    return sum(int(np.count_nonzero(batch.codes == ord(":"))) for batch in structure(data))


def _half_character(source: Source, offset: int, length: int) -> LootpathError:
    text = quote(source.text[offset : offset + length])
    return source.error(tr("found {text}, which is half of a character; expected whole ones", text=text), offset)


def _malformed(source: Source, data: bytes, report: str) -> LootpathError:
    stopped = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", report)
    offset = len(data[: int(stopped[2])].decode(errors="ignore")) if stopped else len(source.text.rstrip())
    if not stopped or "surrogate" in report:
        escapes = re.finditer(r"\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f]..)|.)", source.text, re.IGNORECASE)
        if half := next((escape for escape in escapes if escape[1]), None):
            return _half_character(source, half.start(), len(half[0]))
    if not stopped:
        return source.error(tr("the text ends here; expected the rest of the JSON"), offset)
    if stopped[1] == "trailing characters" or "escape" in report:
        offset = max(0, offset - 1)
    found = quote(source.text[offset : offset + 12].partition("\n")[0])
    return source.error(tr("found {text}; expected valid JSON ({reason})", text=found, reason=stopped[1]), offset)


def _wrong_value(report: str, place: Place, first: int) -> LootpathError:
    """Put msgspec's report in our words, so that it can be translated."""
    if located := re.fullmatch(r"(.*) - at `\$([\w.\[\]]*)`", report, re.DOTALL):
        path = re.sub(r"^\[(\d+)", lambda index: f"[{first + int(index[1])}", located[2])
        report, place = located[1], within(place, path)
    kinds = {
        "str": tr("text"),
        "int": tr("a number"),
        "float": tr("a number"),
        "bool": tr("true or false"),
        "null": tr("null"),
        "array": tr("a list"),
        "object": tr("an object"),
    }
    if match := re.fullmatch(r"Object contains unknown field `(.*)`", report, re.DOTALL):
        message = tr("found the unknown field {name}; expected only the format's own", name=quote(match[1]))
    elif match := re.fullmatch(r"Object missing required field `(.*)`", report):
        message = tr("the field {name} is missing; expected it here", name=quote(match[1]))
    elif match := re.fullmatch(r"Expected `(\w+)`, got `(\w+)`", report):
        found, expected = (kinds.get(kind, kind) for kind in (match[2], match[1]))
        message = tr("found {text}; expected {what}", text=found, what=expected)
    elif match := re.match(r"Expected `array` of (?:at least )?length (\d+)", report):
        message = tr("this list has the wrong length; expected {count} values", count=match[1])
    elif "out of range" in report:
        message = tr("this number is far too large; expected one within Lootpath's limits")
    else:
        message = tr("this value cannot be read ({reason})", reason=quote(report, 80))
    return LootpathError(message, place)
