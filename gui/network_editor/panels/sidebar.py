"""The side bar of a network: the kind's own fields, the values of what is selected, and how to draw."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.gui.network_editor.canvas import NetworkCanvas
from lootpath.gui.network_editor.fields import count_text, field_caption, field_text
from lootpath.gui.network_editor.paint.labels import Field, short_name
from lootpath.gui.widgets.controls import column, form, label, named, panel, show_text


class Follower(QWidget):
    """A panel that follows the editor: `show_canvas` is called after each edit, with None if there is no canvas."""

    _canvas: NetworkCanvas | None = None

    def show_canvas(self, canvas: NetworkCanvas | None) -> None:
        self._canvas = canvas


class ValueField(QLineEdit):
    """Hands over its text when the user is done with it. A refused text stays, with the reason under it."""

    def __init__(self, apply: Callable[[str], None], problem: QLabel) -> None:
        super().__init__()
        self._apply, self._problem, self._value = apply, problem, ""
        self.editingFinished.connect(self.submit)

    def show_value(self, text: str) -> None:
        self._value = text
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)
        self.setModified(False)
        self._problem.hide()

    def submit(self) -> None:
        if self.isModified():
            self.setModified(False)
            try:
                self._apply(self.text())
            except LootpathError as error:
                show_text(self._problem, error.message)
            else:
                self.show_value(self._value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.show_value(self._value)
        else:
            super().keyPressEvent(event)


class NetworkSidebar(Follower):
    def __init__(self, kind_fields: Iterable[QWidget]) -> None:
        super().__init__()
        problem = named(label(role="error", wrap=True), "selection_problem", tr("Problem with the selection"))
        self._heading = label(role="section")
        self._summary = label(role="muted", wrap=True)
        self._fields: dict[Field, ValueField] = {}
        names: dict[Field, str] = {"name": "region_name", "items": "region_items", "length": "road_length"}
        for field, name in names.items():
            box = ValueField(partial(self._set_field, field), problem)
            self._fields[field] = named(box, name, field_caption(field))
            self._fields[field].setPlaceholderText(tr("Mixed") if field != "name" else "")
        self._form = form(*((field_caption(field), box) for field, box in self._fields.items()))
        selected = self._heading, self._summary, self._form, problem
        self.setLayout(column(*kind_fields, 10, *selected, 10, label(tr("How to draw"), "section"), _how_to()))

    def show_canvas(self, canvas: NetworkCanvas | None) -> None:
        self._canvas = canvas
        if not canvas:
            return
        puzzle = canvas.scene.puzzle
        selection = canvas.selection
        applies = {"name": selection.region is not None, "items": selection.regions, "length": selection.roads}
        for field, box in self._fields.items():
            if box.hasFocus() and not applies[field]:
                box.setModified(False)
                canvas.setFocus()
            box.show_value(field_text(puzzle, selection, field))
            self._form.setRowVisible(box, bool(applies[field]))
        heading, summary = tr("Selection"), tr("Click a region or a road to edit it.")
        if selection.region is not None:
            heading, summary = tr("Region"), ""
        elif selection.road is not None:
            first, second = (short_name(puzzle.names[end]) for end in puzzle.ends[selection.road])
            heading, summary = tr("Road"), tr("Between {first} and {second}", first=first, second=second)
        elif selection:
            summary = count_text(len(selection.regions), len(selection.roads))
        self._heading.setText(heading.upper())
        show_text(self._summary, summary)

    def _set_field(self, field: Field, text: str) -> None:
        if self._canvas and self._canvas.selection:
            self._canvas.set_field(self._canvas.selection, field, text)


def _how_to() -> QWidget:
    steps = (
        (tr("Add a region"), tr("Click empty space.")),
        (tr("Add a road"), tr("Drag from one region to another.")),
        (tr("Move"), tr("Select a region, then drag it.")),
        (tr("Edit"), tr("Double-click a name or a number.")),
        (tr("Remove"), tr("Right-click, or press Delete.")),
    )
    return panel(column(*(column(label(what), label(how, "muted", wrap=True), spacing=1) for what, how in steps)))
