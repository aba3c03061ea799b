import numpy as np
import pytest

from lootpath.core.base.job import Job
from lootpath.core.model.map.tiles import FLOOR, NEEDS, TILES, WALKABLE, WALL, key_bits
from lootpath.core.puzzles.raid.searches.obstacles import BLOCKED, Obstacles
from lootpath.core.search.grid.board import MARGIN, Board
from support.small_puzzles import both_ways  # noqa: F401

pytestmark = pytest.mark.usefixtures("both_ways")


def test_walls_shut_doors_and_the_margin_are_blocked():
    for seed in range(40):
        random, keys = np.random.default_rng(seed), key_bits("acz")
        tiles = random.choice(np.array([FLOOR, WALL], np.uint8), (random.integers(1, 6), random.integers(1, 150)))
        for _ in range(seed % 4 * 5):
            tiles.flat[random.integers(tiles.size)] = random.choice(list(TILES))
        obstacles = Obstacles.of(Board(*tiles.shape), tiles, keys, Job())
        blocked = (~WALKABLE[tiles] | (NEEDS[tiles] & ~keys != 0)).astype(np.uint8)
        assert np.array_equal(obstacles.field, np.pad(blocked, MARGIN, constant_values=BLOCKED).ravel()), seed
        assert obstacles.bare == np.isin(tiles, [FLOOR, WALL]).all(), seed
