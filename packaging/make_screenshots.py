"""Takes the manual's screenshots from the real window: `python packaging/make_screenshots.py` (or under `xvfb-run`)."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from lootpath.gui.app.application import make_application
from lootpath.gui.files.examples import example_paths
from lootpath.gui.shell.main_window import MainWindow
from lootpath.gui.widgets.theme import apply_theme

SHOTS = {
    "raid": ("keep", "light"),
    "heist": ("archive", "dark"),
    "drop": ("island", "light"),
    "review": ("last-key", "light"),
}


def choose_first_finding(window: MainWindow) -> None:
    window.findChild(QAction, "action_show_review").trigger()
    QTest.qWait(1000)
    QTest.keyClick(window.findChild(QListWidget, "findings"), Qt.Key.Key_Down)
    QTest.qWait(8000)  # for its replay to end


def shoot(name: str, example: str, theme: str) -> None:
    window = MainWindow()
    apply_theme(theme)
    window.resize(1280, 760)
    window.show()
    window.opener.open_example(next(path for path in example_paths() if example in path.stem))
    window.assembly.commands.solve.trigger()
    while window.tabs.page.busy:
        QTest.qWait(50)
    if name == "review":
        choose_first_finding(window)
    QTest.qWait(300)
    window.grab().save(str(Path(__file__).parents[1] / "docs" / "images" / f"{name}.png"))
    window.close()


with tempfile.TemporaryDirectory() as scratch:
    os.environ["LOOTPATH_STATE_DIR"] = scratch
    application = make_application()
    application.setFont(QFont(["Inter", application.font().family()], 10))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    for name, (example, theme) in SHOTS.items():
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, f"{scratch}/{name}")
        shoot(name, example, theme)
