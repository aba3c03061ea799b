"""The tile table and a cell's neighbours, as kernels see them."""

import numpy as np

from lootpath.core.jit.kernel import helper, lookup
from lootpath.core.model.map.tiles import CODE_LIMIT, DOOR_CODES, GIVES, NEEDS, POINTS, TILES, WALKABLE, key_letters

FLOODED = CODE_LIMIT
"""Added to a tile that a search has reached, which is then no longer `walkable`."""
GOAL_MARK, RING_MARK, START_MARK, PRIZE_MARK = [code for code in range(CODE_LIMIT) if code not in TILES][-4:]
"""Codes that no tile has, for a search to write on its copy of the map."""

walkable = lookup(WALKABLE)
key_on = lookup(GIVES)
key_for = lookup(NEEDS)
points = lookup(POINTS)
door_opened_by = lookup(np.array([DOOR_CODES.get(key_letters(key), 0) for key in GIVES.tolist()]))


@helper
def neighbours(cell: int, stride: int) -> tuple[int, int, int, int]:
    """In the order of `rules.Move`. `walker._widen`, `wave._widen` and `flood_ground` unroll them for speed."""
    return cell - stride, cell - 1, cell + 1, cell + stride


@helper
def arrows_allow(left: int, entered: int, way: int) -> bool:
    """Whether a step may go between these tiles. `way` counts the `neighbours`."""
    return (points(left) < 0 or points(left) == way) and points(entered) != 3 - way
