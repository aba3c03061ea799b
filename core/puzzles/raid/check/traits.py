"""What a raid's input has that a program can trip over, and the groups of cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from lootpath.core.base.translation import tr
from lootpath.core.check.checker import Group
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import LETTERS, WALL
from lootpath.core.puzzles.raid.check.cases import Raid, arrivals_of, boss_of, ids_by_line
from lootpath.core.puzzles.raid.fight import dealt_by, fight

_LONG_WALK = 1000

GROUPS = (
    Group("plain", lambda: tr("Plain raids")),
    Group("close-calls", lambda: tr("Ties and close calls")),
    Group("ids", lambda: tr("Ids and dps lines in any order")),
    Group("walled-off", lambda: tr("Walled-off players")),
    Group("long-walks", lambda: tr("Long walks")),
)


@dataclass(frozen=True)
class Party:
    raid: MapPuzzle
    lines: Sequence[str]
    """The players' ids in the order of the dps lines."""
    arrivals: Sequence[int | None]

    @classmethod
    def of(cls, case: Raid, text: str) -> Self:
        return cls(case[0], ids_by_line(case[0], text), arrivals_of(case[0]))

    @cached_property
    def straight_distances(self) -> list[int]:
        row, column = boss_of(self.raid).at
        return [abs(player.at[0] - row) + abs(player.at[1] - column) for player in self.raid.players]


def traits(party: Party) -> Iterator[str]:
    raid, hp = party.raid, boss_of(party.raid).hp
    ids, dps = [player.id for player in raid.players], [player.dps for player in raid.players]
    arrivals, end = [each for each in party.arrivals if each is not None], fight(hp, party.arrivals, dps).defeated_at
    found = {
        "exact-zero": end in arrivals and dealt_by(end or 0, party.arrivals, dps) == hp,
        "last-moment": end in arrivals,
        "tie": len(set(arrivals)) < len(arrivals),
        "ids": "".join(ids) != LETTERS[: len(ids)],
        "dps-order": list(party.lines) != ids,
        "walled-off": None in party.arrivals,
        "walls": bool((raid.tiles == WALL).any()),
        "two-players": len(ids) > 1,
        "three-players": len(ids) > 2,
        "many-players": len(ids) > 9,
        "wide": raid.width > raid.height,
        "tall": raid.height > raid.width,
        "far": max(arrivals, default=0) > 9,
        "long-walk": max(arrivals, default=0) > _LONG_WALK,
        "large-numbers": max(*dps, hp) > 99,
    }
    return (trait for trait, holds in found.items() if holds)


def group(party: Party) -> str:
    found = set(traits(party))
    signs = {
        "long-walks": {"long-walk"},
        "walled-off": {"walled-off"},
        "ids": {"ids", "dps-order"},
        "close-calls": {"last-moment", "tie"},
    }
    return next((name for name, needed in signs.items() if needed & found), "plain")
