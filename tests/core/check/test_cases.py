from dataclasses import replace

import pytest

from lootpath.core.check.cases import cases, checkable_kinds, is_legal, judge_text
from lootpath.core.formats import ReadOptions, read_text
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.puzzles.drop.check.cases import WholeDrop
from lootpath.core.puzzles.heist.check.cases import drawn
from lootpath.core.puzzles.raid.check.cases import arrivals_of, corridor


@pytest.mark.parametrize("kind", checkable_kinds())
def test_every_case_is_legal_and_of_its_kind(kind):
    made = list(cases(kind, 200, seed=5))
    assert len(made) == 200
    assert all(is_legal(case) and case[0].kind == kind for case in made)


@pytest.mark.parametrize("kind", checkable_kinds())
def test_judge_text_reads_back_as_the_case(kind):
    for case in list(cases(kind, 45, seed=1))[:-1]:
        assert tuple(read_text(judge_text(case), options=ReadOptions(format=kind)).puzzles) == case


@pytest.mark.parametrize("count", [0, 1, 9, 10, 30])
def test_the_count_is_exact_and_only_ten_or_more_end_with_a_large_case(count):
    sizes = [drop.region_count for (drop,) in cases("drop", count, seed=0)]
    assert len(sizes) == count
    assert [place for place, size in enumerate(sizes) if size == 100] == ([count - 1] if count >= 10 else [])


@pytest.mark.parametrize("kind", checkable_kinds())
def test_the_seed_decides_the_cases(kind):
    assert list(cases(kind, 40, 3)) == list(cases(kind, 40, 3)) != list(cases(kind, 40, 4))


def test_the_last_cases_reach_the_judges_limits():
    *_, (raid,) = cases("raid", 10, 0)
    *_, heists = cases("heist", 10, 0)
    assert (raid.tiles.shape, len(raid.players)) == ((1000, 1000), 26)
    assert [heist.tiles.shape for heist in heists] == [(100, 100)] * 100


def test_dps_lines_follow_the_columns():
    players = (Player("a", (0, 2), 7), Player("b", (1, 0), 8), Player("c", (0, 1), 9))
    raid = replace(MapPuzzle.blank("raid", 6, 6), boss=Boss((0, 0), 10), players=players)
    assert judge_text((raid,)).endswith("......\nb 8\nc 9\na 7\n10\n")


@pytest.mark.parametrize("steps", [2, 6, 7, 13, 14, 50, 9000])
def test_a_corridor_is_as_long_as_asked(steps):
    assert arrivals_of(corridor(10, [(Player("a", (0, 0)), 1), (Player("b", (0, 0)), steps)])) == [1, steps]


def test_what_the_judge_would_not_give_is_not_legal():
    drop, heist = WholeDrop(1, [1, 1], [(0, 1, 1)]).case(), drawn("A. ..")
    assert is_legal(drop)
    assert is_legal((heist,) * 100)
    for case in [
        (),
        drop * 2,
        (heist, *drop),
        (heist,) * 101,
        (drawn(".."),),
        (MapPuzzle.blank("raid", 6, 6),),
        WholeDrop(1, [1, 1], []).case(),
        WholeDrop(16, [1, 1], [(0, 1, 1)]).case(),
    ]:
        assert not is_legal(case)
