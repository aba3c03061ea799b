"""Takes the manual's screenshots from the real window: `python packaging/make_screenshots.py` (or under `xvfb-run`)."""

import os
import re
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtGui import QAction, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QListWidget, QWidget

from lootpath.core.formats import ReadOptions, read_file, write_file
from lootpath.gui.app.application import make_application
from lootpath.gui.files.examples import example_paths
from lootpath.gui.shell.main_window import MainWindow
from lootpath.gui.widgets.theme import apply_theme

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOTS = {
    "raid": ("keep", "light"),
    "heist": ("archive", "dark"),
    "drop": ("island", "light"),
    "review": ("last-key", "light"),
    "pack": ("The race", "light"),
    "play": ("Small change", "light"),
    "lesson": ("island", "light"),
}


def wait(milliseconds: int) -> None:
    """`QTest.qWait` would keep the interpreter from the worker threads."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def choose_first_finding(window: MainWindow) -> None:
    window.findChild(QAction, "action_show_review").trigger()
    wait(1000)
    QTest.keyClick(window.findChild(QListWidget, "findings"), Qt.Key.Key_Down)
    wait(8000)  # for its replay to end


def play_a_little(window: MainWindow) -> None:
    window.findChild(QAction, "action_play").trigger()
    for key in "DAAAAAASAWDDD":
        QTest.keyClick(window.tabs.page.front, key)


def learn_a_little(window: MainWindow) -> None:
    window.findChild(QAction, "action_lesson").trigger()
    wait(1000)
    for _ in range(4):
        window.findChild(QAction, "action_round_forward").trigger()


def shoot(name: str, example: str, theme: str) -> None:
    window = MainWindow()
    apply_theme(theme)
    window.resize(1280, 760)
    window.show()
    if name in ("pack", "play"):
        window.opener.open_pack()
        document = window.tabs.page.document
        document.pick([puzzle.title for puzzle in document.puzzles].index(example))
    else:
        window.opener.open_example(next(path for path in example_paths() if example in path.stem))
    window.assembly.commands.solve.trigger()
    while window.tabs.page.busy:
        wait(50)
    if name == "review":
        choose_first_finding(window)
    if name == "play":
        play_a_little(window)
    if name == "lesson":
        learn_a_little(window)
    wait(1500)
    window.grab().save(str(IMAGES / f"{name}.png"))
    window.close()


def shoot_check(folder: Path) -> None:
    """It needs a C++ compiler."""
    text = (IMAGES.parents[1] / "tests" / "benchmarks" / "baselines" / "student.cpp").read_text("utf-8")
    (source := folder / "heist.cpp").write_text(text.replace("KIND()", "heist()"), "utf-8")
    QSettings().setValue("check/source", str(source))
    window = MainWindow()
    window.resize(1280, 760)
    window.show()
    window.assembly.ways_in["check"].trigger()
    window.findChild(QComboBox, "check_kind").setCurrentIndex(1)
    (panel := window.findChild(QWidget, "check_panel")).start()
    while panel.worker.job:
        wait(50)
    wait(1500)
    window.grab().save(str(IMAGES / "check.png"))
    window.close()


def shoot_legend(folder: Path) -> None:
    """An example, as a Tiled map whose tiles have no classes."""
    path = folder / "keep.tmx"
    write_file(read_file(next(each for each in example_paths() if "keep" in each.stem)).puzzles, path)
    path.write_text(re.sub(r" *<tile .*\n", "", path.read_text("utf-8")), "utf-8")
    tiles = {"1": "floor", "2": "wall", "8": "key:a", "9": "key:b", "34": "door:a", "35": "door:b"}
    window = MainWindow()
    window.show()

    def grab() -> None:
        dialog = QApplication.activeModalWidget()
        dialog.grab().save(str(IMAGES / "legend.png"))
        dialog.close()

    QTimer.singleShot(5000, grab)
    window.opener.open(path, ReadOptions(tiles=tiles, ask_legend=True))
    window.close()


with tempfile.TemporaryDirectory() as scratch:
    os.environ["LOOTPATH_STATE_DIR"] = scratch
    application = make_application()
    application.setFont(QFont(["Inter", application.font().family()], 10))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    for name, (example, theme) in SHOTS.items():
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, f"{scratch}/{name}")
        shoot(name, example, theme)
    shoot_check(Path(scratch))
    shoot_legend(Path(scratch))
