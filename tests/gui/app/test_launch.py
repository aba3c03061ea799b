"""The `lootpath` command: wildcards, and what it shows when it has no standard streams."""

import ctypes
import subprocess
import sys
from pathlib import Path

import pytest

from lootpath.gui import launch
from support.desktop import wait_until
from support.texts import DROP, HEIST, RAID


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"1.in": RAID, "2.in": DROP, "heists.txt": HEIST}.items():
        Path(name).write_text(text)


def test_the_window_opens_every_match_and_names_a_pattern_without_any(window, dialogs, monkeypatch):
    monkeypatch.setattr("lootpath.gui.app.application.run", lambda open_files: open_files(window))
    dialogs.will(None)
    launch.main(["*.gone", "*.in"])
    assert [page.document.name for page in window.tabs.pages] == ["1.in", "2.in"]
    assert "*.gone: no file matches" in dialogs.texts[0]


@pytest.fixture
def unheard(monkeypatch):
    """Runs the command as Windows does. Gives its status, and each box's text and whether it told of a failure."""

    def run(*words):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr("lootpath.gui.app.native_box.show_box", lambda *box: boxes.append(box))
            for name in ("stdout", "stderr", "excepthook"):
                patch.setattr(sys, name, None)
            try:
                return launch.main(words), boxes
            except SystemExit as leaving:
                return leaving.code, boxes

    return run


@pytest.mark.parametrize(
    ("words", "status", "shown"),
    [
        (["--help"], 0, "puzzle files to open"),
        (["--version"], 0, "lootpath "),
        (["--fly"], 2, "unrecognized arguments: --fly"),
        (["gone.in", "--export", "a.png"], 2, "gone.in: cannot read"),
        (["*.in", "--export", "a.png"], 2, "*.in: 2 files match this pattern; expected one"),
    ],
)
def test_what_cannot_be_printed_is_shown(unheard, words, status, shown):
    ended, [(text, failed)] = unheard(*words)
    assert (ended, failed) == (status, bool(status))
    assert shown in text


def test_an_export_that_succeeds_waits_for_nobody(unheard):
    assert unheard("h*.txt", "--export", "a.png") == (0, [])
    assert Path("a.png").exists()


@pytest.mark.parametrize("words", [[], ["1.in"]])
def test_a_failed_import_is_shown(unheard, monkeypatch, words):
    monkeypatch.setitem(sys.modules, "lootpath.gui.app.application", None)
    status, [(text, failed)] = unheard(*words)
    assert (status, failed) == (2, True)
    assert text.startswith("Lootpath cannot start.\n\nModuleNotFoundError: import of lootpath.gui.app.application")


def test_a_fault_after_the_first_paint_is_shown_once(unheard, monkeypatch):
    def run():
        for _ in range(2):
            sys.excepthook(ImportError, ImportError("no NumPy"), None)

    monkeypatch.setattr("lootpath.gui.app.application.run", run)
    assert unheard()[1] == [("Lootpath cannot start.\n\nImportError: no NumPy", True)]


@pytest.mark.skipif(sys.platform != "win32", reason="the box is Windows's own")
def test_windows_really_shows_the_box():
    user, close, text_id = ctypes.windll.user32, 0x10, 0xFFFF

    def box_of_ours():
        box, text = user.FindWindowW("#32770", "Lootpath"), ctypes.create_unicode_buffer(2000)
        user.GetDlgItemTextW(box, text_id, text, len(text))
        return "import of PySide6" in text.value and box

    code = "import sys; sys.stdout = sys.stderr = sys.modules['PySide6.QtCore'] = None; import lootpath.gui.__main__"
    program = subprocess.Popen([sys.executable, "-c", code])
    try:
        user.PostMessageW(wait_until(box_of_ours), close, 0, 0)
        assert program.wait(60) == 2
    finally:
        program.kill()
