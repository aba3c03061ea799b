"""Who gets loot, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.raid.arrivals import Approach
from lootpath.core.puzzles.solving import Result, Rows, yes_or_no
from lootpath.core.search.grid.walk import Walk


@dataclass(frozen=True)
class PlayerOutcome:
    id: str
    arrival: int | None
    """None for a player who cannot get to the boss."""
    damage: int
    share: float
    loot: bool
    walk: Walk | None = None
    """None before `with_walks`, and for a player who never arrives."""
    earliest: int | None = None
    """Set only when `arrival` is not proven: no walk arrives sooner than this."""


@dataclass(frozen=True, eq=False)
class RaidResult(Result):
    puzzle: MapPuzzle
    answer: int
    defeated_at: int | None
    players: tuple[PlayerOutcome, ...]
    answer_if_alive_at_zero: int | None
    """Set only when a boss that survived at exactly 0 HP would change the answer."""
    approach: Approach = field(repr=False)

    @property
    def exact(self) -> bool:
        return self.approach.exact

    @property
    def can_search_longer(self) -> bool:
        return self.approach.can_search_longer

    @cached_property
    def reachable(self) -> Mask:
        """The cells connected to the boss and, on a map with locked doors, those that a player can get to."""
        return self.approach.reachable()

    def headline(self) -> str:
        counts = {"answer": self.answer, "players": len(self.players)}
        if len(self.players) == 1:
            headline = tr("{answer} of {players} player gets loot", **counts)
        elif self.answer == 1:
            headline = tr("{answer} of {players} players gets loot", **counts)
        else:
            headline = tr("{answer} of {players} players get loot", **counts)
        return headline if self.exact else tr("{headline} (not proven)", headline=headline)

    def notices(self) -> list[str]:
        notices = []
        if not self.exact:
            notices.append(
                tr(
                    "The search through the doors ran out of budget, so the answer is not exact: "
                    "every walk is legal, but a faster one may exist."
                )
            )
        notices += [
            tr(
                "Player {id} arrives at {arrival} s by the best walk found, and cannot arrive before {earliest} s.",
                id=player.id,
                arrival=player.arrival,
                earliest=player.earliest,
            )
            for player in self.players
            if player.earliest is not None
        ]
        if self.answer_if_alive_at_zero is not None:
            notices.append(
                tr(
                    "The boss falls with exactly 0 HP. If it stayed alive at 0 HP, the answer would be {other}.",
                    other=self.answer_if_alive_at_zero,
                )
            )
        return notices

    def refinements(self, job: Job) -> Iterator[Self]:
        if all(player.walk or player.arrival is None for player in self.players):
            yield self
            return
        pairs = zip(self.players, self.approach.walks(job), strict=True)
        yield replace(self, players=tuple(replace(player, walk=walk) for player, walk in pairs))

    def to_json(self, job: Job, paths: bool = True) -> dict[str, object]:
        players = []
        for player in (self.with_walks(job) if paths else self).players:
            entry: dict[str, object] = {
                "id": player.id,
                "arrival": player.arrival,
                "damage": player.damage,
                "loot": player.loot,
            }
            if player.earliest is not None:
                entry["earliest"] = player.earliest
            if paths:
                entry["path"] = player.walk.cells().tolist() if player.walk else []
            players.append(entry)
        summary = {"kind": "raid", "answer": self.answer, "exact": self.exact, "defeated_at": self.defeated_at}
        if self.answer_if_alive_at_zero is not None:
            summary["answer_if_alive_at_zero"] = self.answer_if_alive_at_zero
        return {**summary, "players": players}


def result_rows(result: RaidResult, job: Job) -> Rows:
    yield (
        tr("player"), tr("row"), tr("column"), tr("dps"), tr("arrival"), tr("damage"), tr("share"), tr("loot"),
        tr("proven"),
    )  # fmt: skip
    for player, outcome in zip(result.puzzle.players, result.players, strict=True):
        yield (
            player.id, *player.at, player.dps, outcome.arrival, outcome.damage, f"{outcome.share:.6g}",
            yes_or_no(outcome.loot), yes_or_no(outcome.earliest is None),
        )  # fmt: skip
