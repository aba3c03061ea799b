import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lootpath.core.model.network import network_edits
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.selection import NOTHING, Selection
from lootpath.gui.widgets.theme import theme
from support.driver import LEFT, PLAIN, RIGHT
from support.network_driver import EMPTY
from support.networks import village


def test_click_click_drag_draws_two_regions_and_a_road_in_three_steps(open_network):
    app = open_network(DropPuzzle(UNIT))
    first, second = QPoint(200, 200), QPoint(500, 300)
    app.click(first)
    app.click(second)
    app.drag(second, first)
    assert (app.at("A"), app.at("B")) == (first, second)
    assert app.puzzle.ends.tolist() == [[1, 0]]
    assert app.steps == 3
    app.type("2.5")
    assert app.puzzle.lengths.tolist() == [2_500_000]
    for _ in range(4):
        app.document.undo()
    assert app.puzzle == DropPuzzle(UNIT)


def test_a_drag_so_quick_that_it_starts_as_a_double_click_still_draws_a_road(open_network):
    app = open_network(village())
    app.click(EMPTY)
    QTest.mouseDClick(app.canvas, LEFT, PLAIN, EMPTY)
    QTest.mouseMove(app.canvas, app.at("Mill"))
    app.release("Mill")
    assert app.puzzle.ends[-1].tolist() == [4, 0]
    assert not app.canvas.inline.isVisible()


def test_a_selected_region_moves_and_an_unselected_one_draws_as_the_cursor_says(open_network):
    app = open_network(village())
    app.hover("Mill")
    assert app.canvas.cursor().shape() == Qt.CursorShape.CrossCursor
    app.click("Mill")
    app.hover("Mill")
    assert app.canvas.cursor().shape() == Qt.CursorShape.SizeAllCursor
    app.drag("Mill", EMPTY)
    assert (app.at("Mill") - EMPTY).manhattanLength() <= 2
    assert (app.puzzle.road_count, app.steps) == (3, 1)
    app.click("Mill")
    app.drag("Mill", "Hut")
    assert app.puzzle.ends[-1].tolist() == [0, 3]
    assert app.picks == [0, None]


def test_the_rubber_line_shows_until_escape_cancels_it(open_network):
    app = open_network(village())
    middle = app.at(("Dock", "Hut"))
    app.drag("Dock", "Hut", release=False)
    assert app.colour_at(middle) == theme().accent
    app.key(Qt.Key.Key_Escape)
    app.release("Hut")
    assert app.colour_at(middle) == theme().backdrop
    assert app.steps == 0


def test_escape_takes_back_a_move(open_network):
    app = open_network(village(placed=False))
    app.click("Mill")
    app.drag("Mill", EMPTY, release=False)
    assert app.puzzle.placed.all()
    app.key(Qt.Key.Key_Escape)
    assert app.puzzle == village(placed=False)
    assert not app.document.modified


def test_a_road_to_empty_space_ends_in_a_new_region_in_one_step(open_network):
    app = open_network(village())
    app.drag("Mill", EMPTY)
    assert (app.puzzle.names[-1], app.puzzle.ends[-1].tolist(), app.steps) == ("A", [0, 4], 1)


@pytest.mark.parametrize("end", ["Mill", QPoint(-30, 100)])
def test_a_road_taken_back_home_or_off_the_canvas_is_dropped(open_network, end):
    app = open_network(village())
    app.drag("Mill", "Dock", release=False)
    app.release(end)
    assert app.steps == 0


def test_the_right_button_removes_a_road_or_a_region_with_its_roads(open_network):
    app = open_network(village())
    app.click(EMPTY, button=RIGHT)
    app.click(("Farm", "Hut"), button=RIGHT)
    assert (app.puzzle.road_count, app.steps) == (2, 1)
    app.click("Dock", button=RIGHT)
    assert (app.puzzle.names, app.puzzle.road_count) == (("Mill", "Farm", "Hut"), 0)


def test_a_band_and_shift_select_many_to_move_and_delete(open_network):
    app = open_network(village())
    app.drag(app.at("Mill") - QPoint(50, 50), app.at("Dock") + QPoint(50, 50))
    app.click("Hut", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert app.canvas.selection == Selection(frozenset({0, 1, 3}), frozenset({0}))
    app.drag("Mill", app.at("Mill") + QPoint(0, 65))
    assert app.puzzle.xy[:, 1].tolist() == [50, 50, 200, 250]
    app.key(Qt.Key.Key_Delete)
    assert (app.puzzle.names, app.canvas.selection, app.steps) == (("Farm",), NOTHING, 2)


def test_an_undo_that_shifts_indices_neither_selects_nor_connects_something_else(open_network):
    app = open_network(village())
    app.click("Mill", button=RIGHT)
    app.click("Farm")
    app.drag("Dock", "Hut", release=False)
    app.document.undo()
    app.release("Hut")
    assert app.puzzle == village()
    assert app.canvas.selection == NOTHING
    assert app.picks[-2:] == [1, None]


def test_a_limit_is_reported(open_network, monkeypatch):
    monkeypatch.setattr(network_edits, "MAX_REGIONS", 4)
    app = open_network(village())
    app.drag("Mill", EMPTY)
    assert app.refusals == ["the number of regions is 5; the limit is 4"]
    assert app.puzzle == village()
