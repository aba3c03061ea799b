"""Decoded text with the options that it is read by, and the places in it."""

import io
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.translation import quote, tr

_EXCERPT_WIDTH = 160
_HEAD_LENGTH = 16_384
_BLOCK = 1 << 16
_XML_START = (
    r"(?s)(?:\s++|<\?.*?\?>|<!--.*?-->|<!(?i:DOCTYPE)[^>\[]*+(?:\[.*?\])?\s*>)*+<(?:[\w.-]+:)?([A-Za-z_][\w.-]*)"
)
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_LOOKALIKES = (
    (_INVISIBLE, ""),
    ("\u2010\u2011\u2012\u2013\u2212\uff0d", "-"),
    *((chr(ord(plain) + 0xFEE0), plain) for plain in "0123456789.+"),  # their full-width forms
    ("\t\v\f\x1a\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a", " "),
    ("\x1c\x1d\x1e\x1f\u202f\u205f\u3000", " "),
    ("\x85\u2028\u2029", "\n"),
)


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left out is recognised from the input."""

    format: str | None = None
    encoding: str | None = None
    range: int | None = None
    """In millionths. It replaces the range of every drop that is read."""
    length_column: str | None = None
    """The name of a column or attribute, or a column's number from 1."""
    items: str | None = None
    """The path of a table of regions and their items, for every drop that is read."""
    ends: tuple[str, str] | None = None
    """The columns of a road's ends, named like `length_column`."""
    tiles: Mapping[str, str] = field(default_factory=dict)
    """A level's legend: the meaning of each symbol."""
    layers: tuple[str, ...] = ()
    """The only layers of a level, or sheets of a workbook, to read."""
    single_use: str = ""
    """The letters of a level whose keys are spent on a door."""
    ask_legend: bool = False
    """Take the input for a level, and raise `NeedsLegend` even if it could be read."""
    folder: Path | None = None
    """Where the files that a level names are looked for. None if the input is not a file."""

    @property
    def is_level(self) -> bool:
        return bool(self.tiles) or self.ask_legend


RECOGNISE = ReadOptions()


def both_ends(start: object, end: object) -> tuple[str, str] | None:
    """For `ReadOptions.ends`, from two columns that may each be None."""
    if (start is None) != (end is None):
        raise LootpathError(tr("only one end's column is given; expected those of both ends"))
    return None if start is None else (str(start), str(end))


@dataclass(frozen=True)
class Source:
    """An input, or a part of one. Its lines end in a line feed, whatever they ended in before."""

    text: str
    name: str = ""
    options: ReadOptions = RECOGNISE
    locate: Callable[[int], Place] | None = field(default=None, compare=False, repr=False)
    """For a text made from another: where an offset is in the input as the user has it."""
    data: bytes = field(default=b"", repr=False)
    """The content of a binary file, whose text is empty."""

    @classmethod
    def of(cls, text: str, name: str = "", options: ReadOptions = RECOGNISE) -> "Source":
        text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
        return cls(text.lstrip("\ufeff"), name, options)

    def part(self, start: int, end: int) -> "Source":
        return Source(self.text[start:end], self.name, self.options, lambda offset: self.place(start + offset))

    @property
    def plain(self) -> "Source":
        """The text as it looks, for formats that hold no names: ASCII spaces and digits, and nothing of zero width."""
        return self._simplified or self

    @cached_property
    def _simplified(self) -> "Source | None":
        text = self.text
        for characters, replacement in _LOOKALIKES:
            for character in characters:
                if character in text:
                    text = text.replace(character, replacement)
        if text is self.text:
            return None
        return Source(text, self.name, self.options, lambda offset: self.place(self.offset_of_plain(offset)))

    def offset_of_plain(self, offset: int) -> int:
        """Where the character at `offset` of `plain` is in this text."""
        if len(self.plain.text) == len(self.text):
            return offset
        position = 0
        for step in (_BLOCK, 256, 1):
            while block := self.text[position : position + step]:
                visible = len(block) - sum(map(block.count, _INVISIBLE))
                if visible > offset:
                    break
                position, offset = position + len(block), offset - visible
        return position

    @cached_property
    def start(self) -> int:
        """The offset of the first character that is not blank, or the length of the text if there is none."""
        return self.skip_blanks(0)

    def skip_blanks(self, offset: int) -> int:
        step = 16
        while block := self.text[offset : offset + step]:
            if rest := block.lstrip():
                return offset + len(block) - len(rest)
            offset, step = offset + len(block), min(4 * step, _BLOCK)
        return offset

    @property
    def head(self) -> str:
        """Enough of the start to tell formats apart."""
        return self.text[self.start : self.start + _HEAD_LENGTH]

    @cached_property
    def plain_head(self) -> str:
        """The head of `plain`, without going through the rest of a large text."""
        head = self.part(0, self.start + 2 * _HEAD_LENGTH).plain.head
        return head if len(head) == _HEAD_LENGTH else self.plain.head

    @cached_property
    def xml_root(self) -> str:
        """The name of the outermost element, without its prefix. Empty if the text is not XML."""
        root = re.match(_XML_START, self.head) if self.head.startswith("<") else None
        return root[1] if root else ""

    @cached_property
    def sound_json_keys(self) -> frozenset[str] | None:
        """The fields of another tool's JSON object, or None if the JSON is broken."""
        if not re.match(r"(?://.*+\s++)*+\{", self.head) or re.search(r'"format"\s*:\s*"lootpath"', self.head):
            return frozenset()
        import msgspec

        try:
            return frozenset(msgspec.json.decode(self.text, type=dict[str, msgspec.Raw]))
        except (ValueError, RecursionError, msgspec.DecodeError):
            return None

    @cached_property
    def json_keys(self) -> frozenset[str]:
        """The same, but of broken JSON any fields that stand near the start."""
        keys = self.sound_json_keys
        return frozenset(re.findall(r'"(\w+)"\s*:', self.head)) if keys is None else keys

    def place(self, offset: int) -> Place:
        """The line and column of an offset. That is slow, so readers keep offsets until there is something to say."""
        if self.locate:
            return self.locate(offset)
        line_start = self.text.rfind("\n", 0, offset) + 1
        shown_from = line_start if offset - line_start < _EXCERPT_WIDTH else offset - _EXCERPT_WIDTH // 2
        return Place(
            self.name,
            line=self.text.count("\n", 0, offset) + 1,
            column=offset - line_start + 1,
            excerpt=self.text[shown_from : shown_from + _EXCERPT_WIDTH].partition("\n")[0],
            excerpt_column=shown_from - line_start + 1,
        )

    def error(self, message: str, offset: int) -> LootpathError:
        return LootpathError(message, self.place(offset))

    def unexpected(self, found: str, what: str, offset: int) -> LootpathError:
        return self.error(tr("found {text}; expected {what}", text=quote(found), what=what), offset)

    def cut_short(self, what: str, offset: int | None = None) -> LootpathError:
        end = len(self.text.rstrip()) if offset is None else offset
        return self.error(tr("the text ends here; expected {what}", what=what), end)

    def notices(self, messages: Iterable[str]) -> list[Notice]:
        """About the input as a whole."""
        return [Notice(message, Place(self.name)) for message in messages]
