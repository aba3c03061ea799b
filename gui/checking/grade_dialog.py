"""Grade a folder: a table of programs by group, which can be saved as CSV."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QHeaderView, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import sentence, tr, trn, undirected
from lootpath.core.check.cases import Suite
from lootpath.core.check.checking import Limits
from lootpath.core.check.grading import Grade, Gradebook, programs_in, rights_warning
from lootpath.core.check.report import verdict_title
from lootpath.core.formats import write_atomically
from lootpath.gui.checking.failure_view import paragraph
from lootpath.gui.checking.fields import SuiteFields
from lootpath.gui.document.worker import Worker
from lootpath.gui.files.file_dialogs import choose_folder, choose_target
from lootpath.gui.results.details import ResultTable, Row
from lootpath.gui.widgets.actions import make_action
from lootpath.gui.widgets.controls import column, form, label, named, push_button, resize_within_screen, row, show_text
from lootpath.gui.widgets.messages import show_error
from lootpath.gui.widgets.progress import ProgressRow
from lootpath.gui.workspace.tabs import Tabs

_GROUP_WIDTH = 84


def _grade_all(suite: Suite, limits: Limits, folder: Path, programs: Sequence[Path], job: Job) -> Iterator[Gradebook]:
    job.begin(tr("Making the cases"))
    book = Gradebook(suite)
    yield book
    for _ in book.fill(folder, programs, limits, job):
        yield book


class GradeDialog(QDialog):
    """Kept for the life of the window, so that closing it loses no table."""

    def __init__(self, parent: QWidget, tabs: Tabs) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Grade a folder"))
        self._folder: Path | None = None
        self._programs: Sequence[Path] = ()
        self._book: Gradebook | None = None
        self._worker = Worker(self)
        self._worker.busy_changed.connect(self._refresh)
        self._fields = fields = SuiteFields(tabs, "grade")
        self._name = named(label(tr("None chosen"), "muted", wrap=True), "grade_folder", tr("Folder"))
        self._choose = push_button("grade_choose", tr("Choose a folder…"), self._choose_folder)
        folder_row = row(self._choose, self._name)
        folder_row.setStretchFactor(self._name, 1)
        chosen = form((tr("Puzzle"), fields.kind), (tr("Folder"), folder_row))
        fields.kind.setMaximumWidth(200)
        setup = row(column(chosen, None), 24, column(form(*fields.rows()), fields.judge))
        setup.setStretch(0, 1)
        about = tr("Each source file in the folder, or in a folder within it, is one program.")
        self._notice = paragraph(about, "grade_notice", tr("Notices"), "notice")
        self._table = named(ResultTable([]), "grade_table", tr("Grades"))
        self._table.picked.connect(self._explain)
        self._detail = paragraph("", "grade_detail", tr("Likely cause"), "callout")
        self._detail.hide()
        self._progress = ProgressRow(make_action(self, "stop_grading", tr("Cancel"), self._worker.cancel), "grade_")
        self._count = named(label(role="muted"), "grade_count", tr("Progress"))
        self._save = push_button("grade_save", tr("Save as CSV…"), self._save_table)
        self._start = push_button("grade_start", tr("Run the programs"), self._run)
        self._start.setProperty("role", "primary")
        buttons = row(
            self._save, 6, self._count, None, push_button("grade_close", tr("Close"), self.reject), self._start
        )
        layout = column(setup, self._notice, self._table, self._detail, self._progress, buttons, margin=18, spacing=12)
        layout.setStretchFactor(self._table, 1)
        self.setLayout(layout)
        resize_within_screen(self, QSize(1180, 620))

    def run(self) -> None:
        """Closing the dialog ends whatever is running."""
        if self._book is None:
            self._fields.follow_open_puzzle()
        self._refresh()
        self.exec()
        self._worker.shutdown()

    def _choose_folder(self) -> None:
        if folder := choose_folder(self, tr("Grade a folder"), self._folder):
            self._folder = folder
            self._name.setText(undirected(folder.name or str(folder)))
            self._list_programs(folder)

    def _list_programs(self, folder: Path) -> None:
        try:
            self._programs = programs_in(folder)
            self._notice.setText(rights_warning(len(self._programs)))
        except LootpathError as error:
            self._programs = ()
            self._notice.setText(sentence(str(error)))
        self._refresh()

    def _run(self) -> None:
        if not self._folder:
            return
        warned_of = self._programs
        self._list_programs(self._folder)
        # Nothing is run that the warning did not count.
        if self._programs and set(self._programs) <= set(warned_of):
            work = partial(_grade_all, self._fields.suite(), self._fields.limits(), self._folder, self._programs)
            self._worker.queue(work, self._show, partial(show_error, self, tr("The folder cannot be graded.")))

    def _refresh(self) -> None:
        busy = self._worker.job is not None
        self._start.setEnabled(bool(self._programs) and not busy)
        self._choose.setEnabled(not busy)
        self._save.setEnabled(bool(self._book and self._book.grades) and not busy)
        self._progress.watch(self._worker.job)

    def _show(self, book: Gradebook) -> None:
        is_new, self._book, grades = book is not self._book, book, tuple(book.grades)
        groups = [group.title() for group in book.group_sizes]
        headers = [tr("Program"), tr("Verdict"), tr("Cases passed"), *groups, tr("Slowest"), tr("Likely cause")]
        self._table.change_rows(headers, len(grades), lambda place: _row(book, grades[place], place))
        self._count.setText(
            trn("{done} of 1 program", "{done} of {count} programs", len(self._programs), done=len(grades))
        )
        if is_new:
            self._detail.hide()
            self._table.wrap_headers()
            header = self._table.horizontalHeader()
            for place, width in enumerate([150, 124, *[_GROUP_WIDTH] * (len(groups) + 1), 66]):
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Interactive)
                header.resizeSection(place, width)
            header.setSectionResizeMode(len(headers) - 1, QHeaderView.ResizeMode.Stretch)

    def _explain(self, place: int | None) -> None:
        grade = self._book.grades[place] if self._book and place is not None else None
        show_text(self._detail, "\n".join(filter(None, (grade.note, grade.cause))) if grade else "")

    def _save_table(self) -> None:
        if not (self._book and self._folder):
            return
        if target := choose_target(self, tr("Save as CSV…"), self._folder / "grades.csv", {"CSV": [".csv"]}):
            try:
                write_atomically(target[0], self._book.csv())
                self._count.setText(tr("Saved {name}.", name=undirected(target[0].name)))
            except LootpathError as error:
                show_error(self, tr("The table was not saved."), error)


def _row(book: Gradebook, grade: Grade, place: int) -> Row:
    counts = [
        (grade.passed(), len(book.suite)),
        *((grade.passed(group), size) for group, size in book.group_sizes.items()),
    ]
    cells = [f"{'✓' if passed == size else '✗'} {passed}/{size}" if grade.outcome else "" for passed, size in counts]
    seconds = tr("{seconds:.2f} s", seconds=grade.outcome.slowest) if grade.outcome else ""
    return Row(
        (undirected(grade.program), verdict_title(grade.verdict), *cells, seconds, grade.cause or grade.note), place
    )
