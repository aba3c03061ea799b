"""The facts behind each explanation. Keys are small letters, doors capitals, and lengths millionths."""

from dataclasses import dataclass

from lootpath.core.model.map.puzzle import Cell, Collect


@dataclass(frozen=True)
class Pointed:
    """The cell that was asked about."""

    tile: str


@dataclass(frozen=True)
class Documents:
    count: int
    first: Cell


@dataclass(frozen=True)
class Keys:
    letters: str


Thing = Pointed | Documents | Keys


@dataclass(frozen=True)
class Lock:
    """The locked doors in the way: either any one of them would do, or they stand in a row, the outermost first."""

    doors: str
    any_one: bool


@dataclass(frozen=True)
class KeyAbsent:
    key: str


@dataclass(frozen=True)
class KeySealed:
    key: str


@dataclass(frozen=True)
class KeyLockedAway:
    key: str
    lock: Lock


KeyTrouble = KeyAbsent | KeySealed | KeyLockedAway


@dataclass(frozen=True)
class Obstacle:
    lock: Lock
    troubles: tuple[KeyTrouble, ...]
    """Why each of the lock's keys is out of reach, then the keys that those wait for, and so on."""
    cycle: str
    """Two or more keys, each behind the door of the next and the last behind that of the first, or none."""


@dataclass(frozen=True)
class Wall:
    pass


@dataclass(frozen=True)
class Reachable:
    thing: Pointed
    stage: int
    """From 0."""
    opened: str
    """The doors that open that stage."""


@dataclass(frozen=True)
class Sealed:
    thing: Thing


@dataclass(frozen=True)
class BehindDoors:
    thing: Thing
    obstacle: Obstacle


@dataclass(frozen=True)
class DoorLocked:
    door: str
    obstacle: Obstacle


@dataclass(frozen=True)
class Thief:
    player: str | None
    """None for a thief from outside."""
    collect: Collect
    answer: int


@dataclass(frozen=True)
class Bystander:
    player: str


@dataclass(frozen=True)
class Doubt:
    """Some arrival is not proven. If it is this player's, `earliest` is its lower bound."""

    earliest: int | None


@dataclass(frozen=True)
class Looter:
    player: str
    arrival: int
    damage: int
    share: float
    least_hp: int
    """With less, the boss would fall before their first hit."""
    doubt: Doubt | None


@dataclass(frozen=True)
class Latecomer:
    player: str
    arrival: int
    defeated_at: int
    least_hp: int
    doubt: Doubt | None


@dataclass(frozen=True)
class Stranded:
    """A player who never arrives: because of doors, or, with no obstacle, of walls."""

    player: str
    obstacle: Obstacle | None


@dataclass(frozen=True)
class BossFate:
    hp: int
    defeated_at: int | None
    looters: int
    hp_for_more: int | None
    """The least HP that would give a greater answer, if any would."""
    doubt: Doubt | None


@dataclass(frozen=True)
class BossDistance:
    thing: Pointed
    steps: int
    doors_open: bool
    """Whether the map has doors that were counted as open though their keys must be fetched."""
    holders: str | None
    """For a key that must be fetched, or its door, the players who can get that key."""


@dataclass(frozen=True)
class CutOff:
    """A cell with no way to the boss: because of doors, or, with no obstacle, of walls."""

    thing: Pointed
    obstacle: Obstacle | None


@dataclass(frozen=True)
class LandingYield:
    name: str
    items: int
    regions: int
    best_items: int
    best_landings: int


@dataclass(frozen=True)
class RegionDistance:
    name: str
    items: int
    distance: int
    beyond: int
    """How much more range it would take, so 0 or less within the range."""
    through: tuple[str, ...]


@dataclass(frozen=True)
class NoRoad:
    name: str
    landing: str


@dataclass(frozen=True)
class Unlisted:
    """The missed documents that an overview has no room for."""

    count: int


Reason = (
    Wall | Reachable | Sealed | BehindDoors | DoorLocked | Thief | Bystander | Unlisted
    | Looter | Latecomer | Stranded | BossFate | BossDistance | CutOff
    | LandingYield | RegionDistance | NoRoad
)  # fmt: skip
