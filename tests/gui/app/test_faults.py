import os
import subprocess
import sys

from lootpath.core import load, save
from lootpath.core.model.map.puzzle import MapPuzzle
from support.settings import OWN_SETTINGS

# In a process of its own, because pytest has exception hooks too, and a mistake here is a crash.
PROGRAM = """
import sys, threading
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QApplication, QMessageBox
from dataclasses import replace
from lootpath.gui.app.application import make_application, run
from lootpath.gui.map_editor.canvas import MapCanvas

paints = []

def paint(self, event):
    painter = QPainter(self)
    paints.append(painter.isActive())
    raise RuntimeError("<b>bad paint</b>")

def script():
    (window,) = [each for each in QApplication.topLevelWidgets() if each.objectName() == "main_window"]
    thread = threading.Thread(target=lambda: 1 / 0)
    while len(paints) < 10:
        if window.tabs.page:
            window.tabs.page.canvas.update()
        yield
    thread.start()
    thread.join()
    QApplication.sendPostedEvents()  # on Windows a timer that is due can come before them
    yield
    (box,) = window.findChildren(QMessageBox)
    print(box.isVisible(), box.isModal(), "<b>bad paint</b>" in box.text(), "ZeroDivisionError" in box.detailedText())
    box.close()
    window.tabs.page.document.edit("Rename", lambda puzzle: replace(puzzle, title="Kept"))
    while len(paints) < 20:
        window.tabs.page.canvas.update()
        yield
    print(box.isVisible(), all(paints))
    window.findChild(QAction, "action_save").trigger()
    window.close()

MapCanvas.paintEvent = paint
steps = script()
timer = QTimer(make_application(), interval=5)
timer.timeout.connect(lambda: next(steps, None))
timer.start()
sys.exit(run(lambda window: window.opener.open(Path(sys.argv[1]))))
"""


def test_faults_in_painting_and_in_threads_are_logged_and_shown_once_and_saving_still_works(tmp_path):
    path = tmp_path / "a.lootpath"
    save([MapPuzzle.blank("heist", 3, 3)], path)
    environment = os.environ | {"LOOTPATH_STATE_DIR": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    command = [sys.executable, "-c", OWN_SETTINGS + PROGRAM, path]
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (0, "True False True True\nFalse True\n"), ended.stderr
    log = (tmp_path / "errors.log").read_text()
    assert (log.count("\nRuntimeError: "), log.count("\nZeroDivisionError: ")) == (3, 1)
    assert load(path)[0].title == "Kept"
