"""A puzzle that is played on a map."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np

from lootpath.core.base.arrays import U8, frozen, same_fields
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.tiles import FLOOR, GIVES, NEEDS, codes_of, has_arrows, key_letters, symbols_of

Cell = tuple[int, int]
Collect = Literal["documents", "keys"]

OUTSIDE = "outside"


@dataclass(frozen=True)
class Player:
    id: str
    at: Cell
    dps: int = 1


@dataclass(frozen=True)
class Boss:
    at: Cell
    hp: int


@dataclass(frozen=True, order=True)
class Label:
    """Text on a cell of any tile. It is for people, and no rule looks at it."""

    at: Cell
    text: str


@dataclass(frozen=True, eq=False)
class MapPuzzle:
    """An immutable map, safe to hand to another thread. Letters, players and labels are kept in order."""

    kind: str
    tiles: U8
    title: str = ""
    keys: str = ""
    boss: Boss | None = None
    players: tuple[Player, ...] = ()
    collect: Collect = "documents"
    start: str | None = None
    """`OUTSIDE`, a player's id, or None to follow the default rule of `thief`."""
    single_use: str = ""
    """The letters of which a key opens one door, and is then spent."""
    labels: tuple[Label, ...] = ()
    notes: str = ""
    intended: tuple[Intended, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", frozen(self.tiles, np.uint8))
        object.__setattr__(self, "keys", "".join(sorted(set(self.keys))))
        object.__setattr__(self, "single_use", "".join(sorted(set(self.single_use))))
        object.__setattr__(self, "players", tuple(sorted(self.players, key=lambda player: player.id)))
        object.__setattr__(self, "labels", tuple(sorted(self.labels, key=lambda label: label.at)))

    def __eq__(self, other: object) -> bool:
        return same_fields(self, other)

    @classmethod
    def blank(cls, kind: str, height: int = 12, width: int = 16) -> Self:
        return cls(kind, np.full((height, width), FLOOR, np.uint8))

    @classmethod
    def from_rows(cls, kind: str, rows: Sequence[str], **fields: Any) -> Self:
        """Build a map from rows that are known to be of equal length and to hold only tiles."""
        return cls(kind, np.frombuffer(codes_of("".join(rows)), np.uint8).reshape(len(rows), -1), **fields)

    @property
    def height(self) -> int:
        return int(self.tiles.shape[0])

    @property
    def width(self) -> int:
        return int(self.tiles.shape[1])

    @property
    def size(self) -> int:
        return int(self.tiles.size)

    @property
    def rows(self) -> list[str]:
        return [symbols_of(row.tobytes()) for row in self.tiles]

    @property
    def thief(self) -> Player | None:
        """The player who walks a heist, or None when the thief comes from outside."""
        if self.start is None:
            return self.players[0] if self.players else None
        return self.player(self.start)

    @property
    def marker_cells(self) -> list[Cell]:
        return [player.at for player in self.players] + ([self.boss.at] if self.boss else [])

    @property
    def has_arrows(self) -> bool:
        return has_arrows(self.tiles)

    @property
    def has_plain_rules(self) -> bool:
        return not self.single_use and not self.has_arrows

    @property
    def letters_in_use(self) -> set[str]:
        """Those of the keys and doors on the map, and of the keys held."""
        present = np.zeros(256, np.bool_)
        present[self.tiles] = True
        return {*self.keys, *key_letters(int(np.bitwise_or.reduce((GIVES | NEEDS)[present])))}

    def label_at(self, cell: Cell) -> str:
        return next((label.text for label in self.labels if label.at == cell), "")

    def player(self, player_id: str) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def has(self, subject: object) -> bool:
        """Whether a player's id or a cell names something here."""
        if isinstance(subject, str):
            return self.player(subject) is not None
        return isinstance(subject, tuple | list) and self.contains((subject[0], subject[1]))

    def still_has(self, subject: object, before: object) -> bool:
        """Whether something that was pointed at in an earlier version is still that thing."""
        return self.has(subject)

    def same_but_for_positions(self, other: object) -> bool:
        """A quick test of whether a result still holds. Nothing on a map is there only for the drawing."""
        return self is other
