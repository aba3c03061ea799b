"""From bytes to text. Only a legacy encoding is ever guessed, and the guess is a notice."""

import codecs
import re
from contextlib import suppress

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.text.source import Source

# UTF-32 goes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_BYTES = 65_536


def decode(data: bytes, name: str, encoding: str | None) -> tuple[str, list[Notice]]:
    if encoding := encoding or _evident_encoding(data):
        return _decode_as(data, name, encoding), []
    if b"\0" in data:
        raise LootpathError(tr("this is a binary file; expected text"), Place(name))
    try:
        return data.decode(), []
    except UnicodeDecodeError as error:
        encoding = _declared_encoding(data) or _likeliest_encoding(data, error.start)
    text = _decode_as(data, name, encoding)
    message = tr("this file is not UTF-8, and was read as {encoding}", encoding=encoding)
    return text, [Notice(message, Place(name))]


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Puzzles are mostly ASCII, which in UTF-16 makes every second byte zero.
    even, odd = data[:_SAMPLE_BYTES:2], data[1:_SAMPLE_BYTES:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 4 and high.count(0) > 10 * low.count(0):
            return encoding
    return None


def _declared_encoding(data: bytes) -> str | None:
    declared = re.match(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""", data[:200])
    if declared and not declared[1].lower().startswith(b"utf"):
        with suppress(LookupError, ValueError):  # a declaration can be wrong
            data.decode(encoding := declared[1].decode())
            return encoding
    return None


def _likeliest_encoding(data: bytes, first_fault: int) -> str:
    """For text that is not valid UTF-8. Answers UTF-8 all the same when it looks damaged rather than legacy."""
    sample = data[max(0, first_fault - _SAMPLE_BYTES) : first_fault + _SAMPLE_BYTES]
    as_utf8 = sample.decode(errors="replace")
    faults = as_utf8.count("\ufffd")
    if len(re.findall(r"[^\x00-\x7f]", as_utf8)) > 3 * faults:
        return "utf-8"
    # An accented letter before a plain one is often valid CP949 too, but everyday Korean has both bytes high.
    everyday = 2 * len(re.findall(rb"[\xa1-\xc8][\xa1-\xfe]", sample))
    if everyday > len(re.findall(rb"[\x80-\xff]", sample)) / 2:
        try:
            data.decode("cp949")
        except UnicodeDecodeError:
            pass
        else:
            return "CP949"
    return "Windows-1252"


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            # A codec that drops a byte-order mark counts from after it.
            fault = len(data) - len(error.object) + error.start
            before = Source.of(data[:fault].decode(encoding), name)
    except (LookupError, ValueError):
        message = tr("cannot decode with {name}; expected an encoding such as utf-8 or cp949", name=quote(encoding))
        raise LootpathError(message, Place(name)) from None
    message = tr(
        "the byte {byte:#04x} is not valid here in {encoding}; expected text in one encoding throughout",
        byte=data[fault],
        encoding=encoding,
    )
    raise before.error(message, len(before.text))
