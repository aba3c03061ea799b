import subprocess
import sys

import pytest

from lootpath.gui.app.error_log import write_to_log
from support.settings import OWN_SETTINGS

WINDOWS = sys.platform == "win32"

PRELUDE = """
import ctypes, faulthandler, os, sys, threading

if sys.platform == "win32":
    ctypes.windll.kernel32.SetErrorMode(2)  # no box about the crash
else:
    import resource
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

read_null = getattr(faulthandler, "_read_null", faulthandler._sigsegv)

def bystander():
    waiting.set()
    threading.Event().wait()

def on_a_thread(work):
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()

def culprit():
    exec(sys.argv[1])

waiting = threading.Event()
threading.Thread(target=bystander, daemon=True).start()
waiting.wait()
"""

WINDOW = f"""{OWN_SETTINGS}
from PySide6.QtCore import QThread, qWarning
from shiboken6 import delete
from lootpath.gui.app.application import run

sys.exit(run(lambda window: (culprit(), window.close())))
"""

BARE = """
from lootpath.gui.app.error_log import log_crashes

log_crashes()
culprit()
"""


@pytest.fixture
def log(tmp_path, monkeypatch):
    monkeypatch.setenv("LOOTPATH_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return tmp_path / "state" / "errors.log"


def start(program, deed):
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", PRELUDE + program, deed]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, errors="replace")


def finish(process):
    _, errors = process.communicate("\n", timeout=120)
    return process.returncode, errors


@pytest.mark.parametrize(
    ("program", "deed", "cause"),
    [
        (WINDOW, "read_null()", "0xC0000005" if WINDOWS else "Segmentation fault"),
        (WINDOW, "thread = QThread(); thread.start(); delete(thread)", "Qt fatal error: QThread: Destroyed while"),
        (BARE, "on_a_thread(read_null)", "0xC0000005" if WINDOWS else "Segmentation fault"),
        (BARE, "faulthandler._sigabrt()", "Aborted"),
    ],
    ids=["bad address", "Qt gives up", "on a thread", "abort"],
)
def test_a_crash_leaves_its_cause_and_every_stack_in_the_log(log, program, deed, cause):
    write_to_log("An earlier fault")
    status, errors = finish(start(program, deed))
    assert status != 0
    text = log.read_text("utf-8")
    missing = [part for part in ("An earlier fault", cause, "in culprit", "in bystander") if part not in text]
    assert missing == [], errors


def test_an_ordinary_run_leaves_no_log_and_still_prints_warnings(log):
    status, errors = finish(start(WINDOW, "qWarning('only a warning')"))
    assert (status, "only a warning" in errors, log.exists()) == (0, True, False)


def test_an_ordinary_run_leaves_an_old_log_as_it_was(log):
    write_to_log("An earlier fault")
    before = log.read_bytes(), log.stat().st_mtime_ns
    assert finish(start(BARE, "")) == (0, "")
    assert (log.read_bytes(), log.stat().st_mtime_ns) == before


@pytest.mark.skipif(not WINDOWS, reason="only Windows has exceptions that are raised and handled in native code")
def test_an_exception_that_is_handled_is_no_crash(log):
    deed = "try: ctypes.windll.kernel32.RaiseException(0x8001010D, 0, 0, None)\nexcept OSError: sys.exit(7)"
    assert (finish(start(BARE, deed))[0], log.exists()) == (7, False)


def test_a_crash_is_logged_after_another_copy_has_ended_and_the_log_was_rotated(log):
    running = start(BARE, "print(flush=True); input(); faulthandler._sigabrt()")
    running.stdout.readline()
    assert finish(start(BARE, ""))[0] == 0
    write_to_log("x" * (1 << 20))
    with log.open("rb"):
        assert write_to_log("After the rotation") == log
    finish(running)
    text = log.read_text("utf-8")
    assert ("After the rotation" in text, "in culprit" in text, len(text) < 10_000) == (True, True, True)
    assert "x" * (1 << 20) in log.with_name("errors.old.log").read_text("utf-8")


def test_the_window_starts_where_no_log_can_be_written(log):
    log.parent.write_text("a file is in the way")
    assert finish(start(WINDOW, ""))[0] == 0


def test_the_command_logs_a_crash_while_qt_loads(log):
    program = """
from lootpath.gui.launch import main

sys.addaudithook(lambda event, details: event == "import" and details[0] == "PySide6.QtWidgets" and culprit())
main([])
"""
    assert finish(start(program, "faulthandler._sigabrt()"))[0] != 0
    assert "in culprit" in log.read_text("utf-8")
