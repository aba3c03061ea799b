from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lootpath.core.base.errors import LootpathError
from lootpath.core.model.map import map_edits
from lootpath.core.model.map.areas import Box, line_cells
from lootpath.core.model.map.map_shape import reframe
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import WALL

MAP = MapPuzzle.from_rows("heist", ["..a", "#.."], boss=Boss((1, 2), 9), players=(Player("p", (0, 0), 3),), start="p")
cells = st.tuples(st.integers(-20, 20), st.integers(-20, 20))


def test_painting_skips_markers_and_whatever_is_off_the_map():
    assert map_edits.paint(MAP, [Box(-5, -5, 20, 20)], WALL).rows == [".##", "##."]
    assert map_edits.paint(MAP, [Box(-3, -3, 2, 2)], WALL) == MAP


def test_erasing_the_thief_forgets_the_start():
    erased = map_edits.erase(MAP, [Box(0, 0, 2, 1)])
    assert (erased.rows, erased.players, erased.start, erased.boss) == (["..a", "..."], (), None, MAP.boss)


def test_a_marker_clears_its_cell():
    assert map_edits.place(MAP, Player("q", (0, 2))).rows == ["...", "#.."]


def test_a_new_frame_moves_markers_with_their_cells():
    framed = reframe(MAP, Box(-1, 1, 3, 3))
    assert (framed.rows, framed.boss.at, framed.players) == (["...", ".a.", "..."], (2, 1), ())
    with pytest.raises(LootpathError, match="4,096"):
        reframe(MAP, Box(0, 0, 4097, 1))


@given(cells, cells)
def test_a_line_is_a_shortest_walk(start, end):
    walk = list(line_cells(start, end))
    assert (walk[0], walk[-1], len(walk)) == (start, end, 1 + abs(start[0] - end[0]) + abs(start[1] - end[1]))
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(walk))
