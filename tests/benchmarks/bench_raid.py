"""A whole warm `solve` of a raid, beside just one breadth-first search in C++ and in plain Python."""

from functools import partial

import numpy as np
from baselines.cpp import cpp_search, walled
from baselines.plain_python import python_search
from baselines.turns import in_turns
from harness import Row, best_time
from large_maps import SHAPES, raid_on

from lootpath.core.model.map.tiles import WALL
from lootpath.core.puzzles.solving import solve

ROUNDS_BY_SIDE = {1000: 40, 4096: 7}
PYTHON_SIDE = 1000


def run():
    search = cpp_search("raid")
    for side, rounds in ROUNDS_BY_SIDE.items():
        for shape, make in SHAPES.items():
            work, puzzle = f"Raid, {side} × {side}, 26 players, {shape}", raid_on(make(side))
            tiles, stride, (*players, boss) = walled(puzzle)
            distances, queue = np.zeros((2, tiles.size), np.int32)
            (ours, result), (theirs, _) = in_turns(
                rounds, partial(solve, puzzle), partial(search, tiles, tiles.size, stride, boss, distances, queue)
            )
            arrivals = [player.arrival for player in result.players]
            assert result.answer and arrivals == [None if steps < 0 else steps for steps in distances[players]]
            yield Row(work, ours, "one C++ search", theirs, at_most=1.25)
            if side == PYTHON_SIDE:
                theirs, steps = best_time(partial(python_search, (tiles != WALL).tolist(), stride, boss), 3)
                assert arrivals == [steps[cell] for cell in players]
                yield Row(work, ours, "one Python search", theirs, at_most=1 / 20)
