from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from lootpath.core import load
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.gui.files.examples import example_paths
from lootpath.gui.results.figures import scale_colour
from lootpath.gui.results.view import Timeline
from lootpath.gui.widgets.theme import theme
from support.driver import LEFT, distance

RAID = MapPuzzle.from_rows(
    "raid", ["......", "......"], boss=Boss((0, 0), 4), players=(Player("a", (0, 5), 3), Player("b", (1, 0)))
)
HEIST = MapPuzzle.from_rows("heist", ["..a.A.$.B$"], players=(Player("p", (0, 0)),))


def solved(app, puzzle, view=None):
    app.show(puzzle)
    app.solve()
    if view:
        app.do(f"exhibit_{view}")
        app.settle()
        app.page.presenter.playback.seek(0)


def rim(row, column):
    """A spot that a token covers, but no letter, number or line."""
    return QPointF(column + 0.5, row + 0.2)


def test_hovering_a_document_says_why_and_rings_its_door(app):
    solved(app, HEIST)
    corner = app.canvas.view.to_screen(8.5, 0).toPoint()
    corner.setY(corner.y() - 2)
    before = app.canvas.grab().toImage().pixelColor(corner)
    app.hover((0, 9))
    app.settle()
    assert app.find("explanation").text() == "This document is behind door B. Key b is not on the map."
    assert distance(app.canvas.grab().toImage().pixelColor(corner), before) > 100


def test_a_heist_lists_what_was_missed_first_and_explains_its_rows(app):
    solved(app, HEIST)
    table = app.find("heist_table")
    assert table.texts()[:2] == [["document", "0, 9", "missed"], ["door B", "0, 8", "locked"]]
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(0, 0)).center())
    app.settle()
    assert app.find("explanation").text().startswith("This document is behind door B.")


def test_a_clicked_row_stays_explained_until_its_player_goes(app):
    solved(app, RAID)
    table = app.find("raid_table")
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(1, 0)).center())
    app.settle()
    assert app.find("explanation").text().startswith("Player a arrives at 5 s, just as the boss falls. With 5 HP")
    app.press("E")
    app.do("eraser")
    app.click((0, 5))
    app.solve()
    assert app.page.picked is None
    assert "Player a" not in app.find("explanation").text()


def test_the_raid_replay_steps_both_ways_scrubs_and_plays_to_its_end(app, qtbot):
    solved(app, RAID, "replay")
    app.press("F8", "F8", "F8", "F7")
    assert app.find("replay_caption").text() == "2 of 5 s"
    assert distance(app.colour_at(rim(0, 3)), theme().player_colour("a")) < 5
    assert distance(app.colour_at(rim(0, 5)), theme().floor) < 5
    app.find("scrubber").setValue(4)
    assert distance(app.colour_at(rim(0, 1)), theme().player_colour("a")) < 5
    app.do("watch")
    qtbot.waitUntil(lambda: not app.page.presenter.playback.playing)
    assert (app.find("replay_caption").text(), app.headline[0]) == ("5 of 5 s", "1")


def test_an_edit_ends_a_replay(app):
    solved(app, RAID)
    app.do("watch")
    app.settle()
    assert app.page.presenter.playback.playing
    app.click((1, 3))
    assert (app.page.presenter.playback.playing, app.find("exhibit").currentText()) == (False, "Result")


def test_a_door_opens_when_the_thief_picks_up_its_key(app):
    solved(app, HEIST, "replay")
    app.do("step_forward")
    assert distance(app.colour_at(rim(0, 4)), theme().key_colour("a")) < 5
    app.do("step_forward")
    assert distance(app.colour_at(rim(0, 4)), theme().floor) < 70
    assert distance(app.colour_at(rim(0, 8)), theme().floor) > 70


def test_the_search_wave_reaches_a_cell_at_its_distance(app):
    solved(app, RAID, "search")
    app.find("scrubber").setValue(2)
    assert distance(app.colour_at(rim(1, 1)), theme().floor) > 60
    assert distance(app.colour_at(rim(1, 2)), theme().floor) < 5


def test_the_boss_heat_map_follows_edits_and_tells_its_number(app):
    solved(app, RAID, "boss_spots")
    app.hover((0, 3))
    assert "2 get loot" not in app.find("status_pointer").text()
    app.type_into("boss_hp", "1000")
    app.settle()
    app.hover((0, 3))
    assert "2 get loot" in app.find("status_pointer").text()
    assert distance(app.colour_at(rim(1, 4)), scale_colour(1)) < 40


@pytest.mark.parametrize("path", example_paths(), ids=lambda path: path.stem)
def test_every_view_of_every_example_looks_different(app, path):
    solved(app, load(path)[0])
    pictures = []
    for kind in app.page.presenter.choices:
        app.do(f"exhibit_{kind.name}")
        app.settle()
        app.page.presenter.playback.seek(3)
        refused = kind.name == "search" and not app.puzzle.has_plain_rules
        assert bool(app.page.presenter.problem) == refused
        if not refused:
            pictures.append((app.canvas.grab().toImage(), app.find("figures").grab().toImage()))
    assert all(picture not in pictures[:index] for index, picture in enumerate(pictures))


def test_a_fight_of_a_trillion_seconds_plays_in_under_half_a_minute():
    timeline, time, frames = Timeline(10**12, str, quiet_from=40), 0, 0
    while time < timeline.steps:
        time, frames = timeline.advance(time, 0.1), frames + 1
    assert 100 < frames < 300


@pytest.mark.parametrize("view", ["replay", None])
def test_a_click_on_the_timeline_goes_there(app, view):
    solved(app, replace(RAID, boss=Boss((0, 0), 384)), view)
    scrubber = app.find("scrubber")
    for percent in (70, 20):
        QTest.mouseClick(scrubber, LEFT, pos=QPoint(7 + round((scrubber.width() - 14) * percent / 100), 5))
        app.settle()
        assert app.find("replay_caption").text() == f"{percent} of 100 s"
