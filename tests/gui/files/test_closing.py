"""Every way of closing or replacing a document asks before it loses anything."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from lootpath.core import load, save
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.app.services import Services
from lootpath.gui.files.recovery.keeping import Recovery
from lootpath.gui.files.state_folder import state_folder
from lootpath.gui.shell.main_window import MainWindow

OURS, THEIRS = MapPuzzle.blank("heist", 2, 3), MapPuzzle.blank("heist", 4, 4)


@pytest.fixture
def path(app, tmp_path):
    save([OURS], made := tmp_path / "map.lootpath")
    app.window.opener.open(made)
    app.qtbot.wait(1)
    return made


def type_unfinished(app):
    app.press("Ctrl+T")
    app.find("judge_text").setFocus()
    app.find("judge_text").selectAll()
    QTest.keyClicks(app.find("judge_text"), "1 2 3 .?")


def paint(app):
    app.click((0, 0))


def open_changed(app, path):
    save([THEIRS], path)
    app.window.opener.open(path)


ENDINGS = {
    "close": lambda app, path: app.do("close"),
    "close button": lambda app, path: app.window.tabs.tabCloseRequested.emit(0),
    "quit": lambda app, path: app.window.close(),
    "open again": open_changed,
}


@pytest.mark.parametrize("work", [type_unfinished, paint])
@pytest.mark.parametrize("ending", ENDINGS)
def test_work_and_its_recovery_copy_last_until_they_are_discarded(app, dialogs, path, work, ending):
    recovery, page = Recovery(app.window.tabs, interval_ms=20), app.page
    work(app)
    dialogs.will("cancel")
    ENDINGS[ending](app, path)
    app.qtbot.waitUntil(lambda: any(state_folder().glob("recovery/*/*.lootpath")))
    assert (app.window.tabs.pages, page.document.holds_work) == ([page], True)
    dialogs.will("discard")
    ENDINGS[ending](app, path)
    recovery.close()
    assert [each.document.puzzle for each in app.window.tabs.pages] == [THEIRS] * (ending == "open again")


def test_edits_can_be_saved_elsewhere_and_the_changed_file_takes_their_tabs_place(app, dialogs, path, tmp_path):
    paint(app)
    edited = app.puzzle
    app.do("new_drop")
    dialogs.will("save_as")
    dialogs.will_save_to(tmp_path / "mine.lootpath")
    open_changed(app, path)
    assert (load(tmp_path / "mine.lootpath"), load(path)) == ([edited], [THEIRS])
    assert (app.puzzle, app.window.tabs.currentIndex(), app.window.tabs.count()) == (THEIRS, 0, 2)


def test_a_changed_file_that_does_not_read_costs_nothing(app, dialogs, path):
    paint(app)
    path.write_text("{")
    dialogs.will("discard", None)
    app.window.opener.open(path)
    assert app.puzzle.rows[0] == "#.."


@pytest.mark.parametrize("ending", ["close", "close button", "quit"])
def test_a_tab_whose_file_was_deleted_asks_and_can_write_it_again(app, dialogs, path, ending):
    path.unlink()
    dialogs.will("save")
    ENDINGS[ending](app, path)
    assert "only copy" in dialogs.texts[0]
    assert (load(path), app.page) == ([OURS], None)


def test_a_tab_whose_file_was_emptied_asks_too(app, dialogs, path):
    path.write_bytes(b"")
    dialogs.will("save", "overwrite")
    app.do("close")
    assert load(path) == [OURS]


def test_a_missing_file_is_marked_on_coming_back_until_it_is_there_again(app, path):
    for change, text in ((path.unlink, "map.lootpath *"), (lambda: save([OURS], path), "map.lootpath")):
        change()
        QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
        assert app.window.tabs.tabText(0) == text


def reopened():
    """The names of the tabs after taking the next start's offer, and the one in front."""
    window = MainWindow()
    if button := window.findChild(QWidget, "reopen"):
        button.click()
    names = [page.document.name for page in window.tabs.pages]
    front = window.tabs.page and window.tabs.page.document.name
    window.close()
    window.deleteLater()
    return names, front


def test_the_files_that_were_open_are_offered_at_the_next_start(app, tmp_path):
    assert reopened() == ([], None)
    for name in "abc":
        save([OURS], tmp_path / f"{name}.lootpath")
        app.window.opener.open(tmp_path / f"{name}.lootpath")
    app.do("close")
    assert reopened() == (["a.lootpath", "b.lootpath"], "b.lootpath"), "as after a crash"
    app.do("new_raid")
    app.do("next_tab")
    app.window.close()
    idle = MainWindow()
    idle.opener.new("raid")
    idle.close()
    idle.deleteLater()
    assert reopened() == (["a.lootpath", "b.lootpath"], "a.lootpath")


def test_a_start_with_a_file_mentions_the_others_of_last_time(app, path, tmp_path, monkeypatch):
    monkeypatch.setattr("lootpath.gui.app.services.start_warmup", lambda: None)
    save([OURS], other := tmp_path / "other.lootpath")
    window = MainWindow()
    upkeep = Services(window, lambda: window.opener.open(other))
    app.qtbot.waitUntil(lambda: window.tabs.page is not None)
    told = window.tabs.page.toast.text()
    window.close()
    upkeep.close()
    window.deleteLater()
    assert told.startswith("1 other file was open last time.")
