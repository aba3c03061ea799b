from dataclasses import replace

import pytest

from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.rules import Move, start, step
from support import naive
from support.small_puzzles import small_heist

HALL = MapPuzzle.from_rows("heist", ["a.A$", "#..."])


def walk(state, moves):
    for letter in moves:
        state = step(state, next(move for move in Move if move.name[0] == letter))
        if state is None:
            break
    return state


@pytest.mark.parametrize(
    "moves", ["R", "U", "LD", "LL", "DRU"], ids=["door", "edge", "wall", "side", "door from below"]
)
def test_a_refused_move_gives_no_state(moves):
    assert walk(start(HALL, (0, 1)), moves[:-1])
    assert walk(start(HALL, (0, 1)), moves) is None


def test_a_key_lasts_and_a_document_counts_once():
    state = walk(start(HALL, (0, 1)), "LRRRLR")
    assert (state.at, state.keys, state.documents) == ((0, 3), {"a"}, {(0, 3)})
    assert walk(start(replace(HALL, keys="a"), (0, 1)), "R").at == (0, 2)


def test_a_walker_from_outside_may_use_the_ring_but_not_leave_it():
    assert walk(start(HALL, (-1, 0)), "DURRD").at == (0, 2)
    assert walk(start(HALL, (-1, 0)), "U") is None


def test_a_walk_ends_on_its_goal():
    arrived = walk(start(HALL, (0, 1), goal=(1, 1)), "D")
    assert arrived.at == (1, 1)
    assert [step(arrived, move) for move in Move] == [None] * 4


def test_it_allows_exactly_what_the_naive_solvers_allow():
    for puzzle in map(small_heist, range(150)):
        at = puzzle.thief.at if puzzle.thief else (-1, -1)
        found = [start(puzzle, at)]
        seen = set(found)
        for state in found:
            following = {replace(each, documents=frozenset()) for move in Move if (each := step(state, move))}
            found += following - seen
            seen |= following
        expected = naive.states_from(naive.tiles_by_cell(puzzle, outside=not puzzle.thief), at, puzzle.keys)
        assert {(state.at, state.keys) for state in seen} == set(expected)
