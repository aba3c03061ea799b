import threading

import pytest
from PySide6.QtTest import QTest

from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.search.tours import tour_search
from lootpath.gui.workspace import solver
from support.driver import LEFT
from support.route_maps import office_block

RAID = MapPuzzle.from_rows("raid", ["....", "...."], boss=Boss((0, 3), 5), players=(Player("a", (0, 0)),))


@pytest.fixture
def gate(monkeypatch):
    """Holds every solve, half done, until the gate is set or the solve is cancelled."""
    opened, real_solve = threading.Event(), solver.solve

    def held_solve(puzzle, job):
        assert threading.current_thread() is not threading.main_thread()
        job.begin("Held", 2)
        while not opened.wait(0.002):
            job.report(1)
        return real_solve(puzzle)

    monkeypatch.setattr(solver, "solve", held_solve)
    return opened


def test_a_long_solve_shows_progress_and_can_be_cancelled(app, qtbot, gate):
    app.show(RAID, wait=False)
    qtbot.waitUntil(lambda: app.find("progress").isVisible() and app.find("progress").value() == 500)
    QTest.mouseClick(app.find("cancel"), LEFT)
    app.settle()
    assert app.page.solver.solution is None
    assert not app.find("progress").isVisible()


def test_the_result_of_an_older_drawing_is_never_shown_as_current(app, gate):
    app.turn_live_off()
    app.show(RAID)
    app.do("solve")
    app.drag((0, 1), (1, 1))
    gate.set()
    app.settle()
    assert not app.headline.startswith("1")
    app.solve()
    assert app.headline.startswith("0")


def test_a_stroke_that_changes_nothing_leaves_the_result_current(app):
    app.turn_live_off()
    app.show(RAID)
    app.solve()
    app.press("2")
    app.click((1, 1))
    assert (app.page.solver.stale, app.canvas.overlay.stale) == (False, False)


def test_closing_during_a_solve_ends_the_thread(app, gate):
    app.show(RAID, wait=False)
    assert any(thread.name == "lootpath-worker" for thread in threading.enumerate())
    assert app.window.close()
    assert not any(thread.name == "lootpath-worker" for thread in threading.enumerate())


def test_an_unfinished_puzzle_says_what_is_missing(app):
    app.do("new_raid")
    app.solve()
    assert "boss" in app.find("result_hint").text()


@pytest.fixture
def unproven(app, monkeypatch):
    """A solved heist whose budgets are too small to finish it."""
    monkeypatch.setattr(tour_search, "ANNEALING_WORK", 1_000_000)
    monkeypatch.setattr(tour_search, "FLOW_ARCS", 0)
    app.show(office_block(19))
    app.solve()
    return app.page.solver


def test_search_longer_goes_on_from_the_route_shown_for_as_long_as_there_is_a_gap(app, unproven):
    lengths = [unproven.current.route.steps]
    for _ in range(3):
        assert app.find("search_longer").isVisible()
        app.do("search_longer")
        app.settle()
        lengths.append(unproven.current.route.steps)
    assert lengths == sorted(lengths, reverse=True) and lengths[-1] < lengths[0]
    assert app.action("search_longer").isEnabled()
    sentence = app.find("heist_route")
    assert f"{lengths[-1]:,} steps, at most {unproven.current.percent_over}% longer" in sentence.text()
    assert sentence.y() < app.find("search_longer").y()


def test_a_search_that_leaves_the_route_as_it_is_does_not_restart_its_replay(app, unproven, monkeypatch):
    monkeypatch.setattr(tour_search.TourSearch, "annealed", lambda search, tour: iter(()))
    monkeypatch.setattr(tour_search.TourSearch, "drafted", lambda search, tour: iter(()))
    presenter, before = app.page.presenter, unproven.current
    presenter.start_replay(play=False)
    app.settle()
    presenter.playback.seek(40)
    app.do("search_longer")
    app.settle()
    assert unproven.current is not before
    assert presenter.playback.time == 40
