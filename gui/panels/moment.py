"""How things stand at one time of a replay. The result panel shows it in place of the final figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.results.table import ResultTable, Row
from lootpath.gui.widgets.controls import column, form, label, named, panel


@dataclass(frozen=True)
class Moment:
    summary: str
    headers: tuple[str, ...]
    count: int
    row_at: Callable[[int], Row] = field(compare=False)
    facts: Sequence[tuple[str, str]] = ()
    """Captions with their values."""
    version: object = None
    """Whatever else the rows depend on. A moment that equals the last is not shown again."""


class MomentPanel(QWidget):
    hovered = Signal(object)
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        named(self, "moment", tr("At this moment"))
        self._shown: Moment | None = None
        self._summary = named(label(wrap=True), "moment_summary", tr("At this moment"))
        self._facts = QWidget()
        self._values: dict[str, QLabel] = {}
        self._table = named(ResultTable(()), "moment_table", tr("At this moment"))
        self._table.hovered.connect(self.hovered)
        self._table.picked.connect(self.picked)
        self._layout = column(label(tr("At this moment"), "section"), self._summary, self._facts, self._table)
        self._layout.setStretchFactor(self._table, 1)
        self.setLayout(self._layout)
        self.hide()

    def show_moment(self, moment: Moment | None) -> None:
        if moment == self._shown:
            return
        self._shown = moment
        self.setVisible(moment is not None)
        if moment:
            self._summary.setText(moment.summary)
            self._show_facts(dict(moment.facts))
            self._table.change_rows(moment.headers, moment.count, moment.row_at)

    def _show_facts(self, facts: dict[str, str]) -> None:
        if facts.keys() != self._values.keys():
            self._values = {caption: label(wrap=True) for caption in facts}
            old, self._facts = self._facts, panel(form(*self._values.items()))
            self._layout.replaceWidget(old, self._facts)
            old.hide()
            old.deleteLater()
        self._facts.setVisible(bool(facts))
        for caption, value in facts.items():
            self._values[caption].setText(value)
