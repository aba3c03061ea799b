from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from lootpath.core import solve
from lootpath.core.model.areas import Box
from lootpath.core.model.grid import Boss, MapPuzzle, Player
from lootpath.core.search.job import Job
from lootpath.gui.canvas.view import View
from lootpath.gui.grid.lanes import Run, lay_out
from lootpath.gui.grid.layer import FULL, CellLayer
from lootpath.gui.grid.trails import Trails

STRIDE = 10


def heights(*walks):
    runs = [Run(walker, 0, np.array(cells, np.int32)) for walker, cells in enumerate(walks)]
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


def test_an_updated_layer_equals_a_fresh_one():
    cells = np.random.default_rng(0).choice(np.array([0, FULL, FULL + 5], np.uint8), (601, 333), p=[0.6, 0.399, 0.001])
    layer, changed = CellLayer(cells).prepared(Job()), cells.copy()
    changed[597:, 5:40] = FULL
    layer.update(changed, Box(597, 5, 4, 35))
    assert np.array_equal(layer._level(2), CellLayer(changed)._level(2))
    assert (layer._level(2) > FULL).sum() >= (changed > FULL).sum() * 0.9, "things are not averaged away"


def test_walks_through_doors_take_no_more_lanes_than_fit():
    players = tuple(Player(name, (0, 2 + place), 1) for place, name in enumerate("pqrstu"))
    puzzle = replace(MapPuzzle.from_rows("raid", ["a.........A.."]), players=players, boss=Boss((0, 12), 1000))
    trails = Trails([player.walk for player in solve(puzzle).with_walks(Job()).players], 1, Job())
    for first in (0, 5):
        lanes = trails._lanes(View(600, 100, scale=21), first)
        assert lanes.spacing * 21 > 3, "lines this close would run together"
        whole = [line.steps for line in lanes.lines if line.walker == first]
        assert whole == [players[first].at[1] + 12]


def test_with_room_a_walk_is_drawn_whole_beside_anothers_way_there_and_back():
    players = Player("p", (0, 3), 1), Player("q", (0, 4), 1)
    puzzle = replace(MapPuzzle.from_rows("raid", ["a.....A."]), players=players, boss=Boss((0, 7), 1000))
    trails = Trails([player.walk for player in solve(puzzle).with_walks(Job()).players], 1, Job())
    assert [line.steps for line in trails._lanes(View(600, 100, scale=40), 0).lines] == [10, 11]


@pytest.mark.parametrize("scale", [7, 14, 21])
def test_every_step_of_every_walk_is_drawn_by_someone(scale):
    rows, places = ["..a####.", "a..A.AAa", "A..A...."], [(2, 2), (1, 4), (2, 6), (0, 7), (2, 4)]
    players = tuple(Player(name, at, 1) for name, at in zip("pqrst", places, strict=True))
    puzzle = replace(MapPuzzle.from_rows("raid", rows), players=players, boss=Boss((1, 1), 1000))
    walks = sorted((player.walk for player in solve(puzzle).with_walks(Job()).players), key=lambda walk: walk.steps)
    trails = Trails(walks, 3, Job())

    def steps(most_lanes):
        runs = trails._runs(trails._pool_indices(Box(0, 0, 3, 8), 10**6), range(5), most_lanes, 100)
        return {frozenset(pair) for run in runs for pair in pairwise(run.cells.tolist())}

    assert steps(scale // 7) == steps(100)
