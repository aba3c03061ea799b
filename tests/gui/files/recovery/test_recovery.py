import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from lootpath.core import load, save
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.files.recovery import store
from lootpath.gui.files.recovery.keeping import Recovery
from lootpath.gui.files.recovery.restoring import offer_recovery
from lootpath.gui.files.recovery.store import Origin, Shelf
from lootpath.gui.files.state_folder import state_folder
from support.desktop import desktop, needs_desktop, wait_until

BLANK = MapPuzzle.blank("heist", 5, 5)
LEFT_BEHIND = replace(BLANK, keys="k")


def copies(state=None):
    return sorted((state or state_folder()).glob("recovery/*/*.lootpath"))


def kept():
    return [load(copy) for copy in copies()]


@pytest.fixture
def recovery(app):
    made = Recovery(app.window.tabs, interval_ms=20)
    yield made
    made.close()


@pytest.fixture
def other_run(tmp_path):
    """The shelf of another Lootpath that is still running, with one copy on it."""
    shelf = Shelf()
    shelf.prepare()
    shelf.new_copy().write([BLANK, LEFT_BEHIND], Origin("a.txt", str(tmp_path / "a.txt"), "heist", index=1), Job())
    yield shelf
    shelf.release()


def offer(app, recovery):
    offer_recovery(app.window, recovery, app.window.assembly.show_document)


@pytest.mark.parametrize("ending", ["save", "undo", "close"])
def test_a_copy_lasts_from_an_edit_until_it_is_not_needed(app, dialogs, recovery, tmp_path, monkeypatch, ending):
    threads, write = set(), store.write_atomically
    monkeypatch.setattr(store, "write_atomically", lambda *a: (threads.add(threading.current_thread()), write(*a)))
    app.show(BLANK)
    app.drag((0, 0), (0, 2), release=False)
    app.qtbot.waitUntil(lambda: kept() == [[app.puzzle]])
    app.release((0, 2))
    dialogs.will_save_to(tmp_path / "a.lootpath")
    dialogs.will(*["discard"] * (ending == "close"))
    app.do(ending)
    app.qtbot.waitUntil(lambda: not copies())
    assert threading.main_thread() not in threads


def test_editing_without_a_pause_is_still_written(app, recovery):
    app.show(BLANK)

    def edit_again():
        app.document.edit("Rename", lambda puzzle: replace(puzzle, title=puzzle.title + "x"))
        return bool(copies())

    app.qtbot.waitUntil(edit_again)


def test_a_running_copy_keeps_its_own_and_later_keeps_everything(app, dialogs, recovery, other_run):
    offer(app, recovery)
    assert dialogs.texts == []
    other_run.release()
    dialogs.will("later", None, "discard")
    for remaining in (1, 1, 0):
        offer(app, recovery)
        assert (len(copies()), app.page) == (remaining, None)
    assert list((state_folder() / "recovery").iterdir()) == []


def test_the_old_copy_stays_until_the_new_one_is_written(app, dialogs, recovery, other_run, tmp_path, monkeypatch):
    other_run.release()
    old, told = copies(), []
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "No space left on device")))
        dialogs.will("restore")
        offer(app, recovery)
        document = app.document
        patch.setattr(app.page.banner, "tell", lambda *lines: told.append(lines))
        assert (document.path, document.format, document.modified) == (tmp_path / "a.txt", "heist", True)
        assert (document.puzzles, document.index) == ((BLANK, LEFT_BEHIND), 1)
        # Not `waitSignal`, which crashes if a signal from another thread is still on its way when the wait ends.
        for column in range(2):
            earlier = recovery._kept[document].writing
            app.click((0, column))
            app.qtbot.waitUntil(lambda was=earlier: (now := recovery._kept[document].writing) is not was and now.done())
        app.qtbot.waitUntil(lambda: bool(told))
        app.qtbot.wait(20)
        assert (copies(), len(told), "No space left" in told[0][1]) == (old, 1, True)
        offer(app, recovery)
    app.click((1, 1))
    app.qtbot.waitUntil(lambda: not old[0].exists() and kept() == [list(document.puzzles)])


def test_damaged_copies_cost_as_little_as_possible(app, dialogs, recovery, other_run):
    other_run.copies()[0].file.with_suffix(".json").write_text('{"index": "x"}')
    broken = other_run.new_copy().file
    broken.write_text("{")
    other_run.release()
    dialogs.will("restore", None)
    offer(app, recovery)
    assert (app.document.name, app.document.puzzles, broken.exists()) == ("Untitled", (BLANK, LEFT_BEHIND), True)


@needs_desktop
def test_an_edit_comes_back_after_the_program_is_killed(tmp_path):
    path, state = tmp_path / "real.lootpath", tmp_path / "state"
    save([BLANK], path)
    with desktop(tmp_path) as screen:
        first = screen.start(sys.executable, "-m", "lootpath.gui", path)
        window = screen.window("real.lootpath")

        def painted():
            screen.xdotool("mousemove", "--window", window, 610, 350, "click", 1)
            return copies(state)

        edited = load(wait_until(painted)[0])
        first.kill()
        first.wait()
        assert edited != load(path) == [BLANK]

        second = screen.start(sys.executable, "-m", "lootpath.gui")
        screen.window("Restore unsaved work")
        screen.xdotool("key", "Return")
        screen.window("real.lootpath")
        screen.xdotool("key", "ctrl+s")
        wait_until(lambda: load(path) == edited)
        wait_until(lambda: not copies(state))
        screen.xdotool("key", "ctrl+q")
        assert second.wait(60) == 0
        assert "Traceback" not in second.stderr.read()
    assert list((state / "recovery").iterdir()) == []


def test_text_with_an_error_is_restored(app, dialogs):
    app.show(BLANK)
    first_run = Recovery(app.window.tabs, interval_ms=20)
    app.document.hold_faulty_text(0, "1\n5 5\n..?")
    app.qtbot.waitUntil(lambda: bool(copies()))
    first_run.close()
    app.window.tabs.remove_page(app.page)
    second_run = Recovery(app.window.tabs)
    dialogs.will("restore")
    offer(app, second_run)
    second_run.close()
    assert (app.puzzle, app.document.faulty_texts) == (BLANK, {0: "1\n5 5\n..?"})
    assert "text pane" in app.page.banner.findChild(QLabel).text()


@pytest.mark.parametrize("damage", ["emptied", "zeroed", "cut short", "of a process that runs", "of another host name"])
def test_no_lock_file_hides_the_copies_of_a_run_that_has_ended(app, dialogs, recovery, other_run, damage):
    lock = other_run.folder.with_suffix(".lock")
    held = lock.read_bytes()
    other_run.release()
    left = {"emptied": b"", "zeroed": bytes(len(held)), "cut short": held[:3], "of a process that runs": held}
    lock.write_bytes(left.get(damage, b"1\nlootpath\nformer-name\n"))
    dialogs.will("restore")
    offer(app, recovery)
    assert app.document.puzzles == (BLANK, LEFT_BEHIND)
