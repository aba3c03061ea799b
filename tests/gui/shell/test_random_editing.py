"""Hundreds of seeded edits in both editors, through the window."""

import random

import pytest

from lootpath.core import load, save
from lootpath.gui.files.examples import example_paths
from support.map_moves import MAP_MOVES
from support.network_moves import NETWORK_MOVES


@pytest.mark.parametrize("seed", [1, 2])
def test_undoing_all_gives_the_first_file_and_redoing_all_the_last(app, tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "edited.lootpath"
    first = tuple(load(example)[0] for example in example_paths()[1::2])
    app.show(*first)
    document = app.document
    for _ in range(300):
        if (roll := rng.random()) < 0.08:
            app.do("next_puzzle")
        elif roll < 0.14:
            app.press(*rng.choice([["Ctrl+Z"], ["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]]))
        elif roll < 0.15:
            app.do("duplicate_puzzle")
        else:
            rng.choice(NETWORK_MOVES if app.puzzle.kind == "drop" else MAP_MOVES)(app, rng)
        save(document.puzzles, path)
        assert tuple(load(path)) == document.puzzles
        assert app.canvas.scene.puzzle is app.puzzle
        if app.puzzle.kind != "drop":
            assert (app.find("map_rows").number, app.find("map_columns").number) == app.puzzle.tiles.shape

    last, steps = document.puzzles, document.history.index()
    assert steps > 150
    assert all(puzzle not in last for puzzle in first)
    for _ in range(steps):
        app.action("undo").trigger()
    assert (document.puzzles, document.modified) == (first, False)
    for _ in range(steps):
        app.action("redo").trigger()
    assert document.puzzles == last
