"""The facts behind a heist's explanations, and their sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from lootpath.core.base.translation import tr, trn
from lootpath.core.explain.reasons import Keys, Lock, Obstacle, Pointed
from lootpath.core.explain.wording import Reason
from lootpath.core.model.map.puzzle import Cell, Collect


@dataclass(frozen=True)
class Documents:
    count: int
    first: Cell

    @property
    def name(self) -> str:
        return trn(
            "The document at row {row}, column {column}",
            "{count} documents, the first at row {row}, column {column},",
            self.count,
            row=self.first[0],
            column=self.first[1],
        )


Thing = Pointed | Documents | Keys


@dataclass(frozen=True)
class Reachable(Reason):
    thing: Pointed
    stage: int
    """From 0."""
    opened: str
    """The doors that open that stage."""

    def sentences(self) -> Iterator[str]:
        if self.stage:
            doors = Lock(self.opened, any_one=False).name
            yield tr(
                "{thing} can be reached in stage {stage}, which opens with {doors}.",
                thing=self.thing.name,
                stage=self.stage + 1,
                doors=doors,
            )
        else:
            yield tr("{thing} can be reached in stage 1, without finding any key.", thing=self.thing.name)


@dataclass(frozen=True)
class Sealed(Reason):
    thing: Thing

    def sentences(self) -> Iterator[str]:
        yield trn(
            "{thing} is in a sealed room: no door leads there.",
            "{thing} are sealed in: no door leads there.",
            self.thing.count,
            thing=self.thing.name,
        )


@dataclass(frozen=True)
class BehindDoors(Reason):
    thing: Thing
    obstacle: Obstacle

    def sentences(self) -> Iterator[str]:
        thing = self.thing
        key = thing.tile if isinstance(thing, Pointed) else thing.letters if isinstance(thing, Keys) else ""
        yield self.obstacle.lock.in_front_of(thing.name, thing.count, key)
        yield from self.obstacle.sentences()


@dataclass(frozen=True)
class Thief(Reason):
    player: str | None
    """None for a thief from outside."""
    collect: Collect
    answer: int

    def sentences(self) -> Iterator[str]:
        yield tr("Player {id} is the thief.", id=self.player) if self.player else tr("The thief comes from outside.")
        if self.collect == "keys":
            yield trn("They can collect {count} key.", "They can collect {count} keys.", self.answer)
        else:
            yield trn("They can steal {count} document.", "They can steal {count} documents.", self.answer)


@dataclass(frozen=True)
class Taken(Reason):
    step: int

    def sentences(self) -> Iterator[str]:
        yield tr("The route takes this document at step {step:,}.", step=self.step)


@dataclass(frozen=True)
class LeftOut(Reason):
    def sentences(self) -> Iterator[str]:
        yield tr("This document can be reached, but not in the same walk as all that the route takes.")


@dataclass(frozen=True)
class NotInOneWalk(Reason):
    in_reach: int
    answer: int

    def sentences(self) -> Iterator[str]:
        yield tr(
            "Each of {count:,} can be reached, but no walk collects more than {best:,}: a choice rules some out.",
            count=self.in_reach,
            best=self.answer,
        )


@dataclass(frozen=True)
class Bystander(Reason):
    player: str

    def sentences(self) -> Iterator[str]:
        yield tr("Player {id} is not the thief, and takes no part in this heist.", id=self.player)


@dataclass(frozen=True)
class Unlisted(Reason):
    """The missed documents that an overview has no room for."""

    count: int

    def sentences(self) -> Iterator[str]:
        yield trn(
            "{count} more document is behind other doors.", "{count} more documents are behind other doors.", self.count
        )
