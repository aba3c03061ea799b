"""Asks what a level's symbols mean, beside a solved preview of the map that they would make."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QListWidget, QListWidgetItem, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import sentence, tr, undirected
from lootpath.core.formats import ReadOptions
from lootpath.core.formats.levels.legend import apply_legend, meaning_of, proposed_legend
from lootpath.core.formats.levels.level import Entry, Level, LevelFile
from lootpath.core.formats.levels.picture import tile_pictures
from lootpath.core.model.map.tiles import LETTERS
from lootpath.gui.document.worker import Worker
from lootpath.gui.files.importing.legend_table import PICTURE_SIDE, LegendTable
from lootpath.gui.files.solved_preview import Sample, SolvedPreview, samples
from lootpath.gui.widgets.controls import (
    column,
    dialog_buttons,
    label,
    named,
    panel,
    quietly,
    resize_within_screen,
    row,
    run_dialog,
    show_text,
)

_FEW = 14
_MOST_LISTED = 2000
"""Of more symbols, the rarest are read by the legend that was proposed."""


def _previews(file: LevelFile, options: ReadOptions, index: int, job: Job) -> Iterator[Sample]:
    puzzle = apply_legend(file, options, job).puzzles[index]
    try:
        yield from samples(lambda _: puzzle, job)
    except LootpathError as unfinished:
        yield Sample(puzzle, unfinished.message)


class _LevelDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, file: LevelFile, options: ReadOptions, remark: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open a level"))
        named(self, "level_dialog", self.windowTitle())
        self._file, self._given = file, options
        self._entries: list[Entry] = []
        self._shown_levels: list[Level] = []
        self._worker, self._picture_worker = Worker(self), Worker(self)
        self._table = LegendTable()
        self._layers = self._layer_list()
        spent = tr("A key opens one door, and is then spent")
        self._single_use = named(QCheckBox(spent), "import_single_use", spent)
        self._single_use.setChecked(bool(options.single_use))
        self._single_use.setHidden(any(level.fields.get("single_use") for level in file.levels))
        self._level = named(QComboBox(), "import_level", tr("Level in the preview"))
        self._preview = named(SolvedPreview(), "import_preview", tr("Preview"))
        self._headline = named(label(wrap=True), "import_headline", tr("Answer"))
        self._error = named(label(role="error", wrap=True), "import_error", tr("What is wrong"))
        buttons = dialog_buttons(self, tr("Open"))
        self._open = next(each for each in buttons.buttons() if each.objectName() == "accept")

        heading = label(tr("What do the symbols in {name} mean?", name=name), "headline", wrap=True)
        how = tr("Select symbols, or a layer, to see where they are. Click a meaning or press Space to change theirs.")
        advice = f"{remark} {how}"
        layers = panel(column(label(tr("Layers"), "section"), self._layers, spacing=4))
        layers.setHidden(len(file.layer_names) < 2)
        side = column(self._table, layers, self._single_use, spacing=12)
        side.setStretch(0, 1)
        (fixed := panel(side)).setFixedWidth(390)
        above = row(self._headline, self._level)
        above.setStretch(0, 1)
        remarks = label("\n".join(sentence(notice.message) for notice in file.notices[:3]), "muted", wrap=True)
        remarks.setHidden(not file.notices)
        body = row(fixed, column(above, self._error, self._preview, remarks), spacing=18)
        top = column(heading, named(label(advice, "muted", wrap=True), "import_advice", advice), spacing=2)
        self.setLayout(column(top, body, buttons, margin=18, spacing=12))
        resize_within_screen(self, QSize(1060, 660))

        self._table.changed.connect(self._refresh)
        self._single_use.toggled.connect(self._refresh)
        self._level.currentIndexChanged.connect(self._refresh)
        self._layers.itemChanged.connect(self._list_symbols)
        self._layers.itemSelectionChanged.connect(self._select_layer)
        self._table.selectionModel().selectionChanged.connect(self._mark_selected)
        self._list_symbols()
        if options.tiles:
            self._table.select(
                {each.symbol.label for each in self._entries if not meaning_of(each.symbol, options.tiles)}
            )
        looks = list({symbol.look for symbol in file.symbols if symbol.look and symbol.look.file})
        side_pixels = round(PICTURE_SIDE * self.devicePixelRatioF())
        self._picture_worker.submit(partial(tile_pictures, looks, side_pixels), self._table.show_pictures)
        self._table.setFocus()

    @property
    def options(self) -> ReadOptions:
        letters = (self._given.single_use or LETTERS) * self._single_use.isChecked()
        kept = self._kept_layers()
        layers = () if len(kept) == self._layers.count() else kept
        return replace(self._given, tiles=dict(self._table.legend), layers=layers, single_use=letters, ask_legend=False)

    def _layer_list(self) -> QListWidget:
        listed = named(QListWidget(), "import_layers", tr("Layers"))
        levels = self._file.with_layers(self._given.layers)
        kept = {layer.names[0] for level in levels for layer in level.layers if layer.names}
        for name in self._file.layer_names:
            item = QListWidgetItem(undirected(name), listed)
            item.setData(Qt.ItemDataRole.UserRole, name)
            item.setCheckState(Qt.CheckState.Checked if name in kept else Qt.CheckState.Unchecked)
        listed.setFixedHeight(min(4, listed.count()) * (listed.fontMetrics().height() + 11) + 6)
        return listed

    def _kept_layers(self) -> tuple[str, ...]:
        items = map(self._layers.item, range(self._layers.count()))
        return tuple(
            each.data(Qt.ItemDataRole.UserRole) for each in items if each.checkState() == Qt.CheckState.Checked
        )

    def _levels(self) -> list[Level]:
        return self._file.with_layers(self._kept_layers()) if self._kept_layers() or not self._layers.count() else []

    def _list_symbols(self) -> None:
        levels = self._levels()
        self._shown_levels, self._entries = levels, self._file.entries(levels)
        if len(self._entries) > _FEW:
            # Players and keys are rare, and would be out of sight under all the tiles.
            objects = self._file.labels_in(layer for level in levels for layer in level.layers if layer.things)
            self._entries.sort(key=lambda entry: entry.symbol.label not in objects)
        proposed = proposed_legend(self._file, self._entries, self._given.tiles)
        self._table.show_entries(self._entries[:_MOST_LISTED], proposed | self._table.legend)
        with quietly(self._level):
            shown = self._level.currentText()
            self._level.clear()
            self._level.addItems([undirected(level.title) or str(number) for number, level in enumerate(levels, 1)])
            self._level.setCurrentText(shown)
        self._level.setHidden(len(levels) < 2)
        self._refresh()

    def _select_layer(self) -> None:
        names = {item.data(Qt.ItemDataRole.UserRole) for item in self._layers.selectedItems()}
        layers = (layer for level in self._shown_levels for layer in level.layers if names & set(layer.names[:1]))
        self._table.select(self._file.labels_in(layers))

    def _mark_selected(self) -> None:
        labels, index = self._table.selected_labels, self._level.currentIndex()
        is_shown = labels and 0 <= index < len(self._shown_levels)
        self._preview.mark(self._file.cells_of(self._shown_levels[index], labels) if is_shown else None)

    def _refresh(self) -> None:
        self._preview.mark(None)  # so that the new meaning can be seen
        meant = (self._table.legend[entry.symbol.label] for entry in self._entries)
        self._single_use.setEnabled(any(meaning.startswith("door") for meaning in meant))
        self._preview.setEnabled(False)
        self._headline.clear()
        show_text(self._error, "")
        self._open.setEnabled(True)
        self._worker.cancel()
        if not self._level.count():
            self._refuse(LootpathError(tr("Choose at least one layer.")))
        else:
            work = partial(_previews, self._file, self.options, self._level.currentIndex())
            self._worker.queue(work, self._show, self._refuse)

    def _show(self, sample: Sample) -> None:
        self._headline.setText(sample.headline)
        self._preview.show_sample(sample)

    def _refuse(self, error: LootpathError) -> None:
        show_text(self._error, sentence(error.message))
        self._open.setEnabled(False)

    def done(self, result: int) -> None:
        self._worker.close()
        self._picture_worker.close()
        super().done(result)


def ask_for_legend(
    parent: QWidget, name: str, file: LevelFile, options: ReadOptions, remark: str
) -> ReadOptions | None:
    """`remark` says where the meanings that are filled in come from."""
    dialog = _LevelDialog(parent, name, file, options, remark)
    return dialog.options if run_dialog(dialog) else None
