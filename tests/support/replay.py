"""Walks played through the rules, a step at a time."""

from support.naive import can_enter, neighbours, tiles_by_cell


def replay(puzzle, walk, outside=False):
    """Assert that every step is legal. Returns the cells, and after each the (documents, keys) picked up so far."""
    tiles = tiles_by_cell(puzzle, outside)
    cells = [tuple(cell) for cell in walk.cells().tolist()]
    assert len(cells) == walk.steps + 1
    keys, documents, hauls = set(puzzle.keys), set(), []
    for second, cell in enumerate(cells):
        assert second == 0 or cell in neighbours(cells[second - 1]), f"step {second} jumps to {cell}"
        assert can_enter(tiles.get(cell, "#"), keys), f"step {second} cannot enter {cell}"
        if tiles[cell].islower():
            keys.add(tiles[cell])
        elif tiles[cell] == "$":
            documents.add(cell)
        hauls.append((len(documents), len(keys) - len(puzzle.keys)))
    return cells, hauls


def check_raid_walks(result):
    puzzle = result.puzzle
    for player, outcome in zip(puzzle.players, result.players, strict=True):
        if outcome.arrival is None:
            assert outcome.walk is None
        else:
            cells, _ = replay(puzzle, outcome.walk)
            assert cells[0] == player.at
            assert cells.index(puzzle.boss.at) == outcome.arrival == outcome.walk.steps


def check_heist_route(result):
    puzzle = result.puzzle
    if result.answer == 0:
        assert result.route.spans == ()
        return
    cells, hauls = replay(puzzle, result.route, outside=puzzle.thief is None)
    assert cells[0] == puzzle.thief.at if puzzle.thief else not puzzle.contains(cells[0])
    collected = [haul[puzzle.collect == "keys"] for haul in hauls]
    assert collected[-2:] == [result.answer - 1, result.answer]
