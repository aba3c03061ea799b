"""The values that can be typed (names, items and lengths), and the field that opens over one on the canvas."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.lengths import format_length, parse_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.canvas.canvas_field import CanvasField
from lootpath.gui.network_editor.paint.labels import Field
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.controls import label


def count_text(regions: int, roads: int) -> str:
    return ", ".join((trn("{count} region", "{count} regions", regions), trn("{count} road", "{count} roads", roads)))


def field_caption(field: Field) -> str:
    return {"name": tr("Name"), "items": tr("Items"), "length": tr("Length")}[field]


def undo_text(field: Field) -> str:
    return {"name": tr("Rename region"), "items": tr("Set items"), "length": tr("Set length")}[field]


def field_text(puzzle: DropPuzzle, owner: Selection, field: Field) -> str:
    """The value that all of `owner` share, or nothing if they differ."""
    if field == "name":
        return "" if owner.region is None else puzzle.names[owner.region]
    values = puzzle.items[owner.region_indices] if field == "items" else puzzle.lengths[owner.road_indices]
    if not len(values) or values.min() != values.max():
        return ""
    return str(values[0]) if field == "items" else format_length(values[0])


def with_field(puzzle: DropPuzzle, drawing: DropPuzzle, owner: Selection, field: Field, text: str) -> DropPuzzle:
    """The puzzle with a value set from text. A new length also stores the `drawing`'s positions, or they would move."""
    text = text.strip()
    if field == "name":
        return edits.rename_region(puzzle, min(owner.regions), text)
    if field == "items":
        return edits.set_items(puzzle, owner.regions, edits.parse_items(text))
    changed = edits.set_lengths(puzzle, owner.roads, parse_length(text))
    return puzzle if changed == puzzle else replace(changed, xy=drawing.xy)


class InlineField(CanvasField):
    """Enter or a click elsewhere keeps the text, and Escape drops it. Enter on a refused text says why, and stays."""

    def __init__(self, canvas: QWidget, refused: Callable[[str], object]) -> None:
        super().__init__(canvas)
        self.setObjectName("inline_field")
        self.problem = label(role="notice", wrap=True)
        self.problem.setParent(canvas)
        self._canvas, self._refused = canvas, refused
        self._apply: Callable[[str], object] | None = None
        self._centre = QPointF()
        self.textChanged.connect(self._fit_text)
        self.problem.hide()

    def open_at(self, centre: QPointF, caption: str, text: str, apply: Callable[[str], object]) -> None:
        """`apply` makes the edit, or raises `LootpathError`. The caller gives the field the focus."""
        self._apply, self._centre = apply, centre
        self.setAccessibleName(caption)
        self.setPlaceholderText(caption)
        self.setText(text)
        self.selectAll()
        self._fit_text()
        self.show()

    def dismiss(self) -> None:
        self._apply = None
        self.problem.hide()
        super().dismiss()

    def finish(self) -> None:
        """Keep the text if it can be kept, and close either way."""
        if problem := self._submit():
            self.dismiss()
            self._refused(problem)

    def _submit(self) -> str:
        apply, self._apply = self._apply, None
        try:
            if apply and self.isModified():
                apply(self.text())
        except LootpathError as error:
            self._apply = apply
            return error.message
        self.dismiss()
        return ""

    def _fit_text(self) -> None:
        self.problem.hide()
        self.fit_text(self._centre, 68, 260)

    def _explain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.resize(230, self.problem.heightForWidth(230))
        away = (self.height() + self.problem.height()) / 2 + 6
        below = self.geometry().bottom() + 2 * away < self._canvas.height()
        self.centre_within(self.problem, QPointF(self.geometry().center()) + QPointF(0, away if below else -away))
        self.problem.show()

    def confirm(self) -> None:
        if problem := self._submit():
            self._explain(problem)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # A press on the canvas is about to arrive there, and the canvas needs to see that the field was open.
        on_canvas = event.reason() == Qt.FocusReason.MouseFocusReason and self._canvas.hasFocus()
        if self._apply and not on_canvas and event.reason() != Qt.FocusReason.PopupFocusReason:
            self.finish()
