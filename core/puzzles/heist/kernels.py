"""For heists with too many documents to try their orders: a lower bound, and local improvement of a route."""

from lootpath.core.base.arrays import I32, I64
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel, unsigned
from lootpath.core.search.grid.nearby_kernels import SHUT
from lootpath.core.search.grid.tile_kernels import neighbours

LONGEST_MOVE = 3
"""How many stops in a row are moved at once."""


@helper
def _root(groups: I32, cell: int) -> int:
    while groups[cell] != cell:
        groups[cell] = groups[groups[cell]]
        cell = groups[cell]
    return cell


@kernel
def span_prizes(
    ground: ReadU8, stride: int, roles: ReadU8, seeds: int, groups: I32, levels: I32, queue: I32, signals: I64
) -> int:
    """The length of the shortest tree of walks between the groups of the first `seeds` cells in the queue.

    Waves spread from all seeds at once, so they meet in order of distance, as Kruskal's method needs. `levels` is 1 on
    the seeds and 0 elsewhere, and `groups` leads from each seed to its group's first.
    """
    total, start, stop, level = 0, 0, seeds, 1
    while start < stop:
        tail = stop
        # Waves that meet within this level do so a step sooner than those that meet in the next.
        for ahead in range(2):
            for position in range(start, stop):
                if position % CHECK_EVERY == 0 and cancelled(signals):
                    return 0
                cell = queue[unsigned(position)]
                for neighbour in neighbours(cell, stride):
                    if levels[unsigned(neighbour)] == level + ahead:
                        ours, theirs = _root(groups, cell), _root(groups, neighbour)
                        if ours != theirs:
                            groups[max(ours, theirs)] = min(ours, theirs)
                            total += 2 * level - 1 + ahead
                    elif ahead and not levels[unsigned(neighbour)] and roles[ground[unsigned(neighbour)]] != SHUT:
                        levels[unsigned(neighbour)] = level + 1
                        groups[unsigned(neighbour)] = groups[unsigned(cell)]
                        queue[unsigned(tail)] = neighbour
                        tail += 1
        start, stop = stop, tail
        level += 1
    return total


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
def untangle(distances: ReadI32, order: I32, signals: I64) -> int:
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
