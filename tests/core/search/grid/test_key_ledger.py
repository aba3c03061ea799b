"""What a walk is said to have in hand, against `step`."""

import random

import numpy as np
import pytest

from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.rules import Move, start, step
from lootpath.core.search.grid.key_ledger import keys_fetched, keys_in_hand, ledgers_of
from lootpath.core.search.grid.route_events import events_along
from lootpath.core.search.grid.walk import Walk, pickups_of
from support.dungeons import scattered_dungeon, small_dungeon


def walk_over(puzzle, cells):
    """In two spans that lie the other way round in the pool."""
    flat, half = [(row + 1) * (puzzle.width + 2) + column + 1 for row, column in cells], len(cells) // 2
    spans = (len(cells) - half, len(cells)), (0, len(cells) - half)
    return Walk(np.array(flat[half:] + flat[:half], np.int32), spans, puzzle.width + 2)


@pytest.mark.parametrize("make", [scattered_dungeon, small_dungeon])
def test_keys_are_counted_and_spent_as_by_the_rules(make):
    doors = 0
    for seed in range(120):
        puzzle, rng = make(seed), random.Random(seed)
        states = [start(puzzle, puzzle.players[0].at if seed % 3 else (-1, 0))]
        while len(states) < 60 and (options := [each for move in Move if (each := step(states[-1], move))]):
            states.append(rng.choice(options))
        walk = walk_over(puzzle, [state.at for state in states])
        events = events_along(puzzle, walk)
        for ledger in (events.ledger, *ledgers_of(puzzle, [walk])):
            for now, state in enumerate(states):
                hand = {letter: state.in_hand(letter) for letter in "abc" if state.in_hand(letter)}
                assert keys_in_hand(puzzle, events.keys, ledger, now) == hand
                assert sorted(map(tuple, ledger.cells[ledger.steps <= now].tolist())) == sorted(state.used)
                assert ledger.spent("a", now) == sum(puzzle.tiles[cell] == ord("A") for cell in state.used)
        doors += events.ledger.spent("a", walk.steps)
    assert doors > 5


def test_every_single_use_key_is_fetched_but_only_the_first_that_lasts():
    puzzle = MapPuzzle.from_rows("heist", [".abcabAB"], single_use="ac", keys="a")
    walk = walk_over(puzzle, [(0, column) for column in range(8)])
    (pickups,), (ledger,) = pickups_of(puzzle, [walk]), ledgers_of(puzzle, [walk])
    assert keys_fetched(walk, pickups, ledger) == [(0, 1), (0, 2), (0, 4)]
    assert keys_fetched(walk, pickups, ledger, as_prizes=True) == [(0, 1), (0, 2), (0, 3), (0, 4)]
