"""Local improvement of a route that is not proven shortest.

Between two keys no door changes, so the documents taken there can be taken in any order. Each such stretch is reordered
on its own, a window at a time, knowing only the distances between stops that are near each other.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.translation import tr
from lootpath.core.model.map.tiles import DOCUMENT, GIVES
from lootpath.core.puzzles.heist.kernels import untangle
from lootpath.core.puzzles.heist.targets import Site
from lootpath.core.search.grid.nearby_kernels import measure_stops
from lootpath.core.search.grid.walker import tile_roles
from lootpath.core.search.keys.bound_kernels import FAR

MAX_DOCUMENTS = 30_000
MAX_CELL_VISITS = 30_000_000
WINDOW = 1024
MAX_PASSES = 12


def untangled(site: Site, route: I32) -> I32:
    """A route that is no longer than this one."""
    if site.wanted_keys or site.prizes > MAX_DOCUMENTS:
        return route
    board, job = site.board, site.job
    seconds = np.insert(site.pickups(route), 0, 0)
    stops = route[seconds]
    tiles = site.ground[stops]
    reach = min(board.size, MAX_CELL_VISITS * job.effort // len(stops))
    job.begin(tr("Shortening the route"), len(stops))
    measure = measure_stops.prepare(job, reach * len(stops))
    numbers, came, queue = np.zeros(board.size, np.int32), np.zeros(board.size, np.uint8), board.queue()
    keys = site.held
    for first, last in _windows([0, *np.flatnonzero(tiles[1:] != DOCUMENT) + 1, len(stops) - 1]):
        job.report(first)
        keys |= int(GIVES[tiles[first]])
        window = stops[first : last + 1]
        places = np.arange(len(window), dtype=np.int32)
        distances = np.full((len(window), len(window)), FAR, np.int32)
        legs = np.diff(seconds[first : last + 1])
        distances[places[:-1], places[1:]] = distances[places[1:], places[:-1]] = legs
        numbers[window] = places + 1
        measure(
            site.ground, board.stride, tile_roles(keys), window, numbers, reach, distances.reshape(-1),
            came, queue, job.signals,
        )  # fmt: skip
        numbers[window] = 0
        # The route may end on any document: a further stop, no distance from each, stands for that.
        order = _best_order(np.pad(distances, (0, int(last == len(stops) - 1))), site)
        window[:] = window[order[: len(window)]]
    shorter = site.walk_through(stops[1:].tolist())
    return shorter if len(shorter) < len(route) else route


def _windows(fixed: list[int]) -> Iterator[tuple[int, int]]:
    """The first and last stop of each, which stay where they are."""
    for start, stop in pairwise(map(int, fixed)):
        yield from pairwise([*range(start, stop, WINDOW), stop])


def _best_order(distances: I32, site: Site) -> I32:
    order, flat = np.arange(len(distances), dtype=np.int32), distances.reshape(-1)
    one_pass = untangle.prepare(site.job, 32 * distances.size)
    for _ in range(MAX_PASSES // 2):
        if not one_pass(flat, order, site.job.signals) + one_pass(flat, order, site.job.signals):
            break
    return order
