from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtTest import QTest

from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Label, MapPuzzle
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.export.picture import Picture
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.labels import label_spots, lay_out
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.widgets.theme import apply_theme, theme
from support.driver import ALT, RIGHT, distance

LOCKED = MapPuzzle.from_rows("heist", ["a.A.", "....", "...."])
LABELLED = replace(LOCKED, labels=(Label((1, 1), "<b>R&D</b>"),))


@pytest.fixture
def blank(app):
    app.show(MapPuzzle.blank("heist", 3, 4)).setFocus()
    return app


@pytest.mark.parametrize(
    ("tool", "cells", "rows"),
    [
        ("B", [(0, 3), (0, 1), (2, 1)], [".↓←←", ".↓..", ".↓.."]),
        ("L", [(2, 0), (2, 3), (0, 0)], ["↑...", "↑...", "↑..."]),
        ("Shift+P", [(0, 2), (1, 0)], ["←←←.", "←←←.", "...."]),
        ("F", [(0, 0)], ["→→→→"] * 3),
    ],
)
def test_arrows_follow_the_drag_in_one_step(blank, tool, cells, rows):
    blank.press("8", tool)
    blank.drag(*cells)
    assert (blank.puzzle.rows, blank.document.history.count()) == (rows, 1)


def test_an_arrow_is_turned_by_a_click_its_swatch_or_a_key_and_can_be_picked(blank):
    blank.press("8")
    blank.click((0, 0))
    blank.click((0, 0))
    for column, key in ((1, "8"), (2, "A")):
        blank.press(key)
        blank.click((0, column))
    blank.press("1")
    blank.click((0, 1), modifier=ALT)
    blank.click((0, 3))
    blank.click((0, 0), button=RIGHT)
    assert blank.puzzle.rows[0] == ".←↑←"


def test_arrows_are_drawn_with_the_cell_cursor(blank):
    blank.press("8", "Shift+Right", "Shift+Down", "Down", "Return", "Return")
    assert blank.puzzle.rows == ["→↓..", ".↓..", ".←.."]


def test_single_use_is_an_edit_that_the_palette_and_the_status_bar_show(app):
    app.show(LOCKED).setFocus()
    app.press("U", ".")
    assert (app.puzzle.single_use, app.find("single_use").isChecked()) == ("a", False)
    app.find("single_use").click()
    assert (app.puzzle.single_use, app.action("single_use").isChecked()) == ("ab", True)
    app.do("undo")
    assert [bool(app.find(f"letter_{letter}").property("single_use")) for letter in "ab"] == [True, False]
    assert not app.find("single_use").isChecked()
    app.hover((0, 2))
    assert app.canvas.describe(app.canvas.pointer).endswith("single-use door A")


@pytest.mark.parametrize("symbol", "aA")
def test_what_is_single_use_has_another_outline(symbol):
    def outline(letters):
        image = art.picture(32, 1, lambda painter: art.draw_item(painter, ord(symbol), letters)).toImage()
        return {(x, y) for x in range(32) for y in range(32) if image.pixelColor(x, y).alpha() > 128}

    assert outline("b") == outline("")
    assert len(outline("a") ^ outline("")) > 40


def test_the_canvas_and_exports_show_single_use_letters_and_labels(app):
    app.turn_live_off()
    before = app.show(LOCKED).grab().toImage()
    app.do("single_use")
    assert app.canvas.grab().toImage() != before
    plain, *others = (Picture(MapScene(each), None, "") for each in (LOCKED, app.puzzle, LABELLED))
    assert all(other.image() != plain.image() and other.svg() != plain.svg() for other in others)
    assert b"&lt;b&gt;R&amp;D&lt;/b&gt;" in others[1].svg()


@pytest.mark.parametrize("name", ["light", "dark"])
def test_arrows_show_at_every_zoom(app, name):
    apply_theme(name)
    app.turn_live_off()
    app.show(MapPuzzle.from_rows("heist", ["→" * 9] * 9))
    for zoom in (1, 0.25):
        app.canvas.zoom_to(zoom)
        assert distance(app.colour_at((4, 4)), theme().floor) > 60
    assert distance(app.colour_at((4, 4)), theme().wall) > 60


def test_crowded_labels_never_overlap_and_give_way_on_a_tiny_map():
    puzzle = replace(MapPuzzle.blank("heist", 3, 9), labels=tuple(Label((1, n), "Long hall") for n in range(9)))
    near, far = (Viewport(600, 400, scale, 50, 50, on_screen=True) for scale in (32, 8))
    tags = lay_out(near, whole(puzzle), label_spots(puzzle, near))
    assert len(tags) > 4
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(tags, 2))
    assert lay_out(far, whole(puzzle), label_spots(puzzle, far)) == []


def test_a_label_is_typed_edited_dropped_and_removed(blank):
    field = blank.find("label_field")
    blank.press("T")
    for text, key, kept in (("Hall 1", "Return", "Hall 1"), ("Oops", "Esc", "Hall 1"), ("Vault", "Return", "Vault")):
        blank.click((1, 1))
        QTest.keyClicks(field, text)
        blank.press(key)
        assert (blank.puzzle.labels, field.isVisible()) == ((Label((1, 1), kept),), False)
    assert blank.canvas.describe(blank.canvas.pointer).endswith("floor, labelled “Vault”")
    blank.press("Return", "Backspace", "Return")
    assert blank.puzzle.labels == ()
    blank.do("undo")
    blank.click((1, 1), button=RIGHT)
    assert (blank.puzzle.labels, blank.document.history.count()) == ((), 3)


def test_a_command_keeps_a_label_that_is_being_typed(blank):
    blank.press("T", "Return")
    QTest.keyClicks(blank.find("label_field"), "Start")
    blank.do("flip_horizontally")
    assert (blank.puzzle.labels, blank.canvas.hasFocus()) == ((Label((0, 3), "Start"),), True)


def test_a_copy_takes_labels_and_single_use_letters_to_another_tab_but_no_notes(app):
    app.show(replace(LABELLED, single_use="a", notes="Mine"))
    app.do("select_all")
    app.do("copy")
    app.show(MapPuzzle.blank("heist", 3, 4))
    app.do("paste")
    assert app.puzzle == replace(LABELLED, single_use="a")
