"""What a heist still lacks, and the judge's limits on it."""

from collections.abc import Iterator, Sequence

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, LETTERS
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import Bounds, Problem, beyond_the_judge, outside, sides_outside

HEIST_CASES = Bounds(1, 100)
HEIST_SIDE = Bounds(2, 100)


def advice(puzzle: MapPuzzle, in_file: Sequence[Puzzle], job: Job) -> Iterator[Problem]:
    letters = puzzle.tiles.tobytes()
    if puzzle.collect == "keys":
        if not any(key.encode() in letters for key in LETTERS if key not in puzzle.keys):
            yield Problem("missing", tr("There are no keys to collect that are not held already."), field="keys_held")
        yield Problem("judge", tr("The judge's thief collects documents, not keys."), field="collect")
    elif DOCUMENT not in letters:
        yield Problem("missing", tr("There are no documents. Choose Document in the palette and click the map."))
    if puzzle.thief:
        yield Problem("judge", tr("The judge's thief starts outside the map."), puzzle.thief.id, "thief_start")
    yield from sides_outside(puzzle, HEIST_SIDE)
    cases = sum(each.kind == puzzle.kind for each in in_file)
    yield from outside(tr("The number of heists in this file"), cases, HEIST_CASES)
    yield from beyond_the_judge(puzzle, job)
