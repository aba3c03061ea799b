"""Fastest walks by one wave for each set of keys, however many cells hold those keys and their doors.

With a set in hand, a walk goes either to the boss or to a key outside the set, from where the time with that key added
is already known if larger sets come first. So each wave starts from the boss at once, and from each such key that late.
"""

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import GIVES, key_bits, renumbered, single_bits
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import UNREACHED, spread_staggered
from lootpath.core.search.grid.walker import tile_roles
from lootpath.core.search.keys.key_graph import Itinerary
from lootpath.core.search.keys.point_graph import cells_of_interest

MAX_LETTERS = 12
MAX_CELL_VISITS = 600_000_000
MAX_TABLE = 16_000_000
"""Sets of keys times cells that hold a key."""


def affordable(board: Board, letters: int, effort: int) -> bool:
    return letters.bit_count() <= MAX_LETTERS and board.size << letters.bit_count() <= MAX_CELL_VISITS * effort


def fastest_by_key_sets(
    puzzle: MapPuzzle, starts: list[int], boss: int, letters: int, job: Job
) -> dict[int, Itinerary | None]:
    """For each start its fastest walk, or None. May raise `OverBudget`."""
    board, held = Board.of(puzzle), key_bits(puzzle.keys)
    ground = board.ground(puzzle.tiles)
    bits = single_bits(letters)
    sets = 1 << len(bits)
    # Sets are numbered with a bit for each of `letters` only. Points are the keys, then the boss, then the starts.
    key_cells = cells_of_interest(ground, tile_roles(held, letters), MAX_TABLE // sets, job)
    set_bit = renumbered(GIVES, bits)
    points = np.concatenate([key_cells, np.array([boss, *starts], np.int32)])
    gives = set_bit[ground[points]]

    steps_from, next_stop = np.empty((2, sets, len(points)), np.int32)
    steps, origins, queue = board.queue(), board.queue(), board.queue()
    job.begin(tr("Trying each set of keys"), sets)
    spread = spread_staggered.prepare(job, sets * board.size)
    for number in reversed(range(sets)):
        job.report(sets - 1 - number)
        roles = tile_roles(held | sum(bit for place, bit in enumerate(bits) if number >> place & 1))
        fresh = np.flatnonzero(gives & ~number)
        seeds, seed_steps = _in_order(boss, points[fresh], steps_from[gives[fresh] | number, fresh])
        steps.fill(UNREACHED)
        spread(ground, board.stride, roles, seeds, seed_steps, steps, origins, queue, job.signals)
        steps_from[number], next_stop[number] = steps[points], origins[points]

    def itinerary(start: int, point: int) -> Itinerary | None:
        total, number, stops = int(steps_from[0, point]), 0, [start]
        if total == UNREACHED:
            return None
        while (stop := int(next_stop[number, point])) != boss:
            stops.append(stop)
            point = int(np.searchsorted(key_cells, stop))
            number |= int(gives[point])
        return Itinerary(total, (*stops, boss))

    return {start: itinerary(start, point) for point, start in enumerate(starts, len(key_cells) + 1)}


def _in_order(boss: int, cells: I32, steps: I32) -> tuple[I32, I32]:
    """The seeds of a wave and their steps: the boss, then the keys that lead anywhere."""
    order = np.argsort(steps, kind="stable")[np.count_nonzero(steps == UNREACHED) :]
    return np.insert(cells[order], 0, boss), np.insert(steps[order], 0, 0)
