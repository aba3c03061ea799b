"""Opening a level with a legend, following its file, and never saving over it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from lootpath.core import load
from lootpath.core.formats import write_atomically
from lootpath.core.model.map.puzzle import Boss, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from support.levels import ROOM, ROOM_DRAWN, drawn, ldtk, ldtk_layer, ldtk_level, picture, tile_layer, tmx

TILESET = (
    '<tileset firstgid="1" name="Set" tilewidth="2" tileheight="2" columns="2"><image source="set.png"/></tileset>'
)
WIDER = [[1, 1, 1, 1], [1, 2, 0, 0], [1, 0, 0, 3]]


def part(dialog, name):
    return dialog.findChild(QWidget, name)


def rows(dialog):
    model = part(dialog, "legend").model()
    return [
        [model.index(row, column).data().removesuffix("  ▾") for column in range(3)] for row in range(model.rowCount())
    ]


def give(dialog, **meanings):
    """By keyboard: go to the symbol's row, press Space, and take the meaning from the menu."""
    table = part(dialog, "legend")
    for meaning, symbol in meanings.items():
        table.selectRow([row[0] for row in rows(dialog)].index(symbol))
        QTest.keyClick(table, Qt.Key.Key_Space)
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(menu.findChild(QAction, f"action_mean_{meaning}"))
        QTest.keyClick(menu, Qt.Key.Key_Return)


def room_legend(dialog):
    give(dialog, wall="1", player="2", boss="3")
    dialog.accept()


@pytest.fixture
def room(tmp_path):
    (tmp_path / "room.tmx").write_text(tmx(TILESET, tile_layer(ROOM)))
    return tmp_path / "room.tmx"


@pytest.fixture
def opened(app, dialogs, room):
    dialogs.will(room_legend)
    app.window.opener.open(room)
    return room


def change(path, gids):
    write_atomically(path, tmx(TILESET, tile_layer(gids)).encode())


def test_the_dialog_lists_symbols_with_their_pictures_beside_a_solved_preview(app, dialogs, room, qtbot):
    def answer(dialog):
        assert rows(dialog) == [
            ["1", "8", "Floor"],
            ["(empty)", "2", "Floor"],
            ["2", "1", "Floor"],
            ["3", "1", "Floor"],
        ]
        model = part(dialog, "legend").model()
        qtbot.waitUntil(lambda: model.item(3).icon().pixmap(24).toImage().pixelColor(9, 9).red() == 200)
        qtbot.waitUntil(lambda: "boss" in part(dialog, "import_headline").text())
        before = part(dialog, "import_preview").grab().toImage()
        part(dialog, "legend").select({"1"})
        assert part(dialog, "import_preview").grab().toImage() != before
        give(dialog, boss="1")
        qtbot.waitUntil(lambda: "second boss" in part(dialog, "import_error").text())
        assert not part(dialog, "accept").isEnabled()
        give(dialog, wall="1", player="2", boss="3")
        qtbot.waitUntil(lambda: part(dialog, "import_headline").text().startswith("1 "))
        QTest.keyClick(part(dialog, "legend"), Qt.Key.Key_Return)

    room.with_name("set.png").write_bytes(picture([[0, 1], [2, 3]], [(n * 100, 0, 0, 255) for n in (0, 1, 2, 0)], 2))
    dialogs.will(answer)
    app.window.opener.open(room)
    assert drawn(app.puzzle) == ROOM_DRAWN


def test_a_legend_reads_its_own_file_again_and_is_offered_for_the_next(app, dialogs, opened):
    app.do("close")
    app.window.opener.open(opened)
    assert (drawn(app.puzzle), "legend that you gave" in app.find("banner").text()) == (ROOM_DRAWN, True)
    change(second := opened.with_name("second.tmx"), WIDER)
    dialogs.will("accept")
    app.window.opener.open(second)
    assert ("that you gave for room.tmx" in dialogs.texts[-1], drawn(app.puzzle)[2]) == (True, "#..!")
    (other := opened.with_name("other.tmx")).write_text(tmx(TILESET.replace("Set", "Cave"), tile_layer(ROOM)))
    dialogs.will("accept")
    app.window.opener.open(other)
    assert drawn(app.puzzle) == ["...."] * 3


def test_layers_and_levels_can_be_chosen(app, dialogs, qtbot):
    def answer(dialog):
        assert (part(dialog, "import_level").count(), len(rows(dialog))) == (2, 3)
        for index in (0, 1):
            part(dialog, "import_layers").item(index).setCheckState(Qt.CheckState.Unchecked)
        assert not part(dialog, "accept").isEnabled()
        part(dialog, "import_layers").item(1).setCheckState(Qt.CheckState.Checked)
        assert [row[0] for row in rows(dialog)] == ["(empty)", "stone"]
        part(dialog, "import_layers").setCurrentRow(1)
        assert part(dialog, "legend").selected_labels == {"stone"}
        give(dialog, wall="stone")
        dialog.accept()

    layers = ldtk_layer("Water", intGridCsv=[0, 1, 0, 0] * 3), ldtk_layer("Walls", intGridCsv=[1, 0, 0, 0] * 3)
    dialogs.will(answer)
    assert app.window.opener.open_text(ldtk(ldtk_level("A", *layers), ldtk_level("B", *layers)), "pasted")
    assert [puzzle.rows[0] for puzzle in app.document.puzzles] == ["#..."] * 2


def test_a_changed_file_is_offered_and_read_again_as_one_undo_step(app, dialogs, opened, qtbot):
    app.click((1, 2))
    edited = app.puzzle
    change(opened, WIDER)
    qtbot.waitUntil(app.find("changes").isVisible)
    assert app.puzzle is edited
    dialogs.will("cancel", "discard")
    app.do("read_again")
    assert app.puzzle is edited
    app.do("read_again")
    assert (drawn(app.puzzle)[2], app.document.modified, app.find("changes").isVisible()) == ("#..!", False, False)
    app.do("undo")
    assert app.puzzle is edited


def test_following_needs_no_click_until_a_new_symbol_needs_a_meaning(app, dialogs, opened, qtbot):
    app.do("follow_files")
    for gids, row in ((WIDER, "#..!"), (ROOM, "#.!#")):
        change(opened, gids)
        qtbot.waitUntil(lambda row=row: drawn(app.puzzle)[2] == row)
    change(opened, [[4, 1, 1, 1], *ROOM[1:]])
    qtbot.waitUntil(lambda: "needs another look" in app.find("changes").text())

    def answer(dialog):
        assert part(dialog, "legend").selected_labels == {"4"}
        give(dialog, document="4")
        dialog.accept()

    dialogs.will(answer)
    app.do("read_again")
    assert drawn(app.puzzle) == ["$###", *ROOM_DRAWN[1:]]


def test_following_keeps_markers_placed_here_and_the_level_in_view_and_waits_for_play(app, dialogs, tmp_path, qtbot):
    def save(**walls):
        levels = (
            ldtk_level(name, ldtk_layer("Walls", intGridCsv=[int(n == at) for n in range(12)]))
            for name, at in walls.items()
        )
        write_atomically(tmp_path / "game.ldtk", ldtk(*levels).encode())

    save(A=1, B=2)
    dialogs.will("accept")
    app.window.opener.open(tmp_path / "game.ldtk")
    app.do("follow_files")
    app.document.pick(1)
    app.document.edit("Place", lambda puzzle: replace(puzzle, boss=Boss((2, 3), 5), players=(Player("a", (0, 0)),)))
    app.settle()
    app.do("play")
    save(B=5)
    qtbot.waitUntil(lambda: "after play" in app.find("changes").text())
    app.do("play")
    qtbot.waitUntil(lambda: drawn(app.puzzle) == ["@...", ".#..", "...!"])
    assert (len(app.document.puzzles), app.document.modified) == (1, True)
    save(New=0, B=11)
    qtbot.waitUntil(lambda: drawn(app.puzzle) == ["@...", "....", "...#"])
    assert (app.document.index, "no longer fit" in app.find("toast").text()) == (1, True)


def test_a_maze_that_was_read_by_habit_can_be_given_another_legend(app, dialogs, tmp_path):
    (tmp_path / "maze.txt").write_text("#####\n#S E#\n#####\n")
    app.window.opener.open(tmp_path / "maze.txt")
    dialogs.will(lambda dialog: (give(dialog, document="E"), dialog.accept()))
    app.do("change_legend")
    app.settle()
    assert (app.puzzle.kind, app.headline[0]) == ("heist", "1")


def test_any_text_can_be_opened_with_a_legend(app, dialogs, tmp_path):
    (tmp_path / "coins.txt").write_text("#####\n#S.$#\n#####\n")
    dialogs.will_open(tmp_path / "coins.txt")
    dialogs.will(lambda dialog: (give(dialog, boss="$"), dialog.accept()))
    app.do("open_level")
    assert drawn(app.puzzle)[1] == "#@.!#"


def test_saving_never_replaces_the_project(app, dialogs, opened):
    before = opened.read_bytes()
    dialogs.will_save_to(opened.with_suffix(".lootpath"))
    dialogs.will("native")
    app.do("save")
    assert "does not save over it" in dialogs.texts[-1]
    assert load(opened.with_suffix(".lootpath")) == [app.puzzle]
    dialogs.will_save_to(opened)
    for action in ("save_as", "export_tiled"):
        dialogs.will(None)
        app.do(action)
    assert opened.read_bytes() == before


def test_a_map_goes_out_for_tiled_and_a_network_for_graphviz(app, dialogs, opened, tmp_path):
    assert not app.action("export_dot").isEnabled()
    dialogs.will_save_to(tmp_path / "out.tmj")
    app.do("export_tiled")
    assert (load(tmp_path / "out.tmj"), (tmp_path / "lootpath-tiles.png").exists()) == ([app.puzzle], True)
    app.show(DropPuzzle.from_lists(1, {"A": 3, "B": 1}, [("A", "B", 1)]))
    dialogs.will_save_to(tmp_path / "out.dot")
    app.do("export_dot")
    assert load(tmp_path / "out.dot")[0].names == ("A", "B")
