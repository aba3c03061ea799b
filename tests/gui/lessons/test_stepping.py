"""A lesson in the window: stepping through it, and all that can happen meanwhile."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from lootpath.core.model.map.puzzle import MapPuzzle
from support.dungeons import drawn
from support.lessons import sentences, steps_of
from support.networks import network, village

RAID = drawn("raid", "1...", ".#..", "..!2")
HEIST = drawn("heist", "$A1.aB$")


@pytest.mark.parametrize(
    ("puzzle", "method", "title"),
    [
        (RAID, 0, "Breadth-first search from each player"),
        (RAID, 1, "Breadth-first search from the boss"),
        (HEIST, 0, "Flood with doors that wait"),
        (village(), 0, "Floyd-Warshall"),
        (village(), 1, "Dijkstra from every region"),
    ],
)
def test_the_keyboard_steps_through_a_lesson_and_back(app, puzzle, method, title):
    def shown():
        app.canvas.grab()  # the second painting comes from the cached layer, whose colours are rounded differently
        parts = (app.find(f"lesson_{name}") for name in ("pseudocode", "structures"))
        return app.sentence, *(part.grab().toImage() for part in (*parts, app.canvas))

    app.learn(puzzle, method=method)
    assert (app.find("lesson_method").currentText(), app.step) == (title, 0)
    told, ends, first = sentences(app.recording), app.recording.round_ends, shown()
    assert title in app.find("lesson_work").accessibleDescription()
    assert app.find("lesson_work").visibleRegion().boundingRect() == app.find("lesson_work").rect()
    app.press("Right")
    assert app.sentence == told[1]
    app.press("PgDown", "PgDown")
    assert app.sentence == told[ends[1]]
    assert all(now != before for now, before in zip(shown(), first, strict=True))
    app.press("PgUp", "Left")
    assert app.step == ends[0] - 1
    app.press("End", "Right")
    assert f"answer is {app.page.solver.current.answer}" in app.sentence
    app.press("Home", "Left")
    assert shown() == first


def test_a_lesson_takes_no_room_before_or_after(app):
    app.show(RAID)
    size = app.canvas.size()
    assert not app.in_lesson
    app.find("lesson_button").click()
    app.settle()
    assert app.in_lesson and not app.find("headline").isVisible() and not app.find("boss_hp").isVisible()
    app.press("Esc")
    assert not app.in_lesson and not app.action("lesson").isChecked() and not app.action("to_the_end").isVisible()
    assert (app.canvas.size(), app.headline) == (size, "2 of 2 players get loot")


@pytest.mark.parametrize(("puzzle", "where"), [(RAID, (0, 1)), (village(), QPointF(100, 120))])
def test_the_drawing_cannot_be_edited(app, puzzle, where):
    app.show(puzzle)
    page, before = app.page, app.puzzle
    app.press("Ctrl+A")
    part = app.canvas.copy_selection()
    app.press("F4")
    app.settle()
    app.click(where)
    app.press("Down", "Enter", "Ctrl+A", "Del", "7", "X")
    assert not app.canvas.paste(part)
    assert page.document.puzzle is before and app.in_lesson


def test_an_undo_or_another_puzzle_ends_it(app):
    app.show(RAID, village())
    app.type_into("boss_hp", "1")
    for leave in ("Ctrl+Z", "Alt+Down"):
        app.press("F4")
        app.settle()
        assert app.in_lesson
        app.press(leave)
        app.settle()
        assert not app.in_lesson and app.canvas.editable
    assert app.headline.startswith("14")


def test_the_text_pane_keeps_the_lessons_keys_and_an_edit_there_ends_it(app):
    app.learn(RAID)
    app.press("Right", "Ctrl+T")
    text = app.window.focusWidget()
    app.qtbot.waitUntil(lambda: "10" in text.toPlainText())
    app.press("End", "Left")
    assert (app.in_lesson, app.step) == (True, 1)
    assert text.find("10")
    app.press("1")
    app.qtbot.waitUntil(lambda: not app.in_lesson)
    assert app.puzzle.boss.hp == 1


def test_each_tab_keeps_its_own_step_and_can_be_closed_while_it_plays(app):
    app.learn(RAID)
    app.press("Right", "Right")
    sentence, tabs = app.sentence, app.window.tabs
    app.show(HEIST)
    assert not app.in_lesson
    app.press("F4")
    app.settle()
    app.press("F6")
    assert app.page.presenter.playback.playing
    tabs.remove_page(app.page)
    assert (app.in_lesson, app.step, app.sentence) == (True, 2, sentence)
    tabs.remove_page(app.page)
    assert not app.in_lesson


def test_play_and_solve_end_it_and_a_hidden_answer_stays_hidden(app):
    app.learn(RAID)
    app.do("play")
    assert not app.in_lesson and not app.action("lesson").isEnabled()
    app.do("play")
    app.do("exhibit_puzzle")
    app.press("F4", "Esc")
    assert app.page.hides_answer
    app.press("F4", "Shift+F5")
    assert not app.in_lesson and app.page.hides_answer
    app.press("F4", "F5")
    assert not app.in_lesson and not app.page.hides_answer


def test_it_can_start_before_the_regions_are_laid_out(app):
    app.show(village(placed=False), wait=False)
    app.press("F4")
    app.qtbot.waitUntil(lambda: not app.canvas.scene.unplaced)
    app.settle()
    app.press("Right")
    assert (app.in_lesson, app.step) == (True, 1)


def test_it_needs_no_live_result_and_outlasts_a_save(app, dialogs, tmp_path):
    app.turn_live_off()
    app.learn(RAID)
    app.press("Right")
    dialogs.will_save_to(tmp_path / "raid.lootpath")
    app.do("save")
    app.qtbot.waitUntil((tmp_path / "raid.lootpath").exists)
    assert (app.in_lesson, app.step) == (True, 1)


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (MapPuzzle.blank("raid", 3, 3), "no boss"),
        (drawn("heist", "1→$"), "arrows or single-use doors"),
        (drawn("heist", *["." * 51] * 50), "up to 2,500 cells"),
    ],
)
def test_a_puzzle_without_a_lesson_says_why_and_offers_the_way_back(app, puzzle, reason):
    app.learn(puzzle)
    assert reason in app.find("lesson_problem").text()
    assert not app.find("lesson_pseudocode").isVisible() and app.canvas.overlay is None
    assert not app.action("step_forward").isEnabled() and not app.find("scrubber").isEnabled()
    app.find("lesson_back").click()
    assert not app.in_lesson and app.action("step_forward").isEnabled()


def test_the_other_method_may_still_serve(app):
    app.learn(drawn("raid", "1aA!"), method=1)
    assert "Search from each player instead" in app.find("lesson_problem").text()
    app.press("M")
    app.settle()
    assert not app.find("lesson_problem").isVisible() and not app.find("lesson_back").isVisible()
    assert app.find("lesson_work").accessibleDescription().splitlines() == [
        "Breadth-first search from each player: 5 cells taken",
        "Breadth-first search from the boss: no lesson on this puzzle",
    ]


def test_a_zoomed_view_follows_the_search(app):
    app.learn(drawn("raid", "1" + "." * 58 + "!"))
    app.do("actual_size")
    for step, cell in ((1, (0, 0)), (steps_of(app.recording, "Found")[0], (0, 59))):
        assert not app.canvas.rect().contains(app.at(cell))
        app.go_to(step)
        assert app.canvas.rect().contains(app.at(cell))


def test_pointing_at_a_distance_marks_its_roads(app):
    app.learn(village())
    app.press("End")
    box, before = app.find("lesson_structures"), app.canvas.grab().toImage()
    box.grab()
    QTest.mouseMove(box, next(area for area, entry in box.painted.entries if entry.text == "16").center().toPoint())
    assert sorted(app.page.presenter.view.lesson.traced) == [0, 1, 2]
    assert app.canvas.grab().toImage() != before


def test_a_large_matrix_shows_the_cell_that_changes_and_scrolls(app):
    def shown():
        box.grab()
        return [entry for _, entry in box.painted.entries]

    puzzle = network(30, [(27, 28), (28, 29)])
    app.learn(replace(puzzle, xy=[(60.0 * (n % 6), 60.0 * (n // 6)) for n in range(30)]))
    box = app.find("lesson_structures")
    app.go_to(steps_of(app.recording, "Shortened")[0])
    assert len(shown()) < 30 * 30
    assert [entry.text for entry in shown() if entry.tone == "changed"] == ["2", "2"]
    box.setFocus()
    app.press("Down")
    assert [entry.text for entry in shown()[:3]] == ["∞", "0", "∞"]
