"""A raid is two independent questions: when does each player arrive, and what happens in the fight?"""

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.validate import require_known_tiles
from lootpath.core.puzzles.raid.arrivals import find_approach
from lootpath.core.puzzles.raid.fight import fight
from lootpath.core.puzzles.raid.result import PlayerOutcome, RaidResult


def solve_raid(puzzle: MapPuzzle, job: Job) -> RaidResult:
    require_known_tiles(puzzle)
    if puzzle.boss is None and not puzzle.players:
        raise LootpathError(tr("This raid has no boss and no players yet. Place the boss and at least one player."))
    if puzzle.boss is None:
        raise LootpathError(tr("This raid has no boss yet. Place the boss on the map."))
    if not puzzle.players:
        raise LootpathError(tr("This raid has no players yet. Place at least one player on the map."))

    approach = find_approach(puzzle, puzzle.boss.at, job)
    arrivals, dps = approach.arrivals, [player.dps for player in puzzle.players]
    outcome = fight(puzzle.boss.hp, arrivals, dps)
    # Staying alive at exactly 0 HP is the same as having one more.
    other_answer = fight(puzzle.boss.hp + 1, arrivals, dps).looters
    total = sum(outcome.damage) or 1
    players = tuple(
        PlayerOutcome(player.id, arrival, damage, damage / total, damage > 0, earliest=approach.earliest.get(start))
        for player, start, arrival, damage in zip(
            puzzle.players, approach.wave.starts, arrivals, outcome.damage, strict=True
        )
    )
    differing = other_answer if other_answer != outcome.looters else None
    return RaidResult(puzzle, outcome.looters, outcome.defeated_at, players, differing, approach)
