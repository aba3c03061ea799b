"""The fields for everything about a map that is not painted."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QActionGroup, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from lootpath.core.base.limits import MAX_SIDE
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.map_editor.brush import BrushHolder
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import WholeNumberBox, column, form, label, named, row

Edit = Callable[[str, Callable[[MapPuzzle], MapPuzzle], str], object]
"""Takes the name of the step, the change, and the key under which repeats of it merge."""


class Fields(QWidget):
    """A kind's own fields. Its `rows` join the form that all maps have, and its layout, if any, goes below that."""

    def __init__(self, edit: Edit, brushes: BrushHolder) -> None:
        super().__init__()
        self._edit, self._brushes = edit, brushes
        self.rows: list[tuple[str, QWidget]] = []

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        """Show its values, without that counting as an edit."""

    def _set(self, text: str, merge_key: str = "", **values: Any) -> None:
        self._edit(text, lambda puzzle: replace(puzzle, **values), merge_key)


class MapFields(Fields):
    """The fields that all maps have, around those of the current kind."""

    def __init__(
        self, edit: Edit, brushes: BrushHolder, resize: Callable[[int, int], object], by_kind: Mapping[str, Fields]
    ) -> None:
        super().__init__(edit, brushes)
        self._by_kind = by_kind
        group, change = QActionGroup(self), partial(self._set, tr("Change kind"))
        self.kind_actions = {
            name: make_action(group, name, kind_named(name).title(), partial(change, kind=name), checked=False)
            for name in by_kind
        }
        segments = [action_button(action, "segment") for action in self.kind_actions.values()]
        for segment in segments:
            segment.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            segment.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self._rows = named(WholeNumberBox(1, MAX_SIDE), "map_rows", tr("Rows"))
        self._columns = named(WholeNumberBox(1, MAX_SIDE), "map_columns", tr("Columns"))
        for box in (self._rows, self._columns):
            box.setToolTip(box.accessibleName())
            box.valueChanged.connect(lambda: resize(self._rows.number, self._columns.number))

        self._keys = named(QLineEdit(), "keys_held", tr("Keys held from the start"))
        self._keys.setPlaceholderText(tr("none"))
        self._keys.setValidator(QRegularExpressionValidator(QRegularExpression("[a-z]*"), self))
        self._keys.textEdited.connect(lambda keys: self._set(tr("Change keys held"), "keys", keys=keys))

        self._form = form(
            (tr("Size"), row(self._rows, label("×", "muted"), self._columns, spacing=3)),
            (tr("Keys held"), self._keys),
            *(each for fields in by_kind.values() for each in fields.rows),
        )
        self.setLayout(column(label(tr("Puzzle"), "section"), row(*segments, spacing=4), self._form, *by_kind.values()))

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        self.kind_actions[puzzle.kind].setChecked(True)
        self._rows.show_number(puzzle.height)
        self._columns.show_number(puzzle.width)
        if set(self._keys.text()) != set(puzzle.keys):
            self._keys.setText(puzzle.keys)
        current = self._by_kind[puzzle.kind]
        for fields in self._by_kind.values():
            fields.setVisible(fields is current and fields.layout() is not None)
            for _, field in fields.rows:
                if field.isHidden() == (fields is current):
                    self._form.setRowVisible(field, fields is current)
        current.show_puzzle(puzzle)
