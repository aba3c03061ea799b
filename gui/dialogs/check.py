"""Check my solution: builds and runs the user's program, and opens the smallest puzzle that it gets wrong."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSettings, QSize
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QDialog, QDoubleSpinBox, QLineEdit, QPlainTextEdit, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.check import report, toolchains
from lootpath.core.check.cases import checkable_kinds
from lootpath.core.check.checking import DEFAULT_CASES, DEFAULT_SEED, Trial, Verdict, check, try_case
from lootpath.core.check.process import Program
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import find_problems
from lootpath.core.puzzles.kind import kind_named, kind_of
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.files.file_dialogs import choose_one
from lootpath.gui.widgets.actions import make_action
from lootpath.gui.widgets.controls import (
    WholeNumberBox,
    column,
    form,
    label,
    named,
    push_button,
    resize_within_screen,
    row,
)
from lootpath.gui.widgets.glossary import judge_meaning
from lootpath.gui.widgets.progress import ProgressRow
from lootpath.gui.workspace.page import Page

_SOURCE_SETTING = "check/source"


@dataclass(frozen=True)
class _Finding:
    text: str
    failure: Trial | None = None
    summary: tuple[str, ...] = ()
    """The lines of the banner above the failing puzzle."""


def _check_all(kind: str, count: int, seed: int, program: Program, job: Job) -> _Finding:
    outcome = check(program, kind, count, seed, job)
    text = report.report(outcome, program, job)
    if (trial := outcome.failure) is None:
        return _Finding(text)
    why = " ".join(report.reasons(trial, job)[:3])
    return _Finding(text, trial, (report.verdict_sentence(trial, program), *report.cause_sentences(outcome), why))


def _check_one(puzzle: Puzzle, program: Program, job: Job) -> _Finding:
    trial = try_case(program, (puzzle,), job, tr("Running the program"))
    lines = [report.verdict_sentence(trial, program), *report.details(trial, job)]
    problems = [] if trial.verdict is Verdict.RIGHT else find_problems([puzzle], job=job)
    if beyond := [problem.message for problem in problems if problem.kind == "judge"]:
        warning = tr("This puzzle is outside the judge's limits, so a program may fail on it and still be accepted.")
        lines.insert(1, f"{warning} {beyond[0]}")
    return _Finding("\n\n".join(lines))


class CheckDialog(QDialog):
    """Kept for the life of the window, so that the commands are still there after the user has mended the program."""

    def __init__(self, parent: QWidget, show: Callable[[Document], Page]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Check my solution"))
        self._show = show
        self._puzzle: Puzzle | None = None
        self._source: Path | None = None
        self._built = TemporaryDirectory(prefix="lootpath-build-", ignore_cleanup_errors=True)
        self.destroyed.connect(partial(lambda folder, *_: folder.cleanup(), self._built))
        self._worker = Worker(self)
        self._worker.busy_changed.connect(self._refresh)

        self._kind = named(QComboBox(), "check_kind", tr("Puzzle"))
        for kind in checkable_kinds():
            self._kind.addItem(kind_named(kind).title(), kind)
        self._file = label(tr("A .py, .cpp or .java file fills in the commands."), "muted", wrap=True)
        self._build = named(QLineEdit(placeholderText=tr("Optional")), "check_build", tr("Build command"))
        self._run = named(QLineEdit(placeholderText="python3 solution.py"), "check_run", tr("Run command"))
        self._run.textChanged.connect(self._refresh)
        self._cases = named(WholeNumberBox(1, 100_000), "check_cases", tr("Cases"))
        self._seed = named(WholeNumberBox(0, 10**9), "check_seed", tr("Seed"))
        seconds = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=600)
        self._limit = named(seconds, "check_time_limit", tr("Seconds a case"))
        for box, value in ((self._cases, DEFAULT_CASES), (self._seed, DEFAULT_SEED), (self._limit, Program.time_limit)):
            box.setValue(value)
        seed, limit = (label(box.accessibleName(), "muted") for box in (self._seed, self._limit))
        numbers = row(self._cases, 8, seed, self._seed, 8, limit, self._limit)
        source = row(push_button("check_choose", tr("Choose a file…"), self._choose), self._file)
        source.setStretchFactor(self._file, 1)
        fields = form(
            (tr("Puzzle"), self._kind),
            (tr("Program"), source),
            (tr("Build command"), self._build),
            (tr("Run command"), self._run),
            (tr("Cases"), numbers),
        )

        self._report = named(QPlainTextEdit(readOnly=True), "check_report", tr("Report"))
        self._report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._report.setPlaceholderText(
            tr(
                "The program gets judge text on its standard input, and should print the answers. "
                "If it is wrong, the smallest puzzle that shows it opens in a tab."
            )
            + f"\n\n{judge_meaning()}"
        )
        self._progress = ProgressRow(make_action(self, "stop_checking", tr("Cancel"), self._cancel))
        self._once = push_button("check_open_puzzle", tr("Run on the open puzzle"), self._start_once)
        self._all = push_button("check_start", tr("Check"), self._start_all)
        self._all.setDefault(True)
        self._close = push_button("check_close", tr("Close"), self.reject)
        buttons = row(self._once, None, self._close, self._all)
        self.setLayout(column(fields, self._report, self._progress, buttons, margin=18, spacing=12))
        resize_within_screen(self, QSize(720, 600))
        self._kind.currentIndexChanged.connect(self._report.clear)
        if os.path.isfile(last := str(QSettings().value(_SOURCE_SETTING, ""))):  # noqa: PTH113 - never raises
            self._use(Path(last))

    def run_with(self, puzzle: Puzzle | None) -> None:
        """Show the dialog. `puzzle` is the open one, if any. Closing the dialog ends whatever is running."""
        self._puzzle = puzzle if puzzle and kind_of(puzzle).checker() else None
        if self._puzzle:
            self._kind.setCurrentIndex(self._kind.findData(self._puzzle.kind))
        self._refresh()
        self._offer_failure(False)
        self.exec()
        self._worker.shutdown()

    def _choose(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in toolchains.LANGUAGES)
        filters = f"{tr('Source files')} ({patterns});;{tr('All files')} (*)"
        if path := choose_one(self, tr("Program"), self._source, filters):
            QSettings().setValue(_SOURCE_SETTING, str(path))
            self._use(path)

    def _use(self, source: Path) -> None:
        self._source = source
        commands = toolchains.usual_commands(source, Path(self._built.name))
        self._file.setText(source.name)
        self._build.setText(toolchains.as_text(commands.build))
        self._run.setText(toolchains.as_text(commands.run))

    def _refresh(self) -> None:
        ready = bool(self._run.text().strip()) and not self._worker.job
        self._all.setEnabled(ready)
        self._once.setEnabled(ready and self._puzzle is not None)
        self._progress.watch(self._worker.job)

    def _start_all(self) -> None:
        self._start(partial(_check_all, self._kind.currentData(), self._cases.number, self._seed.number))

    def _start_once(self) -> None:
        if self._puzzle:
            self._start(partial(_check_one, self._puzzle))

    def _start(self, work: Callable[[Program, Job], _Finding]) -> None:
        build, run, limit = self._build.text(), self._run.text(), self._limit.value()
        folder = self._source.parent if self._source else None

        def build_and_work(job: Job) -> _Finding:
            program = Program(toolchains.as_command(run), limit, folder)
            if command := toolchains.as_command(build):
                toolchains.build(command, folder, job)
            return work(program, job)

        self._report.setPlainText(" ")
        self._offer_failure(False)
        self._worker.submit(build_and_work, self._finish, self._fail)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._report.setPlainText(tr("Cancelled."))

    def _fail(self, error: LootpathError) -> None:
        self._report.setPlainText(sentence(error.message))

    def _finish(self, finding: _Finding) -> None:
        if trial := finding.failure:
            page = self._show(Document(trial.case, tr("Failing case")))
            page.document.pick(trial.culprit)
            page.solver.solve()
            page.banner.tell(*finding.summary)
            page.document.committed.connect(page.banner.hide)
            self._puzzle = page.document.puzzle
        self._report.setPlainText(finding.text)
        self._offer_failure(trial is not None)

    def _offer_failure(self, offered: bool) -> None:
        """Make Close read "Show the failing case", since the dialog covers the tab that it has opened."""
        self._close.setText(tr("Show the failing case") if offered else tr("Close"))
        (self._close if offered else self._all).setDefault(True)
