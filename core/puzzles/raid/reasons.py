"""The facts behind a raid's explanations, and their sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from lootpath.core.base.limits import MAX_HP
from lootpath.core.base.translation import tr, trn
from lootpath.core.explain.dungeon_reasons import Hindrance
from lootpath.core.explain.reasons import Lock, Obstacle, Pointed
from lootpath.core.explain.wording import Reason, listed


@dataclass(frozen=True)
class Doubt:
    """Some arrival is not proven. If it is this player's, `earliest` is its lower bound."""

    earliest: int | None


@dataclass(frozen=True)
class Looter(Reason):
    player: str
    arrival: int
    damage: int
    share: float
    least_hp: int
    """With less, the boss would fall before their first hit."""
    doubt: Doubt | None

    def sentences(self) -> Iterator[str]:
        yield tr(
            "Player {id} arrives at {arrival:,} s and deals {damage:,} damage, for {share} of the loot.",
            id=self.player,
            arrival=self.arrival,
            damage=self.damage,
            share=_percent(self.share),
        )
        if self.least_hp > 1:
            yield tr("With {hp:,} HP or less they would get nothing.", hp=self.least_hp - 1)
        else:
            yield tr("Nobody arrives sooner, so they get loot at any HP.")
        yield from _doubt(self.doubt)


@dataclass(frozen=True)
class Latecomer(Reason):
    player: str
    arrival: int
    defeated_at: int
    least_hp: int
    doubt: Doubt | None

    def sentences(self) -> Iterator[str]:
        facts = {"id": self.player, "arrival": self.arrival}
        if late := self.arrival - self.defeated_at:
            yield tr("Player {id} arrives at {arrival:,} s, {late:,} s after the boss falls.", late=late, **facts)
        else:
            yield tr("Player {id} arrives at {arrival:,} s, just as the boss falls.", **facts)
        yield tr("With {hp:,} HP or more they would get loot.", hp=self.least_hp)
        yield from _hp_limit(self.least_hp)
        yield from _doubt(self.doubt)


@dataclass(frozen=True)
class Stranded(Reason):
    """A player who never arrives: because of doors, or, with no obstacle, of walls."""

    player: str
    obstacle: Obstacle | None

    def sentences(self) -> Iterator[str]:
        if self.obstacle:
            yield tr("Player {id} is kept from the boss by {doors}.", id=self.player, doors=self.obstacle.lock.name)
            yield from self.obstacle.sentences()
        else:
            yield tr("Player {id} is walled off from the boss.", id=self.player)


@dataclass(frozen=True)
class Hindered(Reason):
    """A player who never arrives, on a map with single-use keys or arrows."""

    player: str
    hindrance: Hindrance

    def sentences(self) -> Iterator[str]:
        cause, doors = self.hindrance.cause, Lock(self.hindrance.door, any_one=False)
        if cause == "door":
            yield tr("Player {id} is kept from the boss by {doors}.", id=self.player, doors=doors.name)
        elif cause == "walls":
            yield tr("Player {id} is walled off from the boss.", id=self.player)
        elif cause == "arrows":
            yield tr("Player {id} cannot reach the boss: the arrows lead the other way.", id=self.player)
        elif cause == "unproven":
            yield tr("No walk to the boss was found for player {id}, but there may be one.", id=self.player)
        else:
            yield tr("Player {id} cannot reach the boss.", id=self.player)
        if self.hindrance.trouble:
            yield from self.hindrance.trouble.sentences()


@dataclass(frozen=True)
class BossFate(Reason):
    hp: int
    defeated_at: int | None
    looters: int
    hp_for_more: int | None
    """The least HP that would give a greater answer, if any would."""
    doubt: Doubt | None

    def sentences(self) -> Iterator[str]:
        if self.defeated_at is None and self.doubt:
            yield tr("No walk to the boss was found, but the search ran out of budget before it could rule one out.")
            return
        if self.defeated_at is None:
            yield tr("Nobody can reach the boss, so it keeps its {hp:,} HP.", hp=self.hp)
            return
        yield trn(
            "The boss has {hp:,} HP and falls at {second:,} s to {count} player.",
            "The boss has {hp:,} HP and falls at {second:,} s to {count} players.",
            self.looters,
            hp=self.hp,
            second=self.defeated_at,
        )
        if self.hp_for_more is None:
            yield tr("Everyone who can reach it gets loot.")
        else:
            yield tr("It would take {hp:,} HP for anyone else to get loot.", hp=self.hp_for_more)
            yield from _hp_limit(self.hp_for_more)
        yield from _doubt(self.doubt)


@dataclass(frozen=True)
class BossDistance(Reason):
    thing: Pointed
    steps: int
    doors_open: bool
    """Whether the map has doors that were counted as open though their keys must be fetched."""
    holders: str | None
    """For a key that must be fetched, or its door, the players who can get that key."""

    def sentences(self) -> Iterator[str]:
        thing = self.thing.name
        yield trn(
            "{thing} is {count} step from the boss.", "{thing} is {count} steps from the boss.", self.steps, thing=thing
        )
        if self.doors_open:
            yield tr("That leaves out any detour for keys.")
        key = self.thing.tile.lower()
        if self.holders:
            ids = listed(self.holders)
            yield trn(
                "Player {ids} can get key {key}.",
                "Players {ids} can get key {key}.",
                len(self.holders),
                ids=ids,
                key=key,
            )
        elif self.holders is not None:
            yield tr("No player can get key {key}.", key=key)


@dataclass(frozen=True)
class CutOff(Reason):
    """A cell with no way to the boss: because of doors, or, with no obstacle, of walls."""

    thing: Pointed
    obstacle: Obstacle | None

    def sentences(self) -> Iterator[str]:
        if self.obstacle:
            yield tr(
                "{thing} is cut off from the boss by {doors}.", thing=self.thing.name, doors=self.obstacle.lock.name
            )
            yield from self.obstacle.sentences()
        else:
            yield tr("{thing} is walled off from the boss.", thing=self.thing.name)


def _percent(share: float) -> str:
    """A share in per cent, never rounded to 0% or 100% unless it is exactly that."""
    if share < 0.01:
        return tr("under 1%")
    return tr("over 99%") if 0.99 < share < 1 else f"{share:.0%}"


def _hp_limit(hp: int) -> Iterator[str]:
    if hp > MAX_HP:
        yield tr("That is more than a boss can have.")


def _doubt(doubt: Doubt | None) -> Iterator[str]:
    if doubt and doubt.earliest is not None:
        yield tr(
            "This arrival is not proven: a faster walk may exist, but none under {least:,} s.", least=doubt.earliest
        )
    elif doubt:
        yield tr("Not every arrival is proven, so these figures may change.")
