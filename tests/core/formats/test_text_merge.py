from dataclasses import replace

import numpy as np
import pytest

from lootpath.core.base.errors import NOWHERE
from lootpath.core.formats import read_text, write_text
from lootpath.core.formats.judge import carry_over
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, MapPuzzle, Player
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.kind import kind_of

TOWN = replace(
    DropPuzzle.from_lists(UNIT, {"Mill": 1, "4": 1, "Dock": 1}, [("Mill", "Dock", UNIT)]),
    xy=np.array([[0, 0], [1, 1], [2, 2]]),
    title="Town",
)
MARKED = MapPuzzle.from_rows(
    "heist", ["..#", "#$."], title="Vault", boss=Boss((0, 0), 5), players=(Player("p", (1, 2), 3),), start=OUTSIDE
)
RAID = replace(MARKED, kind="raid", tiles=MapPuzzle.blank("raid", 2, 3).tiles, keys="k", start="p", collect="keys")


def edited(old, text):
    result = carry_over(old, read_text(text).puzzles[0])
    kind_of(result).shape.validate(result, NOWHERE)
    return result


@pytest.mark.parametrize("puzzle", [TOWN, MARKED, RAID])
def test_unchanged_text_gives_the_same_puzzle(puzzle):
    assert edited(puzzle, write_text([puzzle], puzzle.kind).text) == puzzle


@pytest.mark.parametrize(
    ("text", "names", "x"),
    [
        ("3 1 0\n7 8 9", ("Mill", "4", "Dock"), [0, 1, 2]),
        ("2 1 0\n1 1", ("Mill", "4"), [0, 1]),
        ("2 1 1\n1 1\n1 2 1", ("Mill", "Dock"), [0, 2]),
        ("5 1 1\n1 1 1 1 1\n1 3 1", ("Mill", "4", "Dock", "5", "6"), [0, 1, 2, -1, -1]),
        ("4 1 0\n9 1 1 1", ("1", "Mill", "4", "Dock"), [-1, 0, 1, 2]),
    ],
)
def test_names_and_positions_follow_their_regions(text, names, x):
    result = edited(TOWN, text)
    assert (result.names, np.nan_to_num(result.xy[:, 0], nan=-1).tolist(), result.title) == (names, x, "Town")


def test_a_marker_steps_aside_for_a_wall_or_a_new_edge():
    assert edited(MARKED, "1\n2 2\n*.\n*$\n0").marker_cells == [(0, 1), (0, 1)]
    assert edited(MARKED, "1\n1 1\n$\n0").marker_cells == []


def test_a_thief_who_is_gone_is_no_longer_the_start():
    assert edited(RAID, "1 2 1\nBq\nq 1\n5").start is None
