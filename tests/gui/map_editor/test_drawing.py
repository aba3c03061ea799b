"""Raids and heists drawn from nothing with the mouse and keys, then solved."""

import numpy as np
from PySide6.QtTest import QTest

from lootpath.core import load
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.gui.widgets.theme import theme
from support.driver import LEFT, RIGHT, distance


def blank(app, kind, rows, columns):
    app.do(f"new_{kind}")
    app.type_into("map_rows", str(rows))
    app.type_into("map_columns", str(columns))


def test_a_raid_is_drawn_solved_saved_and_reopened(app, dialogs, tmp_path):
    app.turn_live_off()
    blank(app, "raid", 4, 7)
    app.drag((2, 0), (2, 6))
    app.press("3")
    for cell in ((0, 3), (1, 6), (3, 0)):
        app.click(cell)
    app.press("4")
    app.click((0, 0))
    app.type_into("boss_hp", "12")
    app.type_into("dps_a", "5")
    assert distance(app.colour_at((0, 2)), theme().floor) == 0
    app.solve()

    assert app.headline == "1 of 3 players gets loot"
    assert app.find("raid_table").texts() == [
        ["a", "3 s", "15", "100%"],
        ["b", "7 s", "0", "too late"],
        ["c", "–", "0", "walled off"],
    ]
    assert distance(app.colour_at((3, 4)), theme().floor) > 20, "what cannot be reached is dimmed"

    drawn = app.puzzle
    dialogs.will_save_to(tmp_path / "mine")
    app.do("save")
    app.do("close")
    app.window.opener.open(tmp_path / "mine.lootpath")
    assert app.puzzle == drawn == load(tmp_path / "mine.lootpath")[0]


def test_a_path_is_drawn_in_its_players_colour_and_fades_when_out_of_date(app, qtbot):
    app.turn_live_off()
    app.show(MapPuzzle.from_rows("raid", ["......", "......"], boss=Boss((0, 5), 5), players=(Player("a", (0, 0)),)))
    app.solve()
    assert distance(app.colour_at((0, 3)), theme().player_colour("a")) < 5
    app.click((1, 0))
    qtbot.waitUntil(lambda: distance(app.colour_at((0, 3)), theme().player_colour("a")) > 60)
    assert distance(app.colour_at((0, 3)), theme().floor) > 20
    assert "Out of date" in app.find("result_state").text()


def test_a_heist_is_drawn_and_solved(app):
    blank(app, "heist", 3, 9)
    app.drag((0, 0), (0, 8), (2, 8), (2, 0))
    app.press("5")
    app.click((1, 1))
    app.press("6")
    app.click((1, 2))
    QTest.mouseClick(app.find("letter_b"), LEFT)
    app.click((1, 5))
    app.press("7")
    app.click((1, 4))
    app.click((1, 7))
    assert app.puzzle.rows[1] == ".aA.$B.$#"
    app.solve()

    assert app.headline.startswith("1 of 2")
    assert [app.find(f"heist_{name}").text() for name in ("taken", "missed", "keys", "opened", "locked")] == list(
        "11aAB"
    )
    assert distance(app.colour_at((1, 3)), theme().accent) < 40
    assert distance(app.colour_at((1, 6)), theme().floor) > 20

    app.type_into("keys_held", "b")
    app.solve()
    assert app.headline.startswith("2 of 2")


def test_the_thief_starts_where_the_field_says(app):
    app.show(MapPuzzle.from_rows("heist", ["$#."], players=(Player("p", (0, 2)),)))
    assert app.find("thief_start").currentText() == "Player p"
    app.find("thief_start").setFocus()
    app.press("Up")
    app.solve()
    assert (app.puzzle.start, app.headline[0]) == ("outside", "1")


def test_a_stroke_is_one_step_and_escape_takes_it_back(app):
    app.show(MapPuzzle.blank("raid", 3, 5))
    app.drag((0, 0), (0, 4), (2, 4))
    assert (app.puzzle.rows, app.document.history.count()) == (["#####", "....#", "....#"], 1)
    app.drag((2, 0), (2, 3), release=False)
    assert app.puzzle.rows[2] == "#####"
    app.press("Esc")
    app.release((2, 3))
    assert app.puzzle.rows[2] == "....#"
    app.press("Ctrl+Z")
    assert (app.puzzle, app.window.isWindowModified()) == (MapPuzzle.blank("raid", 3, 5), False)


def test_the_right_button_erases_tiles_and_markers(app):
    app.show(MapPuzzle.from_rows("raid", ["#.$a"], boss=Boss((0, 1), 5)))
    app.drag((0, 0), (0, 2), button=RIGHT)
    assert (app.puzzle.rows, app.puzzle.boss) == (["...a"], None)


def test_a_dragged_marker_clears_only_the_cell_where_it_lands(app):
    app.show(MapPuzzle.from_rows("raid", [".###"], players=(Player("q", (0, 0), 7),)))
    app.drag((0, 0), (0, 1), (0, 2), (0, 3))
    assert (app.puzzle.rows, app.puzzle.players) == ([".##."], (Player("q", (0, 3), 7),))


def test_switching_the_kind_keeps_the_drawing(app):
    raid = MapPuzzle.from_rows("raid", [".$a."], boss=Boss((0, 3), 5), players=(Player("q", (0, 0), 7),))
    app.show(raid)
    app.do("heist")
    assert app.puzzle.kind == "heist"
    app.do("raid")
    assert app.puzzle == raid


def test_a_large_map_is_fitted_and_a_thin_stroke_shows_on_it(app):
    tiles = np.full((2000, 2000), ord("."), np.uint8)
    canvas = app.show(MapPuzzle("raid", tiles))
    assert canvas.view.visible.contains(canvas.scene.bounds())
    before = canvas.grab().toImage()
    app.drag((1000, 100), (1000, 1900))
    after, spot = canvas.grab().toImage(), app.at((1000, 700))
    assert any(after.pixel(spot.x(), spot.y() + dy) != before.pixel(spot.x(), spot.y() + dy) for dy in range(-2, 3))
