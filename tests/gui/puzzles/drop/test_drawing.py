"""A drop drawn from nothing in the whole window."""

from PySide6.QtCore import QPointF

from lootpath.core import load
from lootpath.gui.widgets.theme import theme
from support.driver import distance


def test_a_drop_is_drawn_solved_and_saved_with_a_number_still_being_typed(app, dialogs, tmp_path):
    app.do("new_drop")
    first, second, third = (app.canvas.view.to_world(QPointF(x, 200)) for x in (100, 350, 600))
    for spot in (first, second, third):
        app.click(spot)
    app.drag(first, (first + second) / 2, second)
    app.solve()
    assert app.headline.startswith("2 ")
    assert [row[1] for row in app.find("yields").texts()] == ["2", "2", "1"]
    assert distance(app.colour_at(first + QPointF(0, 13)), theme().gold) < 10
    assert distance(app.colour_at(third + QPointF(0, 13)), theme().gold) > 60

    app.find("range").setFocus()
    app.find("range").selectAll()
    app.press("7")
    dialogs.will_save_to(tmp_path / "drop.lootpath")
    app.do("save")
    assert load(tmp_path / "drop.lootpath") == [app.puzzle]
    assert app.puzzle.range == 7_000_000


def test_a_selected_region_dropped_on_another_makes_a_road_and_stays_put(app):
    app.do("new_drop")
    first, second = (app.canvas.view.to_world(QPointF(x, 200)) for x in (100, 350))
    for spot in (first, second, first):
        app.click(spot)
    positions = app.puzzle.xy.tolist()
    app.drag(first, (first + second) / 2, second)
    assert (app.puzzle.ends.tolist(), app.puzzle.xy.tolist()) == ([[0, 1]], positions)
