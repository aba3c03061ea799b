"""The raid in words."""

from collections.abc import Iterator

from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.playing.question import Question, keys_held, tile_rules
from lootpath.core.puzzles.raid.solver import RaidResult


def question(puzzle: MapPuzzle) -> Question:
    if len(puzzle.players) == 1:
        text = tr("Can the player reach the boss, and in how few steps?")
    else:
        text = tr("How many players hit the boss before it falls?")
    return Question(text, (*_fighters(puzzle), *keys_held(puzzle)), tuple(rules(puzzle)))


def reply(result: RaidResult) -> str:
    if len(result.players) > 1 or not result.exact:
        return ""
    if (steps := result.players[0].arrival) is None:
        return tr("No walk leads to the boss")
    return trn("The boss can be reached in 1 step", "The boss can be reached in {count} steps", steps)


def _fighters(puzzle: MapPuzzle) -> Iterator[str]:
    if puzzle.boss:
        yield tr("The boss has {hp:,} HP.", hp=puzzle.boss.hp)
    if puzzle.players:
        each = ", ".join(f"{player.id} {player.dps:,}" for player in puzzle.players)
        yield tr("Damage per second (dps): {each}.", each=each)


def rules(puzzle: MapPuzzle | None = None) -> Iterator[str]:
    yield tr("A step up, down, left or right takes one second. A walk ends at the boss.")
    if not puzzle or len(puzzle.players) > 1:
        yield tr("All players set out at once, each by their fastest walk and with keys and doors of their own.")
        yield tr(
            "From the second after arriving, a player deals their dps every second. The boss falls when a second "
            "ends with its HP at 0 or below, and the loot is shared by damage."
        )
    yield from tile_rules(puzzle)
