"""What a lesson shows at one step, as plain values: its data structures, and the marks on the drawing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lootpath.core.model.map.puzzle import Cell

Spot = Cell | int
"""A cell of a map, or a region of a network."""

Tone = Literal["plain", "faint", "done", "waiting", "blocked", "current", "changed"]
"""The part that something plays at this step. It looks the same in a structure and on the drawing."""


class Entry(NamedTuple):
    text: str
    tone: Tone = "plain"
    roads: tuple[int, ...] = ()
    """The roads that its number is the length of."""


@dataclass(frozen=True)
class Listing:
    """A queue, heap, set or list. Where there is no room for all of it, its first entries are shown."""

    title: str
    entries: Sequence[Entry]
    lines: int = 1
    """The room that is kept for it, so that what follows stays put."""
    counted: bool = True
    """Whether the number of its entries means anything, and so is shown."""


@dataclass(frozen=True)
class Grid:
    """A matrix or a table. Where there is no room for all of it, the rows and columns that matter now are shown."""

    title: str
    columns: Sequence[Entry]
    rows: Sequence[Entry]
    cells: Sequence[Sequence[Entry]]
    key_rows: Sequence[int] = ()
    key_columns: Sequence[int] = ()
    """Those that matter now, the most important first."""


Structure = Listing | Grid


@dataclass(frozen=True)
class Marks:
    tones: Mapping[Spot, Tone] = field(default_factory=dict)
    numbers: Mapping[Spot, str] = field(default_factory=dict)
    roads: Mapping[int, Tone] = field(default_factory=dict)
    used: Sequence[Cell] = ()
    """The keys and documents that have been picked up, and the doors that have been opened."""
    verdicts: Mapping[Cell, Literal["yes", "late", "no", "locked"]] = field(default_factory=dict)

    @property
    def current(self) -> Spot | None:
        """Where the algorithm is working."""
        return next((spot for spot, tone in self.tones.items() if tone == "current"), None)


@dataclass(frozen=True)
class Display:
    structures: Sequence[Structure]
    marks: Marks
