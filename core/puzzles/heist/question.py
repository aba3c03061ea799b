"""The heist in words."""

from collections.abc import Iterator

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.playing.question import Question, keys_held, tile_rules


def question(puzzle: MapPuzzle) -> Question:
    if puzzle.collect == "keys":
        text = tr("How many new key letters can the thief collect in one walk?")
    else:
        text = tr("How many documents can the thief collect in one walk?")
    if puzzle.thief:
        start = tr("The thief is player {id}, and stays on the map.", id=puzzle.thief.id)
    else:
        start = tr("The thief starts outside, and can go in and out wherever the edge is open.")
    return Question(text, (start, *keys_held(puzzle)), tuple(rules(puzzle)))


def rules(puzzle: MapPuzzle | None = None) -> Iterator[str]:
    yield tr("The thief steps up, down, left or right, and picks up whatever they step on.")
    if not puzzle:
        yield tr("They start as one of the players, or outside the map. The answer is the most that one walk collects.")
    yield from tile_rules(puzzle)
