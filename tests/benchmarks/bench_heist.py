"""A whole warm `solve` of a heist whose 26 keys each lead to the next, beside just the flood in C++."""

from functools import partial
from itertools import compress

import numpy as np
from baselines.cpp import cpp_search, walled
from baselines.turns import in_turns
from harness import Row
from large_maps import SHAPES, key_chain_on

from lootpath.core.model.map.tiles import LETTERS
from lootpath.core.puzzles.solving import solve

SIDE = 1000


def run():
    search = cpp_search("heist")
    for shape, make in SHAPES.items():
        puzzle = key_chain_on(make(SIDE))
        tiles, stride, (thief,) = walled(puzzle)
        held, seen, queue = np.zeros(26, np.bool_), np.zeros(tiles.size, np.bool_), np.zeros(2 * tiles.size, np.int32)
        (ours, result), (theirs, documents) = in_turns(
            40, partial(solve, puzzle), partial(search, tiles, tiles.size, stride, thief, held, seen, queue)
        )
        assert result.answer == documents > 0
        assert result.keys == "".join(compress(LETTERS, held)) == LETTERS
        yield Row(f"Heist answer, {SIDE} × {SIDE}, a chain of 26 keys, {shape}", ours, "one C++ flood", theirs, 1.25)
