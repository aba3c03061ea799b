"""The raid's answer, from two independent questions: when does each player arrive, and what happens in the fight?"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from lootpath.core.base.arrays import Mask
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import key_bits
from lootpath.core.puzzles.raid.fight import fight
from lootpath.core.puzzles.raid.searches.arrivals import Arrivals, find_arrivals
from lootpath.core.puzzles.raid.searches.obstacles import Obstacles
from lootpath.core.puzzles.solving import Result, Rows, yes_or_no
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import Contents
from lootpath.core.search.grid.walk import Walk

if TYPE_CHECKING:
    from lootpath.core.puzzles.raid.searches.dungeon_arrivals import DungeonArrivals
    from lootpath.core.search.choices.dungeon import Dungeon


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
    approach: "Arrivals | DungeonArrivals" = field(repr=False)

    @property
    def dungeon(self) -> "Dungeon | None":
        """The rooms of a map with single-use keys or arrows."""
        return None if isinstance(self.approach, Arrivals) else self.approach.dungeon

    @property
    def exact(self) -> bool:
        return self.approach.exact

    @property
    def can_search_longer(self) -> bool:
        return self.approach.can_search_longer

    @cached_property
    def reachable(self) -> Mask:
        """The cells that a player can get to and, if no step is final, all those connected to the boss."""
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
        return list(self._notices())

    def _notices(self) -> Iterator[str]:
        if not self.exact:
            yield tr(
                "The search through the doors ran out of budget, so the answer is not exact: "
                "every walk is legal, but a faster one may exist."
            )
        for player in self.players:
            if player.earliest is not None and player.arrival is None:
                yield tr("No walk to the boss was found for player {id}, but there may be one.", id=player.id)
            elif player.earliest is not None:
                yield tr(
                    "Player {id} arrives at {arrival} s by the best walk found, and cannot arrive before {earliest} s.",
                    id=player.id,
                    arrival=player.arrival,
                    earliest=player.earliest,
                )
        if (other := self.answer_if_alive_at_zero) is not None:
            yield tr(
                "The boss falls with exactly 0 HP. If it stayed alive at 0 HP, the answer would be {other}.",
                other=other,
            )

    def refinements(self, job: Job) -> Iterator[Self]:
        if all(player.walk or player.arrival is None for player in self.players):
            yield self
            return
        pairs = zip(self.players, self.approach.walks(job), strict=True)
        yield replace(self, players=tuple(replace(player, walk=walk) for player, walk in pairs))

    def to_json(self, job: Job, paths: bool = True) -> dict[str, object]:
        players = []
        for player in (self.with_walks(job) if paths else self).players:
            entry = {name: getattr(player, name) for name in ("id", "arrival", "damage", "loot")}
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


def solve_raid(puzzle: MapPuzzle, job: Job) -> RaidResult:
    if puzzle.boss is None and not puzzle.players:
        raise LootpathError(tr("This raid has no boss and no players yet. Place the boss and at least one player."))
    if puzzle.boss is None:
        raise LootpathError(tr("This raid has no boss yet. Place the boss on the map."))
    if not puzzle.players:
        raise LootpathError(tr("This raid has no players yet. Place at least one player on the map."))

    approach: Arrivals | DungeonArrivals
    obstacles = Obstacles.of(Board.of(puzzle), puzzle.tiles, key_bits(puzzle.keys), job)
    contents = Contents(doors=0, has_choices=False) if obstacles.bare else Contents.of(puzzle, job)
    if contents.has_choices:
        # Most runs never need it, and start sooner without.
        from lootpath.core.puzzles.raid.searches import dungeon_arrivals

        approach = dungeon_arrivals.DungeonArrivals.of(puzzle, job)
    else:
        approach = find_arrivals(puzzle, puzzle.boss.at, obstacles, contents.doors, job)
    arrivals, dps = approach.arrivals, [player.dps for player in puzzle.players]
    outcome = fight(puzzle.boss.hp, arrivals, dps)
    total, answer = sum(outcome.damage), outcome.looters
    # Staying alive at exactly 0 HP is the same as having one more.
    other_answer = fight(puzzle.boss.hp + 1, arrivals, dps).looters if total == puzzle.boss.hp else answer
    players = [
        PlayerOutcome(player.id, arrival, damage, damage / (total or 1), damage > 0, None, earliest)
        for player, earliest, arrival, damage in zip(
            puzzle.players, approach.doubts, arrivals, outcome.damage, strict=True
        )
    ]
    differing = other_answer if other_answer != answer else None
    return RaidResult(puzzle, answer, outcome.defeated_at, tuple(players), differing, approach)
