import sys

import psutil
import pytest
from PySide6.QtCore import QSettings
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from lootpath.core.check.running.process import Program
from lootpath.core.check.running.toolchains import as_text
from lootpath.core.model.network.puzzle import DropPuzzle
from support.students import run_here, source


class Panel:
    def __init__(self, app, monkeypatch, folder):
        self.app, self._monkeypatch, self.path = app, monkeypatch, folder / "my answer.py"
        app.do("check")

    def __getattr__(self, name):
        return self.app.find(f"check_{name}")

    def texts(self, name):
        return [each.text() for each in self.app.window.findChildren(QWidget, f"check_{name}")]

    def choose(self, kind, code):
        self.path.write_text(code)
        self.kind.setCurrentIndex(self.kind.findData(kind))
        self._monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(self.path), ""))
        self.app.find("check_choose").click()
        self.cases.setValue(9)

    def wait(self):
        self.app.qtbot.waitUntil(lambda: not self.panel.worker.job, timeout=120_000)
        if self.app.page:
            self.app.settle()

    def check(self, kind, *slips):
        self.choose(kind, source(kind, *slips))
        self.start.click()
        self.wait()


@pytest.fixture
def real(app, monkeypatch, tmp_path):
    return Panel(app, monkeypatch, tmp_path)


@pytest.fixture
def panel(real, monkeypatch):
    """The file is built as usual, and then run in this process."""

    def run(program, text, job):
        return run_here(Program([real.path.read_text()]), text, job)

    monkeypatch.setattr("lootpath.core.check.trial.run_program", run)
    return real


def test_it_opens_beside_nothing_and_gives_the_welcome_page_back(app, panel):
    assert (panel.panel.isVisible(), app.find("start_open").isVisible(), panel.start.isEnabled()) == (
        True,
        False,
        False,
    )
    app.press("Ctrl+K")
    assert (panel.panel.isVisible(), app.find("start_open").isVisible()) == (False, True)


def test_a_right_program_is_really_run_and_opens_no_tab(app, real):
    real.check("drop")
    assert (real.verdict.text(), real.summary.text(), app.page) == ("Passed", "9 of 9 cases passed.", None)
    assert "The judge allowed Python 5 s and 288 MB." in real.limits.text()
    assert QSettings().value("check/source") == str(real.path)


def test_every_failure_is_shown_in_one_tab_beside_the_panel(app, panel):
    panel.check("drop", "repeated-roads", "exact-range")
    assert (panel.verdict.text(), panel.summary.text()) == (
        "Wrong answer",
        "7 of 9 cases passed. 2 different failures.",
    )
    assert ["✗ Repeated roads", "1 of 2"] in panel.groups.texts()
    assert ("exactly the range" in panel.cause.text(), app.puzzle.road_count) == (True, 1)
    panel.failures.setFocus()
    app.press("Down")
    assert ("several roads" in panel.cause.text(), app.puzzle.road_count) == (True, 2)
    assert (len(app.window.tabs.pages), app.document.modified, panel.failures.hasFocus()) == (1, False, True)
    assert panel.panel.isVisible() and app.canvas.isVisible()
    panel.panel.findChild(QWidget, "check_copy").click()
    assert "Failure 2 of 2" in QGuiApplication.clipboard().text()


@pytest.mark.parametrize(
    ("kind", "slip"), [("raid", "x-is-a-wall"), ("drop", "equal-items-once"), ("drop", "exact-range")]
)
def test_a_clue_is_marked_on_the_drawing(app, panel, kind, slip):
    panel.choose(kind, source(kind, slip))
    panel.cases.setValue(49)
    panel.start.click()
    panel.wait()
    marked = app.canvas.grab().toImage()
    assert app.page.inspector.explanation.sentence in panel.texts("clue")
    app.page.pick(None)
    assert app.canvas.grab().toImage() != marked
    app.window.findChildren(QWidget, "check_mark")[0].click()
    app.settle()
    assert app.canvas.grab().toImage() == marked


def test_a_failing_case_that_was_edited_is_kept(app, panel):
    panel.check("drop", "exact-range")
    app.type_into("range", "9")
    panel.start.click()
    panel.wait()
    assert [page.document.puzzle.range // 10**6 for page in app.window.tabs.pages] == [9, 1]


def test_saving_the_source_checks_again_only_if_asked(app, panel, qtbot):
    panel.check("drop", "exact-range")
    panel.path.write_text(source("drop", "isolated"))
    qtbot.wait(600)
    assert "exactly the range" in panel.cause.text()
    panel.on_save.click()
    panel.path.write_text(source("drop"))
    qtbot.waitUntil(lambda: panel.verdict.text() == "Passed", timeout=60_000)
    assert app.window.tabs.pages == []


def test_the_verdict_shows_while_the_check_goes_on_and_survives_cancelling(app, real, monkeypatch, qtbot):
    def holds_in_shrinking(program, text, job):
        while job.stage.startswith("Shrinking"):
            job.check()
        return run_here(Program([source("raid", "top-row-unseen")]), text, job)

    monkeypatch.setattr("lootpath.core.check.trial.run_program", holds_in_shrinking)
    real.choose("raid", "")
    real.start.click()
    qtbot.waitUntil(lambda: real.verdict.text() == "Wrong answer" and app.page is not None, timeout=60_000)
    assert real.panel.worker.job
    real.cancel.click()
    real.wait()
    assert (real.verdict.text(), real.summary.text().startswith("Cancelled.")) == ("Wrong answer", True)


def test_a_build_error_is_shown_as_text(panel):
    panel.choose("raid", "print(<b>)")
    panel.start.click()
    panel.wait()
    assert (panel.verdict.text(), "print(<b>)" in panel.errors.toPlainText()) == ("Does not build", True)


def test_a_source_that_has_gone_is_named(panel):
    panel.choose("raid", "")
    panel.path.unlink()
    panel.start.click()
    assert (panel.verdict.text(), "my answer.py" in panel.summary.text()) == ("No verdict", True)


@pytest.mark.parametrize(("length", "verdict", "is_outside"), [(10**6, "Passed", False), (2_500_000, "Crash", True)])
def test_the_program_runs_on_just_the_open_puzzle(app, panel, length, verdict, is_outside):
    app.show(DropPuzzle.from_lists(10**6, {"A": 2, "B": 3}, [("A", "B", length)]))
    panel.choose("drop", source("drop"))
    panel.open_puzzle.click()
    panel.wait()
    assert (panel.verdict.text(), len(app.window.tabs.pages)) == (verdict, 1)
    assert ("outside the judge's limits" in "".join(panel.texts("cause"))) == is_outside


def test_a_pasted_pages_outputs_are_compared_and_its_samples_tried(app, panel):
    assert app.window.opener.open_text("Sample Input\n2 1 1\n1 2\n1 2 1\nSample Output\n4\n", "page")
    assert app.find("banner").text().splitlines() == [
        "The output given for sample 1 is 4, but our answer is 3.",
        "Line 1: skipped 'Sample Input', which is not part of a puzzle.",
    ]
    panel.check("drop")
    assert panel.groups.texts()[0] == ["✓ Pasted samples", "1 of 1"]


def test_solve_and_play_take_the_panels_place_and_it_comes_back_as_it_was(app, panel):
    panel.check("heist", "border-documents")
    app.solve()
    assert (app.find("headline").isVisible(), panel.panel.isVisible()) == (True, False)
    app.do("check")
    app.do("play")
    assert not panel.panel.isVisible()
    app.do("check")
    assert (panel.verdict.isVisible(), panel.verdict.text(), app.page.playing.canvas) == (True, "Wrong answer", None)


@pytest.mark.parametrize("closing", ["panel", "window"])
def test_closing_ends_a_program_that_hangs(app, real, qtbot, closing):
    before = set(psutil.Process().children())
    real.run.setText(as_text([sys.executable, "-c", "import time; time.sleep(99)"]))
    real.start.click()
    qtbot.waitUntil(lambda: bool(set(psutil.Process().children()) - before), timeout=60_000)
    (program,) = set(psutil.Process().children()) - before
    app.do("check") if closing == "panel" else app.window.close()
    qtbot.waitUntil(lambda: not program.is_running(), timeout=5000)
