"""Keys are never used up, so what a thief can reach does not depend on the order: one flood gives the answer."""

import numpy as np

from lootpath.core.heist.result import HeistResult
from lootpath.core.heist.route import flood_from_start
from lootpath.core.model.errors import LootpathError
from lootpath.core.model.grid import OUTSIDE, MapPuzzle
from lootpath.core.model.text import quote, tr
from lootpath.core.model.tiles import DOCUMENT, key_letters
from lootpath.core.search.flood import doors_on
from lootpath.core.search.job import Job


def solve_heist(puzzle: MapPuzzle, job: Job) -> HeistResult:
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
