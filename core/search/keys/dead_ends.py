"""Stems: the stretches of dead end that lead to one item, and to no other tile that is `kept`."""

from lootpath.core.base.arrays import I64, U8
from lootpath.core.jit.kernel import CHECK_EVERY, ReadI32, ReadU8, cancelled, helper, kernel
from lootpath.core.search.grid.tile_lookups import neighbours
from lootpath.core.search.grid.walker import SHUT

NO_DEAD_END = 63
"""In place of an item's number."""


@helper
def _only_way_on(is_open: U8, stride: int, cell: int, came_from: int) -> int:
    """The one neighbour to go on to, or 0 if there are none or several."""
    ways = way = 0
    for neighbour in neighbours(cell, stride):
        if is_open[neighbour] and neighbour != came_from:
            ways += 1
            way = neighbour
    return way if ways == 1 else 0


@kernel
def measure_dead_ends(
    ground: ReadU8,
    stride: int,
    roles: ReadU8,
    is_open: U8,
    kept: ReadU8,
    item_cells: ReadI32,
    dead_ends: I64,
    owners: U8,
    signals: I64,
) -> None:
    """Fill in the dead ends that lead to nothing, then walk out from each item's cell (0 for none) to the first fork.

    `dead_ends` gets the steps of each such walk, and `owners` the item's number on its cells, the fork left out.
    """
    for first in range(len(ground)):
        is_open[first] = roles[ground[first]] != SHUT
    for first in range(len(ground)):
        if first % CHECK_EVERY == 0 and cancelled(signals):
            return
        cell = first
        while is_open[cell] and not kept[ground[cell]] and not cancelled(signals):
            way = _only_way_on(is_open, stride, cell, 0)
            if not way:
                break
            is_open[cell] = 0
            cell = way
    for item in range(len(item_cells)):
        came_from, cell = 0, item_cells[item]
        while cell and not (came_from and kept[ground[cell]]) and not cancelled(signals):
            way = _only_way_on(is_open, stride, cell, came_from)
            if way:
                owners[cell] = item
                dead_ends[item] += 1
            came_from, cell = cell, way
