from collections import Counter

import pytest

from lootpath.core import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.reviewing import mends
from lootpath.core.reviewing.findings import dismissed
from lootpath.core.reviewing.review import Reviewer
from support.dungeons import DUNGEONS, drawn, walkers


def offers(puzzle):
    reviewer = Reviewer(puzzle)
    found = (each for each in reviewer.findings(Job()).findings if each.is_mendable)
    return [(finding, list(reviewer.mends(finding, Job()))) for finding in found][:2]


def test_each_mend_mends_and_makes_nothing_worse():
    sorts = Counter()
    for puzzle in [make(seed) for make in DUNGEONS for seed in range(80)]:
        before = walkers(puzzle)
        for finding, offered in offers(puzzle):
            assert len(offered) <= 3
            for mend in offered:
                after = walkers(edited := mend.change(puzzle))
                assert {*zip(*(edited.tiles != puzzle.tiles).nonzero(), strict=True)} == {*mend.subjects}
                assert all(after[name].best >= walker.best for name, walker in before.items())
                walker = after[finding.player]
                if finding.code == "trap":
                    assert not walker.fatal_cells & {*finding.cells}
                    assert bool(walker.stuck) == mend.text.endswith("(another trap remains)")
                else:
                    letter = puzzle.tiles[finding.at] if finding.at and puzzle.collect == "keys" else None
                    reached = {edited.tiles[cell] for cell in walker.cells if puzzle.contains(cell)}
                    assert walker.best and (letter in reached or (finding.at or walker.goal) in walker.cells)
                    assert not walker.stuck or before[finding.player].stuck
                sorts[mend.text.split()[0]] += 1
    assert set(sorts) == {"Move", "Add", "Remove", "Open"}


def test_the_offers_are_of_different_sorts():
    ((_, offered),) = offers(drawn("raid", "a.#.##", "1.→.A!", single_use="a"))
    assert [mend.text for mend in offered] == [
        "Move key a from row 0, column 0 to row 1, column 3",
        "Add a key a at row 1, column 3",
        "Remove the arrow at row 1, column 2",
    ]


def test_a_thick_wall_is_opened_all_the_way():
    ((_, (mend,)),) = offers(drawn("raid", "1###!"))
    assert mend.subjects == ((0, 1), (0, 2), (0, 3))


def test_a_map_that_is_too_large_says_so(monkeypatch):
    monkeypatch.setattr(mends, "MAX_CELLS", 2)
    with pytest.raises(LootpathError, match="up to 2 cells"):
        offers(drawn("raid", "1#!"))


def test_a_dismissed_trap_is_offered_none():
    ((trap, offered),) = offers(puzzle := drawn("raid", ".A.a1A!", single_use="a"))
    reviewer = Reviewer(dismissed(puzzle, trap))
    assert (len(offered), list(reviewer.mends(reviewer.findings(Job()).findings[0], Job()))) == (3, [])
