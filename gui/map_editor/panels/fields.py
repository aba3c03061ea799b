"""The fields for everything about a map that is not painted."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QActionGroup, QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QSizePolicy, QWidget

from lootpath.core.base.limits import MAX_AMOUNT, MAX_HP, MAX_SIDE
from lootpath.core.base.translation import tr
from lootpath.core.model.kinds import kind_name
from lootpath.core.model.map import map_edits
from lootpath.core.model.map.puzzle import OUTSIDE, MapPuzzle
from lootpath.core.model.map.tiles import LETTERS
from lootpath.gui.map_editor.brush import BrushHolder
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import WholeNumberBox, column, form, label, named, panel, row

Edit = Callable[[str, Callable[[MapPuzzle], MapPuzzle], str], object]
"""Takes the name of the step, the change, and the key under which repeats of it merge."""


def _with_dps(puzzle: MapPuzzle, player_id: str, dps: int) -> MapPuzzle:
    player = puzzle.player(player_id)
    return map_edits.place(puzzle, replace(player, dps=dps)) if player else puzzle


class _Damage(QWidget):
    """A dps field for each player on the map."""

    def __init__(self, edit: Edit) -> None:
        super().__init__()
        self._edit = edit
        self._fields: dict[str, tuple[QWidget, WholeNumberBox]] = {}
        self._shown: list[str] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        self._hint = label(tr("No players yet. Choose Player in the palette and click the map."), "muted", wrap=True)
        self.setLayout(column(6, label(tr("Damage per second"), "section"), self._hint, self._grid))

    def _field(self, player_id: str) -> tuple[QWidget, WholeNumberBox]:
        if player_id not in self._fields:
            box = named(
                WholeNumberBox(1, MAX_AMOUNT), f"dps_{player_id}", tr("Damage per second of {id}", id=player_id)
            )
            box.valueChanged.connect(
                lambda: self._edit(tr("Change dps"), lambda p: _with_dps(p, player_id, box.number), f"dps {player_id}")
            )
            caption = label(player_id)
            caption.setFixedWidth(self.fontMetrics().horizontalAdvance("m"))
            self._fields[player_id] = panel(row(caption, box, spacing=3)), box
        return self._fields[player_id]

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        ids = [player.id for player in puzzle.players]
        if ids != self._shown:
            for player_id in self._shown:
                self._grid.removeWidget(self._field(player_id)[0])
                self._field(player_id)[0].hide()
            for index, player_id in enumerate(ids):
                self._grid.addWidget(self._field(player_id)[0], *divmod(index, 2))
                self._field(player_id)[0].show()
            self._shown = ids
        self._hint.setVisible(not ids)
        for player in puzzle.players:
            self._field(player.id)[1].show_number(player.dps)


class MapFields(QWidget):
    def __init__(self, brushes: BrushHolder, edit: Edit, resize: Callable[[int, int], object]) -> None:
        super().__init__()
        self._brushes, self._edit = brushes, edit
        kinds: tuple[str, ...] = ("raid", "heist")
        group = QActionGroup(self)
        self.kind_actions = {
            kind: group.addAction(
                make_action(
                    self, kind, kind_name(kind), partial(self._set, tr("Change kind"), kind=kind), checked=False
                )
            )
            for kind in kinds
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

        self._hp = named(WholeNumberBox(1, MAX_HP), "boss_hp", tr("Boss HP"))
        self._hp.valueChanged.connect(self._change_hp)

        self._start = named(QComboBox(), "thief_start", tr("Where the thief starts"))
        self._start.activated.connect(lambda: self._set(tr("Change start"), start=self._start.currentData()))
        self._collect = named(QComboBox(), "collect", tr("What the thief collects"))
        self._collect.addItem(tr("Documents"), "documents")
        self._collect.addItem(tr("Keys"), "keys")
        self._collect.activated.connect(lambda: self._set(tr("Change goal"), collect=self._collect.currentData()))

        self._form = form(
            (tr("Size"), row(self._rows, label("×", "muted"), self._columns, spacing=3)),
            (tr("Keys held"), self._keys),
            (tr("Boss HP"), self._hp),
            (tr("Start"), self._start),
            (tr("Collect"), self._collect),
        )
        self._damage = _Damage(edit)
        self.setLayout(column(label(tr("Puzzle"), "section"), row(*segments, spacing=4), self._form, self._damage))

    def _set(self, text: str, merge_key: str = "", **fields: Any) -> None:
        self._edit(text, lambda puzzle: replace(puzzle, **fields), merge_key)

    def _change_hp(self) -> None:
        hp = self._hp.number
        self._brushes.change(boss_hp=hp)
        self._edit(tr("Change HP"), lambda p: replace(p, boss=replace(p.boss, hp=hp)) if p.boss else p, "hp")

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        raid = puzzle.kind == "raid"
        self.kind_actions[puzzle.kind].setChecked(True)
        self._rows.show_number(puzzle.height)
        self._columns.show_number(puzzle.width)
        if set(self._keys.text()) != set(puzzle.keys):
            self._keys.setText(puzzle.keys)
        self._hp.show_number(puzzle.boss.hp if puzzle.boss else self._brushes.brush.boss_hp)
        starts = [OUTSIDE, *(player.id for player in puzzle.players)]
        if starts != [self._start.itemData(index) for index in range(self._start.count())]:
            self._start.clear()
            for start in starts:
                self._start.addItem(tr("Player {id}", id=start) if start in LETTERS else tr("Outside"), start)
        self._start.setCurrentIndex(starts.index(puzzle.thief.id if puzzle.thief else OUTSIDE))
        self._collect.setCurrentIndex(self._collect.findData(puzzle.collect))
        for field, shown in ((self._hp, raid), (self._start, not raid), (self._collect, not raid)):
            if field.isHidden() == shown:
                self._form.setRowVisible(field, shown)
        self._damage.setVisible(raid)
        self._damage.show_puzzle(puzzle)
