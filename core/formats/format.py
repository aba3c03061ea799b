"""What every format provides, and what a reader asks for when a file does not say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats.text.source import Source
from lootpath.core.model.puzzle import Puzzle

if TYPE_CHECKING:
    from lootpath.core.formats.levels.level import LevelFile

PLAIN = 5
"""From this confidence on, a format's error is shown even if a format of a later tier could read the text."""
CERTAIN = 8
"""The confidence of a text that names its own format. That format is tried whatever else the text looks like."""


@dataclass(frozen=True)
class Sample:
    """One input of a problem page."""

    puzzles: tuple[Puzzle, ...]
    text: str
    output: tuple[str, ...]
    """The answers that the page gives for it. Empty if it gives none."""


@dataclass(frozen=True)
class Loaded:
    puzzles: list[Puzzle]
    format: str
    notices: list[Notice]
    linked: tuple[Path, ...] = ()
    """The other files that it was read from, such as tilesets."""
    level: "LevelFile | None" = field(default=None, compare=False, repr=False)
    """The symbols that a legend made the puzzles of."""
    samples: Sequence[Sample] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Written:
    text: str
    notices: list[Notice]
    """Everything that the text leaves out."""
    companions: Mapping[str, bytes] = field(default_factory=dict)
    """By name, the files that the text expects beside it."""


class Tier(IntEnum):
    """The order in which formats are tried. Two readings are ambiguous only within one tier."""

    DECLARED = -1
    """Formats that a text names by its first word, root element or fields. With any confidence, one stands alone.

    Those that never have any are chosen by their first bytes, or by `detect/shapes.py`.
    """
    NATIVE = 0
    JUDGE = 1
    OTHER = 2


@dataclass(frozen=True)
class Format:
    name: str
    label: Callable[[], str]
    extensions: tuple[str, ...]
    tier: Tier
    confidence: Callable[[Source], int]
    """How plainly the start of a text means this format, from 0 (not worth trying) to 10.

    Among judge formats it only chooses whose error is shown. Otherwise see `PLAIN` and `CERTAIN`.
    """
    read: Callable[[Source, Job], Loaded]
    write: Callable[[Sequence[Puzzle], Job], Written] | None = None
    """The writer. It is given valid puzzles, and refuses those that the format cannot hold."""
    decisive_extensions: tuple[str, ...] = ()
    """The extensions that settle the format without a look at the content."""
    precheck_size: Callable[[bytes, str, Job], None] | None = None
    """Given a large file's bytes and name, raises if a quick count shows a list past its limit. It spares decoding."""
    signature: bytes = b""
    """For a binary format, a pattern that its first bytes match. Its reader is given `Source.data`."""
    foreign: bool = False
    """Whether its files are another tool's projects, which may hold far more than is read of them."""
    spares_projects: bool = False
    """Whether writing in it, or to a name with its extension, replaces only a file that Lootpath wrote."""

    kind: str = ""
    """The kind whose judge text this is, if any."""
    merge: Callable[[Any, Any], Puzzle] = lambda old, read: read
    """Given a puzzle and what was read from its edited text, puts back what the format leaves out."""

    @property
    def writable(self) -> bool:
        return self.write is not None


@dataclass(frozen=True)
class Preview:
    """The first roads of a network, for the user to choose from."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lengths: tuple[str, ...] = ()
    """The columns that could be the length, likeliest first."""
    needs_range: bool = True
    ends: tuple[str, str] | None = None
    """The columns that were taken for a road's ends, where others can be chosen."""


class NeedsChoice(LootpathError):
    """A network that would read if `ReadOptions` gave its range, or which column is the length."""

    def __init__(self, message: str, place: Place, preview: Preview) -> None:
        super().__init__(message, place)
        self.preview = preview


class NeedsLegend(LootpathError):
    """A level that would read if `ReadOptions` gave its symbols a meaning, or other meanings."""

    def __init__(self, message: str, place: Place, file: "LevelFile") -> None:
        super().__init__(message, place)
        self.file = file

    def __reduce__(self) -> tuple[object, ...]:
        """Another process gets the words alone, since a level's way to its places cannot be pickled."""
        return LootpathError, (self.message, self.place)


class AmbiguousFormat(LootpathError):
    """The text fits each of `formats`, so the user has to choose."""

    def __init__(self, formats: list[str], place: Place, cause: str = "") -> None:
        message = tr(
            "{cause}; expected one of these to be chosen, with --format on the command line: {names}",
            cause=cause or tr("this text fits several formats"),
            names=", ".join(formats),
        )
        super().__init__(message, place)
        self.formats, self.cause = formats, cause
