"""The cells of the walks that go by way of keys."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import GIVES, WALL, key_bits
from lootpath.core.search.grid.board import Board, Spans
from lootpath.core.search.grid.straightening import Straightener
from lootpath.core.search.grid.walker import Walker
from lootpath.core.search.keys.key_graph import Itinerary


def trace_detours(
    puzzle: MapPuzzle, detours: Mapping[int, Itinerary], pool: I32, job: Job
) -> tuple[I32, dict[int, Spans]]:
    """`pool` with these walks added, and the spans of each by its start."""
    board = Board.of(puzzle)
    ground = board.ground(puzzle.tiles)
    walker = Walker(board, ground, job, sum(len(detour.stops) for detour in detours.values()))
    # With the boss as a wall, no leg of an unproven walk is laid over it, and so no arrival changes.
    around_boss = ground.copy()
    around_boss[next(iter(detours.values())).stops[-1]] = WALL
    straightener = Straightener(board, around_boss, puzzle.keys, job)
    find_leg = cache(walker.to_nearest)
    straight_legs: dict[bytes, I32] = {}

    def legs_of(detour: Itinerary) -> list[I32]:
        """Equal legs of different walks are the same array."""
        keys, legs = key_bits(puzzle.keys), []
        for here, there in pairwise(detour.stops):
            keys |= int(GIVES[ground[here]])
            leg = find_leg(here, there, keys)
            assert leg is not None
            legs.append(leg)
        if not straightener.affords(detour.steps):
            return legs
        walk = np.concatenate([legs[0][:1], *(leg[1:] for leg in legs)])
        stops = straightener.stops(walk)
        walk = straightener.straightened(walk, stops)
        legs = [walk[first : last + 1] for first, last in pairwise(stops)]
        return [straight_legs.setdefault(leg.tobytes(), leg) for leg in legs]

    return _pooled(pool, {start: legs_of(detour) for start, detour in detours.items()})


def _pooled(pool: I32, walks: Mapping[int, list[I32]]) -> tuple[I32, dict[int, Spans]]:
    """A leg that walks share is stored once. Each but a walk's first leaves out the cell that ends the one before."""
    stored = {id(leg): leg for legs in walks.values() for leg in legs}
    ends = np.cumsum([len(pool), *map(len, stored.values())]).tolist()
    places = dict(zip(stored, pairwise(ends), strict=True))
    spans = {
        start: tuple((places[id(leg)][0] + bool(number), places[id(leg)][1]) for number, leg in enumerate(legs))
        for start, legs in walks.items()
    }
    return np.concatenate([pool, *stored.values()]), spans
