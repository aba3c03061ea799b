"""During a replay the panel speaks of the moment that the canvas shows."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLabel, QTableView

from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.gui.widgets.theme import apply_theme, theme
from support.colours import difference
from support.driver import distance
from support.networks import village

RAID = MapPuzzle.from_rows(
    "raid", ["a......A."], boss=Boss((0, 8), 10), players=(Player("p", (0, 2), 2), Player("q", (0, 5), 3))
)
HEIST = MapPuzzle.from_rows("heist", ["..a.A.$.B$"], players=(Player("p", (0, 0)),))


@pytest.fixture
def replay(app):
    def start(puzzle, view):
        app.show(puzzle)
        app.solve()
        app.do(f"exhibit_{view}")
        app.settle()

    return start


def panel_at(app, time):
    """The texts that can be seen, and the rows of the one table that can."""
    app.page.presenter.playback.seek(time)
    app.qtbot.wait(1)
    dock = app.find("dock_results")
    (table,) = (each for each in dock.findChildren(QTableView) if each.isVisible())
    return " | ".join(each.text() for each in dock.findChildren(QLabel) if each.isVisible()), table.texts()


def test_a_raids_table_follows_the_walk_and_the_fight(app, replay):
    replay(RAID, "replay")
    texts, rows = panel_at(app, 2)
    assert (rows, "falls" in texts) == ([["p", "walking", "0", "a"], ["q", "walking", "0", "–"]], False)
    assert panel_at(app, 12)[1] == [["p", "10 s", "4", "a"], ["q", "walking", "0", "a"]]
    texts, rows = panel_at(app, 14)
    assert (rows, "fell at 14 s" in texts) == ([["p", "10 s", "8", "a"], ["q", "13 s", "3", "a"]], True)
    app.do("exhibit_result")
    app.settle()
    assert app.find("raid_table").isVisible()


def test_a_raids_search_lists_whom_the_wave_has_reached(app, replay):
    replay(RAID, "search")
    assert panel_at(app, 4)[1] == [["q", "in wave 3"], ["p", "not yet"]]


@pytest.mark.parametrize("spot", [QPointF(0.2, 0.25), QPointF(7.25, 0.85)], ids=["key", "door"])
def test_in_a_raid_a_key_goes_and_its_door_opens_for_one_player_and_then_for_all(app, replay, spot):
    replay(RAID, "replay")
    strengths = []
    for time in (1, 4, 7):
        app.page.presenter.playback.seek(time)
        strengths.append(distance(app.colour_at(spot), theme().floor))
    assert strengths[0] > strengths[1] + 50 > strengths[2] + 100


@pytest.mark.parametrize("view", ["replay", "search"])
def test_a_heists_doors_are_locked_until_their_key_is_found(app, replay, view):
    replay(HEIST, view)
    texts, rows = panel_at(app, 1)
    assert "0 documents taken so far" in texts
    assert "Keys held | " in texts and " | A B" in texts
    assert [row[2] for row in rows] == ["not taken", "not taken", "locked", "locked", "not taken"]
    texts, rows = panel_at(app, 6)
    assert "1 document taken so far" in texts and " | A B" not in texts
    assert [row[2] for row in rows] == ["taken", "not taken", "unlocked", "locked", "taken"]


@pytest.mark.parametrize(("view", "start"), [("replay", 0), ("search", 1)])
def test_a_drops_table_holds_the_regions_reached_so_far(app, replay, view, start):
    replay(village(), view)
    final = app.find("reached").texts()
    assert panel_at(app, start)[1] == final[:1] != final
    texts, rows = panel_at(app, 10**9)
    assert (rows, f"{app.headline.split()[0]} items so far" in texts) == (final, True)


@pytest.mark.parametrize("late", [(0, 300), (0, 900)], ids=["together", "with a straggler"])
def test_the_hp_chart_gives_most_of_its_width_to_the_fight(app, late):
    players = Player("p", (0, 300), 2), Player("q", late, 3)
    app.show(replace(MapPuzzle.blank("raid", 1, 901), players=players, boss=Boss((0, 0), 20)))
    app.solve()
    (chart,) = app.find("figures").figures
    assert chart.across(app.page.solver.current.defeated_at) - chart.across(300) > 0.5


@pytest.mark.parametrize("look", ["light", "dark"])
def test_stages_are_soft_and_the_frontier_is_in_the_legend(app, replay, look):
    apply_theme(look)
    replay(HEIST, "search")
    app.page.presenter.playback.seek(7)
    first, second, frontier = (app.colour_at(QPointF(column + 0.5, 0.5)) for column in (1, 5, 7))
    assert difference(first, second) > 8
    assert max(difference(stage, theme().floor) for stage in (first, second)) < 25
    legend = app.find("figures").grab().toImage()
    assert any(distance(legend.pixelColor(7, y), frontier) < 4 for y in range(legend.height()))
