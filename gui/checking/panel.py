"""Check my solution: builds and runs the user's program, and shows what it gets wrong beside the drawing."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QCheckBox, QToolButton, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.check import report
from lootpath.core.check.cases import Suite
from lootpath.core.check.checking import Check, Limits
from lootpath.core.check.clues import Clue
from lootpath.core.check.outcome import Failure, Outcome
from lootpath.core.check.running.languages import LANGUAGES
from lootpath.core.check.running.toolchains import BuildFailed, MissingCompiler
from lootpath.core.check.trial import SMALL, Verdict
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.checking.failing_tab import FailingTab
from lootpath.gui.checking.failure_view import first_marked
from lootpath.gui.checking.fields import SuiteFields
from lootpath.gui.checking.findings import Findings
from lootpath.gui.checking.program_fields import ProgramFields, Recipe
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import column, form, label, named, panel, push_button, row
from lootpath.gui.widgets.glossary import judge_meaning
from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.progress import ProgressRow
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

Value = TypeVar("Value")
_ON_SAVE_SETTING = "check/on_save"


def _check_all(suite: Suite, limits: Limits, recipe: Recipe, job: Job) -> Iterator[tuple[Outcome, bool]]:
    """Each outcome, and whether it is the last."""
    check = Check(recipe.built(job), recipe.language, suite, limits, job)
    yield from ((outcome, False) for outcome in check.steps(go_on=True))
    yield check.outcome, True


def _check_one(puzzle: Puzzle, limits: Limits, recipe: Recipe, job: Job) -> Iterator[Failure]:
    yield Check(recipe.built(job), recipe.language, Suite(puzzle.kind), limits, job).once(puzzle)


class CheckPanel(QWidget):
    WIDTH = 380

    def __init__(self, tabs: Tabs, show: Callable[[Document], Page], toggle: QAction, grade: QAction) -> None:
        """`toggle` is checked while the panel is open."""
        super().__init__()
        named(self, "check_panel", tr("Check my solution"))
        self._tabs, self._toggle, self._tab = tabs, toggle, FailingTab(tabs, show)
        self._drawn: Failure | None = None
        """The failure of this run that was last put in the tab."""
        self.worker = Worker(self)
        self._fields, self._program, self._findings = SuiteFields(tabs, "check"), ProgramFields(self), Findings()
        again = tr("Check again when it is saved")
        self._on_save = named(QCheckBox(again), "check_on_save", again)
        self._on_save.setChecked(bool(QSettings().value(_ON_SAVE_SETTING, False, bool)))
        self._on_save.toggled.connect(lambda state: QSettings().setValue(_ON_SAVE_SETTING, state))
        self._start = push_button("check_start", tr("Check"), self.start)
        self._start.setProperty("role", "primary")
        self._once = push_button("check_open_puzzle", tr("Run on the open puzzle"), self._start_once)
        self._progress = ProgressRow(make_action(self, "stop_checking", tr("Cancel"), self.stop), "check_")
        self._copy = action_button(make_action(self, "copy_report", tr("Copy the report"), self._copy_report), "link")
        self._copy.setObjectName("check_copy")
        close = make_action(self, "close_check", tr("Close"), toggle.trigger, "close")
        layout = column(
            row(label(tr("Check my solution"), "section"), None, action_button(close)),
            self._setup(),
            self._findings,
            self._progress,
            row(self._copy, None, action_button(grade, "link")),
        )
        layout.setContentsMargins(14, 6, 14, 6)
        layout.setStretchFactor(self._findings, 1)
        self.setLayout(layout)

        self.worker.busy_changed.connect(self._refresh)
        tabs.list_changed.connect(self._refresh)
        self._program.run.textChanged.connect(self._refresh)
        self._program.run.returnPressed.connect(self._start.click)
        self._program.saved.connect(self._follow_source)
        self._findings.picked.connect(self._draw)
        self._fields.kind.currentIndexChanged.connect(self._introduce)
        self._introduce()

    def _setup(self) -> QWidget:
        fields, program = self._fields, self._program
        commands = [(each.accessibleName(), each) for each in (program.build, program.run)]
        options = panel(column(form(*commands, *fields.rows()), fields.judge))
        options.hide()
        self._more = more = named(QToolButton(), "check_options", tr("Options"))
        more.setText(tr("Options"))
        more.setCheckable(True)
        more.setIcon(icon("tune-variant"))
        more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        more.toggled.connect(options.setVisible)
        chosen = form((tr("Puzzle"), fields.kind), (tr("Program"), program.file_row))
        return panel(
            column(chosen, row(self._on_save, None, more), options, row(self._start, self._once, None), spacing=6)
        )

    def open(self) -> None:
        """It starts with the kind of the puzzle in front, unless that would drop what it has found."""
        if self._findings.outcome is None:
            self._fields.follow_open_puzzle()
        (self._start if self._start.isEnabled() else self._program.choose).setFocus()

    def start(self) -> None:
        self._run(partial(_check_all, self._fields.suite(), self._fields.limits()), self._show_outcome)

    def stop(self) -> None:
        if self.worker.job and not self.worker.job.cancelled:
            self.worker.cancel()
            if outcome := self._findings.outcome:
                self._findings.show_outcome(outcome, "cancelled")
            else:
                self._findings.show_message(tr("No verdict"), tr("Cancelled."))

    def _start_once(self) -> None:
        if puzzle := self._open_puzzle():
            self._run(partial(_check_one, puzzle, self._fields.limits()), self._findings.show_one)

    def _open_puzzle(self) -> Puzzle | None:
        puzzle = self._tabs.page.document.puzzle if self._tabs.page else None
        return puzzle if puzzle and self._fields.kind.findData(puzzle.kind) >= 0 else None

    def _follow_source(self) -> None:
        if self._on_save.isChecked() and self._toggle.isChecked() and self._program.run.text().strip():
            self.start()

    def _introduce(self) -> None:
        self.worker.cancel()
        about = tr(
            "Choose a program ({languages}). It gets judge text on its standard input, and should print the answers. "
            "For each way in which it is wrong, you get a small puzzle that shows it.",
            languages=", ".join(language.name for language in LANGUAGES),
        )
        self._findings.show_message("", f"{about}\n\n{judge_meaning()}")
        self._refresh()

    def _refresh(self) -> None:
        ready = bool(self._program.run.text().strip())
        self._start.setEnabled(ready)
        self._once.setEnabled(ready and self._open_puzzle() is not None)
        self._copy.setVisible(self._findings.outcome is not None and not self.worker.job)
        self._progress.watch(self.worker.job)

    def _run(self, work: Callable[[Recipe, Job], Iterable[Value]], deliver: Callable[[Value], object]) -> None:
        self.worker.cancel()
        self._drawn = None
        try:
            recipe = self._program.recipe()
        except LootpathError as error:
            self._fail(error)
            return
        self._more.setChecked(False)
        self._findings.show_message(tr("Checking…"), sign="open")
        self.worker.queue(partial(work, recipe), deliver, self._fail)

    def _fail(self, error: LootpathError) -> None:
        if isinstance(error, BuildFailed):
            summary, _, details = error.message.partition("\n\n")
            self._findings.show_message(report.verdict_title(Verdict.NOT_BUILT), summary, "bad", details)
        elif isinstance(error, MissingCompiler):
            self._findings.show_message(report.verdict_title(Verdict.NO_COMPILER), error.message, "doubtful")
        else:
            self._findings.show_message(tr("No verdict"), sentence(str(error)), "doubtful")
        self._refresh()

    def _show_outcome(self, news: tuple[Outcome, bool]) -> None:
        outcome, is_last = news
        self._findings.show_outcome(outcome, "done" if is_last else "running")
        failure = self._findings.failure
        if is_last and not failure:
            self._tab.close()
        if not failure or failure is self._drawn:
            return
        # A large input is about to be shrunk, and a user who has turned to something else is left there.
        if (failure.trial.given.size <= SMALL or is_last) and (self._drawn is None or self._tab.is_in_front):
            self._draw(failure, first_marked(failure))

    def _draw(self, failure: Failure, clue: Clue | None) -> None:
        self._drawn = failure
        self._tab.show(failure.trial, clue)

    def _copy_report(self) -> None:
        if outcome := self._findings.outcome:
            QGuiApplication.clipboard().setText(report.report(outcome, go_on=True))
