"""The heist's fields in the side bar: where the thief starts, and what is collected."""

from PySide6.QtWidgets import QComboBox

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import OUTSIDE, MapPuzzle
from lootpath.gui.map_editor.brush import BrushHolder
from lootpath.gui.map_editor.panels.fields import Edit, Fields
from lootpath.gui.widgets.controls import named


class HeistFields(Fields):
    def __init__(self, edit: Edit, brushes: BrushHolder) -> None:
        super().__init__(edit, brushes)
        self._start = named(QComboBox(), "thief_start", tr("Where the thief starts"))
        self._start.activated.connect(lambda: self._set(tr("Change start"), start=self._start.currentData()))
        self._collect = named(QComboBox(), "collect", tr("What the thief collects"))
        self._collect.addItem(tr("Documents"), "documents")
        self._collect.addItem(tr("Keys"), "keys")
        self._collect.activated.connect(lambda: self._set(tr("Change goal"), collect=self._collect.currentData()))
        self.rows = [(tr("Start"), self._start), (tr("Collect"), self._collect)]

    def show_puzzle(self, puzzle: MapPuzzle) -> None:
        starts = [OUTSIDE, *(player.id for player in puzzle.players)]
        if starts != [self._start.itemData(index) for index in range(self._start.count())]:
            self._start.clear()
            for start in starts:
                self._start.addItem(tr("Outside") if start == OUTSIDE else tr("Player {id}", id=start), start)
        self._start.setCurrentIndex(starts.index(puzzle.thief.id if puzzle.thief else OUTSIDE))
        self._collect.setCurrentIndex(self._collect.findData(puzzle.collect))
