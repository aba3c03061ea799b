import threading

import numpy as np
from PySide6.QtCore import Qt

from lootpath.gui.network_editor.paint.scene import NetworkScene
from support.driver import RIGHT
from support.network_driver import EMPTY
from support.networks import lattice, tangle, village


def test_the_layout_is_written_only_by_an_edit_that_needs_it_and_nothing_jumps(open_network):
    app = open_network(village(placed=False))
    before = [app.at(name) for name in ("Dock", "Farm")]
    assert not app.document.modified
    app.click("Mill")
    app.key(Qt.Key.Key_F2)
    app.type("Windmill")
    app.type_into("range", "9")
    assert not app.puzzle.placed.any()
    app.click("Hut", button=RIGHT)
    app.click(EMPTY)
    assert app.puzzle.placed.all()
    for step in [app.document.undo] * 4 + [app.document.redo] * 4 + [app.document.undo] * 4:
        step()
        assert [app.at(name) for name in ("Dock", "Farm")] == before
    assert app.puzzle == village(placed=False)


def test_another_length_keeps_the_drawing_even_in_a_new_scene(open_network):
    app = open_network(village(placed=False))
    drawn = app.canvas.scene.drawing.xy
    app.click(("Mill", "Dock"))
    app.type("3")
    assert app.steps == 0
    app.type("40")
    assert np.array_equal(NetworkScene(app.puzzle).drawing.xy, drawn)


def test_known_regions_stay_when_others_arrive_without_positions():
    scene = NetworkScene(tangle(6, 7, seed=1))
    drawn = scene.drawing.xy
    scene.set_puzzle(tangle(9, 12, seed=1))
    assert np.array_equal(scene.drawing.xy[:6], drawn)
    assert scene.drawing.placed.all()


def test_a_larger_network_is_laid_out_in_the_background_and_then_fitted(open_network, qtbot):
    app = open_network(lattice(12)[0])
    qtbot.waitUntil(lambda: app.canvas.scene.drawing.region_count == 144, timeout=30_000)
    assert app.canvas.view.visible.contains(app.canvas.scene.bounds())
    assert not app.document.modified


def test_clicks_wait_for_the_layout_and_closing_stops_it(open_network, monkeypatch):
    threads = []

    def endless(puzzle, job):
        threads.append(threading.current_thread())
        while not threading.Event().wait(0.001):
            job.check()

    monkeypatch.setattr("lootpath.gui.network_editor.canvas.lay_out", endless)
    app = open_network(lattice(12)[0])
    app.click(EMPTY)
    assert app.steps == 0
    app.do("close")
    assert [thread.is_alive() for thread in threads] == [False]
