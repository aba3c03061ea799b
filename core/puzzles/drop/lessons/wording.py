"""What both of the drop's lessons say: names of regions, lengths, and the last step."""

from math import inf

from lootpath.core.base.translation import quote, tr
from lootpath.core.explain.wording import listed
from lootpath.core.lessons.display import Entry
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import DropPuzzle, marked_name

_HEAD, _TAIL = 10, 6
_MOST_NAMED = 3


def region_name(puzzle: DropPuzzle, region: int) -> str:
    """On one line, and short enough for a sentence to hold three. A long one keeps its end, which tells it apart."""
    name = marked_name(puzzle.names[region])
    return quote(f"{name[:_HEAD]}…{name[-_TAIL:]}" if len(name) > _HEAD + 1 + _TAIL else name)[1:-1]


def length_text(length: float) -> str:
    return "∞" if length == inf else format_length(int(length))


def headings(puzzle: DropPuzzle) -> tuple[list[Entry], list[Entry]]:
    """For the rows and the narrow columns of a matrix. Names that begin alike are told apart by numbers."""
    names = [region_name(puzzle, region) for region in range(puzzle.region_count)]
    for letters in (3, 4):
        short = [name[: letters if name.isascii() else letters - 1] for name in names]
        cuts_a_number = any(name.startswith("#") and len(name) > letters for name in names)
        if len(set(short)) == len(short) and not cuts_a_number:
            break
    else:
        short = [f"({number})" for number in range(1, len(names) + 1)]
        names = [f"{number} {name}" for number, name in zip(short, names, strict=True)]
    return [Entry(name) for name in names], [Entry(name) for name in short]


def best_landings(now: Snapshot) -> list[int]:
    answer = max(now["sums"].values())
    return [region for region, total in now["sums"].items() if total == answer]


class Answered(Step):
    line = "answer"

    def sentence(self, now: Snapshot) -> str:
        best = best_landings(now)
        names = [region_name(now.puzzle, region) for region in best[:_MOST_NAMED]]
        regions = listed(names, any_one=True) if len(best) <= _MOST_NAMED else ", ".join([*names, "…"])
        answer = now["sums"][best[0]]
        return tr(
            "The answer is {answer:,}, the largest sum, from a landing in {regions}.", answer=answer, regions=regions
        )
