import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from lootpath.core.model.network.lengths import UNIT
from lootpath.gui.widgets.actions import make_action
from support.network_driver import EMPTY
from support.networks import village


def test_a_double_click_edits_what_it_lands_on(open_network):
    app = open_network(village())
    app.double_click("Mill")
    app.type("12")
    app.double_click(app.label("Dock"))
    app.type("<b>Old pier")
    app.double_click(("Farm", "Hut"))
    app.type("0.25")
    assert (app.puzzle.items[0], app.puzzle.names[1], app.puzzle.lengths[2]) == (12, "<b>Old pier", UNIT // 4)
    assert app.steps == 3
    assert app.canvas.hasFocus()


def test_a_refused_name_stays_open_with_the_reason_until_escape(open_network):
    app = open_network(village())
    app.click("Mill")
    app.key(Qt.Key.Key_F2)
    app.type("Dock")
    assert app.canvas.inline.problem.isVisible()
    assert "already called 'Dock'" in app.canvas.inline.problem.text()
    app.key(Qt.Key.Key_Backspace)
    app.key(Qt.Key.Key_Escape)
    assert not app.canvas.inline.isVisible()
    assert app.puzzle == village()


@pytest.mark.parametrize(("text", "items", "refusals"), [("40", 40, 0), ("4x", 5, 1)])
def test_a_click_elsewhere_closes_the_field_and_adds_nothing(open_network, text, items, refusals):
    app = open_network(village())
    app.double_click("Mill")
    app.type(text, then=None)
    app.click(EMPTY)
    assert (app.puzzle.items[0], app.puzzle.region_count, len(app.refusals)) == (items, 4, refusals)
    assert not app.canvas.inline.isVisible()


@pytest.mark.parametrize("in_place", [True, False])
def test_a_shortcut_of_the_window_sees_what_is_being_typed(open_network, in_place):
    app, seen = open_network(village()), []
    peek = make_action(app.window, "peek", "Peek", lambda: seen.append(app.puzzle.items[0]), keys=["F11"])
    app.window.addAction(peek)
    app.click("Mill")
    if not in_place:
        app.find("region_items").setFocus()
        app.find("region_items").selectAll()
    app.type("77", then=None)
    app.press("F11")
    assert seen == [77]


def test_the_side_panel_edits_the_range_and_the_selection_and_follows_undo(open_network):
    app = open_network(village())
    app.type_into("range", "0.3")
    app.click("Farm")
    assert not app.find("road_length").isVisible()
    app.type_into("region_name", "Barn")
    app.type_into("region_items", "0")
    app.click(("Mill", "Dock"))
    app.type_into("road_length", "8")
    puzzle = app.puzzle
    assert (puzzle.range, puzzle.names[2], puzzle.items[2], puzzle.lengths[0]) == (300_000, "Barn", 0, 8 * UNIT)
    assert app.steps == 4
    app.document.undo()
    assert app.find("road_length").text() == "3"


@pytest.mark.parametrize(("text", "reason"), [("-1", "negative"), ("0.1234567", "decimals"), ("far", "a number")])
def test_a_bad_range_is_explained_under_its_field(open_network, text, reason):
    app = open_network(village())
    app.type_into("range", text)
    assert app.find("range_problem").isVisible()
    assert reason in app.find("range_problem").text()
    assert app.steps == 0


def test_one_number_sets_all_that_is_selected(open_network):
    app = open_network(village())
    app.key(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    assert app.find("region_items").text() == ""
    app.type("6")
    app.type_into("road_length", "2")
    assert (set(app.puzzle.items), set(app.puzzle.lengths), app.steps) == ({6}, {2 * UNIT}, 2)


@pytest.mark.parametrize("how", ["click", "click and move away", "road"])
def test_typing_names_a_new_region(open_network, how):
    app = open_network(village())
    app.drag("Mill", EMPTY) if how == "road" else app.click(EMPTY)
    if how == "click and move away":
        app.hover("Mill")
    app.type("Old pier 2")
    assert (app.puzzle.names, app.steps) == ((*village().names, "Old pier 2"), 2)
    assert app.canvas.hasFocus()


def test_a_name_can_be_composed_in_korean(open_network):
    app = open_network(village())
    app.click(EMPTY)
    for done, composing in [("", "ㅎ"), ("", "항"), ("항", "ㄱ"), ("", "구"), ("구", "")]:
        assert app.canvas.hasFocus(), "a change of focus would end the syllable"
        event = QInputMethodEvent(composing, [])
        event.setCommitString(done)
        QApplication.sendEvent(app.canvas, event)
    app.type(" 2")
    assert app.puzzle.names[-1] == "항구 2"
