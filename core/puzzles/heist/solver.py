"""Keys are never used up, so what a thief can reach does not depend on the order: one flood gives the answer."""

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.model.map.puzzle import OUTSIDE, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, key_letters
from lootpath.core.model.validate import require_known_tiles
from lootpath.core.puzzles.heist.result import HeistResult
from lootpath.core.puzzles.heist.route import flood_from_start
from lootpath.core.search.grid.flood import doors_on


def solve_heist(puzzle: MapPuzzle, job: Job) -> HeistResult:
    require_known_tiles(puzzle)
    if puzzle.start is not None and puzzle.start != OUTSIDE and puzzle.thief is None:
        raise LootpathError(tr("The thief is player {id}, who is not on the map.", id=quote(puzzle.start)))
    job.begin(tr("Searching the building"), puzzle.tiles.size)
    reach = flood_from_start(puzzle, job)
    return HeistResult(
        puzzle,
        answer=reach.keys.bit_count() - len(puzzle.keys) if puzzle.collect == "keys" else reach.documents,
        keys=key_letters(reach.keys),
        documents_taken=reach.documents,
        documents_missed=int(np.count_nonzero(puzzle.tiles == DOCUMENT)) - reach.documents,
        opened_doors=key_letters(reach.opened_doors).upper(),
        locked_doors=key_letters(doors_on(puzzle.tiles, job) & ~reach.keys).upper(),
        flood=reach,
    )
