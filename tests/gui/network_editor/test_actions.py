import threading
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from lootpath.gui.network_editor.finder import matches
from support.networks import lattice, village


def test_layout_follows_lengths_in_one_step_and_both_it_and_its_undo_are_in_view(open_network):
    far_off = replace(village(), xy=village().xy + 90_000)
    app = open_network(far_off)
    app.press("Ctrl+L")
    drawn = np.hypot(*np.diff(app.puzzle.xy, axis=0).T)
    assert drawn[0] < drawn[1] < drawn[2]
    assert app.steps == 1
    assert app.canvas.view.visible.contains(app.canvas.scene.bounds())
    app.do("undo")
    assert app.puzzle == far_off
    assert app.canvas.view.visible.contains(app.canvas.scene.bounds())


def test_a_cancelled_layout_changes_nothing(open_network, monkeypatch):
    def endless(puzzle, job):
        while not threading.Event().wait(0.001):
            job.check()

    monkeypatch.setattr("lootpath.gui.network_editor.editor.lay_out", endless)
    app, timer = open_network(village()), QTimer(interval=5)
    timer.timeout.connect(lambda: QApplication.activeModalWidget() and app.action("stop_waiting").trigger())
    timer.start()
    app.do("lay_out")
    timer.stop()
    assert (app.puzzle, app.steps) == (village(), 0)


def test_the_closest_names_match_first():
    assert matches(("Windmill", "Mill 2", "MILL", "Mill", "Hut"), "Mill") == [3, 2, 1, 0]
    assert matches(("13", "3"), "#3") == [1]
    assert matches(("Hut",), " ") == []


def test_find_selects_and_shows_each_match_in_turn(open_network):
    puzzle, places = lattice(20)
    app = open_network(replace(puzzle, xy=places * 200))
    app.press("Ctrl+F")
    app.type("R39", then=None)
    assert (app.canvas.selection.region, app.find("find_count").text()) == (39, "1 of 11")
    app.key(Qt.Key.Key_Return)
    assert (app.canvas.selection.region, app.canvas.zoom) == (390, 1)
    assert app.canvas.rect().contains(app.at("r390"))
    app.type("x", then=Qt.Key.Key_Escape)
    assert app.find("find_count").text() == "No match"
    assert (app.canvas.hasFocus(), app.find("find_region").isVisible(), app.steps) == (True, False, 0)
