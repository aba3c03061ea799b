"""From bytes to text. chardet tells the encoding, and a legacy one is named in a notice, since it is only a guess."""

import re
from collections.abc import Sequence

import chardet

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.text.source import Source

NARROW = ("ascii", "utf-8", "cp949")
"""Windows-1252 is what is left over. As a candidate it would win half of all short Korean files."""
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_LEGACY_XML = re.compile(rb"""\s*<\?xml[^>]{0,200}encoding=["'](?!utf)""", re.IGNORECASE)
"""Such a file may name any encoding, and chardet honours the name only if it is a candidate."""


def encoding_of(data: bytes, candidates: Sequence[str] | None) -> str:
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates, no_match_encoding=None)
    return found["encoding"] or "Windows-1252"


def decode(data: bytes, name: str, given: str | None) -> tuple[str, list[Notice]]:
    encoding = given or encoding_of(data, None if _LEGACY_XML.match(data) else (*NARROW, *_WIDE, "utf-8-sig"))
    if not given and encoding.lower() not in _WIDE and b"\0" in data:
        raise LootpathError(tr("this is a binary file; expected text"), Place(name))
    text = _decode_as(data, name, encoding)
    if given or encoding.lower().startswith("utf") or data.isascii():
        return text, []
    return text, [Notice(tr("this file is not UTF-8, and was read as {encoding}", encoding=encoding), Place(name))]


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
