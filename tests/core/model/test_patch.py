import pickle
from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import paint
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import WALL
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.patch import Patch
from support.strategies import puzzles


@given(st.tuples(puzzles(), puzzles()).filter(lambda pair: type(pair[0]) is type(pair[1])))
def test_a_patch_leads_from_any_puzzle_to_any_other_and_back(pair):
    old, new = pair
    patch = Patch.between(old, new)
    assert (patch.redo(old), patch.undo(new), bool(patch)) == (new, old, old != new)


def test_a_change_of_every_cell_is_taken_back():
    old = MapPuzzle.blank("raid", 700, 701)
    new = replace(old, tiles=np.random.default_rng(1).choice(np.frombuffer(b".#$", np.uint8), (700, 701)))
    patch = Patch.between(old, new)
    assert (patch.redo(old), patch.undo(new)) == (new, old)


def test_a_small_change_to_a_large_puzzle_is_kept_small():
    large = MapPuzzle.blank("raid", 2000, 2000)
    assert len(pickle.dumps(Patch.between(large, paint(large, [Box(5, 5), Box(1990, 7)], WALL)))) < 1000
    network = DropPuzzle.from_lists(1, dict.fromkeys(map(str, range(20_000)), 1))
    renamed = replace(network, names=("first", *network.names[1:]))
    assert len(pickle.dumps(Patch.between(network, renamed))) < 1000
