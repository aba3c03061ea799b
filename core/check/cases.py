"""The inputs that a program is tried on: fixed edge cases, then small random ones, then the largest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from lootpath.core.formats.writing import write_text
from lootpath.core.model.judge_limits import HEIST_CASES
from lootpath.core.model.kinds import Kind
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import find_problems
from lootpath.core.puzzles.drop.check import cases as drop_cases
from lootpath.core.puzzles.heist.check import cases as heist_cases
from lootpath.core.puzzles.raid.check import cases as raid_cases

Case = tuple[Puzzle, ...]
"""One run's input: a raid, a drop, or up to 100 heists."""

FEWEST_WITH_LARGEST = 10
CASES_PER_LARGEST = 50


@dataclass(frozen=True)
class Supply:
    edges: Callable[[], Sequence[Case]]
    small: Callable[[Random], Case]
    largest: Sequence[Callable[[Random], Case]]


SUPPLIES: dict[Kind, Supply] = {
    "raid": Supply(raid_cases.edges, raid_cases.small, raid_cases.LARGEST),
    "heist": Supply(heist_cases.edges, heist_cases.small, heist_cases.LARGEST),
    "drop": Supply(drop_cases.edges, drop_cases.small, drop_cases.LARGEST),
}


def cases(kind: Kind, count: int, seed: int) -> Iterator[Case]:
    """Exactly `count` legal cases. The same arguments give the same cases."""
    supply, random = SUPPLIES[kind], Random(seed)
    large = max(1, count // CASES_PER_LARGEST) if count >= FEWEST_WITH_LARGEST else 0
    edges = supply.edges()
    yield from islice(edges, count - large)
    for _ in range(count - large - len(edges)):
        yield supply.small(random)
    for index in range(large):
        yield supply.largest[index % len(supply.largest)](random)


def is_legal(case: Case) -> bool:
    """Whether the judge could give this input. It may well hold a door with no key, or no documents."""
    if not case or any(puzzle.kind != case[0].kind for puzzle in case):
        return False
    return len(case) <= (HEIST_CASES.most if case[0].kind == "heist" else 1) and all(map(_is_legal, case))


def _is_legal(puzzle: Puzzle) -> bool:
    faults = ("judge",) if puzzle.kind == "heist" else ("judge", "missing")
    return not any(problem.kind in faults for problem in find_problems([puzzle]))


def judge_text(case: Case) -> str:
    """The text that a program is given. Unlike a saved file, it has a raid's dps lines in any order."""
    first = case[0]
    text = write_text(case, first.kind).text
    if not isinstance(first, MapPuzzle) or first.kind != "raid":
        return text
    grid, *dps_lines, hp, end = text.rsplit("\n", len(first.players) + 2)
    line_of = dict(zip(first.players, dps_lines, strict=True))
    return "\n".join([grid, *(line_of[player] for player in raid_cases.line_order(first)), hp, end])
