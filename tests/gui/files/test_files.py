import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from lootpath.core import load, save
from lootpath.core.formats import ReadOptions
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.gui.files.examples import example_paths
from support.driver import LEFT

HEISTS = "2\n2 2\n$.\n..\n0\n2 2\n$$\n..\n0\n"


@pytest.fixture
def saved(app, tmp_path):
    path = tmp_path / "a & b.lootpath"
    save([MapPuzzle.blank("raid", 2, 3)], path)
    app.window.opener.open(path)
    app.qtbot.wait(1)
    return path


@pytest.mark.parametrize("path", example_paths(), ids=lambda path: path.stem)
def test_an_example_is_solved_in_two_clicks(app, path):
    QTest.mouseClick(app.find(f"example_{path.stem}"), LEFT)
    QTest.mouseClick(app.find("solve_button"), LEFT)
    app.settle()
    assert int(app.headline.split()[0]) > 0
    assert app.document.path is None


def test_a_bad_file_names_its_line_and_column_and_changes_nothing(app, dialogs, saved, tmp_path):
    app.click((0, 0))
    (tmp_path / "bad.txt").write_text(HEISTS.replace("$$", "$?"))
    dialogs.will_open(tmp_path / "bad.txt")
    dialogs.will(None)
    app.do("open")
    assert "bad.txt:7:2:" in dialogs.texts[0]
    assert (len(app.window.tabs.pages), app.puzzle.rows) == (1, ["#..", "..."])


def test_judge_text_is_saved_back_as_judge_text(app, tmp_path):
    path = tmp_path / "cases.txt"
    path.write_text(HEISTS)
    app.window.opener.open(path)
    app.qtbot.wait(1)
    app.click((1, 1))
    app.do("save")
    assert path.read_text() == HEISTS.replace("..", ".*", 1)


def test_puzzles_are_picked_added_duplicated_and_removed(app, tmp_path):
    (tmp_path / "cases.txt").write_text(HEISTS)
    app.window.opener.open(tmp_path / "cases.txt")
    first, second = app.document.puzzles
    listed = app.find("puzzle_list")
    QTest.mouseClick(listed.viewport(), LEFT, pos=listed.visualRect(listed.model().index(1)).center())
    app.solve()
    assert app.headline.startswith("2 ")
    app.do("duplicate_puzzle")
    app.do("add_drop")
    assert [puzzle.kind for puzzle in app.document.puzzles] == ["heist", "heist", "heist", "drop"]
    assert (listed.model().rowCount(), listed.currentIndex().row()) == (4, 3)
    app.do("remove_puzzle")
    assert app.document.puzzles == (first, second, second)
    for _ in range(3):
        app.do("undo")
    assert (app.document.puzzles, app.document.modified) == ((first, second), False)


@pytest.mark.parametrize(
    ("answer", "closes", "first_row"), [("cancel", False, "..."), ("discard", True, "..."), ("save", True, "#..")]
)
def test_unsaved_work_is_not_dropped_without_asking(app, dialogs, saved, answer, closes, first_row):
    app.click((0, 0))
    assert app.window.tabs.tabText(0) == "a && b.lootpath *"
    dialogs.will(answer)
    assert app.window.close() == closes
    assert load(saved)[0].rows[0] == first_row


def test_a_file_that_is_open_is_not_opened_twice(app, saved):
    app.do("new_drop")
    app.window.opener.open(saved)
    assert (len(app.window.tabs.pages), app.document.path) == (2, saved)


def test_opening_a_file_again_shows_what_another_program_wrote(app, saved):
    save([MapPuzzle.blank("heist", 4, 4)], saved)
    app.window.opener.open(saved)
    assert (len(app.window.tabs.pages), app.puzzle.kind) == (1, "heist")


def test_saving_over_another_tabs_file_marks_that_tab_unsaved(app, dialogs, saved):
    other = app.document
    app.do("new_heist")
    dialogs.will_save_to(saved)
    app.do("save")
    assert (other.modified, app.document.modified) == (True, False)


def test_a_half_typed_number_goes_to_the_puzzle_it_was_typed_for(app):
    blank = MapPuzzle.blank("raid", 6, 6)
    app.show(blank)
    app.show(blank)
    app.find("map_rows").setFocus()
    app.find("map_rows").selectAll()
    app.press("2")
    bar = app.window.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(0).center() - QPoint(15, 0))
    app.canvas.setFocus()
    assert [page.document.puzzle.height for page in app.window.tabs.pages] == [6, 2]


def test_undo_works_from_a_field_and_enter_returns_to_the_canvas(app):
    app.show(MapPuzzle.blank("raid", 6, 6))
    app.find("map_rows").setFocus()
    app.press("Up", "Ctrl+Z")
    assert app.puzzle.height == 6
    app.press("Return")
    assert app.window.focusWidget() is app.canvas


def test_an_export_never_replaces_the_puzzles_own_file(app, dialogs, tmp_path):
    (path := tmp_path / "roads.csv").write_text("A,B,1\n")
    app.window.opener.open(path, ReadOptions(range=1))
    dialogs.will_save_to(path)
    dialogs.will(None)
    app.do("export_table")
    assert path.read_text() == "A,B,1\n"


def test_quitting_can_save_one_file_and_discard_all_the_rest(app, dialogs, saved):
    app.click((0, 0))
    for _ in range(3):
        app.do("new_heist")
        app.click((0, 0))
    dialogs.will("save", "discard_all")
    assert app.window.close()
    assert load(saved)[0].rows[0] == "#.."


def test_the_list_shows_each_answer_and_none_that_is_out_of_date(app):
    one, two = (MapPuzzle.from_rows("heist", [row]) for row in ("$.", "$$"))
    app.show(one, MapPuzzle.blank("raid", 2, 2), two)
    listed = app.find("puzzle_list").model().stringList
    app.solve()
    last = "3   Heist · par 2 · answer 2"
    app.qtbot.waitUntil(lambda: listed() == ["1   Heist · par 1 · answer 1", "2   Raid", last])
    app.click((0, 0))
    assert listed() == ["1   Heist", "2   Raid", last]
    app.solve()
    assert listed()[0] == "1   Heist · answer 0"


def test_the_fields_follow_the_puzzle_after_another_was_picked(app):
    app.show(MapPuzzle.blank("heist", 2, 2), MapPuzzle.blank("heist", 3, 3))
    app.do("next_puzzle")
    app.type_into("keys_held", "abcd")
    app.type_into("map_rows", "12")
    assert (app.puzzle.keys, app.find("keys_held").text()) == ("abcd", "abcd")
    assert (app.puzzle.height, app.find("map_rows").number) == (12, 12)
    app.do("undo")
    assert app.find("map_rows").number == 3


def test_a_picked_network_is_fitted_as_an_opened_one_is(app):
    app.show(*load(next(path for path in example_paths() if "island" in path.stem)))
    opened = app.canvas.view
    app.do("duplicate_puzzle")
    assert app.canvas.view == opened


def test_with_nothing_open_no_action_speaks_of_a_puzzle(app, dialogs, saved):
    app.click((0, 0))
    dialogs.will("discard")
    app.do("close")
    assert app.action("undo").iconText() == "Undo"
    assert not any(app.action(name).isEnabled() for name in ("duplicate_puzzle", "next_puzzle", "menu_add_puzzle"))


def test_switching_tabs_from_a_field_gives_the_keyboard_to_the_canvas(app, saved):
    app.do("new_drop")
    app.do("next_tab")
    app.find("keys_held").setFocus()
    app.do("next_tab")
    assert app.canvas.hasFocus()
