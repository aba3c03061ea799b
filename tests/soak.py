"""Opens, solves, replays and closes the examples over and over, and reports what grows: `python tests/soak.py -h`.

The window starts as it does for users, with Live on, but offscreen and with settings and state of its own. The exit
status is 1 if anything was logged or if closed pages stay alive. A crash ends it as it would end Lootpath.
"""

import argparse
import gc
import os
import random
import shutil
import signal
import sys
import tempfile
import threading
import time
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LOOTPATH_LANGUAGE"] = "en"

import psutil
from PySide6.QtCore import QEventLoop, QObject, QSettings, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from lootpath.core.base.job import Cancelled
from lootpath.gui.app.application import run
from lootpath.gui.files.examples import example_paths
from lootpath.gui.widgets.progress import wait_for

MODES = {
    "flat": "each step comes from the main event loop, as a user's does",
    "nested": "one long slot, which waits in nested event loops",
    "pumped": "one long slot, which waits by processEvents",
    "dialogs": "flat, with a dialog in each round, under which the page or the window may be closed",
}
ACTIONS = ("about", "shortcuts", "new_from_generator", "grade", "resize", "open", "export_picture")
DIALOGS = (*ACTIONS, "import", "unreadable", "unsaved", "waiting")
MEANWHILE = ("nothing", "page", "window", "interrupt")
WATCHED = ("Page", "Document", "Solver", "Worker", "MapPuzzle", "DropPuzzle")
STEP_MS = 2
REST_MS = 1500
PATIENCE_SECONDS = 60


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        yield


def alone():
    """`gc.get_objects` takes hold of tuples that another thread is still building, which breaks that thread."""
    return not any(thread.name.startswith("lootpath-worker") for thread in threading.enumerate())


def wait_on(page):
    def work(job):
        for _ in range(300):
            time.sleep(0.01)
            job.check()

    with suppress(Cancelled):
        wait_for(page, "Waiting", work)


class Soak:
    """Its methods that yield are steps of the script: the event loop gets a turn at each `yield`."""

    def __init__(self, window, options, home):
        self.window, self.options, self.home = window, options, home
        self.rng = random.Random(options.seed)
        self.rounds_over = self.passed = False

    def start(self):
        steps = self.script()
        if self.options.mode in ("nested", "pumped"):
            loop = QEventLoop()
            while not self.rounds_over:
                next(steps)
                if self.options.mode == "nested":
                    QTimer.singleShot(STEP_MS, loop.quit)
                    loop.exec()
                else:
                    time.sleep(STEP_MS / 1000)
                    QApplication.processEvents()
        # Qt deletes nothing that a slot has let go of until that slot returns, so every mode ends in the main loop.
        timer = QTimer(self.window, interval=STEP_MS)
        timer.timeout.connect(lambda: steps.gi_running or next(steps, None))
        timer.start()

    def script(self):
        options, started = self.options, time.monotonic()
        try:
            for number in range(1, options.rounds + 1):
                yield from self.round()
                late = time.monotonic() - started > options.seconds
                if late or number % options.every == 0 or number in (1, options.rounds):
                    yield from until(alone)
                    self.report(f"round {number}")
                if late:
                    break
            self.rounds_over = True
            yield from self.close_pages(0)
            yield from range(REST_MS // STEP_MS)
            yield from until(alone)
            alive = self.report("at rest")
            self.passed = not (alive["Page"] or alive["Document"])
        except Exception:
            traceback.print_exc()
        self.rounds_over = True
        yield
        QApplication.exit()

    def report(self, when):
        alive = Counter(type(each).__name__ for each in gc.get_objects())
        print(
            f"{when:>11}: {psutil.Process().memory_info().rss >> 20:4} MB, {alive.total():,} Python objects,",
            f"{len(QApplication.allWidgets()):,} widgets, {len(self.window.findChildren(QObject)):,} Qt objects;",
            ", ".join(f"{alive[name]} {name}" for name in WATCHED),
            flush=True,
        )
        return alive

    def pause(self, most):
        yield from range(self.rng.randint(most // 4, most))

    def action(self, name):
        return self.window.findChild(QAction, f"action_{name}")

    def round(self):
        rng, tabs = self.rng, self.window.tabs
        self.window.opener.open_example(rng.choice(self.options.files or example_paths()))
        # Some pages are left while they are still being solved.
        if rng.random() < 0.8:
            yield from until(lambda: tabs.page.solver.current and not tabs.page.busy)
            tabs.page.presenter.choose(rng.choice(tabs.page.presenter.choices))
            yield from self.pause(8)
            tabs.page.presenter.start_replay(play=True)
        yield from self.pause(16)
        if rng.random() < 0.2:
            yield from self.switch_puzzles()
        if self.options.mode == "dialogs":
            yield from self.dialog(rng.choice(self.options.dialog or DIALOGS))
        yield from self.close_pages(rng.choice((0, 0, 1, 2)))

    def switch_puzzles(self):
        document = self.window.tabs.page.document
        document.add_puzzle("Duplicate", replace(document.puzzle, title="Copy"))
        for index in (0, 1):
            document.pick(index)
            yield from self.pause(16)
        document.undo()

    def close_pages(self, left):
        while len(self.window.tabs.pages) > left:
            self.window.tabs.remove_page(self.rng.choice(self.window.tabs.pages))
            yield

    def opener_of(self, name):
        window = self.window
        if name in ("import", "unreadable"):
            path = self.home / f"{name}.csv"
            path.write_text("from,to,length\na,b,1\nb,c,2\n" if name == "import" else "{")
            return lambda: window.opener.open(path)
        if name == "waiting":
            return lambda: wait_on(window.tabs.page)
        if name == "unsaved":
            window.tabs.page.document.mark_unsaved()
            return self.action("close").trigger
        if name == "resize":
            window.opener.new("heist")
        return self.action(name).trigger

    def dialog(self, name):
        rng, returned, open_it = self.rng, [], self.opener_of(name)

        def show():
            try:
                open_it()
            finally:
                returned.append(True)

        if name == "grade":  # with a check running behind it
            if not self.action("check").isChecked():
                self.action("check").trigger()
            self.window.findChild(QLineEdit, "check_run").setText(f'"{sys.executable}" -c "print(0)"')
            self.window.findChild(QAbstractButton, "check_start").click()
        QTimer.singleShot(0, self.window, show)
        yield from until(QApplication.activeModalWidget)
        yield from self.pause(60)
        meanwhile = rng.choice(self.options.meanwhile or MEANWHILE)
        if meanwhile == "page":
            yield from self.close_pages(0)
        elif meanwhile == "window":
            QTimer.singleShot(0, self.window, self.window.close)
        elif meanwhile == "interrupt":
            signal.raise_signal(signal.SIGINT)
        yield from self.pause(100)
        for _ in until(lambda: returned and not QApplication.activeModalWidget()):
            if dialog := QApplication.activeModalWidget():
                buttons = [dialog.findChild(QAbstractButton, each) for each in ("accept", "discard")]
                QTimer.singleShot(0, dialog, rng.choice([dialog.reject, *(each.click for each in buttons if each)]))
            yield from self.pause(8)
        self.window.show()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=MODES, help="; ".join(f"{name}: {text}" for name, text in MODES.items()))
    parser.add_argument("files", nargs="*", type=Path, help="puzzle files to open in place of the examples")
    parser.add_argument("--rounds", type=int, default=121, help="how many examples to open")
    parser.add_argument("--seconds", type=float, default=600, help="begin no round after this long")
    parser.add_argument("--seed", type=int, default=1, help="fixes the choices, though not the timing of threads")
    parser.add_argument("--every", type=int, default=40, help="rounds between reports")
    parser.add_argument("--dialog", action="append", choices=DIALOGS, help="only this dialog")
    parser.add_argument("--meanwhile", action="append", choices=MEANWHILE, help="what is closed under it, or Ctrl+C")
    options, soaks = parser.parse_args(), []
    home = Path(tempfile.mkdtemp(prefix="lootpath-soak-"))
    log = home / "errors.log"
    print(f"The log is {log}, and stays if the soak fails.", flush=True)
    os.environ["LOOTPATH_STATE_DIR"] = str(home)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)

    def begin(window):
        QApplication.setQuitOnLastWindowClosed(False)
        soaks.append(Soak(window, options, home))
        soaks[0].start()

    run(begin)
    if passed := soaks[0].passed and not (log.exists() and log.stat().st_size):
        shutil.rmtree(home, ignore_errors=True)
    print("passed" if passed else "FAILED")
    return not passed


if __name__ == "__main__":
    sys.exit(main())
