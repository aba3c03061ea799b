from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from lootpath.core.base.job import Job
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.drop.solver import solve_drop
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.scene import NetworkScene
from lootpath.gui.puzzles.drop.details import DropDetails
from lootpath.gui.puzzles.drop.overlay import DropOverlay
from lootpath.gui.widgets.painting import to_point
from lootpath.gui.widgets.theme import theme
from support.driver import distance
from support.network_driver import EMPTY
from support.networks import lattice, tangle, village

BESIDE_THE_NUMBER = QPoint(-14, 0)


def solved(puzzle):
    return DropOverlay(solve_drop(puzzle, Job()))


def picture(scene, view, overlay=None):
    image = QImage(round(view.width * view.ratio), round(view.height * view.ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(view.ratio)
    image.fill(theme().backdrop)
    with QPainter(image) as painter:
        scene.paint(painter, view, overlay)
    return image


def test_the_overlay_shows_the_best_its_reach_its_ways_and_every_yield(open_network):
    app = open_network(village())
    app.canvas.set_overlay(overlay := solved(app.puzzle))
    fills = [app.colour_at(app.at(name) + BESIDE_THE_NUMBER) for name in app.puzzle.names]
    assert fills[:3] == [theme().accent_soft, theme().gold, theme().accent_soft]
    assert fills[3] not in fills[:3]
    assert app.colour_at(app.at("Mill") + QPoint(60, 0)) == theme().accent
    assert app.colour_at(app.at("Farm") + QPoint(60, 0)) == theme().road
    assert {"Mill · 3 away", "Farm · 4 away", "14", "12", "9", "1"} <= {
        each.text for each in app.canvas.scene.labels.placed
    }

    overlay.subject = 0
    assert app.colour_at(app.at("Mill") + BESIDE_THE_NUMBER) == theme().accent
    assert app.colour_at(app.at("Dock") + BESIDE_THE_NUMBER) == theme().gold_soft
    assert app.colour_at(app.at("Dock") + QPoint(0, 90)) == theme().road
    app.document.edit("Range", lambda puzzle: replace(puzzle, range=1))
    app.canvas.set_overlay(overlay)
    overlay.stale = True
    assert app.colour_at(app.at("Mill") + BESIDE_THE_NUMBER) != theme().accent


def test_every_tied_region_is_gold(open_network):
    app = open_network(replace(village(), range=7_000_000))
    app.canvas.set_overlay(solved(app.puzzle))
    fills = [app.colour_at(app.at(name) + BESIDE_THE_NUMBER) for name in ("Mill", "Dock", "Farm")]
    assert fills == [theme().gold, theme().gold_soft, theme().gold_soft]


def test_an_old_overlay_outlives_additions_but_not_removals(qapp):
    overlay, grown = solved(village()), edits.add_road(edits.add_region(village(), 0, 200), 0, 4)
    assert overlay.fits(grown)
    assert not overlay.fits(edits.remove(village(), roads=[0]))
    assert not overlay.fits(edits.remove(village(), regions=[3]))
    scene = NetworkScene(grown)
    view = scene.fitted(Viewport(800, 600), 20)
    assert picture(scene, view, overlay) != picture(scene, view)


def test_the_hint_goes_with_the_first_region(open_network):
    app = open_network(DropPuzzle(0))
    in_the_hint = app.canvas.rect().center() - QPoint(0, 92)
    assert app.colour_at(in_the_hint) == theme().surface
    app.click(EMPTY)
    assert app.colour_at(in_the_hint) == theme().backdrop


def test_repeated_roads_and_loops_can_each_be_pointed_at(qapp):
    puzzle = village()
    for ends in [(1, 0), (0, 1), (1, 0), (3, 3), (3, 3), (3, 3)]:
        puzzle = edits.add_road(puzzle, *ends)
    scene = NetworkScene(puzzle)
    projection = scene.projection(scene.fitted(Viewport(900, 700), 90))
    middles = projection.along(np.arange(9), np.array([0.5]))[:, 0]
    assert [projection.road_at(to_point(middle)) for middle in middles] == list(range(9))
    assert min(abs(first - second) for first, second in combinations(middles, 2)) > 20


@pytest.mark.parametrize("scale", [0.3, 0.6, 1, 2.5])
def test_labels_stay_off_each_other_at_any_zoom(qapp, scale):
    puzzle = tangle(60, 90, seed=3)
    scene = NetworkScene(
        replace(puzzle, names=tuple(name * (1 + n % 4 * 3) + "." for n, name in enumerate(puzzle.names)))
    )
    view = Viewport(1000, 700)
    picture(scene, view.pinned(scene.bounds().center(), view.rect.center(), scale), solved(scene.puzzle))
    labels = scene.labels.placed
    assert len(labels) >= 5
    assert not any(first.area.intersects(second.area) for first, second in combinations(labels, 2))
    assert min(label.style.pixels for label in labels) >= 10


@pytest.mark.parametrize("ratio", [1, 2])
@pytest.mark.parametrize("scale", [0.08, 0.3, 1, 6])
def test_a_large_network_is_drawn_where_it_lies(qapp, scale, ratio):
    puzzle, places = lattice(100)
    scene, view = (
        NetworkScene(replace(puzzle, xy=places * 120)),
        Viewport(800, 600, scale, -6000 * scale + 400, 300, ratio),
    )
    image = picture(scene, view)
    region, road = (image.pixelColor((view.to_screen(*xy) * ratio).toPoint()) for xy in ((6000, 0), (6040, 0)))
    assert region != theme().backdrop
    assert road != theme().backdrop
    assert image.pixelColor((view.to_screen(6060, 45) * ratio).toPoint()) == theme().backdrop


def test_a_road_to_the_edge_of_the_plane_is_still_drawn(qapp):
    scene = NetworkScene(replace(village(), xy=np.array([(0, 0), (1e9, 0), (-1e9, -1e9), (0, -1e9)])))
    assert picture(scene, Viewport(400, 300, 6, 50, 100)).pixelColor(300, 100) == theme().road


def test_a_thumbnail_shows_every_region_and_no_text(qapp):
    scene = NetworkScene(village(placed=False))
    view = scene.fitted(Viewport(220, 140), 8)
    image = picture(scene, view)
    assert {image.pixelColor(view.to_screen(*xy).toPoint()).name() for xy in scene.drawing.xy} == {
        theme().accent_soft.name()
    }
    assert not scene.labels.placed


def test_the_panel_lists_the_landing_shown_and_every_yield(qtbot):
    qtbot.addWidget(details := DropDetails())
    details.show_result(solve_drop(village(), Job()))
    reached, yields, landing = (details.findChild(QWidget, name) for name in ("reached", "yields", "landing"))
    assert reached.texts() == [["Dock", "0", "7"], ["Mill", "3", "5"], ["Farm", "4", "2"]]
    assert yields.texts() == [["Dock", "14"], ["Mill", "12"], ["Farm", "9"], ["Hut", "1"]]
    details.picked.connect(details.show_subject)
    yields.selectRow(2)
    assert reached.texts() == [["Farm", "0", "2"], ["Dock", "4", "7"]]
    assert landing.text() == "Landing in Farm yields 9 items within a range of 5. That is 5 fewer than the best."


def test_a_crowd_of_selected_dots_is_coloured_and_comes_back_when_let_go(open_network):
    puzzle, places = lattice(40)
    app = open_network(replace(puzzle, xy=places * 400))
    plain = app.colour_at("r820")
    app.do("select_all")
    assert distance(app.colour_at("r820"), theme().accent) < distance(plain, theme().accent) / 2
    app.do("deselect")
    assert app.colour_at("r820") == plain
