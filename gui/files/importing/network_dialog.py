"""Asks, with a preview, for what a network's file does not say: its columns, its range and its items."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.formats import Loaded, Preview, ReadOptions
from lootpath.core.formats.networks import NO_LENGTH
from lootpath.core.formats.tables.decimals import decimal_mark
from lootpath.core.formats.usual_range import usual_range
from lootpath.core.model.network.lengths import format_length, parse_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.document.worker import Worker
from lootpath.gui.files.file_dialogs import choose_one
from lootpath.gui.results.details import ResultTable, Row
from lootpath.gui.widgets.actions import literal
from lootpath.gui.widgets.controls import column, dialog_buttons, form, label, named, push_button, run_dialog

Reader = Callable[[ReadOptions, Job], Loaded]


def _survey(read: Reader, options: ReadOptions, job: Job) -> tuple[DropPuzzle, int]:
    puzzle = read(replace(options, range=0, items=None), job).puzzles[0]
    assert isinstance(puzzle, DropPuzzle)
    return puzzle, usual_range(puzzle, job)


class _NetworkDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, preview: Preview, options: ReadOptions, read: Reader) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open a network"))
        self.options, self._preview, self._read = options, preview, read
        self._worker = Worker(self)
        self._suggested = ""
        table = named(ResultTable(preview.columns), "import_preview", tr("The first roads"))
        width = len(preview.columns)
        table.show_rows(len(preview.rows), lambda index: Row((*preview.rows[index], *[""] * width)[:width]))
        table.setMinimumSize(min(900, max(460, 90 * width)), 32 + 25 * len(preview.rows))
        self._ends = named(QComboBox(), "import_from", tr("From")), named(QComboBox(), "import_to", tr("To"))
        for box, chosen in zip(self._ends, preview.ends or ("", ""), strict=True):
            box.addItems(preview.columns)
            box.setCurrentText(chosen)
        self._length = named(QComboBox(), "import_length", tr("Length column"))
        for each in dict.fromkeys([*preview.lengths, NO_LENGTH, *(preview.columns if preview.ends else ())]):
            self._length.addItem(tr("None: every road is 1") if each == NO_LENGTH else each, each)
        self._length.setCurrentIndex(max(0, self._length.findData(options.length_column)))
        known = "" if options.range is None else format_length(options.range)
        self._range = named(QLineEdit(known), "import_range", tr("Range"))
        self._range.setPlaceholderText(tr("How far a landing reaches") if preview.needs_range else tr("As in the file"))
        self._items = push_button("import_items", tr("1 in each region. Choose a table…"), self._choose_items)
        self._items.setAccessibleName(tr("Items"))
        self._summary = named(label(role="muted", wrap=True), "import_summary", tr("What was read"))
        self._error = named(label(role="error", wrap=True), "import_error", tr("What is wrong"))
        fields = form(
            *((each.accessibleName(), each) for each in (*self._ends, self._length, self._range, self._items))
        )
        for box in self._ends:
            fields.setRowVisible(box, bool(preview.ends))
        fields.setRowVisible(self._length, self._has_columns)
        heading = label(tr("{name} does not say everything that a drop needs. It begins:", name=name), wrap=True)
        buttons = dialog_buttons(self, tr("Open"))
        self._open = next(each for each in buttons.buttons() if each.objectName() == "accept")
        self.setLayout(column(heading, table, fields, self._summary, self._error, buttons, margin=18))
        for box in (*self._ends, self._length):
            box.currentIndexChanged.connect(self._try_columns)
        self._try_columns()
        self._range.setFocus()

    @property
    def _has_columns(self) -> bool:
        return bool(self._preview.lengths or self._preview.ends)

    def _try_columns(self) -> None:
        ends = self._ends[0].currentText(), self._ends[1].currentText()
        self.options = replace(
            self.options,
            ends=ends if self._preview.ends and (self.options.ends or ends != self._preview.ends) else None,
            length_column=self._length.currentData() if self._has_columns else None,
        )
        self._error.clear()
        self._open.setEnabled(True)
        self._summary.setText(" ")
        self._worker.submit(partial(_survey, self._read, self.options), self._suggest, self._refuse)

    def _suggest(self, survey: tuple[DropPuzzle, int]) -> None:
        puzzle, reach = survey[0], format_length(survey[1])
        counts = tr("Regions: {regions:,}. Roads: {roads:,}.", regions=puzzle.region_count, roads=puzzle.road_count)
        advice = tr(
            "A range of {range} is suggested: a usual landing then reaches its nearest few regions.", range=reach
        )
        self._summary.setText(f"{counts} {advice}" if self._preview.needs_range else counts)
        if self._preview.needs_range and self._range.text() == self._suggested:
            self._suggested = reach
            self._range.setText(reach)
            self._range.selectAll()

    def _refuse(self, error: LootpathError) -> None:
        self._open.setEnabled(False)
        at = error.place.line
        self._error.setText(
            sentence(tr("Line {line}: {message}", line=at, message=error.message) if at else error.message)
        )

    def _choose_items(self) -> None:
        if path := choose_one(self, tr("A table of regions and their items")):
            self.options = replace(self.options, items=str(path))
            self._items.setText(literal(path.name))

    def accept(self) -> None:
        text = self._range.text().strip()
        if decimal_mark([text]) == "," and "." not in text:
            text = text.replace(",", ".")
        try:
            reach = parse_length(text) if text or self._preview.needs_range else None
        except LootpathError as error:
            self._error.setText(tr("{what}: {fault}", what=tr("Range"), fault=error.message))
            return
        self.options = replace(self.options, range=reach)
        super().accept()

    def done(self, result: int) -> None:
        self._worker.close()
        super().done(result)


def ask_how_to_read(
    parent: QWidget, name: str, preview: Preview, options: ReadOptions, read: Reader
) -> ReadOptions | None:
    dialog = _NetworkDialog(parent, name, preview, options, read)
    return dialog.options if run_dialog(dialog) else None
