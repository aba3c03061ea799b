"""The cells of the walks that go by way of keys."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from lootpath.core.model.arrays import I32
from lootpath.core.model.grid import MapPuzzle
from lootpath.core.model.tiles import WALL, key_bit, key_bits
from lootpath.core.search.board import Board, Spans
from lootpath.core.search.job import Job
from lootpath.core.search.key_graph import Itinerary
from lootpath.core.search.straightening import Straightener
from lootpath.core.search.walker import Walker


def trace_detours(
    puzzle: MapPuzzle, detours: Mapping[int, Itinerary], pool: I32, job: Job
) -> tuple[I32, dict[int, Spans]]:
    """`pool` with these walks added, and the spans of each by its start. A leg that walks share is stored once."""
    board = Board.of(puzzle)
    ground = board.ground(puzzle.tiles)
    walker = Walker(board, ground, job, sum(len(detour.stops) for detour in detours.values()))
    # With the boss as a wall, no leg but the last comes upon it.
    around_boss = ground.copy()
    around_boss[next(iter(detours.values())).stops[-1]] = WALL
    straightener = Straightener(board, around_boss, puzzle.keys, job)
    found: dict[object, I32] = {}

    def legs_of(detour: Itinerary) -> list[object]:
        """Each as its name in `found`."""
        keys, names = key_bits(puzzle.keys), list[object]()
        for here, there in pairwise(detour.stops):
            keys |= key_bit(int(ground[here]))
            names.append(name := (here, there, keys))
            if name not in found:
                leg = walker.to_nearest(here, there, keys)
                assert leg is not None
                found[name] = leg
        if not straightener.affords(detour.steps):
            return names
        walk = np.concatenate([found[names[0]][:1], *(found[name][1:] for name in names)])
        stops = straightener.stops(walk)
        walk = straightener.straightened(walk, stops)
        legs = [walk[first : last + 1] for first, last in pairwise(stops)]
        found.update((leg.tobytes(), leg) for leg in legs)
        return [leg.tobytes() for leg in legs]

    walks = {start: legs_of(detour) for start, detour in detours.items()}
    stored = list(dict.fromkeys(name for names in walks.values() for name in names))
    ends = np.cumsum([len(pool), *(len(found[name]) for name in stored)]).tolist()
    places = dict(zip(stored, pairwise(ends), strict=True))
    spans = {
        start: tuple((places[name][0] + bool(number), places[name][1]) for number, name in enumerate(names))
        for start, names in walks.items()
    }
    return np.concatenate([pool, *(found[name] for name in stored)]), spans
