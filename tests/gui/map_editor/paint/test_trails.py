from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from lootpath.core import solve
from lootpath.core.base.job import Job
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.lanes import WalkPart, lay_out
from lootpath.gui.map_editor.paint.tags import KeyNumbers
from lootpath.gui.map_editor.paint.trails import Trails, TrailStyle
from lootpath.gui.widgets.theme import load_theme, theme
from support.colours import contrast, difference
from support.driver import distance

STRIDE = 10


def heights(*walks):
    runs = [WalkPart(walker, 0, np.array(cells, np.int32)) for walker, cells in enumerate(walks)]
    return [line.path.boundingRect() for line in lay_out(runs, STRIDE, 100).lines]


def test_a_lone_walk_keeps_to_the_middle_and_two_share_a_corridor():
    (alone,) = heights([11, 12, 13])
    assert (alone.top(), alone.bottom()) == (0.5, 0.5)
    for other in ([11, 12, 13], [13, 12, 11]):
        first, second = heights([11, 12, 13], other)
        assert first.top() != second.top()
        assert first.top() + second.top() == 1


def test_the_way_back_lies_beside_the_way_there():
    (there_and_back,) = heights([11, 12, 13, 12, 11])
    assert there_and_back.top() < 0.5 < there_and_back.bottom()


CROWD = replace(
    MapPuzzle.from_rows("raid", ["a.........A..", "#####.#######", "......#######"]),
    players=(*(Player(name, (2, place)) for place, name in enumerate("pqrst")), Player("u", (0, 3))),
    boss=Boss((0, 12), 1000),
)
TANGLE = replace(
    MapPuzzle.from_rows("raid", ["..a####.", "a..A.AAa", "A..A...."]),
    players=tuple(map(Player, "pqrst", [(2, 2), (1, 4), (2, 6), (0, 7), (2, 4)])),
    boss=Boss((1, 1), 1000),
)


def walks_of(puzzle):
    return [player.walk for player in solve(puzzle).with_walks(Job()).players]


def laid_out(puzzle, scale, walkers=None):
    walks = walks_of(puzzle)
    return Trails(puzzle, walks, Job()).layout(whole(puzzle), scale, walkers or range(len(walks)), 1)


def test_walks_take_no_more_lanes_than_fit_and_one_alone_is_whole():
    assert laid_out(CROWD, 21).lanes.spacing * 21 > 3, "lines this close would run together"
    for walker, walk in enumerate(walks_of(CROWD)):
        assert [line.steps for line in laid_out(CROWD, 21, [walker]).lanes.lines] == [walk.steps]


def test_with_room_a_walk_is_drawn_whole_beside_anothers_way_there_and_back():
    players = Player("p", (0, 3), 1), Player("q", (0, 4), 1)
    puzzle = replace(MapPuzzle.from_rows("raid", ["a.....A."]), players=players, boss=Boss((0, 7), 1000))
    assert [line.steps for line in laid_out(puzzle, 40).lanes.lines] == [10, 11]


@pytest.mark.parametrize("puzzle", [CROWD, TANGLE], ids=["crowd", "tangle"])
@pytest.mark.parametrize("scale", [7, 14, 21, 40])
def test_every_step_is_on_the_walkers_own_line_or_on_the_shared_one(puzzle, scale):
    layout = laid_out(puzzle, scale)
    stripes = [stripe for each in layout.shared.stripes.values() for stripe in each]
    for walker, walk in enumerate(walks_of(puzzle)):
        middles = [QPointF(*((a + b)[::-1] / 2 + 0.5)) for a, b in pairwise(walk.cells())]
        shared = sum(any(stripe.contains(middle) for stripe in stripes) for middle in middles)
        assert shared + sum(line.steps for line in layout.lanes.lines if line.walker == walker) == walk.steps


@pytest.mark.parametrize("scale", [0.5, 2, 4, 6, 11, 16, 23])
@pytest.mark.parametrize("asked", [None, 3])
def test_the_last_stretch_shows_everyone_who_is_on_it_at_any_zoom(scale, asked):
    players = tuple(Player(name, (0, place)) for place, name in enumerate("abcde"))
    puzzle = replace(MapPuzzle.blank("raid", 1, 400), players=players, boss=Boss((0, 399), 1000))
    styles = [
        TrailStyle(theme().player_colour(p.id), opacity=1 if asked in (None, n) else 0) for n, p in enumerate(players)
    ]
    view, image = (
        Viewport(180, 40).pinned(QPointF(400, 0.5), QPointF(170, 20), scale),
        QImage(180, 40, QImage.Format.Format_ARGB32),
    )
    image.fill(0)
    with QPainter(image) as painter:
        Trails(puzzle, walks_of(puzzle), Job()).paint(painter, view, styles)
    colours = [image.pixelColor(x, y) for x in range(180) for y in range(10, 30)]
    seen = {n for n, style in enumerate(styles) for c in colours if c.alpha() and distance(c, style.colour) < 20}
    assert seen == ({0, 1, 2, 3, 4} if asked is None else {asked})


def test_the_shared_line_has_arrows_where_everyone_goes_one_way():
    arrows = laid_out(CROWD, 14).shared.arrows.tolist()
    assert [(x > 6, y, dx) for x, y, dx, dy in arrows if dx] == [(True, 0.5, 1)], "none on the way to the key and back"
    assert [(x, dy) for x, y, dx, dy in arrows if dy] == [(5.5, -1)]


def test_keys_are_numbered_in_the_order_they_are_fetched_and_by_player_where_those_differ():
    numbers = KeyNumbers([("p", (0, 0)), ("p", (0, 1)), ("p", (0, 2)), ("q", (0, 0)), ("q", (0, 2))])
    assert [numbers.tags((0, column)) for column in range(4)] == [
        [("1", "")],
        [("2", "")],
        [("p 3", "p"), ("q 2", "q")],
        [],
    ]
    assert numbers.tags((0, 2), only=["q"]) == [("2", "")]


@pytest.mark.parametrize("kind", ["raid", "heist"])
def test_only_a_key_that_is_needed_gets_a_number(app, kind):
    app.show(MapPuzzle.from_rows(kind, [".eaA$."], players=(Player("p", (0, 0)),), boss=Boss((0, 5), 1)))
    app.solve()
    tags = [distance(app.colour_at(QPointF(column + 0.02, 0.9)), theme().text) < 10 for column in (1, 2)]
    assert tags == [False, True]


@pytest.mark.parametrize("name", ["light", "dark"])
def test_no_player_has_a_colour_like_a_keys_or_another_players(name):
    colours = load_theme(name)
    assert min(difference(player, key) for player in colours.players for key in colours.letters) > 8
    assert min(difference(*pair) for pair in combinations(colours.players, 2)) > 7
    assert min(contrast(player, colours.on_letter) for player in colours.players) >= 4.5
