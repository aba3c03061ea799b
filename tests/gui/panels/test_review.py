import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest

from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.reviewing import traps
from lootpath.core.reviewing.review import Reviewer
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.panels.drawer import Drawer
from support.driver import LEFT, distance
from support.dungeons import drawn

NO_TRAP = "No order of moves can trap a player."
TRAP = drawn("raid", "...#.#...", "...AaA..!", "...#1#...", single_use="a")
STUCK = "Player p can get stuck: after spending a key on door A at row 1, column 3, the boss is out of reach."


def endless(reviewer, job):
    while True:
        job.check()
        time.sleep(0.001)


class Pane:
    def __init__(self, app):
        self.app = app
        app.do("show_review")

    def texts(self, name="findings"):
        entries = self.app.find(name)
        return [entries.item(row).text() for row in range(entries.count())]

    def wait_for(self, text, name="findings"):
        self.app.qtbot.waitUntil(lambda: any(text in each for each in self.texts(name)), timeout=60_000)
        self.app.qtbot.waitUntil(lambda: not self.app.page.review.busy, timeout=60_000)
        return next(row for row, each in enumerate(self.texts(name)) if text in each)

    def click(self, text, name="findings"):
        row, entries = self.wait_for(text, name), self.app.find(name)
        entries.scrollToItem(entries.item(row))
        QTest.mouseClick(entries.viewport(), LEFT, pos=entries.visualItemRect(entries.item(row)).center())
        self.app.settle()


@pytest.fixture
def pane(app):
    app.show(TRAP)
    return Pane(app)


def test_the_button_counts_findings_while_the_pane_is_shut_and_follows_edits(app):
    app.show(TRAP)
    app.qtbot.waitUntil(lambda: app.action("show_review").text() == "Review (1)")
    assert app.page.review.current.measures == ()
    app.document.edit("Mend", lambda puzzle: replace(puzzle, keys="a"))
    app.qtbot.waitUntil(lambda: app.action("show_review").text() == "Review")
    assert app.page.review.current.verdict == NO_TRAP


def test_a_trap_is_replayed_up_to_its_fatal_step_and_shows_what_is_lost(app, pane):
    pane.click(STUCK)
    playback = app.page.presenter.playback
    assert (app.find("exhibit").currentText(), playback.timeline.steps) == ("The trap", 2)
    playback.seek(0)
    lost, kept = app.colour_at((0, 7)), app.colour_at((0, 1))
    playback.seek(2)
    assert distance(app.colour_at((0, 7)), lost) > 20
    assert app.colour_at((0, 1)) == kept
    assert app.find("moment_summary").text().startswith("Stuck.")
    app.click((0, 0))
    app.settle()
    assert [app.find("exhibit").itemText(row) for row in range(app.find("exhibit").count())].count("The trap") == 0


def test_a_mend_is_previewed_and_applied_as_one_step_by_keyboard(app, pane):
    pane.wait_for(STUCK)
    app.find("findings").setFocus()
    app.press("End")
    pane.wait_for("Add a key", "measures")
    app.press("Return")
    preview = app.find("mend_preview")
    app.qtbot.waitUntil(lambda: app.find("preview_tag").text() == "Preview: 1 of 1 player gets loot · Esc goes back")
    spot = app.at(preview.mend.subjects[0])
    assert distance(preview.grab().toImage().pixelColor(spot), app.canvas.grab().toImage().pixelColor(spot)) > 20
    assert app.puzzle == TRAP
    app.press("Return")
    pane.wait_for(NO_TRAP)
    assert (preview.isVisible(), app.document.history.count()) == (False, 1)
    app.do("undo")
    assert app.puzzle == TRAP


def test_a_finding_is_dismissed_and_brought_back(app, pane):
    pane.click(STUCK)
    app.find("dismiss_finding").click()
    pane.click("Intended: " + STUCK)
    assert (app.action("show_review").text(), app.find("dismiss_finding").text()) == ("Review", "Bring back")
    assert NO_TRAP not in pane.texts()
    app.do("dismiss_finding")
    assert app.puzzle == TRAP


def test_players_with_the_same_trap_share_an_entry_and_a_dismissed_trap_stays_listed(app, pane):
    app.show(drawn("raid", "##.##", "##A##", ".AaA!", "#312#", single_use="a"))
    pane.click("So can players q and r.")
    app.do("dismiss_finding")
    pane.wait_for("Intended: ")
    assert [text.startswith("Intended") for text in pane.texts()[1:]] == [False, True]


def test_a_preview_gives_way_to_a_replay_and_leaves_no_mark_on_the_real_map(app, pane):
    pane.click(STUCK)
    pane.click("Add a key", "measures")
    assert (app.find("mend_preview").isVisible(), app.canvas.overlay.explanation) == (True, None)
    app.do("watch")
    app.settle()
    assert not app.find("mend_preview").isVisible()


def test_other_findings_are_ringed_or_explained(app, pane):
    app.show(drawn("heist", "1e.Q$"))
    pane.click("Key e opens nothing")
    assert app.canvas.overlay.explanation.cells == ((0, 1),)
    pane.click("never opens")
    assert app.find("explanation").text() == "Door Q stays locked. Key q is not on the map."


def test_a_measure_offers_its_change(app, pane):
    app.show(drawn("raid", "1!....2"))
    pane.click("Move the boss to row 0, column 3", "measures")
    app.do("apply_mend")
    pane.wait_for("Spread of arrivals: 0 s", "measures")
    assert app.puzzle.boss.at == (0, 3)


def test_the_measures_of_an_older_drawing_cannot_be_applied(app, pane, monkeypatch):
    app.show(drawn("raid", "1!....2"))
    pane.click("Move the boss", "measures")
    monkeypatch.setattr(Reviewer, "measured", lambda reviewer, review, job, walked: endless(reviewer, job))
    app.document.edit("Title", lambda puzzle: replace(puzzle, title="Edited"))
    app.qtbot.waitUntil(lambda: bool(app.page.review.current and app.page.review.worker.job))
    assert not app.action("apply_mend").isEnabled()
    assert [entry for entry in app.find("measures").entries if entry.thing] == []


def test_the_judges_limits_show_when_judge_text_can_hold_the_puzzle_or_when_asked_for(app, pane):
    app.qtbot.waitUntil(app.find("judge_limits").isVisible)
    assert not any("JUDGE" in text for text in pane.texts())
    app.find("judge_limits").click()
    pane.wait_for("single-use keys or arrows")
    app.do("judge_limits")
    app.show(MapPuzzle.from_rows("heist", ["$.."]))
    pane.click("The number of rows is 1")
    assert (app.window.focusWidget().objectName(), app.action("show_review").text()) == ("map_rows", "Review")
    assert not app.find("judge_limits").isVisible()


def test_a_drops_entries_select_their_region(app, pane):
    puzzle = DropPuzzle.from_lists(10**6, {"A": 1, "B": 999, "C": 1}, [("A", "B", 10**6)])
    app.show(puzzle).select(Selection.of_road(0))
    pane.click("The number of items in 'B'")
    assert app.canvas.selection == Selection.of_region(1)
    pane.click("'C' has no way")
    assert app.canvas.selection == Selection.of_region(2)


def test_it_waits_for_the_end_of_a_stroke_and_never_shows_an_old_review_as_current(app, pane):
    pane.wait_for(STUCK)
    app.drag((0, 0), (0, 1), release=False)
    app.settle()
    app.qtbot.waitUntil(lambda: STUCK not in pane.texts())
    assert (app.page.review.current, app.page.review.worker.job) == (None, None)
    app.release((0, 1))
    pane.wait_for(STUCK)


def test_it_reviews_with_live_off_and_an_unfinished_puzzle_too(app, pane):
    app.turn_live_off()
    app.document.edit("Mend", lambda puzzle: replace(puzzle, keys="a"))
    pane.wait_for(NO_TRAP)
    app.document.edit("Erase", lambda puzzle: replace(puzzle, boss=None))
    pane.wait_for("There is no boss")


def test_what_is_not_proven_can_be_reviewed_longer(app, pane, monkeypatch):
    monkeypatch.setattr(traps, "WORK", 100)
    app.show(drawn("raid", "1aA.aA.aA!", single_use="a"))
    pane.wait_for("Not proven")
    assert NO_TRAP not in pane.texts()
    app.find("review_longer").click()
    pane.wait_for(NO_TRAP)


def test_a_long_review_can_be_cancelled_and_started_again(app, pane, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(Reviewer, "findings", endless)
        app.show(TRAP)
        app.qtbot.waitUntil(app.find("review_cancel").isVisible)
        assert app.headline == "1 of 1 player gets loot"
        app.find("review_cancel").click()
        pane.wait_for("Not reviewed yet.")
    app.do("review_longer")
    pane.wait_for(STUCK)


def test_a_setting_that_had_problems_open_opens_the_review(app):
    QSettings().setValue("window/drawer", "problems")
    drawer = Drawer()
    assert drawer.add_pane(type(app.find("review"))(app.window.tabs)).isChecked()
    drawer.deleteLater()
