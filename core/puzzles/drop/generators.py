"""Road networks, trees and dense networks. All are connected, and a road is about as long as it looks."""

from math import isqrt

import numpy as np

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_ROADS
from lootpath.core.base.translation import tr
from lootpath.core.generate.lattice import Lattice
from lootpath.core.generate.recipe import Generation, Generator, Recipe
from lootpath.core.generate.rng import Dice
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.advice import DROP_ITEMS, DROP_LENGTH, DROP_REGIONS, DROP_ROADS

_SPACING = 140
"""Pixels between neighbouring sites."""
_JITTER = 36
_PIXELS_A_UNIT = 45
_MOST_IN_RANGE = 100
"""About how many regions a landing reaches in a large network, which keeps it quick to solve."""


def roads(recipe: Recipe, dice: Dice, job: Job) -> DropPuzzle:
    """A street plan with gaps and a few diagonals, in which no two roads cross."""
    lattice = _lattice(recipe, 50, dice, job)
    spare = [lattice.spare_links(*way) for way in ((0, 1), (1, 0), (1, 1))]
    extra = [links[dice.chances(len(links), percent)] for links, percent in zip(spare, (55, 55, 15), strict=True)]
    return _network(lattice, np.concatenate(extra), _most_roads(recipe), 10, recipe, dice, job)


def tree(recipe: Recipe, dice: Dice, job: Job) -> DropPuzzle:
    return _network(
        _lattice(recipe, 85, dice, job), np.empty((0, 2), np.int32), _most_roads(recipe), 12, recipe, dice, job
    )


def dense(recipe: Recipe, dice: Dice, job: Job) -> DropPuzzle:
    """Three in five of all pairs are joined, or as many as the limit on roads allows, with near pairs preferred."""
    lattice = _lattice(recipe, 50, dice, job)
    count, columns = len(lattice.order), lattice.columns
    wanted = min(_most_roads(recipe), max(count, 3 * count * (count - 1) // 10))
    # The lattice is wider than it is high, and far fewer ways than this are needed where it is large.
    reach = min(columns - 1, 60)
    ways = [(down, right) for down in range(reach + 1) for right in range(-reach, reach + 1) if (down, right) > (0, 0)]
    spare, found = [], count - 1
    job.begin(tr("Building the roads"), wanted * 4 // 3)
    for way in sorted(ways, key=lambda way: way[0] ** 2 + way[1] ** 2):
        spare.append(lattice.spare_links(*way))
        found += len(spare[-1])
        job.report(found)
        if found >= wanted * 4 // 3:
            break
    return _network(lattice, np.concatenate(spare), wanted, 9, recipe, dice, job)


def _most_roads(recipe: Recipe) -> int:
    return DROP_ROADS.most if recipe.judge else MAX_ROADS


def _lattice(recipe: Recipe, branching: int, dice: Dice, job: Job) -> Lattice:
    (count,) = recipe.size
    columns = max(2, isqrt(count * 3 // 2))
    return Lattice.grown(count, columns, count // columns // 2 * columns + columns // 2, branching, dice, job)


def _network(
    lattice: Lattice, extra: I32, most_roads: int, stretch: int, recipe: Recipe, dice: Dice, job: Job
) -> DropPuzzle:
    """The tree and what fits of `extra`. `stretch`, in tenths, scales the range to make up for detours."""
    job.begin(tr("Building the roads"))
    count = len(lattice.order)
    ends = np.concatenate([lattice.links(), extra[dice.order(len(extra))[: most_roads - count + 1]]])
    job.check()
    ends = ends[dice.order(len(ends))]
    job.check()
    rows, columns = np.divmod(np.arange(count), lattice.columns)
    xy = np.column_stack([columns, rows]) * _SPACING + dice.numbers(2 * count, -_JITTER, _JITTER).reshape(-1, 2)
    # A square root is correctly rounded everywhere, which `hypot` and trigonometry are not.
    pixels = np.sqrt(((xy[ends[:, 0]] - xy[ends[:, 1]]) ** 2).sum(1)).astype(np.int64)
    lengths = np.maximum(1, pixels * dice.numbers(len(ends), 90, 160) // (100 * _PIXELS_A_UNIT))
    items = dice.numbers(count, DROP_ITEMS.least, DROP_ITEMS.most)
    in_range = min(1 + count // 5, _MOST_IN_RANGE)
    # The richest region always reaches a neighbour, so that the answer is never just the largest number.
    reach = max(int(lengths[(ends == items.argmax()).any(1)].min()), isqrt(in_range * stretch**2 * 8) // 10)
    if recipe.judge:
        lengths, reach = np.minimum(lengths, DROP_LENGTH.most), min(reach, DROP_LENGTH.most)
    names = tuple(map(str, range(1, count + 1)))
    return DropPuzzle(reach * UNIT, names, items, ends, lengths * UNIT, xy.astype(np.float64))


_GENERATORS = {
    "roads": Generator(lambda: tr("Road network"), (), roads, (35,), 2),
    "tree": Generator(lambda: tr("Tree"), (), tree, (35,), 2),
    "dense": Generator(lambda: tr("Dense network"), (), dense, (14,), 2),
}


def generation() -> Generation:
    return Generation(_GENERATORS, "roads", DROP_REGIONS)
