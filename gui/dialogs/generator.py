"""New from generator: the options beside a solved preview of the very puzzle that will open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLabel, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PLAYERS, MAX_REGIONS, MAX_SIDE
from lootpath.core.base.translation import tr
from lootpath.core.generate import DEFAULT_GENERATOR, GENERATORS, MAX_DEPTH, Recipe, fresh_seed, generate
from lootpath.core.generate.recipe import FEW_ORDERS, GENERATIONS, TRAP_FREE
from lootpath.core.generate.registry import has_styles
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.files.solved_preview import Sample, SolvedPreview, samples
from lootpath.gui.widgets.actions import make_action
from lootpath.gui.widgets.controls import (
    WholeNumberBox,
    column,
    dialog_buttons,
    form,
    label,
    named,
    panel,
    push_button,
    quietly,
    resize_within_screen,
    row,
    run_dialog,
    show_text,
)
from lootpath.gui.widgets.glossary import judge_meaning
from lootpath.gui.widgets.progress import ProgressRow

_MOST_SEED = 10**15
"""A spin box holds a double, which is exact this far."""


class GeneratorOptions(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._generator = named(QComboBox(), "generator_name", tr("Generator"))
        for name, generator in GENERATORS.items():
            self._generator.addItem(generator.label(), name)
        self._generator.setCurrentIndex(self._generator.findData(DEFAULT_GENERATOR))
        self._kind = named(QComboBox(), "generator_kind", tr("Puzzle"))
        self._style = named(QComboBox(), "generator_style", tr("Keys"))
        self._style.addItem(tr("Lasting"), None)
        self._style.addItem(tr("Single-use, no traps"), TRAP_FREE)
        self._style.addItem(tr("Single-use, a puzzle"), FEW_ORDERS)
        self._promise = named(label(role="muted", wrap=True), "generator_promise", tr("What is promised"))
        self._rows = self._number("rows", tr("Rows"), 1, MAX_SIDE)
        self._columns = self._number("columns", tr("Columns"), 1, MAX_SIDE)
        self._regions = self._number("regions", tr("Regions"), 1, MAX_REGIONS)
        self._players = self._number("players", tr("Players"), 0, MAX_PLAYERS)
        self._depth = self._number("depth", tr("Depth"), -1, MAX_DEPTH)
        for box in (self._players, self._depth):
            box.setSpecialValueText(tr("Automatic"))
        self._seed = self._number("seed", tr("Seed"), 0, _MOST_SEED)
        self._seed.show_number(fresh_seed())
        another = push_button("generator_another", tr("Another"), lambda: self._seed.setValue(fresh_seed()))
        another.setAccessibleName(tr("Another seed"))
        within = tr("Within the judge's limits")
        self._judge = named(QCheckBox(within), "generator_judge", within)
        meaning = label(judge_meaning(), "muted", wrap=True)
        sizes = self._rows, self._columns, self._regions
        fields = (self._generator, self._kind, self._style, *sizes, self._players, self._depth)
        self._form = form(*((each.accessibleName(), each) for each in fields), (tr("Seed"), row(self._seed, another)))
        self.setLayout(column(self._form, self._judge, meaning, self._promise))
        self._suggested: dict[WholeNumberBox, int] = {}
        self._generator.currentIndexChanged.connect(self._offer_generator)
        self._kind.currentIndexChanged.connect(self._offer_kind)
        self._style.currentIndexChanged.connect(self._offer_style)
        self._judge.toggled.connect(self.changed)
        self._offer_generator()

    def maker(self) -> Callable[[Job], Puzzle]:
        """A function that generates the puzzle the fields now describe. It is safe to run on another thread."""
        name, kind = self._generator.currentData(), self._kind.currentData()
        size = tuple(box.number for box in self._size_boxes())
        players = self._players.number if GENERATIONS[kind].has_players and self._players.number else None
        depth = self._depth.number if GENERATORS[name].has_depth and self._depth.number >= 0 else None
        style = self._chosen_style()
        judge = self._judge.isChecked() and not style
        return partial(generate, Recipe(name, kind, size, self._seed.number, players, depth, judge, style))

    def name(self) -> str:
        return tr("{generator} {seed}", generator=self._generator.currentText(), seed=self._seed.number)

    def _number(self, name: str, caption: str, least: int, most: int) -> WholeNumberBox:
        box = named(WholeNumberBox(least, most), f"generator_{name}", caption)
        box.show_number(least)
        box.valueChanged.connect(self.changed)
        return box

    def _has_styles(self) -> bool:
        return has_styles(self._generator.currentData(), self._kind.currentData())

    def _chosen_style(self) -> str | None:
        return self._style.currentData() if self._has_styles() else None

    def _size_boxes(self) -> list[WholeNumberBox]:
        measures = len(GENERATORS[self._generator.currentData()].usual_size)
        return [self._regions] if measures == 1 else [self._rows, self._columns]

    def _offer_generator(self) -> None:
        generator, kind = GENERATORS[self._generator.currentData()], self._kind.currentData()
        with quietly(self._kind):
            self._kind.clear()
            for each in generator.kinds:
                self._kind.addItem(kind_named(each).title(), each)
            self._kind.setCurrentIndex(max(0, self._kind.findData(kind)))
        self._kind.setEnabled(len(generator.kinds) > 1)
        for box, usual in zip(self._size_boxes(), generator.usual_size, strict=True):
            # A size that the user chose is kept.
            if self._suggested.get(box, box.number) == box.number:
                box.show_number(usual)
                self._suggested[box] = usual
        self._form.setRowVisible(self._depth, generator.has_depth)
        self._offer_kind()

    def _offer_kind(self) -> None:
        for box in (self._rows, self._columns, self._regions):
            self._form.setRowVisible(box, box in self._size_boxes())
        self._form.setRowVisible(self._players, GENERATIONS[self._kind.currentData()].has_players)
        self._form.setRowVisible(self._style, self._has_styles())
        self._offer_style()

    def _offer_style(self) -> None:
        style = self._chosen_style()
        promises = {
            TRAP_FREE: tr("The review proves that no order of moves can trap a player."),
            FEW_ORDERS: tr("Only a few orders of doors are right. Most leave a player stuck."),
        }
        depth = tr("How many keys must be found, each behind the door of the last")
        self._depth.setToolTip(tr("How many single-use doors there are") if style else depth)
        self._depth.setAccessibleName(tr("Doors") if style else tr("Depth"))
        if isinstance(caption := self._form.labelForField(self._depth), QLabel):
            caption.setText(self._depth.accessibleName())
        self._judge.setHidden(bool(style))
        show_text(self._promise, promises.get(style or "", ""))
        self.changed.emit()


class _GeneratorDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:

        super().__init__(parent)
        self.setWindowTitle(tr("New from generator"))
        named(self, "generator_dialog", self.windowTitle())
        self.puzzle: Puzzle | None = None
        """What the options make, once it is ready."""
        self.options = GeneratorOptions()
        self._accept_when_ready = False
        self._worker = Worker(self)
        self._preview = named(SolvedPreview(), "generator_preview", tr("Preview"))
        self._headline = named(label(role="headline"), "generator_headline", tr("Answer"))
        self._error = named(label(role="error", wrap=True), "generator_error", tr("What is wrong"))
        progress = ProgressRow(make_action(self, "stop_generating", tr("Cancel"), self._stop))
        progress.button.setObjectName("generator_stop")
        self._worker.busy_changed.connect(lambda: progress.watch(self._worker.job))
        buttons = dialog_buttons(self, tr("Create"))
        self._create = next(each for each in buttons.buttons() if each.objectName() == "accept")
        side = panel(column(self.options, self._error, None, progress))
        side.setFixedWidth(290)
        self.setLayout(column(row(side, column(self._headline, self._preview), spacing=18), buttons, margin=18))
        resize_within_screen(self, QSize(1020, 620))
        self.options.changed.connect(self._regenerate)
        self._regenerate()

    def _regenerate(self) -> None:
        self.puzzle, self._accept_when_ready = None, False
        self._preview.setEnabled(False)
        self._headline.clear()
        show_text(self._error, "")
        self._create.setEnabled(True)
        self._worker.cancel()
        self._worker.queue(partial(samples, self.options.maker()), self._show, self._refuse)

    def _show(self, sample: Sample) -> None:
        self.puzzle = sample.puzzle
        if self._accept_when_ready:
            super().accept()
        else:
            self._headline.setText(sample.headline)
            self._preview.show_sample(sample)

    def _refuse(self, error: LootpathError) -> None:
        show_text(self._error, tr("This cannot be made: {reason}.", reason=error.message))
        self._create.setEnabled(False)

    def _stop(self) -> None:
        self._worker.cancel()
        if self.puzzle is None:
            self._headline.setText(tr("Cancelled"))

    def accept(self) -> None:
        if self.puzzle is not None:
            super().accept()
            return
        if not self._worker.job or self._worker.job.cancelled:
            self._regenerate()
        self._accept_when_ready = True

    def done(self, result: int) -> None:
        # Losing the focus makes a field report its value, which must not start work that outlives the dialog.
        self.options.blockSignals(True)
        self._worker.shutdown()
        super().done(result)


def new_from_generator(window: QWidget, show_document: Callable[[Document], object]) -> None:
    dialog = _GeneratorDialog(window)
    if run_dialog(dialog) and dialog.puzzle is not None:
        document = Document([dialog.puzzle], dialog.options.name())
        document.mark_unsaved()
        show_document(document)
