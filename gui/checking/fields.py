"""The fields that checking and grading share: the kind of puzzle, the cases and the limits."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLayout, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.check.cases import DEFAULT_CASES, DEFAULT_SEED, Suite, checkable_kinds
from lootpath.core.check.checking import Limits
from lootpath.core.check.running.process import Program
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.widgets.controls import WholeNumberBox, label, named, row
from lootpath.gui.widgets.glossary import judge_meaning
from lootpath.gui.workspace.tabs import Tabs


class SuiteFields:
    def __init__(self, tabs: Tabs, prefix: str) -> None:
        """`prefix` begins the fields' object names."""
        self._tabs = tabs
        self.kind = named(QComboBox(), f"{prefix}_kind", tr("Puzzle"))
        for kind in checkable_kinds():
            self.kind.addItem(kind_named(kind).title(), kind)
        self._cases = named(WholeNumberBox(1, 100_000), f"{prefix}_cases", tr("Cases"))
        self._seed = named(WholeNumberBox(0, 10**9), f"{prefix}_seed", tr("Seed"))
        seconds = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=600, value=Program.time_limit)
        self._seconds = named(seconds, f"{prefix}_time_limit", tr("Seconds a case"))
        self._megabytes = named(WholeNumberBox(0, 10**6), f"{prefix}_memory_limit", tr("MB"))
        self._megabytes.setSpecialValueText(tr("Any"))
        self._cases.setValue(DEFAULT_CASES)
        self._seed.setValue(DEFAULT_SEED)
        text = tr("Hold it to the judge's time and memory")
        self.judge = named(QCheckBox(text), f"{prefix}_judge", text)
        self.judge.setToolTip(judge_meaning())
        for box in (self._seconds, self._megabytes):
            self.judge.toggled.connect(box.setDisabled)

    def rows(self) -> list[tuple[str, QWidget | QLayout]]:
        """For a form, without `kind` and `judge`."""
        pairs = (self._cases, self._seed), (self._seconds, self._megabytes)
        return [
            (first.accessibleName(), row(first, 4, label(second.accessibleName(), "muted"), second))
            for first, second in pairs
        ]

    def follow_open_puzzle(self) -> None:
        if self._tabs.page and (index := self.kind.findData(self._tabs.page.document.puzzle.kind)) >= 0:
            self.kind.setCurrentIndex(index)

    def suite(self) -> Suite:
        """With the samples of every problem page that is open."""
        samples = {sample.text: sample for page in self._tabs.pages for sample in page.document.samples}
        return Suite(self.kind.currentData(), self._cases.number, self._seed.number, list(samples.values()))

    def limits(self) -> Limits:
        if self.judge.isChecked():
            return Limits(as_the_judge=True)
        return Limits(self._seconds.value(), self._megabytes.number or None)
