"""What can be reached from a cell, picking up keys on the way."""

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import CHECK_EVERY, ReadU8, cancelled, helper, kernel, report, unsigned
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.search.grid.tile_kernels import FLOODED, key_for, key_on, walkable


@helper
def _wet(ground: U8, stack: I32, top: int, cell: int) -> int:
    tile = ground[unsigned(cell)]
    dry = walkable(tile)
    # Written without a branch, which scattered walls would make unpredictable.
    ground[unsigned(cell)] = tile + dry * FLOODED
    stack[unsigned(top)] = cell
    return int(top + dry)


@helper
def _run(ground: U8, cell: int, step: int) -> int:
    """Flood plain floor along a row from `cell`, and return the last cell flooded."""
    while ground[unsigned(cell + step)] == FLOOR:
        cell += step
        ground[unsigned(cell)] = FLOOR + FLOODED
    return cell


@helper
def _climb(ground: U8, cell: int, step: int) -> int:
    """The same up or down a column, for as long as there is a wall on each side."""
    while (
        (ground[unsigned(cell + step)] == FLOOR)
        & (ground[unsigned(cell + step - 1)] == WALL)
        & (ground[unsigned(cell + step + 1)] == WALL)
    ):
        cell += step
        ground[unsigned(cell)] = FLOOR + FLOODED
    return cell


@helper
def _wet_beside(ground: U8, stack: I32, top: int, first: int, last: int) -> int:
    """Of a stretch of plain floor only the first cell is needed, since the rest is flooded along with it."""
    before = WALL
    for cell in range(first, last + 1):
        tile = ground[unsigned(cell)]
        if tile != before or (tile != FLOOR and walkable(tile)):
            top = _wet(ground, stack, top, cell)
        before = tile
    return top


@kernel
def flood_ground(
    ground: U8, stride: int, source: int, keys: int, usable: int, met: I64, stack: I32, waiting: I32, signals: I64
) -> int:
    """Flood in stages: locked doors wait until the flood stops, and those whose key has turned up start the next one.

    The order within a stage does not matter, so floor is flooded a stretch of a row at a time. Only `usable` keys are
    picked up. Counts in `met` the tiles reached other than floor, and returns the keys held.
    """
    ground[source] += FLOODED
    stack[0] = source
    top = 1
    locked = done = next_check = 0
    while top:
        top -= 1
        cell = stack[unsigned(top)]
        tile = ground[unsigned(cell)] - FLOODED
        if key_for(tile) & ~keys:
            waiting[locked] = cell
            locked += 1
        else:
            if tile != FLOOR:
                met[tile] += 1
                keys |= usable & key_on(tile)
            left, right = _run(ground, cell, -1), _run(ground, cell, 1)
            top = _wet(ground, stack, top, left - 1)
            top = _wet(ground, stack, top, right + 1)
            if left == right:
                upper, lower = _climb(ground, cell, -stride), _climb(ground, cell, stride)
                top = _wet(ground, stack, top, upper - stride)
                top = _wet(ground, stack, top, lower + stride)
                done += (lower - upper) // stride
            else:
                top = _wet_beside(ground, stack, top, left - stride, right - stride)
                top = _wet_beside(ground, stack, top, left + stride, right + stride)
            done += right - left + 1
        if done >= next_check:
            next_check = done + CHECK_EVERY
            report(signals, done)
            if cancelled(signals):
                return keys
        if not top:
            still_locked = 0
            for position in range(locked):
                cell = waiting[position]
                if keys & key_for(ground[cell] - FLOODED):
                    stack[top] = cell
                    top += 1
                else:
                    waiting[still_locked] = cell
                    still_locked += 1
            locked = still_locked
    for position in range(locked):
        ground[waiting[position]] -= FLOODED
    return keys


@kernel
def door_letters(tiles: ReadU8) -> int:
    """The doors that are anywhere on the map, as key bits."""
    letters = 0
    for position in range(len(tiles)):
        letters |= key_for(tiles[position])
    return letters
