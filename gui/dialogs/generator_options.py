"""The fields of the New from generator dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QWidget

from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_PLAYERS, MAX_REGIONS, MAX_SIDE
from lootpath.core.base.translation import tr
from lootpath.core.generate import DEFAULTS, GENERATORS, MAX_DEPTH, Recipe, fresh_seed, generate
from lootpath.core.model.kinds import kind_name
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.widgets.controls import WholeNumberBox, column, form, named, quietly, row

_MOST_SEED = 10**15
"""A spin box holds a double, which is exact this far."""


class GeneratorOptions(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._generator = named(QComboBox(), "generator_name", tr("Generator"))
        for name, generator in GENERATORS.items():
            self._generator.addItem(generator.label(), name)
        self._generator.setCurrentIndex(self._generator.findData(DEFAULTS["heist"]))
        self._kind = named(QComboBox(), "generator_kind", tr("Puzzle"))
        self._rows = self._number("rows", tr("Rows"), 1, MAX_SIDE)
        self._columns = self._number("columns", tr("Columns"), 1, MAX_SIDE)
        self._regions = self._number("regions", tr("Regions"), 1, MAX_REGIONS)
        self._players = self._number("players", tr("Players"), 0, MAX_PLAYERS)
        self._depth = self._number("depth", tr("Depth"), -1, MAX_DEPTH)
        self._depth.setToolTip(tr("How many keys must be found, each behind the door of the last"))
        for box in (self._players, self._depth):
            box.setSpecialValueText(tr("Automatic"))
        self._seed = self._number("seed", tr("Seed"), 0, _MOST_SEED)
        self._seed.show_number(fresh_seed())
        another = named(QPushButton(tr("Another")), "generator_another", tr("Another seed"))
        another.setAutoDefault(False)
        another.clicked.connect(lambda: self._seed.setValue(fresh_seed()))
        self._judge = named(
            QCheckBox(tr("Within the judge's limits")), "generator_judge", tr("Within the judge's limits")
        )
        fields = (self._generator, self._kind, self._rows, self._columns, self._regions, self._players, self._depth)
        self._form = form(*((each.accessibleName(), each) for each in fields), (tr("Seed"), row(self._seed, another)))
        self.setLayout(column(self._form, self._judge))
        self._suggested: dict[WholeNumberBox, int] = {}
        self._generator.currentIndexChanged.connect(self._offer_generator)
        self._kind.currentIndexChanged.connect(self._offer_kind)
        self._judge.toggled.connect(self.changed)
        self._offer_generator()

    def maker(self) -> Callable[[Job], Puzzle]:
        """What the fields ask for now, safe to run on another thread."""
        name, kind = self._generator.currentData(), self._kind.currentData()
        size = tuple(box.number for box in self._size_boxes())
        players = self._players.number if kind == "raid" and self._players.number else None
        depth = self._depth.number if GENERATORS[name].has_depth and self._depth.number >= 0 else None
        return partial(generate, Recipe(name, kind, size, self._seed.number, players, depth, self._judge.isChecked()))

    def name(self) -> str:
        return tr("{generator} {seed}", generator=self._generator.currentText(), seed=self._seed.number)

    def _number(self, name: str, caption: str, least: int, most: int) -> WholeNumberBox:
        box = named(WholeNumberBox(least, most), f"generator_{name}", caption)
        box.show_number(least)
        box.valueChanged.connect(self.changed)
        return box

    def _size_boxes(self) -> list[WholeNumberBox]:
        return [self._regions] if self._kind.currentData() == "drop" else [self._rows, self._columns]

    def _offer_generator(self) -> None:
        generator, kind = GENERATORS[self._generator.currentData()], self._kind.currentData()
        with quietly(self._kind):
            self._kind.clear()
            for each in generator.kinds:
                self._kind.addItem(kind_name(each), each)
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
        self._form.setRowVisible(self._players, self._kind.currentData() == "raid")
        self.changed.emit()
