"""A reason, with its sentence and what to highlight."""

from dataclasses import dataclass, field

from lootpath.core.base.arrays import Mask, same_fields
from lootpath.core.explain.wording import Reason, word
from lootpath.core.model.map.puzzle import Cell

Link = tuple[Cell, Cell]


@dataclass(frozen=True, eq=False)
class Explanation:
    reason: Reason
    sentence: str = ""
    """Plain text. Left out, it is worded from the reason."""
    cells: tuple[Cell, ...] = ()
    """The things to ring, such as a door in the way and its key."""
    links: tuple[Link, ...] = ()
    """Arrows from a thing to what it waits for."""
    area: Mask | None = field(default=None, repr=False)
    """The room that is sealed or locked, or the cells that a player is confined to."""
    players: tuple[str, ...] = ()
    regions: tuple[int, ...] = ()
    """The shortest way from the landing, both ends included, even beyond the range."""
    roads: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "sentence", self.sentence or word(self.reason))

    def __eq__(self, other: object) -> bool:
        return same_fields(self, other)
