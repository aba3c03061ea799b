import numpy as np
import pytest

from lootpath.core.base.arrays import I64
from lootpath.core.base.job import Job
from lootpath.core.jit.kernel import Kernel
from lootpath.core.jit.rows import LANES, add_where_at_most, empty_rows, fill_row, lower_row

LARGE = 2**61


def use_rows(rows: I64, sums: I64, plus: int, limit: int) -> int:
    fill_row(rows, 0, limit)
    changed = lower_row(rows, 2, 1, plus)
    add_where_at_most(sums, 7, rows, 2, limit)
    return 1 if changed else 0


@pytest.fixture(scope="module", params=["plain", "compiled"])
def run(request):
    kernel = Kernel(use_rows)
    return kernel.load(Job()) if request.param == "compiled" else kernel.at_hand()


@pytest.mark.parametrize("base", [0, LARGE])
def test_rows_are_filled_lowered_and_summed_lane_by_lane(run, base):
    given = base + np.random.default_rng(1).integers(0, 20, (4, LANES))
    rows, sums = given.copy(), np.arange(LANES, dtype=np.int64)
    assert run(rows.reshape(-1), sums, 3, base + 8)
    lowered = np.minimum(given[2], given[1] + 3)
    assert np.array_equal(rows, [np.full(LANES, base + 8), given[1], lowered, given[3]])
    assert np.array_equal(sums, np.arange(LANES) + 7 * (lowered <= base + 8))


def test_a_change_in_any_one_lane_is_seen_and_a_tie_is_none(run):
    for lane in range(LANES):
        rows, sums = np.full((3, LANES), 10, np.int64), np.zeros(LANES, np.int64)
        rows[1, lane] = 7
        assert not run(rows.reshape(-1), sums, 3, 0)
        assert run(rows.reshape(-1), sums, 2, 0)


@pytest.mark.parametrize("count", [1, 3, 1000])
def test_rows_start_on_a_cache_line(count):
    rows = empty_rows(count)
    assert len(rows) == count * LANES and rows.ctypes.data % 64 == 0
