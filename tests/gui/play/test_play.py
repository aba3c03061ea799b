import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from lootpath.core.model.map.puzzle import Boss, MapPuzzle
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.playing.way_on import tiles_left
from lootpath.gui.widgets.theme import theme
from support.driver import SHIFT, distance
from support.dungeons import drawn

RAID = drawn("raid", "1.A!", "a#..")
TRAP = drawn("raid", ".A1aA!", single_use="a")
RACE = replace(drawn("raid", "1..!2"), boss=Boss((0, 3), 6))
VAULT = drawn("heist", "#.####", "#.aA$#", "###.$#", "###.##", title="Vault")
DROP = replace(
    DropPuzzle.from_lists(UNIT, {"west": 5, "mid": 1, "east": 4}, [("west", "mid", UNIT), ("mid", "east", UNIT)]),
    xy=[(0, 0), (150, 0), (300, 0)],
)


def start(app, *puzzles):
    app.show(*puzzles)
    app.do("play")


def settle(app):
    app.qtbot.waitUntil(lambda: not app.canvas.busy, timeout=60_000)


def stand_still(app):
    settle(app)
    app.qtbot.waitUntil(lambda: not app.canvas.scene.motion.moving)


def status(app):
    settle(app)
    return app.find("play_status").property("state"), app.find("play_status").property("steps")


def shown_text(app):
    return "\n".join(label.text() for label in app.window.findChildren(QLabel) if label.isVisible())


@pytest.mark.parametrize("keys", [("Down", "Up", "Right", "Right", "Right"), "SWDDD"])
def test_a_raid_is_played_to_the_end_with_the_keys(app, keys):
    start(app, RAID)
    assert status(app) == ("playing", 0)
    assert app.find("play_status").text() == "0 steps  ·  par 5"
    app.press(*keys)
    assert status(app) == ("won", 5)
    assert "That is par" in app.find("play_remark").text()
    app.press("Down")
    assert status(app) == ("won", 5)


def test_a_refused_move_bumps_says_why_and_costs_no_step(app):
    start(app, RAID)
    app.press("Right", "Right")
    assert app.canvas.scene.motion.moving
    assert (status(app), app.find("play_remark").text()) == (("playing", 1), "Door A takes a key a.")


def test_undo_redo_and_restart_are_of_moves_and_leave_the_history_alone(app):
    app.show(RAID)
    app.type_into("boss_hp", "7")
    app.do("play")
    assert not app.action("undo").isEnabled()
    app.press("Down", "Up", "Right", "Ctrl+Z", "Z")
    assert status(app) == ("playing", 1)
    app.do("redo")
    assert status(app) == ("playing", 2)
    app.press("R")
    assert (status(app), app.canvas.game.now.keys) == (("playing", 0), frozenset())
    app.press("Esc")
    assert (app.puzzle.boss.hp, app.document.history.count()) == (7, 1)
    assert app.action("undo").text() != "&Undo"


def test_keys_go_into_the_inventory_and_off_the_map_and_doors_open(app):
    start(app, RAID)
    door = QPointF(2.7, 0.8)
    assert distance(app.colour_at(door), theme().key_colour("a")) < 10
    app.press("Down", "Up")
    stand_still(app)
    assert app.find("play_figures").figures[0].keys == (("a", 1),)
    assert distance(app.colour_at(door), theme().floor) < 45
    assert distance(app.colour_at(QPointF(0.2, 1.37)), theme().floor) < 5


def test_being_stuck_is_told_and_the_fatal_move_can_be_taken_back(app):
    start(app, TRAP)
    app.press("Right", "Left", "Left", "Left")
    assert status(app) == ("stuck", 4)
    assert not app.action("hint").isEnabled()
    QTest.mouseClick(app.find("before_fatal_move"), Qt.MouseButton.LeftButton)
    assert status(app) == ("playing", 2)
    app.press("H")
    settle(app)
    assert app.find("play_remark").text() == "Go right."
    app.press("Right", "Right", "Right")
    assert status(app) == ("won", 5)


def test_a_click_walks_there_but_spends_no_key_and_crosses_no_arrow_on_the_way(app):
    start(app, drawn("raid", "1aA.→.!", ".#.##..", "...#...", single_use="a"))
    app.click((0, 1))
    settle(app)
    app.click((0, 3))
    assert (status(app), app.canvas.game.now.in_hand("a")) == (("playing", 1), 1)
    assert "No way leads there" in app.find("play_remark").text()
    for cell, steps in ((0, 2), 2), ((0, 6), 2), ((0, 4), 4), ((0, 6), 6):
        app.click(cell)
        assert status(app)[1] == steps
    assert status(app)[0] == "won"


def test_a_held_key_repeats_at_its_own_pace_until_it_is_let_go(app):
    start(app, drawn("raid", "1" + "." * 200 + "!"))
    QTest.keyPress(app.canvas, Qt.Key.Key_Right)
    for _ in range(50):
        repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Right, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(app.canvas, repeat)
    assert app.canvas.game.steps == 1
    app.qtbot.waitUntil(lambda: app.canvas.game.steps >= 4)
    QTest.keyRelease(app.canvas, Qt.Key.Key_Right)
    steps = app.canvas.game.steps
    app.qtbot.wait(300)
    assert app.canvas.game.steps == steps


def test_the_view_follows_the_walker_across_a_large_map(app):
    start(app, drawn("raid", "1" + "." * 299, *["." * 300] * 98, "." * 299 + "!"))
    assert app.canvas.view.scale == 32
    app.press(*["Right", "Down"] * 60)
    app.qtbot.waitUntil(lambda: not app.canvas.scene.motion.moving)
    assert app.canvas.rect().adjusted(100, 100, -100, -100).contains(app.at((60, 60)))


def test_the_rivals_walk_as_you_do_and_you_learn_your_share(app):
    start(app, RACE)
    app.press("Right", "Right")
    assert app.find("play_figures").figures[0].lines[0][2] == "5 HP"
    app.press("Right")
    assert "your share is 33.3%" in app.find("play_remark").text()
    app.press("R")
    app.click((0, 4))
    assert (app.find("play_role").currentText(), app.canvas.game.par) == ("player q with 1 dps", 1)
    app.press("P")
    assert app.canvas.game.player_id == "p"


def test_a_thief_from_outside_chooses_where_to_come_in(app):
    start(app, VAULT)
    app.press("Left", "Left", "Down")
    assert status(app) == ("playing", 0)
    app.click((2, 4))
    assert (status(app), app.canvas.game.history[0].at) == (("playing", 3), (4, 3))
    app.press("Up")
    assert status(app) == ("won", 4)


def test_the_map_shows_what_is_left_through_moves_and_undos(app):
    start(app, drawn("heist", "1$a$A", "b$B$a", "A$b#$", "####B", "$####", single_use="a"))
    rng, seen = random.Random(1), set()
    for _ in range(300):
        app.press(rng.choice([*"WASD" * 2, "Z", "Z", "Z"]))
        assert (app.canvas.scene.left == tiles_left(app.canvas.game.now)).all()
        seen.add(app.canvas.scene.left.tobytes())
    assert len(seen) > 8


def test_the_end_shows_both_walks(app):
    start(app, drawn("raid", "1....!", "......"))
    app.press("Down", *["Right"] * 5, "Up")
    stand_still(app)
    assert distance(app.colour_at(QPointF(2.1, 1.5)), theme().accent) < 30
    along = [app.colour_at(QPointF(2 + part / 10, 0.5)) for part in range(10)]
    assert min(distance(colour, theme().good) for colour in along) < 30
    app.do("undo")
    stand_still(app)
    assert distance(app.colour_at(QPointF(2.1, 1.5)), theme().floor) < 5


def test_a_drop_is_played_by_mouse_and_by_keyboard_with_its_yields_hidden(app):
    start(app, DROP)
    badges = lambda: {label.text for label in app.canvas.scene.labels.placed if not label.field}  # noqa: E731
    app.click(QPointF(0, 0))
    app.canvas.repaint()
    assert (status(app), badges()) == (("playing", 1), {"6"})
    app.press("Right", "Return")
    app.canvas.repaint()
    assert (status(app), badges()) == (("won", 2), {"6", "10", "5"})


@pytest.mark.parametrize("puzzle", [RACE, VAULT, DROP], ids=lambda puzzle: puzzle.kind)
def test_the_answer_stays_hidden_until_play_ends(app, puzzle):
    app.show(puzzle)
    answer, overlay = app.headline, app.canvas.overlay
    app.press("F9")
    assert answer not in shown_text(app)
    assert app.canvas.overlay is not overlay
    assert app.action("play").isChecked()
    app.press("F5")
    app.settle()
    assert answer in shown_text(app)
    assert not app.action("play").isChecked()


def test_nothing_in_play_edits_the_document(app):
    app.show(RAID)
    app.do("select_all")
    app.do("copy")
    app.do("play")
    app.drag((0, 1), (1, 3))
    app.press("Del", "Ctrl+X", "Ctrl+A", "Ctrl+R", "Ctrl+T", *"EFGLT123")
    QGuiApplication.clipboard().clear()
    app.press("Esc")
    assert (app.puzzle, app.document.history.count(), app.canvas) == (RAID, 0, app.page.canvas)
    app.press("Ctrl+Shift+A", "B")
    app.click((1, 3))
    assert app.puzzle.rows[1] == "a#.#"


def test_play_starts_from_the_cell_that_is_pointed_at_or_clicked(app):
    app.show(RAID)
    app.hover((1, 2))
    app.press("Shift+F9")
    assert (app.canvas.game.now.at, app.canvas.game.par) == ((1, 2), 2)
    app.click((1, 0), modifier=SHIFT)
    assert (app.canvas.game.now.keys, app.canvas.game.par) == ({"a"}, 4)
    app.click((1, 1), modifier=SHIFT)
    assert (app.canvas.game.now.at, "in a wall" in app.page.toast.text()) == ((1, 0), True)
    app.press("Esc")
    assert (app.puzzle, app.document.modified) == (RAID, False)


def test_play_from_a_cell_keeps_the_player_says_so_and_leads_back_to_the_real_start(app):
    start(app, RACE)
    assert not app.find("real_start").isVisible()
    app.press("P")
    app.click((0, 1), modifier=SHIFT)
    assert (app.canvas.game.player_id, app.canvas.game.par) == ("q", 2)
    assert "a cell of your choice" in app.find("play_goal").text()
    assert app.find("real_start").isVisible()
    app.press("Home")
    assert (app.canvas.game.player_id, app.canvas.game.now.at) == ("q", (0, 4))


def test_arriving_after_the_boss_fell_is_not_cheered(app):
    start(app, RACE)
    app.press(*["Right", "Left"] * 4, "Right", "Right", "Right")
    assert (status(app), app.page.toast.text()) == (("won", 11), "Too late: the boss has fallen.")


def test_a_click_that_leads_nowhere_says_why(app):
    start(app, drawn("raid", "1#.", "!##"))
    for cell, why in ((0, 1), "That is a wall."), ((0, 2), "No open way leads there."):
        app.click(cell)
        assert (status(app)[1], app.find("play_remark").text()) == (0, why)


def test_the_keys_still_move_after_tab_has_gone_to_a_button(app):
    start(app, RAID)
    app.find("hint").setFocus()
    app.press("Down")
    assert (status(app), app.canvas.hasFocus()) == (("playing", 1), True)


def test_leaving_play_on_a_later_puzzle_shows_it_whole(app):
    start(app, RAID, DROP)
    app.press("PgDown", "Esc")
    app.qtbot.wait(1)
    assert abs(app.canvas.view.visible.center().x() - app.canvas.scene.bounds().center().x()) < 2


@pytest.mark.parametrize("pane", ["review", "distance_table"])
def test_puzzle_only_puts_away_the_panes_that_tell_the_answer(app, pane):
    app.show(DROP)
    app.do(f"show_{pane}")
    app.press("Ctrl+Shift+P")
    assert not app.find(pane).isVisible()
    app.solve()
    assert app.find(pane).isVisible()


def test_the_pack_opens_once_and_keeps_its_answers_after_play(app):
    app.do("play_pack")
    app.press("PgDown", "Esc")
    app.settle()
    assert (app.canvas.overlay, app.page.hides_answer) == (None, True)
    app.do("play_pack")
    assert (len(app.window.tabs.pages), app.document.index, status(app)) == (1, 1, ("playing", 0))


def test_from_the_menu_a_click_says_where_to_play_from(app):
    app.show(RAID)
    app.do("play_from_here")
    app.click((1, 3))
    assert (app.canvas.game.now.at, status(app)) == ((1, 3), ("playing", 0))


def test_an_unfinished_puzzle_says_what_it_lacks(app):
    start(app, MapPuzzle.blank("raid"))
    assert "no boss" in app.page.toast.text()
    assert (app.canvas, app.action("play").isChecked()) == (app.page.canvas, False)


def test_play_goes_on_to_the_next_puzzle_past_an_unfinished_one(app):
    start(app, drawn("raid", "1!"), MapPuzzle.blank("raid"), DROP, VAULT)
    app.press("Return")
    assert app.document.index == 0
    app.press("Right", "Return")
    assert (app.document.index, status(app)) == (2, ("playing", 0))
    assert app.page.toast.text().startswith("Puzzle 2 was passed over")
    app.press("PgDown")
    assert (app.find("play_title").text(), app.action("play_next").isEnabled()) == ("Vault", False)
    assert not app.page.canvas.isVisible()


def test_each_tab_keeps_its_own_game(app):
    start(app, RAID)
    app.press("Down")
    app.show(VAULT)
    assert not app.find("play_status").isVisible()
    app.do("previous_tab")
    app.press("Up")
    assert (status(app), app.find("play_status").isVisible()) == (("playing", 2), True)


def test_with_live_off_play_leaves_the_puzzle_unsolved(app):
    app.turn_live_off()
    start(app, RAID)
    app.press("Down", "Esc")
    assert app.canvas.overlay is None


def test_puzzle_only_hides_the_answer_in_every_puzzle_until_solve(app):
    app.show(RACE, VAULT)
    answer = app.headline
    app.press("Ctrl+Shift+P")
    app.hover((0, 0))
    app.settle()
    assert (app.canvas.overlay, app.headline) == (None, "How many players hit the boss before it falls?")
    assert "The boss has 6 HP." in shown_text(app)
    assert answer not in shown_text(app)
    app.document.pick(1)
    app.settle()
    assert app.canvas.overlay is None
    app.solve()
    assert (app.canvas.overlay is not None, app.headline) == (True, "2 of 2 documents can be stolen")


def test_the_whole_pack_is_won_at_par_by_following_its_hints(app):
    app.do("play_pack")
    keys = {"Go up.": "Up", "Go left.": "Left", "Go right.": "Right", "Go down.": "Down"}
    for index, puzzle in enumerate(app.document.puzzles):
        assert app.document.index == index
        while status(app)[0] == "playing":
            app.press("H")
            settle(app)
            if app.canvas.aside in keys:
                app.press(keys[app.canvas.aside])
            else:
                app.press("Return") if puzzle.kind == "drop" else app.click(app.canvas.game.hint)
        assert status(app) == ("won", app.canvas.game.par) or puzzle.kind == "drop"
        app.press("Return")
