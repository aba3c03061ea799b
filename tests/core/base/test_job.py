import numpy as np
import pytest

from lootpath.core.base.job import Cancelled, Job


@pytest.mark.parametrize("size", [0, 7, 1_500_001])
def test_zeros_are_zeros_in_memory_that_was_used_before(size):
    for _ in range(3):
        array = Job().zeros(size, np.int32)
        assert (array.shape, array.dtype, array.any()) == ((size,), np.int32, False)
        array[:] = 5


def test_making_a_large_array_can_be_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        job.zeros(1_500_001, np.int32)
