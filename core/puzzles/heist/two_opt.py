"""Local improvement of a route that is not proven shortest.

Between two keys no door changes, so the documents taken there can be taken in any order. Each such stretch is reordered
on its own, a window at a time, knowing only the distances between stops that are near each other.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import ReadI32, cancelled, helper, kernel, unsigned
from lootpath.core.model.map.tiles import DOCUMENT, GIVES
from lootpath.core.puzzles.heist.targets import Targets
from lootpath.core.search.grid.walker import measure_stops, tile_roles
from lootpath.core.search.keys.key_graph import FAR

MAX_DOCUMENTS = 30_000
MAX_CELL_VISITS = 30_000_000
WINDOW = 1024
MAX_PASSES = 12
LONGEST_MOVE = 3
"""How many stops in a row are moved at once."""


def improved_locally(targets: Targets, route: I32) -> I32:
    """A route that is no longer than this one."""
    if targets.wanted_keys or targets.prizes > MAX_DOCUMENTS:
        return route
    board, job = targets.board, targets.job
    seconds = np.insert(targets.pickups(route), 0, 0)
    stops = route[seconds]
    tiles = targets.ground[stops]
    reach = min(board.size, MAX_CELL_VISITS * job.effort // len(stops))
    job.begin(tr("Shortening the route"), len(stops))
    measure = measure_stops.prepare(job, reach * len(stops))
    numbers, came, queue = np.zeros(board.size, np.int32), np.zeros(board.size, np.uint8), board.queue()
    keys = targets.held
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
            targets.ground, board.stride, tile_roles(keys), window, numbers, reach, distances.reshape(-1),
            came, queue, job.signals,
        )  # fmt: skip
        numbers[window] = 0
        # The route may end on any document: a further stop, no distance from each, stands for that.
        order = _best_order(np.pad(distances, (0, int(last == len(stops) - 1))), targets)
        window[:] = window[order[: len(window)]]
    shorter = targets.walk_through(stops[1:].tolist())
    return shorter if len(shorter) < len(route) else route


def _windows(fixed: list[int]) -> Iterator[tuple[int, int]]:
    """Cut the stretches between `fixed` stops into windows, and give each one's first and last stop."""
    for start, stop in pairwise(map(int, fixed)):
        yield from pairwise([*range(start, stop, WINDOW), stop])


def _best_order(distances: I32, targets: Targets) -> I32:
    order, flat = np.arange(len(distances), dtype=np.int32), distances.reshape(-1)
    one_pass = two_opt_pass.prepare(targets.job, 32 * distances.size)
    for _ in range(MAX_PASSES // 2):
        if not one_pass(flat, order, targets.job.signals) + one_pass(flat, order, targets.job.signals):
            break
    return order


@helper
def _reverse(order: I32, first: int, last: int) -> None:
    while first < last:
        order[first], order[last] = order[last], order[first]
        first += 1
        last -= 1


@helper
def _apart(distances: ReadI32, order: I32, first: int, second: int) -> int:
    return int(distances[unsigned(order[unsigned(first)] * len(order) + order[unsigned(second)])])


@kernel
def two_opt_pass(distances: ReadI32, order: I32, signals: I64) -> int:
    """One pass that reverses stretches of the order (2-opt) and moves short ones later (Or-opt), where that pays.

    The ends stay. Returns the steps saved. The order is left back to front, so that the next pass moves stops earlier.
    """
    saved, end = 0, len(order) - 1
    for before in range(end - 1):
        if cancelled(signals):
            break
        first = before + 1
        for place in range(first + 1, end):
            cut = _apart(distances, order, before, first) + _apart(distances, order, place, place + 1)
            gain = cut - _apart(distances, order, before, place) - _apart(distances, order, first, place + 1)
            if gain > 0:
                _reverse(order, first, place)
                saved += gain
        for last in range(first, min(first + LONGEST_MOVE, end - 1)):
            freed = _apart(distances, order, before, first) + _apart(distances, order, last, last + 1)
            freed -= _apart(distances, order, before, last + 1)
            for place in range(last + 1, end if freed > 0 else 0):
                forwards = _apart(distances, order, first, place) + _apart(distances, order, last, place + 1)
                backwards = _apart(distances, order, last, place) + _apart(distances, order, first, place + 1)
                gain = freed + _apart(distances, order, place, place + 1) - min(forwards, backwards)
                if gain > 0:
                    if forwards < backwards:
                        _reverse(order, first, last)
                    _reverse(order, last + 1, place)
                    _reverse(order, first, place)
                    saved += gain
                    break
    _reverse(order, 0, end)
    return saved
