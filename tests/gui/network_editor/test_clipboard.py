import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.clipboard import MIME_TYPE
from lootpath.gui.network_editor.selection import Selection
from support.driver import SHIFT
from support.network_driver import EMPTY
from support.networks import village


@pytest.fixture(autouse=True)
def emptied_clipboard():
    yield
    QApplication.clipboard().clear()


def test_copies_get_their_own_names_roads_and_places_and_are_selected(open_network):
    app = open_network(village())
    app.click("Mill")
    app.click("Dock", modifier=SHIFT)
    app.press("Ctrl+C", "Ctrl+V", "Ctrl+V")
    puzzle = app.puzzle
    assert puzzle.names[4:] == ("Mill 2", "Dock 2", "Mill 3", "Dock 3")
    assert (puzzle.ends[3:].tolist(), puzzle.lengths[3:].tolist()) == ([[4, 5], [6, 7]], [3 * UNIT] * 2)
    assert len({*map(tuple, puzzle.xy.tolist())}) == 8
    assert (app.canvas.selection, app.steps) == (Selection(frozenset({6, 7}), frozenset({4})), 2)


def test_a_cut_is_pasted_under_the_pointer_in_another_tab(open_network):
    app = open_network(village(placed=False))
    app.click("Farm")
    app.press("Ctrl+X")
    assert app.puzzle.names == ("Mill", "Dock", "Hut")
    app = open_network(DropPuzzle(UNIT))
    app.hover(EMPTY)
    app.press("Ctrl+V")
    assert (app.puzzle.names, app.puzzle.items.tolist(), app.puzzle.range) == (("Farm",), [2], UNIT)
    assert (app.at("Farm") - EMPTY).manhattanLength() <= 2


@pytest.mark.parametrize(
    "content", [b"\xff{", b'{"format": "lootpath", "version": 1, "puzzles": [{"kind": "raid", "rows": ["."]}]}']
)
def test_a_damaged_part_is_refused(open_network, content):
    app, data = open_network(village()), QMimeData()
    assert not app.canvas.paste(data)
    data.setData(MIME_TYPE, content)
    assert app.canvas.paste(data)
    assert (len(app.refusals), app.puzzle) == (1, village())


def test_a_cut_whose_copying_is_cancelled_deletes_nothing(open_network, monkeypatch):
    monkeypatch.setattr("lootpath.gui.network_editor.clipboard.pack", lambda part, job: (job.cancel(), job.check()))
    app = open_network(village())
    app.click("Farm")
    app.do("cut")
    assert app.puzzle == village()
