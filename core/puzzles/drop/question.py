"""The drop in words."""

from collections.abc import Iterator

from lootpath.core.base.translation import tr
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.playing.question import Question


def question(puzzle: DropPuzzle) -> Question:
    given = tr("The range is {range}.", range=format_length(puzzle.range))
    return Question(tr("Where should you land, and how many items do you get there?"), (given,), tuple(rules()))


def rules() -> Iterator[str]:
    yield tr("The number in a region is its items, and the number on a road is its length. Roads go both ways.")
    yield tr("You get the items where you land, and those of every region within the range by the shortest way.")
