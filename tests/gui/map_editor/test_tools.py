import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.gui.map_editor.aids import minimap_rect
from lootpath.gui.widgets.theme import theme
from support.driver import ALT, LEFT, SHIFT, distance

BLANK = MapPuzzle.blank("raid", 4, 5)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["B"], "##... .#### ....# ....#"),
        (["L"], "##... .##.. ..##. ...##"),
        (["P"], "##### #...# #...# #####"),
        (["Shift+P", "7"], "$$$$$ $$$$$ $$$$$ $$$$$"),
    ],
)
def test_a_drag_by_way_of_another_cell_draws_each_tools_shape(app, keys, expected):
    app.show(BLANK)
    app.press(*keys)
    app.drag((0, 0), *([(0, 1), (1, 1), (1, 4)] if keys == ["B"] else [(3, 0)]), (3, 4))
    assert (app.puzzle.rows, app.document.history.count()) == (expected.split(), 1)


def test_a_larger_brush_and_shift_click(app):
    app.show(BLANK)
    app.press("]")
    app.click((0, 0))
    app.click((0, 3), modifier=SHIFT)
    assert app.puzzle.rows == ["#####", "#####", ".....", "....."]


def test_fill_previews_and_then_covers_only_the_joined_cells_of_one_tile(app, qtbot):
    app.show(MapPuzzle.from_rows("raid", ["..#..", ".a#..", "##..."], boss=Boss((0, 1), 1)))
    app.press("F", "7")
    app.hover((0, 0))
    qtbot.waitUntil(lambda: distance(app.colour_at((1, 0)), theme().floor) > 20)
    assert app.colour_at((0, 4)) == theme().floor
    app.click((0, 0))
    assert app.puzzle.rows == ["$.#..", "$a#..", "##..."]


def test_the_brush_previews_without_editing(app):
    app.show(BLANK)
    app.hover((1, 1))
    assert distance(app.colour_at((1, 1)), theme().floor) > 40
    assert not app.document.modified


def test_alt_click_picks_a_key_and_its_door_is_one_key_away(app):
    app.show(MapPuzzle.from_rows("heist", ["q.."]))
    app.click((0, 0), modifier=ALT)
    app.click((0, 1))
    app.press("6")
    app.click((0, 2))
    assert app.puzzle.rows == ["qqQ"]


def test_a_new_player_takes_the_first_free_id(app):
    app.show(MapPuzzle.from_rows("raid", ["...."], players=(Player("a", (0, 0)), Player("c", (0, 1)))))
    app.press("3")
    app.click((0, 2))
    app.click((0, 2))
    assert [(player.id, player.at[1]) for player in app.puzzle.players] == [("a", 0), ("b", 2), ("c", 1), ("d", 2)]


@pytest.mark.parametrize(("hovered", "partner", "other"), [(0, 2, 4), (2, 0, 4)])
def test_hovering_a_key_rings_its_doors_and_the_reverse(app, hovered, partner, other):
    canvas = app.show(MapPuzzle.from_rows("heist", ["a.A.B"]))

    def corner(column):
        return canvas.grab().toImage().pixel(canvas.view.to_screen(column + 0.95, 0.05).toPoint())

    before = corner(partner), corner(other)
    app.hover((0, hovered))
    assert (corner(partner) != before[0], corner(other) == before[1]) == (True, True)


def test_a_whole_puzzle_is_drawn_from_the_keyboard(app):
    canvas = app.show(BLANK)
    app.press("4", "Return", "3", "End", "Return", "1", "L", "Down")
    for _ in range(3):
        QTest.keyEvent(QTest.KeyAction.Press, canvas, Qt.Key.Key_Left, SHIFT)
    QTest.keyRelease(canvas, Qt.Key.Key_Shift)
    assert app.puzzle.rows[1] == ".####"
    app.press("Right", "Del", "B", "5", ".", "Down", "Return")
    assert app.puzzle.rows == [".....", ".#.##", "..b..", "....."]
    assert (app.puzzle.boss.at, app.puzzle.players[0].at, app.document.history.count()) == ((0, 0), (0, 4), 5)


def test_the_minimap_appears_when_zoomed_in_and_steers_without_painting(app):
    canvas = app.show(MapPuzzle.blank("raid", 200, 200))
    assert minimap_rect(canvas).isEmpty()
    app.do("actual_size")
    QTest.mouseClick(canvas, LEFT, pos=minimap_rect(canvas).topLeft().toPoint() + QPoint(10, 10))
    assert canvas.view.visible.center().x() < 15
    assert not app.document.modified


def test_the_grid_lines_can_be_turned_off(app):
    canvas = app.show(BLANK)
    line = canvas.view.to_screen(1, 0.5).toPoint() - QPoint(1, 0)
    assert canvas.grab().toImage().pixelColor(line) == theme().grid
    app.press("Ctrl+G")
    assert canvas.grab().toImage().pixelColor(line) == theme().floor


ITEMS = MapPuzzle.from_rows("heist", ["a.#.", "A$.."], players=(Player("p", (1, 3)),))


@pytest.mark.parametrize("tool", ["B", "R"])
@pytest.mark.parametrize(
    ("way", "rows"),
    [
        ([(0, 0), (0, 2), (1, 1), (0, 3)], "..#a A$.."),
        ([(1, 0), (0, 2)], "a.A. .$.."),
        ([(1, 1), (0, 0)], "$.#. Aa.."),
        ([(1, 1), (0, 9)], "a.#$ A..."),
        ([(0, 0), (1, 3)], "a.#. A$.."),
    ],
    ids=["over others", "into a wall", "onto an item", "off the map", "onto a player"],
)
def test_an_item_is_dragged_in_one_step_and_no_other_is_lost(app, tool, way, rows):
    app.show(ITEMS)
    app.press(tool)
    app.drag(*way)
    assert app.puzzle.rows == rows.split()
    assert app.document.history.count() == (app.puzzle != ITEMS)


def test_a_click_still_paints_over_an_item_and_the_keyboard_drags_one(app):
    app.show(ITEMS)
    app.click((1, 0))
    app.press("Up", "Shift+Right", "Down")
    assert app.puzzle.rows == [".a#.", "#$.."]


def test_a_brush_of_floor_wipes_from_an_item_on(app):
    app.show(ITEMS)
    app.press("2")
    app.drag((1, 0), (1, 2))
    assert app.puzzle.rows == ["a.#.", "...."]
