from dataclasses import replace
from itertools import pairwise

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.model.intended import Intended
from lootpath.core.model.map import arrows, map_edits, map_shape, rules
from lootpath.core.model.map.areas import Box, line_cells
from lootpath.core.model.map.floating_selection import Floating
from lootpath.core.model.map.puzzle import Label, MapPuzzle, Player
from lootpath.core.model.map.tiles import Move
from lootpath.core.model.network.network_edits import rename_region
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.patch import Patch

IDLE = Intended("key-without-door", name="e")
MAP = MapPuzzle.from_rows(
    "heist", ["→.↑", "..A"], single_use="a", labels=(Label((1, 2), "Gate"),), intended=(IDLE, Intended("trap", (1, 2)))
)


def assert_tied_to_the_door(puzzle):
    (label,), (idle, trap) = puzzle.labels, puzzle.intended
    assert (puzzle.rows[label.at[0]][label.at[1]], trap.at, idle) == ("A", label.at, IDLE)


@pytest.mark.parametrize(
    ("edit", "rows"),
    [
        (map_shape.flip_horizontally, ["↑.←", "A.."]),
        (map_shape.flip_vertically, ["..A", "→.↓"]),
        (map_shape.rotate_right, [".↓", "..", "A→"]),
        (map_shape.rotate_left, ["←A", "..", "↑."]),
        (lambda puzzle: map_shape.reframe(puzzle, Box(1, 1, 2, 2)), [".A", ".."]),
        (lambda puzzle: map_shape.splice_lines(puzzle, 0, 1, 0, 1), ["→.↑", "...", "..A"]),
        (lambda puzzle: map_shape.splice_lines(puzzle, 1, 0, 1, 0), [".↑", ".A"]),
        (lambda puzzle: Floating.lifted(puzzle, Box(0, 2, 2, 1)).shifted(0, -1).puzzle, ["→↑.", ".A."]),
    ],
)
def test_arrows_turn_and_labels_and_findings_go_with_their_cells(edit, rows):
    changed = edit(MAP)
    assert (changed.rows, changed.single_use) == (rows, "a")
    assert_tied_to_the_door(changed)
    assert Patch.between(MAP, changed).undo(changed) == MAP


def test_erasing_or_cutting_off_a_cell_takes_its_label_and_painting_does_not():
    for gone in (map_edits.erase(MAP, [Box(1, 2)]), map_shape.reframe(MAP, Box(0, 0, 1, 3))):
        assert (gone.labels, gone.intended) == ((), (IDLE,))
    assert map_edits.paint(MAP, [Box(1, 2)], ord("#")).labels == MAP.labels
    assert map_shape.cut_off(MAP, Box(0, 0, 2, 1)) == "1 door, 1 arrow, 1 label"


def test_a_pasted_piece_never_changes_the_meaning_of_a_letter_in_use():
    piece = MapPuzzle.from_rows("heist", ["abcd"], single_use="abce")
    target = MapPuzzle.from_rows("heist", ["....", "AD.."], keys="b", single_use="d")
    assert Floating.pasted(target, piece, (0, 0)).puzzle.single_use == "cd"


def test_a_pasted_label_replaces_only_one_on_its_own_cell():
    target = replace(MapPuzzle.blank("heist", 3, 3), labels=(Label((1, 0), "Stays"), Label((2, 2), "Goes")))
    pasted = Floating.pasted(target, MAP, (1, 0)).puzzle
    assert pasted.labels == (Label((1, 0), "Stays"), Label((2, 2), "Gate"))
    assert pasted.intended == (Intended("trap", (2, 2)),)


def test_a_marker_never_stands_on_an_arrow():
    placed = map_edits.place(MAP, Player("p", (0, 0)))
    assert placed.rows[0] == "..↑"
    assert arrows.paint_line(placed, (0, 0), (0, 2), 1, Move.UP)[0].rows[0] == ".→→"


@pytest.mark.parametrize("end", [(0, 0), (0, 5), (6, 2), (6, 6), (3, 0)])
def test_a_thin_line_of_arrows_can_be_walked(end):
    puzzle, _ = arrows.paint_line(MapPuzzle.blank("heist", 7, 7), (3, 3), end, 1, Move.UP)
    state = rules.start(puzzle, (3, 3))
    for cell, following in pairwise(line_cells((3, 3), end)):
        (state,) = filter(None, (rules.step(state, move) for move in Move))
        assert state.at == following != cell


def test_a_label_is_trimmed_replaced_and_removed():
    assert map_edits.set_label(MAP, (1, 2), " Door ").labels == (Label((1, 2), "Door"),)
    assert map_edits.set_label(MAP, (1, 2), " ").labels == ()
    with pytest.raises(LootpathError, match="200"):
        map_edits.set_label(MAP, (0, 0), "x" * 201)


def test_a_finding_follows_its_region_to_a_new_name():
    drop = replace(DropPuzzle.from_lists(1, {"Isle": 1}), intended=(Intended("cut-off", name="Isle"),))
    assert rename_region(drop, 0, "Rock").intended == (Intended("cut-off", name="Rock"),)
