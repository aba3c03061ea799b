"""The facts about walls, keys and doors that map puzzles share. Keys are small letters, and doors capitals."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar

from lootpath.core.base.translation import tr, trn
from lootpath.core.explain.wording import Reason, listed
from lootpath.core.puzzles.kind import BUILT_IN


@dataclass(frozen=True)
class Pointed:
    """The cell that was asked about."""

    tile: str
    count: ClassVar[int] = 1

    @property
    def name(self) -> str:
        if self.tile.isalpha():
            return tr("This key") if self.tile.islower() else tr("This door")
        return tr("This document") if self.tile == "$" else tr("This cell")


@dataclass(frozen=True)
class Keys:
    letters: str

    @property
    def count(self) -> int:
        return len(self.letters)

    @property
    def name(self) -> str:
        return trn("Key {keys}", "Keys {keys}", self.count, keys=listed(self.letters))


@dataclass(frozen=True)
class Lock:
    """The locked doors in the way: either any one of them would do, or they stand in a row, the outermost first."""

    doors: str
    any_one: bool

    @property
    def name(self) -> str:
        count = 1 if self.any_one else len(self.doors)
        return trn("door {doors}", "doors {doors}", count, doors=listed(self.doors, self.any_one))

    def in_front_of(self, thing: str, count: int, key: str) -> str:
        """The sentence for so many things behind this lock. `key` is their letter, if they are keys."""
        if len(key) == 1 and key == self.doors.lower():
            return tr("{thing} is behind its own door.", thing=thing)
        return trn("{thing} is behind {doors}.", "{thing} are behind {doors}.", count, thing=thing, doors=self.name)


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

    def sentences(self) -> Iterator[str]:
        for trouble in self.troubles:
            if isinstance(trouble, KeyAbsent):
                yield tr("Key {key} is not on the map.", key=trouble.key)
            elif isinstance(trouble, KeySealed):
                yield tr("Key {key} is walled off.", key=trouble.key)
            else:
                yield trouble.lock.in_front_of(Keys(trouble.key).name, 1, trouble.key)
        if self.cycle:
            yield tr("Keys {keys} form a cycle: each waits for the next.", keys=listed(self.cycle))


@dataclass(frozen=True)
class Wall(Reason):
    def sentences(self) -> Iterator[str]:
        yield tr("This is a wall. Nobody can walk through it.")


@dataclass(frozen=True)
class DoorLocked(Reason):
    door: str
    obstacle: Obstacle

    def sentences(self) -> Iterator[str]:
        yield tr("Door {door} stays locked.", door=self.door)
        yield from self.obstacle.sentences()


def __getattr__(name: str) -> Any:
    """The kinds' own reasons were released as part of this module, so they are found here too."""
    for kind in BUILT_IN if name[0].isupper() else ():
        if found := getattr(import_module(f"lootpath.core.puzzles.{kind}.reasons"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
