"""The facts behind a drop's explanations, and their sentences. Lengths are in millionths."""

from collections.abc import Iterator
from dataclasses import dataclass

from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.explain.wording import Reason, listed
from lootpath.core.model.network.lengths import MAX_LENGTH, format_length
from lootpath.core.model.network.puzzle import marked_name

MOST_NAMES = 3
"""A longer way is told by its first regions and a count."""


@dataclass(frozen=True)
class LandingYield(Reason):
    name: str
    items: int
    regions: int
    best_items: int
    best_landings: int

    def sentences(self) -> Iterator[str]:
        yield trn(
            "Landing in {name} yields {count} item from {regions}.",
            "Landing in {name} yields {count} items from {regions}.",
            self.items,
            name=_name(self.name),
            regions=trn("{count} region", "{count} regions", self.regions),
        )
        if self.items < self.best_items:
            yield tr("The best landing yields {more:,} more.", more=self.best_items - self.items)
        elif self.best_landings == 1:
            yield tr("No other landing yields as many.")
        else:
            yield trn(
                "It ties for the best with {count} other landing.",
                "It ties for the best with {count} other landings.",
                self.best_landings - 1,
            )


@dataclass(frozen=True)
class RegionDistance(Reason):
    name: str
    items: int
    distance: int
    beyond: int
    """How much more range it would take, so 0 or less within the range."""
    through: tuple[str, ...]

    def sentences(self) -> Iterator[str]:
        names = [_name(name) for name in self.through[:MOST_NAMES]]
        if more := len(self.through) - len(names):
            names.append(trn("{count} more region", "{count} more regions", more))
        way = tr("through {names}", names=listed(names)) if names else tr("by a direct road")
        facts = {"name": _name(self.name), "distance": format_length(self.distance), "way": way}
        if self.beyond > 0:
            beyond = format_length(self.beyond)
            yield tr("{name} is {distance} away {way}, {beyond} beyond the range.", beyond=beyond, **facts)
            if self.distance > MAX_LENGTH:
                yield tr("That is further than a range can be.")
            return
        if self.beyond:
            spare = format_length(-self.beyond)
            yield tr("{name} is {distance} away {way}, with {spare} of the range to spare.", spare=spare, **facts)
        else:
            yield tr("{name} is {distance} away {way}, just within the range.", **facts)
        yield trn("It adds {count} item.", "It adds {count} items.", self.items)


@dataclass(frozen=True)
class NoRoad(Reason):
    name: str
    landing: str

    def sentences(self) -> Iterator[str]:
        yield tr(
            "No road leads from {landing} to {name}, so no range would reach it.",
            landing=_name(self.landing),
            name=_name(self.name),
        )


def _name(name: str) -> str:
    """A region's name, shortened and with invisible characters spelled out, so that a sentence is one line."""
    return quote(marked_name(name))[1:-1]
