"""What a reader may be told, and what it asks for when a file does not say."""

from dataclasses import dataclass

from lootpath.core.base.errors import LootpathError, Place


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


@dataclass(frozen=True)
class Preview:
    """The first roads of a network, for the user to choose from."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lengths: tuple[str, ...] = ()
    """The columns that could be the length, likeliest first."""
    needs_range: bool = True


class NeedsChoice(LootpathError):
    """A network that would read if `ReadOptions` gave its range, or which column is the length."""

    def __init__(self, message: str, place: Place, preview: Preview) -> None:
        super().__init__(message, place)
        self.preview = preview
