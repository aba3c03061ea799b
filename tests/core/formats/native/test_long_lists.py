import json

import pytest

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.formats import read_text
from support.texts import refusal

NAMES = [f'"{index},[:\\' for index in range(25_000)]


def native(*puzzles):
    return json.dumps({"format": "lootpath", "version": 1, "puzzles": puzzles})


def drop(*last_roads):
    roads = [[name, NAMES[0], 1] for name in NAMES]
    return {"kind": "drop", "range": 1, "regions": [{"name": name} for name in NAMES], "roads": [*roads, *last_roads]}


@pytest.mark.parametrize(("field", "element", "most"), [("rows", ".", "4,096"), ("regions", {}, "200,000")])
def test_a_long_list_is_refused_before_the_rest_is_read(field, element, most):
    error = refusal(native(drop(), {"kind": "raid", field: [element] * 400_000})[:-10])
    assert (error.place.json_path, error.message[-len(most) :]) == (f"$.puzzles[1].{field}", most)


def test_long_lists_within_the_limits_are_read_whole():
    first, second = read_text(native(drop(), drop())).puzzles
    assert first == second
    assert (list(first.names), first.ends[:, 0].tolist()) == (NAMES, list(range(len(NAMES))))


@pytest.mark.parametrize(
    ("road", "path"), [(["x", "x", 1], "[0]"), ([NAMES[0], 1, 1], "[1]"), ([*NAMES[:2], -1], "[2]")]
)
def test_a_fault_in_a_later_batch_has_its_own_index(road, path):
    assert refusal(native(drop(road))).place.json_path == f"$.puzzles[0].roads[25000]{path}"


def test_one_large_puzzle_can_be_cancelled_part_way():
    class Impatient(Job):
        def check(self):
            if self.stage == "Reading" and 0.4 < (self.fraction or 0) < 0.9:
                raise Cancelled

    with pytest.raises(Cancelled):
        read_text(native(drop()), job=Impatient())
