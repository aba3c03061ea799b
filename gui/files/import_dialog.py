"""Asks, with a preview, for what a network's file does not say: its range, its length column and its items."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.core.formats import Preview, ReadOptions
from lootpath.core.formats.tables.decimals import decimal_mark
from lootpath.core.model.network.lengths import format_length, parse_length
from lootpath.gui.files.file_dialogs import choose_one
from lootpath.gui.results.details import ResultTable, Row
from lootpath.gui.widgets.actions import literal
from lootpath.gui.widgets.controls import column, dialog_buttons, form, label, named, push_button, run_dialog


class _ImportDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, preview: Preview, options: ReadOptions) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open a network"))
        self.options, self._range_needed = options, preview.needs_range
        table = named(ResultTable(preview.columns), "import_preview", tr("The first roads"))
        width = len(preview.columns)
        table.show_rows(len(preview.rows), lambda index: Row((*preview.rows[index], *[""] * width)[:width]))
        table.setMinimumSize(min(900, max(460, 90 * width)), 32 + 25 * len(preview.rows))
        self._length = named(QComboBox(), "import_length", tr("Length column"))
        self._length.addItems(preview.lengths)
        self._length.setCurrentText(options.length_column or "")
        known = "" if options.range is None else format_length(options.range)
        self._range = named(QLineEdit(known), "import_range", tr("Range"))
        self._range.setPlaceholderText(tr("How far a landing reaches") if preview.needs_range else tr("As in the file"))
        self._items = push_button("import_items", tr("1 in each region. Choose a table…"), self._choose_items)
        self._items.setAccessibleName(tr("Items"))
        self._error = named(label(role="error", wrap=True), "import_error", tr("What is wrong"))
        fields = form((tr("Length column"), self._length), (tr("Range"), self._range), (tr("Items"), self._items))
        fields.setRowVisible(self._length, bool(preview.lengths))
        heading = label(tr("{name} does not say everything that a drop needs. It begins:", name=name), wrap=True)
        self.setLayout(column(heading, table, fields, self._error, dialog_buttons(self, tr("Open")), margin=18))
        self._range.setFocus()

    def _choose_items(self) -> None:
        if path := choose_one(self, tr("A table of regions and their items")):
            self.options = replace(self.options, items=str(path))
            self._items.setText(literal(path.name))

    def accept(self) -> None:
        text = self._range.text().strip()
        if decimal_mark([text]) == "," and "." not in text:
            text = text.replace(",", ".")
        try:
            reach = parse_length(text) if text or self._range_needed else None
        except LootpathError as error:
            self._error.setText(tr("{what}: {fault}", what=tr("Range"), fault=error.message))
            return
        self.options = replace(self.options, range=reach, length_column=self._length.currentText() or None)
        super().accept()


def ask_how_to_read(parent: QWidget, name: str, preview: Preview, options: ReadOptions) -> ReadOptions | None:
    dialog = _ImportDialog(parent, name, preview, options)
    return dialog.options if run_dialog(dialog) else None
