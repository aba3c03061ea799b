import numpy as np

from lootpath.core.search.grid.board import Board


def test_walks_give_back_the_cells_of_their_spans_in_turn():
    board = Board(2, 3)
    pool = np.array([board.index(cell) for cell in [(1, 2), (1, 3), (2, 3), (0, 1), (0, 2)]], np.int32)
    (walk,) = board.walks(pool, [((3, 5), (0, 3))])
    cells = [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]
    assert walk.steps == 4
    assert list(map(tuple, walk.cells().tolist())) == cells
    assert [walk.at(second) for second in range(6)] == [*cells, cells[-1]]


def test_the_ring_is_every_cell_just_outside():
    board = Board(2, 3)
    outside = [(r, c) for r in range(-1, 3) for c in range(-1, 4) if not (0 <= r < 2 and 0 <= c < 3)]
    assert sorted(board.ring().tolist()) == [board.index(cell) for cell in outside]
