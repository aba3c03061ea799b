"""The drop's field in the side bar: the range."""

from lootpath.core.base.translation import tr
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.lengths import format_length, parse_length
from lootpath.gui.network_editor.canvas import NetworkCanvas
from lootpath.gui.network_editor.panels.sidebar import Follower, ValueField
from lootpath.gui.widgets.controls import column, form, label, named


class DropFields(Follower):
    def __init__(self) -> None:
        super().__init__()
        problem = named(label(role="error", wrap=True), "range_problem", tr("Problem with the range"))
        self._range = named(ValueField(self._set_range, problem), "range", tr("Range"))
        rule = tr("A landing yields the items of every region within this distance.")
        note = label(f"{rule} {tr('A disc shows its items, and its badge the yield.')}", "muted", wrap=True)
        self.setLayout(column(label(tr("Drop"), "section"), form((tr("Range"), self._range)), problem, note))

    def show_canvas(self, canvas: NetworkCanvas | None) -> None:
        super().show_canvas(canvas)
        if canvas:
            self._range.show_value(format_length(canvas.scene.puzzle.range))

    def _set_range(self, text: str) -> None:
        if self._canvas:
            length = parse_length(text.strip())
            self._canvas.document.edit(tr("Set range"), lambda puzzle: edits.set_range(puzzle, length))
