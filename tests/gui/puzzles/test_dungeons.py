"""Results, replays and design views of maps with single-use keys and arrows."""

from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QPointF

from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices import dungeon
from lootpath.gui.export.picture import Picture
from lootpath.gui.map_editor.views.inventory import Inventory
from lootpath.gui.map_editor.views.walk_replay import WalkReplay
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.theme import theme
from support.driver import distance
from support.dungeons import scattered_dungeon

HEIST = MapPuzzle.from_rows("heist", ["$AA.aa→AA$$#$"], single_use="a", players=(Player("p", (0, 3)),))
RAID = MapPuzzle.from_rows(
    "raid", [".aa.A.A.→."], single_use="a", boss=Boss((0, 7), 9), players=(Player("p", (0, 0)), Player("q", (0, 9)))
)


def shown(app, puzzle, view="result"):
    app.show(puzzle)
    app.solve()
    app.do(f"exhibit_{view}")
    app.settle()
    return app.page.presenter


def badge(app, column):
    """The colour of a cell's badge, beside its sign."""
    return app.colour_at(QPointF(column + 0.72, 0.11))


def jamb(app, time, column):
    """How far a single-use door's frame stands out from the floor."""
    app.page.presenter.playback.seek(time)
    return distance(app.colour_at(QPointF(column + 0.1, 0.91)), theme().floor)


def test_a_heist_shows_as_taken_and_opened_only_what_its_route_takes_and_opens(app):
    shown(app, HEIST)
    assert [f"{where[3:]} {outcome}" for _, where, outcome in app.find("heist_table").texts()] == [
        "12 missed", "0 left behind", "1 not opened", "2 not opened",
        "9 taken", "10 taken", "7 opened", "8 opened", "4 taken", "5 taken",
    ]  # fmt: skip
    assert [app.find(f"heist_{name}").text() for name in ("keys", "opened", "locked")] == ["a×2", "A×2", "A×2"]
    assert [distance(badge(app, column), theme().good) < 40 for column in (0, 2, 7, 9)] == [False, False, True, True]
    assert distance(badge(app, 0), theme().bad) > 60 > distance(badge(app, 12), theme().bad)
    assert [app.page.presenter.overlay._key_numbers.tags((0, column)) for column in (4, 5)] == [
        [("1", "")],
        [("2", "")],
    ]


def test_a_door_for_which_the_keys_never_suffice_is_locked(app):
    shown(app, MapPuzzle.from_rows("heist", [".A$A$"], single_use="a", keys="a", players=(Player("p", (0, 0)),)))
    assert app.find("heist_table").texts()[:2] == [["document", "0, 4", "missed"], ["door A", "0, 3", "locked"]]


def test_the_thief_counts_and_spends_keys(app):
    view = shown(app, HEIST, "replay").view
    (inventory,) = view.figures
    assert [inventory.lines(time)[0][1] for time in (0, 2, 4, 5)] == [
        "0 in hand, 0 spent", "2 in hand, 0 spent", "1 in hand, 1 spent", "0 in hand, 2 spent",
    ]  # fmt: skip
    assert dict(view.moment(2).facts)["Keys held"] == "a×2"
    moment = view.moment(4)
    assert [value for _, value in moment.facts] == ["a", "a", "A", "A×3"]
    states = [moment.row_at(index).cells[2] for index in range(moment.count)]
    assert states[4:8] == ["locked", "locked", "opened", "locked"]


@pytest.mark.parametrize(("puzzle", "door", "next_door"), [(HEIST, 7, 8), (RAID, 4, 6)], ids=["heist", "raid"])
def test_a_single_use_door_opens_when_it_is_stepped_on_and_stays_open(app, puzzle, door, next_door):
    shown(app, puzzle, "replay")
    shut = jamb(app, 0, door)
    assert (jamb(app, 3, door), jamb(app, 4, next_door)) == (shut, shut)
    assert max(jamb(app, 7, door), jamb(app, 7, next_door)) < shut / 2


def test_a_raid_counts_keys_and_does_not_blame_walls_for_an_arrow(app):
    view = shown(app, RAID, "replay").view
    assert [view.moment(time).row_at(0).cells[3] for time in (0, 1, 2, 4, 6)] == ["–", "a", "a×2", "a", "–"]
    assert view.moment(0).row_at(1).cells[1] == app.find("raid_table").texts()[1][3] == "no way"


def test_a_player_for_whom_no_walk_was_found_is_not_said_to_have_none(app, monkeypatch):
    def over_budget(*_):
        raise OverBudget(for_good=True)

    monkeypatch.setattr(dungeon, "RoomGraph", over_budget)
    monkeypatch.setattr(dungeon.WalkFinder, "_stops", None)
    shown(app, replace(RAID, tiles=MapPuzzle.from_rows("raid", [".a..A.A..."]).tiles, players=RAID.players[:1]))
    assert app.find("raid_table").texts() == [["p", "–", "0", "not proven"]]
    assert distance(badge(app, 0), theme().bad) > 60


@pytest.mark.parametrize(
    ("puzzle", "view"), [(RAID, "search"), (RAID, "distances"), (RAID, "boss_spots"), (HEIST, "search")]
)
def test_a_view_that_cannot_serve_such_a_map_says_why(app, puzzle, view):
    presenter = shown(app, puzzle, view)
    assert presenter.problem.startswith("With single-use keys or arrows")
    assert (presenter.view.overlay, presenter.view.timeline) == (None, None)


def test_a_raids_stages_follow_the_picked_player(app):
    presenter = shown(app, RAID, "stages")
    legend, diagram = presenter.view.figures
    assert (len(legend.names), diagram.stages.leads_to) == (2, (("", "a"), ("a", "$")))
    assert "player p" in legend.note and "once a letter" in legend.note
    app.find("raid_table").selectRow(1)
    app.settle()
    legend, diagram = presenter.view.figures
    assert (len(legend.names), diagram.stages.leads_to, "player q" in legend.note) == (1, (), True)


def test_any_players_walk_can_be_replayed_alone():
    result = solve(RAID).with_walks(Job())
    walk, scene = result.players[0].walk, parts_of(RAID).setup.scene(RAID)
    overlay, figures = WalkReplay(RAID, walk, "p", result.reachable, Job()), [Inventory.of(RAID, walk)]
    images = [Picture(scene, overlay, "", "", figures, time).image() for time in (0, 2, 4, 2)]
    assert images[0] != images[1] == images[3] != images[2]


@pytest.mark.parametrize("seed", range(8))
def test_the_views_that_serve_can_be_drawn_as_shapes(seed):
    result = solve(puzzle := scattered_dungeon(seed)).with_walks(Job())
    parts = parts_of(puzzle)
    for choice in (each for each in parts.views if each.name in ("result", "replay", "stages")):
        view = choice.make(result, None, Job())
        overlay = view.overlay or parts.overlay(result, Job())
        picture = Picture(parts.setup.scene(puzzle), overlay, result.headline(), "", view.figures, 2.5)
        assert result.headline().encode() in picture.svg()


def test_the_replay_exports_a_frame_for_each_step(app, dialogs, tmp_path):
    shown(app, HEIST)
    dialogs.will("accept", "accept")
    dialogs.will_save_to(tmp_path / "slide.png")
    app.do("export_frames")
    dialogs.will_save_to(tmp_path / "heist.gif")
    app.do("export_gif")
    assert len({frame.read_bytes() for frame in tmp_path.glob("slide*")}) == 8
    with Image.open(tmp_path / "heist.gif") as animation:
        assert animation.n_frames > 8
