from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, LETTERS
from lootpath.core.puzzles.heist.design import NEVER, route_events, stages
from lootpath.core.puzzles.solving import solve
from support.small_puzzles import both_ways, small_heist  # noqa: F401


def corridor(row, thief):
    return solve(MapPuzzle.from_rows("heist", [row], players=(Player("t", (0, thief)),)))


@pytest.mark.usefixtures("both_ways")
def test_a_stage_is_what_the_earlier_stages_keys_open():
    for seed in range(200):
        puzzle = small_heist(seed)
        result = solve(puzzle)
        staged = stages(result, Job())
        assert np.array_equal(staged.stage != NEVER, result.reachable)
        assert np.array_equal(staged.order >= 0, result.reachable)
        keyless, keys = np.where(puzzle.tiles >= ord("a"), FLOOR, puzzle.tiles), puzzle.keys
        for stage, found in enumerate(staged.found):
            assert np.array_equal(staged.stage <= stage, solve(replace(puzzle, tiles=keyless, keys=keys)).reachable)
            keys += found
        assert sorted(keys) == list(result.keys)
        by_wave = np.searchsorted(staged.starts, staged.order[result.reachable], side="right") - 1
        assert np.array_equal(by_wave, staged.stage[result.reachable])


def test_stages_name_their_doors_and_what_each_key_leads_to():
    staged = stages(corridor("$Cb.aABcZ", 3), Job())
    assert (staged.opened, staged.found, staged.starts) == (("", "A", "C"), ("ab", "c", ""), (0, 2, 5))
    assert staged.order.tolist() == [[6, 5, 1, 0, 1, 2, 3, 4, -1]]
    assert staged.leads_to == (("", "a"), ("", "b"), ("a", "c"), ("b", "c"), ("c", "$"))


@pytest.mark.usefixtures("both_ways")
def test_every_key_can_have_a_stage_of_its_own():
    staged = stages(corridor("." + "".join(key + key.upper() for key in LETTERS) + "$", 0), Job())
    assert staged.leads_to == tuple(pairwise(["", *LETTERS, "$"]))


def test_route_events_are_the_first_visits_of_the_route():
    for seed in range(120):
        result = solve(small_heist(seed, side=6)).with_walks(Job())
        puzzle, events = result.puzzle, route_events(result)
        first_visit, keys, documents = np.full(puzzle.tiles.shape, -1), {}, []
        for step, cell in enumerate(map(tuple, result.route.cells().tolist())):
            if puzzle.contains(cell) and first_visit[cell] < 0:
                first_visit[cell], tile = step, chr(puzzle.tiles[cell])
                documents += [step] * (tile == "$")
                if tile.islower() and tile not in puzzle.keys:
                    keys.setdefault(tile, step)
        assert np.array_equal(events.first_visit, first_visit)
        assert (events.keys, events.documents.tolist()) == (tuple((step, key) for key, step in keys.items()), documents)
