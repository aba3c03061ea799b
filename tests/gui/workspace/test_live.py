import random
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QSettings, QTimer

from lootpath.core import load, solve
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.playing.question import question_of
from lootpath.gui.files.examples import example_paths
from lootpath.gui.shell.main_window import MainWindow
from lootpath.gui.widgets.theme import theme
from lootpath.gui.workspace import solver
from support.driver import distance
from support.map_moves import MAP_MOVES
from support.network_moves import NETWORK_MOVES

RAID = MapPuzzle.from_rows("raid", ["......"] * 3, boss=Boss((0, 5), 5), players=(Player("a", (0, 0)),))


@pytest.fixture
def live(app):
    app.show(RAID)
    return app


def stop_the_clock(solver):
    """The solver's timers then run out only when the returned function is called."""
    timers = solver.findChildren(QTimer)
    for timer in timers:
        timer.setInterval(3_600_000)

    def let_time_pass():
        for timer in [each for each in timers if each.isActive()]:
            timer.stop()
            timer.timeout.emit()

    return let_time_pass


def test_live_is_on_at_first():
    assert not QSettings().allKeys()
    window = MainWindow()
    assert window.assembly.commands.live.isChecked()
    window.deleteLater()


def test_the_overlay_follows_the_brush_during_a_drag(live):
    assert distance(live.colour_at((0, 2)), theme().player_colour("a")) < 5
    live.drag((0, 3), (1, 3), release=False)
    live.settle()
    assert distance(live.colour_at((2, 3)), theme().player_colour("a")) < 5
    live.hover((2, 3))
    live.settle()
    assert live.headline.startswith("0")
    live.press("Esc")
    live.settle()
    assert live.headline.startswith("1")


def test_a_long_solve_is_cancelled_and_only_the_newest_edit_is_solved(live, monkeypatch, qtbot):
    solved, real_solve = [], solver.solve

    def first_never_ends(puzzle, job):
        solved.append(puzzle.rows[2])
        while len(solved) == 1:
            threading.Event().wait(0.002)
            job.check()
        return real_solve(puzzle, job)

    monkeypatch.setattr(solver, "solve", first_never_ends)
    let_time_pass = stop_the_clock(live.page.solver)
    live.click((2, 0))
    qtbot.waitUntil(lambda: bool(solved))
    for column in range(1, 4):
        live.click((2, column))
    assert not live.page.solver.worker.job.cancelled, "a short solve is left to finish"
    let_time_pass()
    live.settle()
    assert solved == ["#.....", "####.."]
    assert live.page.solver.current.puzzle is live.puzzle


def test_after_a_long_solve_a_drag_is_solved_only_once_it_rests(live, monkeypatch):
    solved, real_solve, finish = [], solver.solve, threading.Event()

    def slow(puzzle, job):
        solved.append(puzzle.rows[2])
        finish.wait(60)
        return real_solve(puzzle, job)

    monkeypatch.setattr(solver, "solve", slow)
    let_time_pass = stop_the_clock(live.page.solver)
    live.do("solve")
    let_time_pass()
    finish.set()
    live.settle()
    live.drag((2, 0), (2, 1), (2, 2), release=False)
    assert (solved, live.page.solver.worker.job) == (["......"], None)
    let_time_pass()
    live.settle()
    assert solved == ["......", "###..."]


def test_a_result_fades_when_its_successor_is_slow(live, monkeypatch):
    def never_ends(puzzle, job):
        while True:
            threading.Event().wait(0.002)
            job.check()

    monkeypatch.setattr(solver, "solve", never_ends)
    let_time_pass = stop_the_clock(live.page.solver)
    live.click((2, 0))
    assert not live.canvas.overlay.stale, "a quick solve must not flicker"
    let_time_pass()
    assert live.canvas.overlay.stale


def test_on_a_large_map_the_headline_follows_a_stroke_and_the_table_its_end(live):
    live.show(replace(RAID, tiles=MapPuzzle.blank("raid", 300, 300).tiles, boss=Boss((0, 299), 5)))
    live.settle()
    live.drag((-3, 150), (303, 150), release=False)
    live.settle()
    assert (live.headline[0], live.find("raid_table").texts()[0][1]) == ("0", "299 s")
    live.release((303, 150))
    assert live.find("raid_table").texts()[0][3] == "walled off"


def test_with_live_off_an_edit_solves_nothing(live):
    live.turn_live_off()
    live.drag((0, 3), (2, 3))
    live.settle()
    assert (live.page.solver.stale, live.canvas.overlay.stale) == (True, True)


def test_a_thousand_rounds_leave_no_stale_result(app, qtbot):
    rng, examples = random.Random(7), [load(path)[0] for path in example_paths()]
    tabs, checked = app.window.tabs, []

    def check_what_is_shown():
        page = tabs.page
        if page and page.solver.solution and not page.solver.stale:
            solved, shown = page.solver.solution.result.puzzle, page.document.puzzle
            assert shown == (replace(solved, xy=shown.xy) if shown.kind == "drop" else solved)
            expected = question_of(shown).text if page.hides_answer else page.solver.solution.result.headline()
            assert app.headline == expected
            checked.append(page)

    tabs.result_changed.connect(check_what_is_shown)
    for _ in range(1000):
        roll = rng.random()
        if not tabs.page or (roll < 0.08 and tabs.count() < 4):
            app.show(*rng.sample(examples, 2), wait=False)
        elif roll < 0.4:
            rng.choice(NETWORK_MOVES if app.puzzle.kind == "drop" else MAP_MOVES)(app, rng)
        elif roll < 0.46:
            tabs.remove_page(tabs.page)
        elif roll < 0.56:
            app.do(f"exhibit_{rng.choice(app.page.presenter.choices).name}")
        else:
            app.action(
                rng.choice(["solve", "solve", "cancel", "next_tab", "next_puzzle", "undo", "watch", "live"])
            ).trigger()
        qtbot.wait(rng.choice([0, 0, 2]))

    app.show(examples[0])
    for page in tabs.pages:
        tabs.setCurrentWidget(page)
        app.solve()
        if not page.solver.problem:
            assert app.headline == solve(page.document.puzzle).headline()
    assert len(checked) > 200
