"""The window's side of the toy kind. It has a field and a design view of its own, and no replay."""

import numpy as np
import pytest
from PySide6.QtWidgets import QPushButton

from lootpath.core.puzzles import kind as core_kinds
from lootpath.gui.map_editor.editor import MapSetup
from lootpath.gui.map_editor.paint.heat_overlay import HeatOverlay
from lootpath.gui.map_editor.paint.overlay import MapOverlay
from lootpath.gui.map_editor.paint.trails import Trails, TrailStyle
from lootpath.gui.map_editor.panels.fields import Fields
from lootpath.gui.puzzles.interface import KindParts, KindUi
from lootpath.gui.puzzles.registry import registered
from lootpath.gui.results.details import Details, Row
from lootpath.gui.results.view import PLAIN_RESULT, ResultView, ViewChoice
from lootpath.gui.widgets.controls import column, named
from lootpath.gui.widgets.theme import theme
from support.toy_kind import TOY_KIND


class FetchFields(Fields):
    def __init__(self, edit, brushes):
        super().__init__(edit, brushes)
        button = named(QPushButton("Hand it over"), "give_key", "Hand it over")
        button.clicked.connect(lambda: self._set("Give key", keys="a"))
        self.rows = [("Key a", button)]


class FetchOverlay(MapOverlay):
    def __init__(self, result, job):
        super().__init__(result.puzzle, np.ones(result.puzzle.tiles.shape, bool), job)
        self._trails = Trails(result.puzzle, [result.walk], job)

    def paint_result(self, painter, view):
        self.paint_trails(painter, view, self._trails, [TrailStyle(theme().accent)])


class FetchDetails(Details):
    def __init__(self):
        super().__init__()
        self._table = self.add_table("fetch_table", "Steps", ["Step", "Cell"])
        self.setLayout(column(self._table))

    def show_result(self, result):
        cells = [result.walk.at(step) for step in range(result.answer + 1)]
        self._table.show_rows(len(cells), lambda step: Row((str(step), str(cells[step])), cells[step]))


def _steps(result, picked, job):
    steps = np.full(result.puzzle.tiles.shape, -1)
    steps[tuple(result.walk.cells().T)] = np.arange(result.answer + 1)
    return ResultView(HeatOverlay(result.puzzle, steps, job))


def _load():
    views = PLAIN_RESULT, ViewChoice("steps", lambda: "Steps", _steps)
    return KindParts(MapSetup(FetchFields, margin=2), FetchOverlay, FetchDetails, views)


TOY_UI = KindUi(TOY_KIND.name, lambda: "New fetch", lambda: "How far is it?", "dog", "Ctrl+Alt+F", _load)


@pytest.fixture
def toy_ui():
    """Ask for this before `app`, so that the window is built with the kind."""
    with core_kinds.registered(TOY_KIND), registered(TOY_UI):
        yield TOY_UI
