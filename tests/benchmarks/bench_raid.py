"""A whole warm `solve` of a raid, beside the same job by the same method in C++, on one thread each.

One textbook search in plain Python, on a map prepared beforehand, shows what compiling is worth.
"""

from functools import partial

import numpy as np
from baselines.cpp import LIKE_NUMBA, cpp_search, walled
from baselines.plain_python import python_search
from baselines.turns import in_turns
from harness import Row, best_time
from large_maps import SHAPES, raid_on

from lootpath.core.model.map.tiles import WALL
from lootpath.core.puzzles.solving import solve
from lootpath.core.search.grid.board import Board

ROUNDS_BY_SIDE = {1000: 100, 4096: 15}
PYTHON_SIDE = 1000


def same_method(search, puzzle):
    """The rival for one puzzle. Like `solve`, each call takes its memory from NumPy."""
    size, count = Board.of(puzzle).size, len(puzzle.players)
    markers, dps = np.array(puzzle.marker_cells, np.int64), np.array([each.dps for each in puzzle.players], np.int64)
    given = puzzle.tiles, puzzle.height, puzzle.width, count, markers, dps, puzzle.boss.hp

    def rival():
        field, (arrivals, damage) = np.empty(size, np.uint8), np.empty((2, count), np.int64)
        return search(*given, field, np.empty(size, np.int32), arrivals, damage), arrivals, damage, field

    return rival


def run():
    search, beside_python = cpp_search("raid", *LIKE_NUMBA), []
    for side, rounds in ROUNDS_BY_SIDE.items():
        for shape, make in SHAPES.items():
            work, puzzle = f"Raid, {side} × {side}, 26 players, {shape}", raid_on(make(side))
            (ours, result), (theirs, (answer, seconds, damage, field)) = in_turns(
                rounds, partial(solve, puzzle), same_method(search, puzzle)
            )
            arrivals = [player.arrival for player in result.players]
            assert result.answer == answer > 0 and arrivals == [None if each < 0 else each for each in seconds]
            assert [player.damage for player in result.players] == damage.tolist()
            assert np.array_equal(result.approach.wave.field, field)
            yield Row(work, ours, "C++, same method", theirs, at_most=1.05)
            if side == PYTHON_SIDE:
                tiles, stride, (*players, boss) = walled(puzzle)
                theirs, steps = best_time(partial(python_search, (tiles != WALL).tolist(), stride, boss), 3)
                assert arrivals == [steps[cell] for cell in players]
                beside_python.append(Row(f"{work} (the worst shape)", ours, "one Python search", theirs, 1 / 20))
    yield max(beside_python, key=lambda row: row.ratio)
