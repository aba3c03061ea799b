import threading
import time
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressBar, QPushButton

from lootpath.core import load
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.reviewing import ranking
from lootpath.gui.panels.puzzle_list import thumbnails
from lootpath.gui.widgets.theme import apply_theme, theme
from lootpath.gui.workspace import sibling_answers
from support.driver import LEFT, distance
from support.dungeons import drawn
from support.networks import village

TRAPPED = drawn("raid", ".Aa1A!", single_use="a", title="Trapped")
SPOKEN, TOOLTIP = Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole


def corridor(title, par=2):
    return drawn("raid", "1" + "." * (par - 1) + "!", title=title)


def titles(app):
    return "".join(puzzle.title for puzzle in app.document.puzzles)


def text(app, row, role=Qt.ItemDataRole.DisplayRole):
    return app.find("puzzle_list").model().index(row).data(role)


def wait_until_reads(app, row, words, role=Qt.ItemDataRole.DisplayRole):
    app.qtbot.waitUntil(lambda: words in text(app, row, role), timeout=60_000)


def spot(app, row, down=0.5):
    listed = app.find("puzzle_list")
    rect = listed.visualRect(listed.model().index(row))
    return QPoint(rect.center().x(), rect.top() + round(rect.height() * down))


def hold(app, row, to):
    viewport = app.find("puzzle_list").viewport()
    QTest.mousePress(viewport, LEFT, pos=spot(app, row))
    QTest.mouseMove(viewport, to)


def let_go(app, at):
    QTest.mouseRelease(app.find("puzzle_list").viewport(), LEFT, pos=at)


def shows(app, row, colour, past=0):
    listed = app.find("puzzle_list")
    image = listed.viewport().grab(listed.visualRect(listed.model().index(row))).toImage()
    pixels = (image.pixelColor(x, y) for x in range(past, image.width()) for y in range(image.height()))
    return any(distance(pixel, colour) < 4 for pixel in pixels)


def is_marked(app, row):
    return shows(app, row, theme().bad, past=2 * thumbnails.SIZE.width())


@pytest.fixture
def four(app):
    app.show(*(corridor(title, par) for title, par in zip("abcd", (5, 3, 5, 4), strict=True)))
    return app


def test_one_puzzle_has_no_list_and_nothing_to_sort(app):
    app.show(TRAPPED)
    assert not any(app.find(name).isVisible() for name in ("puzzle_list", "sort_puzzles"))
    assert not any(app.action(name).isEnabled() for name in ("move_puzzle_down", "sort_ascending_par"))
    app.do("duplicate_puzzle")
    assert app.find("puzzle_list").isVisible() and app.find("sort_puzzles").isVisible()


def test_a_row_has_its_par_and_says_which_errors_it_is_marked_for(app):
    meant = replace(TRAPPED, title="<b>", intended=(Intended("trap", (0, 1)),))
    app.show(corridor("Fine", 4), TRAPPED, meant, MapPuzzle.blank("raid", 2, 2))
    wait_until_reads(app, 3, "Error: ", SPOKEN)
    assert text(app, 0, SPOKEN) == "1   Fine · par 4 · answer 1"
    assert all("Error: Player p can get stuck" in text(app, 1, role) for role in (SPOKEN, TOOLTIP))
    assert "&lt;b&gt;" in text(app, 2, TOOLTIP)
    assert [is_marked(app, row) for row in range(4)] == [False, True, False, True]


def test_an_unfinished_puzzle_in_front_does_not_hold_up_the_others(app):
    app.show(MapPuzzle.blank("raid", 2, 2), corridor("b", 6))
    wait_until_reads(app, 1, "par 6")
    assert "Error: " in text(app, 0, SPOKEN)


def test_an_edit_takes_the_old_figures_and_mark_away_at_once(app):
    app.show(TRAPPED, corridor("b"))
    wait_until_reads(app, 0, "Error: ", SPOKEN)
    app.click((0, 1))
    assert "Error" not in text(app, 0, SPOKEN)
    wait_until_reads(app, 0, "par 4")
    assert "Error" not in text(app, 0, SPOKEN)
    app.document.undo()
    assert text(app, 0, SPOKEN) == "1   Trapped"
    wait_until_reads(app, 0, "Error: ", SPOKEN)


def test_hidden_answers_leave_only_the_names(app):
    app.show(corridor("a"), TRAPPED)
    wait_until_reads(app, 1, "Error: ", SPOKEN)
    app.do("exhibit_puzzle")
    app.do("next_puzzle")
    app.settle()
    assert [text(app, row, SPOKEN) for row in (0, 1)] == ["1   a", "2   Trapped"]
    assert not is_marked(app, 1)
    app.do("exhibit_result")
    assert "par 2" in text(app, 0) and is_marked(app, 1)


def test_thumbnails_follow_an_edit_and_the_theme(app):
    app.show(MapPuzzle.blank("heist", 2, 2), village())
    assert not shows(app, 0, theme().wall)
    app.click((0, 0))
    app.qtbot.waitUntil(lambda: shows(app, 0, theme().wall))
    apply_theme("dark")
    app.qtbot.waitUntil(lambda: shows(app, 0, theme().wall) and shows(app, 0, theme().floor))


def test_of_ten_thousand_puzzles_only_those_in_view_are_drawn_and_reviewed(app, monkeypatch):
    seen = {"_drawn": [], "_reviewed": []}

    def watch(module, name):
        real = getattr(module, name)

        def watched(puzzle, *rest):
            seen[name].append((int(puzzle.title), threading.current_thread()))
            return real(puzzle, *rest)

        monkeypatch.setattr(module, name, watched)

    watch(thumbnails, "_drawn")
    watch(sibling_answers, "_reviewed")
    first = corridor("")
    app.show(*(replace(first, title=str(number)) for number in range(10_000)))
    wait_until_reads(app, 1, "par 2")
    app.find("puzzle_list").scrollToBottom()
    wait_until_reads(app, 9_999, "par 2")
    assert all(calls and all(not 10 < number < 9_990 for number, _ in calls) for calls in seen.values())
    assert threading.main_thread() not in {thread for _, thread in seen["_reviewed"]}


def test_the_largest_puzzles_are_sketched_without_being_read_whole_or_laid_out(app):
    vast = MapPuzzle("heist", np.full((4096, 4096), ord("#"), np.uint8))
    unplaced = DropPuzzle.from_lists(1, {str(number): 1 for number in range(3000)})
    app.show(corridor("a"), vast, unplaced)
    app.qtbot.waitUntil(lambda: shows(app, 1, theme().wall))
    assert thumbnails.parts_of(vast).setup.sketch(vast).puzzle.size < 250 * 250
    assert thumbnails.parts_of(unplaced).setup.sketch(unplaced) is None


@pytest.mark.parametrize(
    ("row", "onto", "down", "order"),
    [(0, 2, 0.9, "bcad"), (0, 2, 0.1, "bacd"), (3, 0, 0.1, "dabc"), (1, 3, 0.9, "acdb")],
)
def test_a_dragged_puzzle_moves_in_one_undo_step_and_stays_selected(four, row, onto, down, order):
    dragged = four.document.puzzles[row]
    hold(four, row, to := spot(four, onto, down))
    assert titles(four) == "abcd"
    let_go(four, to)
    assert (titles(four), four.document.history.count()) == (order, 1)
    assert four.puzzle is dragged and four.find("puzzle_list").currentIndex().row() == order.index(dragged.title)
    four.press("Ctrl+Z")
    assert (titles(four), four.puzzle, four.document.modified) == ("abcd", dragged, False)


@pytest.mark.parametrize("how", ["escape", "beside", "in place"])
def test_a_drag_that_is_given_up_changes_nothing(four, how):
    to = {"escape": spot(four, 3), "beside": spot(four, 3) + QPoint(500, 0), "in place": spot(four, 2, 0.1)}[how]
    hold(four, 1, to)
    if how == "escape":
        four.press("Escape")
    let_go(four, to)
    assert (titles(four), four.puzzle.title, four.document.history.count()) == ("abcd", "b", 0)


def test_a_drag_past_the_edge_scrolls_the_list(app):
    app.show(*map(corridor, "abcdefghijkl"))
    bar = app.find("puzzle_list").verticalScrollBar()
    hold(app, 0, below := QPoint(50, app.find("puzzle_list").height() + 40))
    app.qtbot.waitUntil(lambda: bar.value() == bar.maximum() > 0)
    let_go(app, below)
    assert titles(app) == "bcdefghijkla"


def test_the_keyboard_moves_a_puzzle_and_keeps_its_view_and_result(four):
    canvas, result = four.canvas, four.page.solver.current
    for key, order in ("Down", "bacd"), ("End", "bcda"), ("Down", "bcda"), ("Up", "bcad"), ("Home", "abcd"):
        four.press(f"Ctrl+Shift+{key}")
        assert (titles(four), four.puzzle.title) == (order, "a")
    assert four.document.history.count() == 4
    assert four.canvas is canvas and four.page.solver.current is result


def test_edits_and_faulty_text_stay_with_their_puzzle_through_a_move(four):
    before = four.document.puzzles
    four.click((0, 1))
    four.document.hold_faulty_text(0, "?")
    four.press("Ctrl+Shift+End")
    assert four.document.faulty_texts == {3: "?"}
    four.click((0, 2))
    after = four.document.puzzles
    four.press(*["Ctrl+Z"] * 3)
    assert four.document.puzzles == before
    four.press(*["Ctrl+Y"] * 3)
    assert four.document.puzzles == after and after[3].rows == [".##..."]


@pytest.mark.parametrize(("direction", "order"), [("ascending", "bdacxy"), ("descending", "acdbxy")])
def test_a_sort_is_stable_puts_those_without_the_measure_last_and_is_saved(app, dialogs, tmp_path, direction, order):
    lacking = replace(village(), title="x"), replace(MapPuzzle.blank("raid", 2, 2), title="y")
    app.show(lacking[0], corridor("a", 5), corridor("b", 3), lacking[1], corridor("c", 5), corridor("d", 4))
    app.do("next_puzzle")
    app.do(f"sort_{direction}_par")
    assert (titles(app), app.puzzle.title, app.document.history.count()) == (order, "a", 1)
    assert app.find("toast").text() == "2 puzzles lack that measure, and go last."
    dialogs.will_save_to(path := tmp_path / "sorted.lootpath")
    app.do("save")
    assert "".join(puzzle.title for puzzle in load(path)) == order
    app.do("undo")
    assert (titles(app), app.puzzle.title) == ("xabycd", "a")


@pytest.mark.parametrize(("measure", "remark"), [("answer", "in that order already"), ("lead", "No puzzle")])
def test_a_sort_that_changes_nothing_says_so(four, measure, remark):
    four.do(f"sort_descending_{measure}")
    assert remark in four.find("toast").text() and not four.document.modified


def test_a_long_sort_counts_the_puzzles_and_can_be_cancelled(four, monkeypatch):
    def stuck_at_the_third(puzzle, measure, job):
        job.begin("a stage of the solver's own", 100)
        while puzzle.title == "c":
            job.check()
            time.sleep(0.005)
        return -ord(puzzle.title)

    def cancel_halfway():
        if (dialog := QApplication.activeModalWidget()) and (bar := dialog.findChild(QProgressBar)).value() > 0:
            shares.append(bar.value() / bar.maximum())
            QTest.mouseClick(dialog.findChild(QPushButton), LEFT)

    monkeypatch.setattr(ranking, "value_of", stuck_at_the_third)
    shares, timer = [], QTimer(interval=20, timeout=cancel_halfway)
    timer.start()
    four.do("sort_ascending_par")
    timer.stop()
    assert (set(shares), titles(four), four.document.modified) == ({0.5}, "abcd", False)
