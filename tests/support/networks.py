"""Road networks for the tests of the layout and the network editor."""

from dataclasses import replace

import numpy as np

from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle


def village(placed=True):
    """Dock is the one best landing: it reaches Mill and Farm, for 14 items. Hut is out of everyone's range."""
    roads = [("Mill", "Dock", 3 * UNIT), ("Dock", "Farm", 4 * UNIT), ("Farm", "Hut", 9 * UNIT)]
    puzzle = DropPuzzle.from_lists(5 * UNIT, {"Mill": 5, "Dock": 7, "Farm": 2, "Hut": 1}, roads)
    return replace(puzzle, xy=np.array([(0, 0), (200, 0), (200, 200), (400, 200)], float)) if placed else puzzle


def network(count, ends, lengths=1):
    ends = np.array(ends, np.int32).reshape(-1, 2)
    names = tuple(f"r{region}" for region in range(count))
    return DropPuzzle(3 * UNIT, names, np.ones(count, int), ends, np.broadcast_to(lengths, len(ends)) * UNIT)


def lattice(side):
    """Regions in a square, each joined to its neighbours. Returns the puzzle and each region's true place."""
    index = np.arange(side * side).reshape(side, side)
    ends = np.r_[np.c_[index[:, 1:].ravel(), index[:, :-1].ravel()], np.c_[index[1:].ravel(), index[:-1].ravel()]]
    return network(side * side, ends), np.column_stack(np.divmod(index.ravel(), side)).astype(float)


def tangle(count, roads, seed):
    random = np.random.default_rng(seed)
    return network(count, random.integers(0, count, (roads, 2)), random.integers(0, 16, roads))
