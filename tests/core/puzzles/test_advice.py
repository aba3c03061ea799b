from dataclasses import replace

import pytest

from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.advice import find_problems
from lootpath.core.puzzles.drop.advice import MOST_ALIKE

RAID = replace(MapPuzzle.blank("raid", 6, 1000), boss=Boss((0, 0), 10), players=(Player("a", (5, 5), 10_000),))
HEIST = MapPuzzle.from_rows("heist", ["$A", "a."])


def drop(items=30, length=15 * UNIT, to="Dock", reach=UNIT):
    return DropPuzzle.from_lists(reach, {"Mill": 1, "Dock": items}, [("Mill", to, length)])


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (RAID, []),
        (HEIST, []),
        (drop(), []),
        (replace(RAID, boss=None, players=()), [("missing", None, "")] * 2),
        (replace(RAID, boss=Boss((0, 0), 9)), [("judge", (0, 0), "boss_hp")]),
        (replace(RAID, players=(Player("c", (1, 1), 10_001),)), [("judge", "c", "dps_c")]),
        (replace(RAID, players=(Player("c", (0, 0)),)), [("judge", (0, 0), "")]),
        (replace(RAID, tiles=MapPuzzle.blank("raid", 6, 1001).tiles), [("judge", None, "map_columns")]),
        (replace(RAID, tiles=MapPuzzle.from_rows("raid", [".#...."] * 6).tiles), [("judge", (0, 0), "")]),
        (replace(RAID, tiles=MapPuzzle.from_rows("raid", [".$...."] * 6).tiles), [("judge", (0, 1), "")]),
        (MapPuzzle.from_rows("heist", ["$→", ".."]), [("judge", None, "")]),
        (MapPuzzle.blank("heist", 1, 2), [("missing", None, ""), ("judge", None, "map_rows")]),
        (replace(HEIST, players=(Player("p", (1, 1)),)), [("judge", "p", "thief_start")]),
        (replace(HEIST, collect="keys", keys="a"), [("missing", None, "keys_held"), ("judge", None, "collect")]),
        (DropPuzzle(UNIT), [("missing", None, "")]),
        (drop(items=31), [("judge", 1, "")]),
        (drop(length=UNIT + 1), [("judge", 0, "")]),
        (drop(to="Mill"), [("judge", 0, "")]),
        (drop(reach=16 * UNIT), [("judge", None, "range")]),
    ],
)
def test_each_problem_says_where_it_is(puzzle, expected):
    assert [(each.kind, each.subject, each.field) for each in find_problems([puzzle])] == expected


def test_too_many_cases_are_a_problem_of_each():
    assert find_problems([HEIST] * 100, 7) == []
    assert "is 101" in find_problems([HEIST] * 101, 7)[0].message


def test_many_of_one_fault_are_counted():
    puzzle = DropPuzzle.from_lists(UNIT, {str(number): 0 for number in range(100)}, [("0", "1", UNIT)])
    *listed, rest = find_problems([puzzle])
    assert (len(listed), rest.message, rest.subject) == (MOST_ALIKE, "…and 80 more like it.", MOST_ALIKE)
