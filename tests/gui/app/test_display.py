import os
import subprocess
import sys

import pytest

from lootpath.gui.app.display import display_problem

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display or Qt's libraries")


@on_linux
def test_only_the_missing_libraries_are_named():
    problem = display_problem({"DISPLAY": ":0"}, lambda library: "icccm" not in library and "keysyms" not in library)
    assert "sudo apt install libxcb-icccm4 libxcb-keysyms1\n" in problem
    assert "cursor" not in problem


@on_linux
def test_offscreen_needs_no_display_and_no_x11_library():
    assert display_problem({"QT_QPA_PLATFORM": "offscreen"}, lambda library: "xcb" not in library) is None


@on_linux
def test_without_a_display_the_program_says_so_and_does_not_abort():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    run = subprocess.run([sys.executable, "-m", "lootpath.gui"], env=environment, capture_output=True, text=True)
    assert run.returncode == 2
    assert "no display" in run.stderr


def test_the_welcome_page_needs_neither_numpy_nor_the_editors():
    code = """
import sys
from lootpath.gui.app.application import MainWindow, make_application
application, window = make_application(), MainWindow()
print([name for name in ("numpy", "numba", "qtawesome", "lootpath.gui.canvas.canvas") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
