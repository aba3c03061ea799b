"""A damaged file ends in our own error or in puzzles, and whatever loads can be solved and drawn."""

import random
from contextlib import suppress

import pytest

from lootpath.core import solve
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.gui.export.picture import Picture
from lootpath.gui.puzzles.registry import parts_of
from support.damage import puzzles_in
from support.samples import FILES, mutated


@pytest.mark.parametrize("format", FILES)
def test_damaged_files(format):
    rng, loaded, refused = random.Random(format), [], 0
    for _ in range(500):
        puzzles = puzzles_in(mutated(rng.choice(FILES[format]), rng), rng.choice([format, None]))
        refused += not puzzles
        loaded += [puzzle for puzzle in puzzles if puzzle not in loaded]
    assert refused > 20
    assert loaded
    for puzzle in loaded[:40]:
        overlay = None
        with suppress(LootpathError):
            overlay = parts_of(puzzle).overlay(solve(puzzle).with_walks(Job()), Job())
        assert not Picture(parts_of(puzzle).setup.scene(puzzle), overlay, "", longest_side=300).image(False).isNull()
