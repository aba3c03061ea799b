import shutil
import sys
from pathlib import Path

import psutil
import pytest
from PySide6.QtWidgets import QFileDialog, QWidget

from lootpath.core.check.toolchains import as_text
from lootpath.core.model.network.puzzle import DropPuzzle

PROGRAMS = Path(__file__).parents[2] / "core" / "check" / "programs"


@pytest.fixture
def check(app, dialogs, qtbot):
    """Fills in the dialog, presses a button, and gives the report."""

    def run(button, command=None, prepare=lambda part: None):
        reports = []

        def work(dialog):
            def part(name):
                return dialog.findChild(QWidget, f"check_{name}")

            if command:
                part("run").setText(as_text([sys.executable, "-S", *map(str, command)]))
            prepare(part)
            part(button).click()
            qtbot.waitUntil(part("start").isEnabled, timeout=120_000)
            reports.append(part("report").toPlainText())
            dialog.reject()

        dialogs.will(work)
        app.do("check")
        return reports[0]

    return run


def test_a_failure_opens_in_a_tab_with_both_answers_and_the_reason(app, check):
    assert "Likely cause" in check("start", [PROGRAMS / "raid.py", "exact-zero"])
    app.settle()
    assert (app.puzzle.tiles.shape, len(app.puzzle.players), app.headline[0]) == ((6, 6), 2, "1")
    assert all(
        words in app.page.banner.findChild(QWidget, "banner").text() for words in ("printed 2", "answer is 1", "Player")
    )


def test_the_program_runs_on_just_the_open_puzzle(app, check):
    app.show(DropPuzzle.from_lists(10**6, {"A": 2, "B": 3}, [("A", "B", 10**6)]))
    assert check("open_puzzle", [PROGRAMS / "drop.py"]).startswith("Right: the program printed 5.")
    assert len(app.window.tabs.pages) == 1


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_a_chosen_file_is_built_and_the_compilers_errors_are_shown(check, tmp_path, monkeypatch):
    (tmp_path / "a b.cpp").write_text("int main() { return undeclared; }")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "a b.cpp"), ""))
    report = check("start", prepare=lambda part: part("choose").click())
    assert report.startswith("The build failed.")
    assert "undeclared" in report


def test_closing_the_dialog_ends_a_program_that_hangs(app, dialogs, qtbot):
    before, started = set(psutil.Process().children()), []

    def start_and_close(dialog):
        dialog.findChild(QWidget, "check_run").setText(as_text([sys.executable, "-c", "import time; time.sleep(99)"]))
        dialog.findChild(QWidget, "check_start").click()
        qtbot.waitUntil(lambda: bool(set(psutil.Process().children()) - before), timeout=60_000)
        started.extend(set(psutil.Process().children()) - before)
        qtbot.waitUntil(dialog.findChild(QWidget, "progress").isVisible)
        dialog.close()

    dialogs.will(start_and_close)
    app.do("check")
    assert [program.is_running() for program in started] == [False]


def test_a_puzzle_outside_the_judges_limits_is_said_to_be(app, check):
    app.show(DropPuzzle.from_lists(10**6, {"A": 2, "B": 3}, [("A", "B", 2_500_000)]))
    report = check("open_puzzle", [PROGRAMS / "drop.py"])
    assert (report.startswith("Crash"), "outside the judge's limits" in report) == (True, True)


def test_the_verdict_goes_when_the_failing_case_is_edited(app, check):
    app.do("new_drop")
    assert check("start", [PROGRAMS / "drop.py", "exact-range"]).startswith("Wrong answer")
    assert app.page.banner.isVisible()
    app.type_into("range", "9")
    assert not app.page.banner.isVisible()
