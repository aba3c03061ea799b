from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import LETTERS
from support.driver import LEFT, SHIFT

MAP = MapPuzzle.from_rows(
    "heist", ["a#...", "...$.", "....."], boss=Boss((1, 1), 9), players=(Player("p", (1, 0), 4),), start="p"
)


@pytest.fixture
def selected(app):
    app.show(MAP)
    app.press("R")
    app.drag((0, 0), (1, 1), modifier=SHIFT)  # or the key would be dragged


def markers(puzzle):
    return {player.id: player.at for player in puzzle.players} | {"boss": puzzle.boss and puzzle.boss.at}


def test_a_moved_selection_takes_its_markers_and_spares_what_it_passed_over(app, selected):
    app.drag((0, 0), (0, 2))
    assert (app.puzzle.rows, markers(app.puzzle)) == (["..a#.", ".....", "....."], {"p": (1, 2), "boss": (1, 3)})
    app.drag((0, 2), (5, -4))
    assert (app.puzzle.rows, app.puzzle.start) == ([".....", "a#.$.", "....."], "p")
    app.press("Ctrl+Up")
    assert app.puzzle == MAP


@pytest.mark.parametrize(
    ("key", "rows", "player"),
    [
        ("X", ["#a", ".."], (1, 1)),
        ("Y", ["..", "a#"], (0, 0)),
        ("Z", [".a", ".#"], (0, 0)),
        ("Shift+Z", ["#.", "a."], (1, 1)),
    ],
)
def test_a_selection_flips_and_rotates_with_its_markers(app, selected, key, rows, player):
    app.press(key)
    assert ([row[:2] for row in app.puzzle.rows[:2]], markers(app.puzzle)["p"]) == (rows, player)
    assert app.puzzle.rows[1][3] == "$"


def test_with_nothing_selected_the_whole_map_turns(app):
    app.show(MAP)
    app.press("Z")
    assert app.puzzle.rows == ["..a", "..#", "...", ".$.", "..."]
    app.press("Z", "Z", "Z")
    assert app.puzzle == MAP


def test_cut_and_paste_into_another_tab_whose_player_has_the_same_id(app, selected):
    app.press("Ctrl+X")
    assert (app.puzzle.rows[0], markers(app.puzzle)) == (".....", {"boss": None})
    app.show(MapPuzzle.from_rows("raid", ["....", "...."], players=(Player("p", (0, 0)),)))
    app.hover((0, 2))
    app.press("Ctrl+V")
    assert (app.puzzle.rows, markers(app.puzzle)) == (["..a#", "...."], {"a": (1, 2), "p": (0, 0), "boss": (1, 3)})
    assert (app.puzzle.player("a").dps, app.puzzle.boss.hp) == (4, 9)


def test_a_paste_grows_a_map_that_is_too_small_and_never_drops_a_player(app, selected):
    app.press("Ctrl+C")
    app.show(MapPuzzle.blank("raid", 1, 1))
    app.press("Ctrl+V")
    assert app.puzzle.rows == ["a#", ".."]
    app.show(replace(MAP, players=tuple(Player(letter, (2, 2)) for letter in LETTERS)))
    app.press("Ctrl+V")
    assert not app.document.modified
    assert "26" in app.page.toast.text()


def test_crop_says_what_it_cut_off_and_undoes(app, selected):
    app.do("crop")
    assert (app.puzzle.rows, app.page.toast.text()) == (["a#", ".."], "Cut off: 1 document. Undo brings it back.")
    app.do("undo")
    assert app.puzzle == MAP


def test_resizing_about_an_anchor_says_first_what_would_go(app, dialogs):
    def shrink(dialog):
        dialog.findChild(QWidget, "anchor_8").click()
        dialog.findChild(QWidget, "resize_columns").setValue(4)
        dialog.findChild(QWidget, "resize_rows").setValue(4)
        assert dialog.findChild(QWidget, "resize_loss").text() == "This cuts off: player p, 1 key."
        dialog.accept()

    app.show(MAP)
    dialogs.will(shrink)
    app.do("resize")
    assert (app.puzzle.rows, markers(app.puzzle)) == (["....", "#...", "..$.", "...."], {"boss": (2, 0)})


def test_stepping_a_size_field_down_and_up_loses_nothing(app):
    app.show(MAP)
    app.find("map_columns").setFocus()
    app.press("Down", "Down", "Down", "Up", "Up", "Up")
    assert (app.puzzle, app.document.modified) == (MAP, False)


def test_rows_and_columns_are_inserted_and_deleted_and_the_border_walled(app):
    canvas = app.show(MAP)
    QTest.mouseClick(canvas, LEFT, pos=QPoint(app.at((0, 1)).x(), 5))
    app.do("insert_columns_left")
    assert (app.puzzle.rows[0], markers(app.puzzle)) == ("a.#...", {"p": (1, 0), "boss": (1, 2)})
    QTest.mouseClick(canvas, LEFT, pos=QPoint(5, app.at((0, 0)).y()))
    app.do("delete_rows")
    assert app.find("toast").text().startswith("Cut off: 1 key, 1 wall.")
    app.do("insert_rows_above")
    app.do("wall_border")
    assert (app.puzzle.rows, markers(app.puzzle)) == (["######", "....$#", "######"], {"p": (1, 0), "boss": (1, 2)})


BUSY = MapPuzzle.from_rows("raid", ["abcdefg", "hijklmn", "opqrstu", "ABCDEFG", "HIJKLM."], boss=Boss((4, 6), 9))


@pytest.mark.parametrize("box", [Box(0, 1, 1, 4), Box(1, 0, 4, 1), Box(3, 2, 2, 5), Box(0, 0, 2, 7), Box(1, 2, 2, 3)])
@pytest.mark.parametrize(
    "keys",
    ["Z Z Z Z", "Shift+Z Z", "Z X X Shift+Z", "Y Y", "Z Z X Y", "Z Ctrl+Right Z Shift+Z Ctrl+Left Shift+Z"],
)
def test_turns_flips_and_moves_that_cancel_out_give_the_first_map(app, box, keys):
    app.show(BUSY)
    app.press("R")
    app.canvas.selection.select(box)
    app.press(*keys.split())
    assert (app.puzzle, app.canvas.selection.box) == (BUSY, box)


def test_a_cancelled_drag_keeps_what_the_selection_covers(app):
    app.show(BUSY)
    app.press("R")
    app.canvas.selection.select(Box(0, 0, 2, 2))
    app.drag((0, 0), (0, 3))
    app.drag((0, 3), (2, 3), release=False)
    app.press("Esc")
    app.release((2, 3))
    app.drag((0, 3), (0, 0))
    assert app.puzzle == BUSY


def test_a_press_that_an_edge_stops_is_no_move(app):
    app.show(BUSY)
    app.press("R")
    app.canvas.selection.select(Box(0, 0, 2, 2))
    app.press("Ctrl+Left")
    assert app.document.history.count() == 0
    app.press("Ctrl+Right", "Ctrl+Left", "Ctrl+Left")
    assert app.puzzle == BUSY
