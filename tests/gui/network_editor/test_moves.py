import random

import pytest
from PySide6.QtWidgets import QApplication

from support.network_moves import NETWORK_MOVES
from support.networks import village


@pytest.mark.parametrize("move", NETWORK_MOVES, ids=lambda move: move.__name__)
def test_each_random_move_edits_and_can_be_undone(app, move):
    rng = random.Random(1)
    app.show(village())
    for _ in range(3):
        move(app, rng)
    QApplication.clipboard().clear()
    assert app.puzzle != village()
    app.document.history.setIndex(0)
    assert app.puzzle == village()
