from dataclasses import replace

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.selection import Selection
from support.driver import LEFT


def test_entries_lead_to_their_cell_or_field_and_go_when_mended(app, problems):
    counts = []
    problems.count_changed.connect(counts.append)
    listed = problems.findChild(QListWidget)
    app.show(MapPuzzle.from_rows("heist", ["$.Q"]))
    app.qtbot.waitUntil(lambda: listed.count() == 2)
    for row in range(2):
        QTest.mouseClick(listed.viewport(), LEFT, pos=listed.visualItemRect(listed.item(row)).center())
    assert "Door Q has no key" in listed.item(0).text()
    assert (app.page.picked, app.window.focusWidget().objectName()) == ((0, 2), "map_rows")
    app.document.edit("Mend", lambda puzzle: replace(puzzle, keys="q"))
    app.qtbot.waitUntil(lambda: listed.count() == 1)
    app.show(MapPuzzle.from_rows("heist", ["$.", ".."]))
    app.qtbot.waitUntil(listed.isHidden)
    assert counts == [1, 0, 0], "the key is counted as missing, and the size, which is only advice, is not"


def test_an_entry_selects_its_region_in_place_of_what_was_selected(app, problems):
    listed = problems.findChild(QListWidget)
    app.show(DropPuzzle.from_lists(10**6, {"A": 1, "B": 999}, [("A", "B", 10**6)])).select(Selection.of_road(0))
    app.qtbot.waitUntil(lambda: listed.count() == 1)
    QTest.mouseClick(listed.viewport(), LEFT, pos=listed.visualItemRect(listed.item(0)).center())
    assert app.canvas.selection == Selection.of_region(1)
