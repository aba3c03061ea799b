"""The facts about single-use keys and arrows that map puzzles share, and their sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

from lootpath.core.base.translation import tr, trn
from lootpath.core.explain.reasons import Keys, Lock, Pointed
from lootpath.core.explain.wording import Reason
from lootpath.core.model.map.tiles import Move


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def count(self) -> int: ...


@dataclass(frozen=True)
class KeysRunOut(Reason):
    """A walker who gets to a single-use door has spent every key of its letter that they could find."""

    door: str
    spent: int
    others: int
    """The keys of that letter which are still on the map."""
    others_behind_it: bool

    def sentences(self) -> Iterator[str]:
        names = {"door": self.door, "key": self.door.lower()}
        if self.spent == 1:
            need = tr("Door {door} needs a second key {key}", **names)
        elif self.spent == 2:
            need = tr("Door {door} needs a third key {key}", **names)
        else:
            need = tr("Door {door} needs another key {key} after {count:,} are spent", count=self.spent, **names)
        if not self.others:
            yield tr("{need}, and there is no other.", need=need)
        elif self.others_behind_it:
            yield trn(
                "{need}, and the other one lies behind it.",
                "{need}, and the others lie behind it.",
                self.others,
                need=need,
            )
        else:
            yield tr("{need}, and no walk has one left for it.", need=need)


@dataclass(frozen=True)
class KeyMissing(Reason):
    """No key of a door's letter ever gets to it."""

    key: str
    why: "Literal['absent', 'cannot be brought'] | Hindrance"

    def sentences(self) -> Iterator[str]:
        if self.why == "absent":
            yield tr("Key {key} is not on the map.", key=self.key)
        elif isinstance(self.why, Hindrance):
            yield from OutOfReach(Keys(self.key), self.why, self.key).sentences()
        else:
            yield tr("Key {key} can be reached, but no walk brings it to this door.", key=self.key)


@dataclass(frozen=True)
class Hindrance:
    cause: Literal["walls", "arrows", "boss", "door", "unknown", "unproven"]
    door: str = ""
    trouble: KeysRunOut | KeyMissing | None = None
    """Why that door stays shut, unless it has been said already."""


@dataclass(frozen=True)
class OutOfReach(Reason):
    thing: Named
    hindrance: Hindrance
    key: str = ""
    """The thing's letter, if it is a key."""

    def sentences(self) -> Iterator[str]:
        thing, count, cause = self.thing.name, self.thing.count, self.hindrance.cause
        if cause == "door":
            yield Lock(self.hindrance.door, any_one=False).in_front_of(thing, count, self.key)
        elif cause == "walls":
            yield trn("{thing} is walled off.", "{thing} are walled off.", count, thing=thing)
        elif cause == "arrows":
            yield tr("{thing} cannot be reached: the arrows lead the other way.", thing=thing)
        elif cause == "boss":
            yield tr("{thing} cannot be reached: the way there passes the boss, where a walk ends.", thing=thing)
        elif cause == "unknown":
            yield tr("{thing} cannot be reached.", thing=thing)
        else:
            yield tr("{thing} may be within reach, but the search ran out of budget before it could tell.", thing=thing)
        if self.hindrance.trouble:
            yield from self.hindrance.trouble.sentences()


@dataclass(frozen=True)
class DoorStaysShut(Reason):
    door: str
    trouble: KeysRunOut | KeyMissing | None

    def sentences(self) -> Iterator[str]:
        if not isinstance(self.trouble, KeysRunOut):
            yield tr("Door {door} stays locked.", door=self.door)
        if self.trouble:
            yield from self.trouble.sentences()


@dataclass(frozen=True)
class WithinReach(Reason):
    thing: Pointed
    single_use: bool
    points: Move | None

    def sentences(self) -> Iterator[str]:
        letter = self.thing.tile
        if self.points:
            yield {
                Move.UP: tr("This arrow can be left only upwards, and cannot be entered from above."),
                Move.LEFT: tr("This arrow can be left only to the left, and cannot be entered from the left."),
                Move.RIGHT: tr("This arrow can be left only to the right, and cannot be entered from the right."),
                Move.DOWN: tr("This arrow can be left only downwards, and cannot be entered from below."),
            }[self.points]
            return
        yield tr("{thing} can be reached.", thing=self.thing.name)
        if self.single_use and letter.isupper():
            yield tr("It takes one key {key}, and then stays open.", key=letter.lower())
        elif self.single_use:
            yield tr("It opens one door {door}, and is then spent.", door=letter.upper())
