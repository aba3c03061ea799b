import numpy as np
import pytest

from lootpath.core.base.job import Cancelled, Job
from lootpath.gui.map_editor.paint.cell_layer import halved


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (6, 8), (127, 4097), (128, 4098), (1001, 999)])
@pytest.mark.parametrize("join", [np.maximum, np.bitwise_or])
def test_halving_joins_each_block_of_two_by_two(shape, join):
    values = np.random.default_rng(1).integers(0, 1 << 26, shape, np.uint32)
    even = np.pad(values, [(0, side % 2) for side in shape])
    expected = join.reduce([even[row::2, column::2] for row in (0, 1) for column in (0, 1)])
    assert np.array_equal(halved(values, join), expected)


def test_halving_can_be_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        halved(np.zeros((1000, 1000), np.uint32), np.bitwise_or, job)
