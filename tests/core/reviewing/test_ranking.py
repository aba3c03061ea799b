import pytest

from lootpath.core import review, solve
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.reviewing.ranking import measure_captions, ranked, value_of
from support.dungeons import drawn
from support.networks import village


@pytest.mark.parametrize("measure", measure_captions())
def test_a_value_is_the_one_that_the_review_gives(measure):
    puzzles = drawn("raid", ".Aa12A!", single_use="a"), village()
    expected = [{"answer": solve(each).answer, **review(each).to_dict()["measures"]}.get(measure) for each in puzzles]
    assert [value_of(each, measure, Job()) for each in puzzles] == expected != [None, None]
    assert value_of(MapPuzzle.blank("raid"), measure, Job()) is None


def test_equal_values_keep_their_order_and_missing_ones_go_last_either_way():
    values = [None, 2, 0, 2, None, 0.5]
    assert (ranked(values, False), ranked(values, True)) == ([2, 5, 1, 3, 0, 4], [1, 3, 5, 2, 0, 4])
