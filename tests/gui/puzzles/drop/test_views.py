from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from lootpath.core.base.job import Job
from lootpath.core.explain import Explanation
from lootpath.core.explain.wording import Worded
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.lengths import UNIT
from lootpath.core.puzzles.solving import solve
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint import projection
from lootpath.gui.network_editor.paint.scene import NetworkScene
from lootpath.gui.puzzles.drop.overlay import DropOverlay
from lootpath.gui.puzzles.drop.views import DROP_VIEWS
from lootpath.gui.results.figures import paint_figures, scale_colour
from lootpath.gui.widgets.theme import blend, theme
from support.networks import lattice, network, village
from support.small_puzzles import small_drop

pytestmark = pytest.mark.usefixtures("qapp")

KINDS = {kind.name: kind for kind in DROP_VIEWS}
VIEW = Viewport(640, 400, 1, 120, 100)
MILL, DOCK, FARM, HUT = range(4)


def make_view(name, puzzle, picked=None):
    made = KINDS[name].make(result := solve(puzzle), picked, Job())
    return replace(made, overlay=made.overlay or DropOverlay(result))


class Frame:
    def __init__(self, puzzle, overlay, figures=(), **state):
        vars(overlay).update(state)
        self.image, scene = QImage(640, 400, QImage.Format.Format_RGB32), NetworkScene(puzzle)
        self.image.fill(theme().backdrop)
        with QPainter(self.image) as painter:
            scene.paint(painter, VIEW, overlay)
            paint_figures(painter, QRectF(400, 0, 240, 400), figures, overlay.time)
        self.labels = {label.text: label.area for label in scene.labels.placed}
        self.badges = {label.owner.region: label.text for label in scene.labels.placed if not label.field}

    def at(self, x, y):
        return self.image.pixelColor(VIEW.to_screen(x, y).toPoint())


def test_the_range_grows_part_way_along_roads():
    made = make_view("replay", village(), MILL)
    assert made.timeline.steps == 10
    early = Frame(village(), made.overlay, time=2)
    assert (early.at(65, 0), early.at(82, 0)) == (theme().accent, theme().road)
    assert Frame(village(), made.overlay, time=2.6).at(82, 0) == theme().accent
    assert Frame(village(), made.overlay, time=5.9).badges == {MILL: "0"}
    assert Frame(village(), made.overlay, time=6).badges == {MILL: "0", DOCK: "3"}
    end = Frame(village(), made.overlay, time=10)
    paler = blend(theme().road, theme().accent, 0.5)  # the road to Farm brings nothing into range
    assert (end.at(200, 80), end.at(200, 125)) == (paler, theme().road)
    assert [made.timeline.caption(time) for time in (3, 6)] == ["Range 1.5 of 5: 5 items", "Range 3 of 5: 12 items"]


def test_a_huge_range_is_replayed_only_while_it_covers_something():
    timeline = make_view("replay", replace(village(), range=1000 * UNIT), MILL).timeline
    assert timeline.caption(timeline.steps) == "Range 16 of 1000: 15 items"


def test_the_search_shows_tentative_distances_improving():
    puzzle = edits.add_road(village(), MILL, FARM)
    puzzle = replace(puzzle, lengths=np.array([3, 1, 9, 6]) * UNIT)
    made = make_view("search", puzzle, MILL)
    assert [Frame(puzzle, made.overlay, time=time).badges for time in range(made.timeline.steps + 1)] == [
        {},
        {MILL: "1: at 0", DOCK: "≤ 3", FARM: "≤ 6"},
        {MILL: "1: at 0", DOCK: "2: at 3", FARM: "≤ 4"},
        {MILL: "1: at 0", DOCK: "2: at 3", FARM: "3: at 4", HUT: "≤ 13"},
    ]
    assert made.timeline.caption(2) == "2 of 3: Dock is settled at 3"
    assert made.describe(HUT) == "never settled"


def test_yields_span_the_shared_scale():
    made = make_view("yields", village())
    frame = Frame(village(), made.overlay)
    assert (frame.at(186, 0), frame.at(386, 200)) == (scale_colour(1), scale_colour(0))
    assert (made.figures[0].low, made.figures[0].high) == ("1", "14")
    assert "Mill · 3 away" not in Frame(village(), made.overlay, subject=FARM).labels
    assert "Mill · 3 away" in frame.labels


def test_the_chart_has_each_step_and_names_the_next():
    made = make_view("by_range", village())
    chart, steps, _ = made.figures
    assert [(x / UNIT, y) for x, y in chart.points[::2]] == [(0, 7), (3, 12), (4, 14), (9, 15)]
    assert [text for _, text in steps.entries] == ["14 items from a range of 4", "15 items from a range of 9"]
    assert Frame(village(), made.overlay).badges == {DOCK: "at 0", MILL: "at 3", FARM: "at 9"}


def test_a_crowded_chart_keeps_only_exact_steps():
    puzzle = replace(network(700, [(n, n + 1) for n in range(699)]), range=1000 * UNIT)
    points = make_view("replay", puzzle, 0).figures[0].points[::2]
    assert (points[0], points[-1]) == ((0, 1), (699 * UNIT, 700))
    assert len(points) < 700
    assert all(items == reach // UNIT + 1 for reach, items in points)


@pytest.mark.parametrize("name", KINDS)
def test_every_view_shows_where_the_range_ends_and_moves_no_label_for_it(name):
    overlay = make_view(name, village(), MILL).overlay
    before = Frame(village(), overlay, subject=MILL)
    after = Frame(village(), overlay, explanation=Explanation(Worded("why"), regions=(MILL, DOCK, FARM), roads=(0, 1)))
    assert (after.at(200, 60), after.at(209, 100)) == (theme().accent, theme().bad)
    assert (after.labels.pop("range ends").center() - VIEW.to_screen(200, 100)).manhattanLength() < 90
    assert after.labels == before.labels
    within = Frame(village(), overlay, explanation=Explanation(Worded("why"), regions=(MILL, DOCK), roads=(0,)))
    assert within.labels == before.labels
    newer = Frame(village(), overlay, explanation=Explanation(Worded("why"), regions=(MILL, 4), roads=(3,)))
    assert newer.image == before.image


@pytest.mark.parametrize("name", KINDS)
def test_going_stale_moves_no_label_and_a_move_fades_nothing(name):
    overlay, edited = make_view(name, village()).overlay, edits.add_region(village(), 0, 200)
    fresh, stale = (Frame(edited, overlay, time=2, stale=stale) for stale in (False, True))
    assert fresh.labels == stale.labels
    assert fresh.image != stale.image
    moved = replace(village(), xy=village().xy + 9)
    assert Frame(moved, overlay, stale=True).image == Frame(moved, overlay, stale=False).image


@pytest.mark.parametrize("name", ["replay", "search"])
def test_names_stay_put_and_a_replay_ends_on_the_landing(name):
    for puzzle in map(small_drop, range(15)):
        made = make_view(name, puzzle)
        frames = [Frame(puzzle, made.overlay, time=made.timeline.steps * part) for part in (0, 0.45, 1)]
        names = [{text: area for text, area in frame.labels.items() if text in puzzle.names} for frame in frames]
        assert names[0] == names[1] == names[2]
        reached = len(made.overlay.spread.landing.regions)
        ending = f"{solve(puzzle).answer:,} item" if name == "replay" else f"{reached} of {reached}"
        assert ending in made.timeline.caption(made.timeline.steps)


@pytest.mark.parametrize("name", list(KINDS)[1:])
@pytest.mark.parametrize("puzzle", [replace(network(1, []), range=0), network(2, [(0, 1), (1, 0), (1, 1)], 0)])
def test_the_smallest_networks_have_every_view_and_its_legend(name, puzzle):
    made = make_view(name, puzzle)
    assert Frame(puzzle, made.overlay, made.figures, time=1).image != Frame(puzzle, made.overlay).image


def test_an_export_has_every_road_and_number(monkeypatch):
    monkeypatch.setattr(projection, "_MOST_ROADS", 100)
    puzzle, places = lattice(20)
    scene = NetworkScene(puzzle := replace(puzzle, xy=places * 120, items=np.full(400, 77)))
    view = Viewport(2600, 2600, 1, 100, 100, vector=True, thorough=True)
    (generator := QSvgGenerator()).setOutputDevice(buffer := QBuffer())
    with QPainter(generator) as painter:
        scene.paint(painter, view, make_view("yields", puzzle).overlay)
    svg = bytes(buffer.data()).decode()
    assert svg.count("<polyline") >= puzzle.road_count
    assert svg.count(">77<") == 400
    assert "<image" not in svg
    assert sum(label.field == "name" for label in scene.labels.placed) == 400


def test_the_distance_table_works_only_while_shown(open_network, qtbot):
    app = open_network(edits.add_region(village(), 0, 200))
    pane, cells = app.find("distance_table"), app.find("distance_cells")
    model = cells.model()

    def first_row(role=Qt.ItemDataRole.DisplayRole):
        return [model.index(0, column).data(role) for column in range(model.columnCount())]

    assert (pane.worker.job, first_row()) == (None, [])
    app.table("distance_table")
    qtbot.waitUntil(cells.isVisible)
    assert first_row() == ["0", "3", "7", "16", "∞"]
    assert [font.bold() for font in first_row(Qt.ItemDataRole.FontRole)] == [True, True, False, False, False]
    app.click_cell(cells, 1)
    assert app.picks[-1] == DOCK
    app.document.edit("Remove", lambda puzzle: edits.remove(puzzle, roads=[1]))
    qtbot.waitUntil(lambda: first_row() == ["0", "3", "∞", "∞", "∞"] and not pane.worker.job)
    app.do("show_distance_table")
    app.do("undo")
    assert pane.worker.job is None


def test_the_distance_table_says_when_a_network_is_too_large(open_network, qtbot):
    puzzle, places = lattice(20)
    app = open_network(replace(puzzle, xy=places * 120))
    app.table("distance_table")
    qtbot.waitUntil(lambda: "up to 300 regions" in app.find("distance_notice").text())
    assert not app.find("distance_cells").isVisible()
