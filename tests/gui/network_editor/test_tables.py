from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt

from lootpath.core.model.network.lengths import UNIT
from lootpath.gui.network_editor.selection import Selection
from support.driver import CONTROL, SHIFT
from support.networks import lattice, village


def texts(table, column=0):
    return [table.model().index(row, column).data() for row in range(table.model().rowCount())]


def marked(table):
    return sorted(index.data() for index in table.selectionModel().selectedRows())


def test_names_sort_naturally_both_ways_without_changing_the_puzzle(open_network):
    app = open_network(replace(village(), names=("Pier 10", "pier 9", "Dock", "7")))
    table = app.table("region_table")
    app.sort_by(table, 0)
    assert texts(table) == ["7", "Dock", "pier 9", "Pier 10"]
    app.sort_by(table, 0)
    assert texts(table) == ["Pier 10", "pier 9", "Dock", "7"]
    roads = app.table("road_table")
    app.sort_by(roads, 1)
    assert (texts(roads, 2), app.steps) == (["9", "4", "3"], 0)


def test_the_selection_flows_both_ways_through_a_sorted_table(open_network, qtbot):
    app = open_network(village())
    table = app.table("region_table")
    app.sort_by(table, 1)
    app.click("Dock")
    qtbot.wait(1)
    assert marked(table) == ["Dock"]
    app.click_cell(table, 0)
    app.click_cell(table, 2, modifier=SHIFT)
    assert app.canvas.selection.regions == {3, 2, 0}
    app.click_cell(table, 1, modifier=CONTROL)
    assert (app.canvas.selection.regions, marked(table)) == ({3, 0}, ["Hut", "Mill"])
    app.key(Qt.Key.Key_Down)
    assert app.canvas.selection == Selection.of_region(0)
    app.press("Del")
    qtbot.wait(1)
    assert (texts(table), marked(table)) == (["Hut", "Farm", "Dock"], [])


def test_cells_edit_the_thing_in_their_row_and_follow_undo(open_network):
    app = open_network(village())
    table = app.table("region_table")
    app.sort_by(table, 1)
    app.type_in_cell(table, 0, 1, "30")
    assert (texts(table), marked(table)) == (["Farm", "Mill", "Dock", "Hut"], ["Hut"])
    app.click_cell(table, 0)
    app.press("F2")
    assert table.isAncestorOf(app.window.focusWidget())
    app.type("Barn")
    roads = app.table("road_table")
    app.type_in_cell(roads, 0, 1, "Barn")
    app.type_in_cell(roads, 0, 2, "0.5")
    assert (app.puzzle.ends[0].tolist(), app.puzzle.lengths[0], app.steps) == ([0, 2], UNIT // 2, 4)
    app.do("undo")
    assert texts(roads, 2) == ["3", "4", "9"]


def test_a_refused_cell_says_why(open_network):
    app = open_network(village())
    app.type_in_cell(app.table("region_table"), 0, 0, "Dock")
    app.type_in_cell(app.table("road_table"), 0, 0, "Moon")
    assert app.refusals == ["Another region is already called 'Dock'.", "No region is called 'Moon'."]
    assert app.puzzle == village()


def test_a_hidden_table_waits_until_it_is_shown(open_network, qtbot):
    app = open_network(village())
    regions = app.table("region_table")
    app.table("road_table")
    app.click("Mill")
    app.do("delete")
    assert regions.model().rowCount() == 4
    assert texts(app.table("region_table")) == ["Dock", "Farm", "Hut"]


def test_a_long_scattered_selection_is_marked_wherever_the_table_is_scrolled(open_network, qtbot):
    puzzle, places = lattice(40)
    app = open_network(replace(puzzle, xy=places * 200.0))
    table = app.table("region_table")
    app.canvas.select(Selection(frozenset(np.arange(0, 1600, 2).tolist())))
    qtbot.wait(1)
    app.click_cell(table, 1599, modifier=CONTROL)
    assert [table.selectionModel().isRowSelected(row) for row in (1597, 1598, 1599)] == [False, True, True]
    assert len(app.canvas.selection) == 801


def test_yields_sort_cannot_be_edited_and_are_blank_while_out_of_date(open_network, qtbot):
    app = open_network(village())
    table = app.table("region_table")
    assert (table.model().headerData(2, Qt.Orientation.Horizontal), texts(table, 2)) == (
        "Yield",
        ["12", "14", "9", "1"],
    )
    assert not table.model().index(0, 2).flags() & Qt.ItemFlag.ItemIsEditable
    app.sort_by(table, 2)
    assert texts(table) == ["Hut", "Farm", "Mill", "Dock"]
    app.turn_live_off()
    app.type_in_cell(table, 0, 1, "3000")
    assert (texts(table), texts(table, 2)) == (["Hut", "Farm", "Mill", "Dock"], [""] * 4)
    app.solve()
    qtbot.waitUntil(lambda: texts(table, 2) == ["9", "12", "14", "3,000"])
    assert texts(table) == ["Farm", "Mill", "Dock", "Hut"]


def test_yields_belong_to_the_tab_in_front(open_network, qtbot):
    app = open_network(village())
    table = app.table("region_table")
    app.turn_live_off()
    app.show(replace(village(), range=0), wait=False)
    assert texts(table, 2) == [""] * 4
    app.window.tabs.setCurrentIndex(0)
    qtbot.waitUntil(lambda: texts(table, 2) == ["12", "14", "9", "1"])
