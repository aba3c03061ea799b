import gc
import os
import subprocess
import sys
import threading

from PySide6.QtCore import QObject, QTimer

from lootpath.gui.document.worker import Worker
from lootpath.gui.workspace.garbage import collect_garbage_on_gui_thread
from support.settings import OWN_SETTINGS


def test_a_full_collection_waits_for_the_end_of_a_solve(monkeypatch):
    parent, worker, finish, generations = QObject(), Worker(), threading.Event(), []
    collect_garbage_on_gui_thread(parent)
    tick = parent.findChild(QTimer).timeout.emit
    with monkeypatch.context() as patch:
        patch.setattr(gc, "get_count", lambda: (10**6,) * 3)
        patch.setattr(gc, "collect", generations.append)
        worker.submit(lambda job: finish.wait(), lambda _: None)
        tick()
        finish.set()
        worker.close()
        tick()
    assert generations == [1, 2]


def test_exiting_offscreen_after_a_copy_is_clean(tmp_path):
    script = """
from PySide6.QtGui import QAction
from lootpath.gui.app.application import run

def copy_and_quit(window):
    window.opener.new("raid")
    for name in ("select_all", "copy", "quit"):
        window.findChild(QAction, f"action_{name}").trigger()

raise SystemExit(run(copy_and_quit))
"""
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", OWN_SETTINGS + script]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert (run.returncode, "Traceback" in run.stderr) == (0, False)
