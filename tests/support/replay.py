"""Walks played through the rules, a step at a time."""

from lootpath.core.model.map.rules import Move, start, step


def replay(puzzle, walk, goal=None):
    """Assert that `step` allows every step. Returns the walker's state on each cell of the walk."""
    first, *cells = (tuple(cell) for cell in walk.cells().tolist())
    assert len(cells) == walk.steps
    states = [start(puzzle, first, goal)]
    for second, (row, column) in enumerate(cells, 1):
        here = states[-1]
        states.append(step(here, Move((row - here.at[0], column - here.at[1]))))
        assert states[-1], f"step {second} cannot enter {row, column}"
    return states


def check_raid_walks(result):
    puzzle = result.puzzle
    for player, outcome in zip(puzzle.players, result.players, strict=True):
        if outcome.arrival is None:
            assert outcome.walk is None
        else:
            states = replay(puzzle, outcome.walk, goal=puzzle.boss.at)
            assert (states[0].at, states[-1].at, len(states) - 1) == (player.at, puzzle.boss.at, outcome.arrival)


def check_heist_route(result):
    puzzle = result.puzzle
    if result.answer == 0:
        assert result.route.spans == ()
        return
    states = replay(puzzle, result.route)
    assert states[0].at == puzzle.thief.at if puzzle.thief else not puzzle.contains(states[0].at)
    collected = [len(state.keys - {*puzzle.keys} if puzzle.collect == "keys" else state.documents) for state in states]
    assert collected[-2:] == [result.answer - 1, result.answer]
