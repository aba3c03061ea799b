from dataclasses import replace

import numpy as np
import pytest

from lootpath.core.model.map.puzzle import Label, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.puzzles.registry import parts_of
from support.networks import lattice, network, village


def seen(puzzle, width=800, height=600):
    scene = parts_of(puzzle).setup.scene(puzzle)
    view = scene.fitted(Viewport(width, height, thorough=True), 10)
    return " ".join(scene.left_out(view)), scene.is_legible(view)


@pytest.mark.parametrize("puzzle", [village(), DropPuzzle(0), MapPuzzle.from_rows("heist", [".aA$#→"])])
def test_a_drawing_with_room_leaves_nothing_out(puzzle):
    assert seen(puzzle) == ("", True)


def test_a_network_too_small_for_labels_is_given_in_words():
    text, legible = seen(village(), 120, 80)
    assert legible
    assert "Mill: 5, Dock: 7, Farm: 2, Hut: 1." in text
    assert "Mill–Dock: 3, Dock–Farm: 4, Farm–Hut: 9." in text


def test_a_count_that_its_disc_abridges_is_given_in_full():
    text, _ = seen(replace(village(), items=np.array([5, 123_456_789, 2, 1])))
    assert text == "Items that are not clear in the drawing: Dock: 123456789."


def test_regions_on_top_of_each_other_are_listed_with_their_roads():
    text, _ = seen(replace(village(), xy=np.array([(0, 0), (200, 0), (200, 200), (203, 200)], float)))
    assert "Farm: 2, Hut: 1." in text
    assert "Dock–Farm: 4, Farm–Hut: 9." in text
    assert "Mill" not in text


def test_a_road_that_runs_under_another_region_is_listed():
    puzzle = replace(network(3, [(0, 2)], 7), xy=np.array([(0, 0), (100, 0), (400, 0)], float))
    assert seen(puzzle)[0].endswith("lengths: r0–r2: 7.")


def test_a_length_on_a_crossing_is_listed():
    xy = np.array([(0, 0), (300, 300), (0, 300), (300, 0)], float)
    assert seen(replace(network(4, [(0, 1), (2, 3)], 7), xy=xy))[0].endswith("lengths: r0–r1: 7.")


def test_a_huge_network_gets_one_sentence():
    puzzle, places = lattice(100)
    text, legible = seen(replace(puzzle, xy=places * 100))
    assert (text, legible) == ("The drawing leaves out too much to list (regions: 10,000, roads: 19,800).", False)


def test_tiles_under_a_player_or_a_label_are_listed():
    fields = {"players": (Player("p", (0, 0)),), "labels": (Label((1, 2), "A rather long label"),), "single_use": "a"}
    text, legible = seen(MapPuzzle.from_rows("heist", ["a...B", ".$...", "....."], **fields), 240, 200)
    assert legible
    assert text.endswith(": document (1, 1); single-use key a (0, 0).")


def test_a_map_too_small_for_pictures_lists_its_tiles_unless_they_are_too_many():
    text, legible = seen(MapPuzzle.from_rows("heist", ["." * 199 + "A"] + ["#" * 200] * 199))
    assert (text.endswith(": door A (0, 199)."), legible) == (True, False)
    assert "(tiles: 40,000)" in seen(MapPuzzle.from_rows("heist", ["$" * 200] * 200))[0]
