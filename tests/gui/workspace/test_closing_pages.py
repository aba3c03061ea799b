import gc
import os
import subprocess
import sys
import weakref

import pytest
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from lootpath.core import save
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.files.examples import example_paths
from lootpath.gui.workspace.garbage import collect_garbage_on_gui_thread
from support.settings import OWN_SETTINGS

UNDER_A_DIALOG = """
import signal, sys, time
from contextlib import suppress
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication
from lootpath.core.base.job import Cancelled
from lootpath.gui.app.application import make_application, run
from lootpath.gui.widgets.progress import wait_for

def endless(job):
    while True:
        time.sleep(0.01)
        job.check()

def begin(window):
    window.opener.new("heist")
    timer.start()
    if sys.argv[1] == "resize":
        window.findChild(QAction, "action_resize").trigger()
    else:
        with suppress(Cancelled):
            wait_for(window.tabs.page, "Waiting", endless)
    print("returned")

def interrupt():
    if QApplication.activeModalWidget():
        timer.stop()
        signal.raise_signal(getattr(signal, sys.argv[2]))

timer = QTimer(make_application(), interval=10)
timer.timeout.connect(interrupt)
sys.exit(run(begin))
"""


@pytest.fixture
def tick():
    """One beat of the collector's timer, after Qt has deleted what it was asked to."""
    parent = QObject()
    collect_garbage_on_gui_thread(parent)
    timer = parent.findChild(QTimer)
    timer.stop()

    def tick():
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        timer.timeout.emit()

    yield tick


def rest(app):
    app.qtbot.waitUntil(lambda: not (app.page.busy or app.page.answers.worker.job), timeout=120_000)


@pytest.mark.parametrize("path", example_paths(), ids=lambda path: path.stem)
def test_a_closed_page_is_freed_with_its_document_and_arrays(app, tick, path):
    def open_and_replay():
        app.window.opener.open_example(path)
        app.solve()
        app.page.presenter.start_replay(play=True)
        rest(app)
        app.canvas.grab()
        tick()
        array = app.puzzle.tiles if isinstance(app.puzzle, MapPuzzle) else app.puzzle.xy
        held = [weakref.ref(each) for each in (array, app.page, app.document, app.page.canvas, app.page.presenter)]
        app.do("close")
        tick()
        return held

    first, second, last = (open_and_replay() for _ in range(3))
    # Hidden tables keep one puzzle's arrays each: the last that they showed, or the first of several that look alike.
    assert [type(each()) for each in first[1:] + second + last[1:] if each() is not None] == []


def test_the_canvas_of_a_puzzle_that_was_left_is_freed(app, tick):
    app.show(MapPuzzle.blank("heist", 3, 3), MapPuzzle.blank("heist", 4, 4))
    canvas = weakref.ref(app.page.canvas)
    gc.collect()  # it is now as old as a canvas that has been in use
    app.document.pick(1)
    rest(app)
    tick()
    assert canvas() is None


@pytest.mark.parametrize(("action", "button"), [("resize", "accept"), ("close", "discard")])
def test_a_page_that_is_closed_under_a_dialog_outlives_it(app, dialogs, qtbot, action, button):
    app.show(MapPuzzle.blank("heist", 3, 3))
    page, removed = app.page, []
    page.document.mark_unsaved()
    app.window.tabs.page_removed.connect(removed.append)

    def close_the_page(dialog):
        app.window.tabs.remove_page(page)
        QTimer.singleShot(20, dialog.findChild(QObject, button).click)

    dialogs.will(close_the_page)
    app.do(action)
    qtbot.waitUntil(lambda: not isValid(page))
    assert removed == [page]


@pytest.mark.parametrize(
    ("dialog", "signal", "status"), [("resize", "SIGINT", 0), ("wait", "SIGINT", 0), ("wait", "SIGTERM", 143)]
)
def test_a_signal_ends_the_program_cleanly_while_a_dialog_is_up(tmp_path, dialog, signal, status):
    environment = os.environ | {"LOOTPATH_STATE_DIR": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    command = [sys.executable, "-c", OWN_SETTINGS + UNDER_A_DIALOG, dialog, signal]
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout, "Traceback" in ended.stderr) == (status, "returned\n", False), ended.stderr


def test_opening_a_file_clears_what_a_killed_save_left_beside_it(app, tmp_path):
    save([MapPuzzle.blank("heist", 3, 3)], tmp_path / "a.lootpath")
    leftover = tmp_path / ".lootpath-0123456789abcdef.tmp"
    leftover.touch()
    os.utime(leftover, (10**9, 10**9))
    app.window.opener.open(tmp_path / "a.lootpath")
    assert (app.document.name, leftover.exists()) == ("a.lootpath", False)
