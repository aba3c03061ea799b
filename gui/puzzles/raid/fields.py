"""The raid's fields in the side bar: the boss's HP, and a dps for each player on the map."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QWidget

from lootpath.core.base.limits import MAX_AMOUNT, MAX_HP
from lootpath.core.base.translation import tr
from lootpath.core.model.map import map_edits
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.map_editor.brush import BrushHolder
from lootpath.gui.map_editor.panels.fields import Edit, Fields
from lootpath.gui.widgets.controls import WholeNumberBox, column, label, named, panel, row


class RaidFields(Fields):
    def __init__(self, edit: Edit, brushes: BrushHolder) -> None:
        super().__init__(edit, brushes)
        self._hp = named(WholeNumberBox(1, MAX_HP), "boss_hp", tr("Boss HP"))
        self._hp.valueChanged.connect(self._change_hp)
        self.rows = [(tr("Boss HP"), self._hp)]
        self._fields: dict[str, tuple[QWidget, WholeNumberBox]] = {}
        self._shown: list[str] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        self._hint = label(tr("No players yet. Choose Player in the palette and click the map."), "muted", wrap=True)
        self.setLayout(column(6, label(tr("Damage per second"), "section"), self._hint, self._grid))

    def _change_hp(self) -> None:
        hp = self._hp.number
        self._brushes.change(boss_hp=hp)
        self._edit(tr("Change HP"), lambda p: replace(p, boss=replace(p.boss, hp=hp)) if p.boss else p, "hp")

    def _change_dps(self, player_id: str, dps: int) -> None:
        def change(puzzle: MapPuzzle) -> MapPuzzle:
            player = puzzle.player(player_id)
            return map_edits.place(puzzle, replace(player, dps=dps)) if player else puzzle

        self._edit(tr("Change dps"), change, f"dps {player_id}")

    def _field(self, player_id: str) -> tuple[QWidget, WholeNumberBox]:
        if player_id not in self._fields:
            name = tr("Damage per second of {id}", id=player_id)
            box = named(WholeNumberBox(1, MAX_AMOUNT), f"dps_{player_id}", name)
            box.valueChanged.connect(lambda: self._change_dps(player_id, box.number))
            caption = label(player_id)
            caption.setFixedWidth(self.fontMetrics().horizontalAdvance("m"))
            self._fields[player_id] = panel(row(caption, box, spacing=3)), box
        return self._fields[player_id]

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        self._hp.show_number(puzzle.boss.hp if puzzle.boss else self._brushes.brush.boss_hp)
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
