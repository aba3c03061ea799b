import hashlib
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.formats import read_text, write_text
from lootpath.core.generate import GENERATORS, MAX_SEED, Recipe, generate
from lootpath.core.generate.rng import Dice
from lootpath.core.jit.kernel import Kernel
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS
from lootpath.core.puzzles.advice import find_problems
from lootpath.core.puzzles.solving import solve

EVERY = [(name, kind) for name, generator in GENERATORS.items() for kind in generator.kinds]
seeds = st.integers(0, MAX_SEED)
few = settings(max_examples=25)


def having(kind):
    return [name for name, each in EVERY if each == kind]


def sizes(kind, least):
    return st.tuples(st.integers(least, 100)) if kind == "drop" else st.tuples(*[st.integers(least, 40)] * 2)


@pytest.mark.parametrize(("name", "kind"), EVERY)
@few
@given(seed=seeds, data=st.data())
def test_every_puzzle_is_valid_solvable_and_repeatable(name, kind, seed, data):
    size = data.draw(sizes(kind, GENERATORS[name].least_size))
    puzzle = generate(Recipe(name, kind, size, seed))
    assert (puzzle.kind, (puzzle.region_count,) if kind == "drop" else puzzle.tiles.shape) == (kind, size)
    assert read_text(write_text([puzzle], "native").text, "made").puzzles == [puzzle]
    assert solve(puzzle).answer > 0
    assert generate(Recipe(name, kind, size, seed)) == puzzle


@pytest.mark.parametrize(("name", "kind"), EVERY)
@few
@given(seed=seeds, data=st.data())
def test_judge_puzzles_are_within_every_limit(name, kind, seed, data):
    puzzle = generate(Recipe(name, kind, data.draw(sizes(kind, 6)), seed, judge=True))
    assert [problem for problem in find_problems([puzzle]) if problem.kind == "judge"] == []


def test_the_long_walks_of_a_large_maze_keep_within_the_judges_hp():
    puzzle = generate(Recipe("maze", "raid", (1000,), 1, players=26, judge=True))
    assert find_problems([puzzle]) == []
    assert 0 < solve(puzzle).answer < 26


@pytest.mark.parametrize("name", having("raid"))
@few
@given(seed=seeds, size=sizes("raid", 16), players=st.integers(2, 26))
def test_a_raid_leaves_some_players_in_and_some_too_late(name, seed, size, players):
    result = solve(generate(Recipe(name, "raid", size, seed, players)))
    assert [player.arrival is not None for player in result.players] == [True] * players
    assert 0 < result.answer < players


@settings(max_examples=60)
@given(seed=seeds, size=sizes("heist", 13), depth=st.integers(0, 26))
def test_a_dungeon_gives_up_every_document_and_needs_every_key(seed, size, depth):
    puzzle = generate(Recipe("dungeon", "heist", size, seed, depth=depth))
    result = solve(puzzle)
    assert (result.answer, result.keys) == (np.count_nonzero(puzzle.tiles == DOCUMENT), LETTERS[:depth])
    for lost in range(depth):
        without = solve(replace(puzzle, tiles=np.where(puzzle.tiles == ord("a") + lost, FLOOR, puzzle.tiles)))
        assert without.keys == LETTERS[:lost]
        assert without.answer < result.answer


@few
@given(seed=seeds, depth=st.integers(1, 26))
def test_a_dungeons_boss_is_behind_the_last_door(seed, depth):
    puzzle = generate(Recipe("dungeon", "raid", (25,), seed, depth=depth))
    assert 0 < solve(puzzle).answer < len(puzzle.players)
    assert solve(replace(puzzle, tiles=np.where(puzzle.tiles == ord("a") + depth - 1, FLOOR, puzzle.tiles))).answer == 0


@pytest.mark.parametrize("name", [name for name in having("heist") if name != "dungeon"])
@few
@given(seed=seeds)
def test_other_heists_have_doors_that_open_and_one_that_does_not(name, seed):
    result = solve(generate(Recipe(name, "heist", seed=seed)))
    assert result.opened_doors
    assert len(result.locked_doors) == 1
    assert result.documents_missed > 0


@pytest.mark.parametrize("name", having("drop"))
@few
@given(seed=seeds, size=sizes("drop", 12))
def test_a_network_is_placed_connected_and_partly_in_range(name, seed, size):
    puzzle = generate(Recipe(name, size=size, seed=seed))
    assert len(np.unique(puzzle.xy, axis=0)) == puzzle.region_count
    assert len(np.unique(np.sort(puzzle.ends), axis=0)) == puzzle.road_count
    assert puzzle.items.max() < solve(puzzle).answer < puzzle.items.sum()
    assert solve(replace(puzzle, range=int(puzzle.lengths.sum()))).answer == puzzle.items.sum()
    if name != "roads":
        assert puzzle.road_count == (size[0] - 1 if name == "tree" else 3 * size[0] * (size[0] - 1) // 10)


def test_the_dice_are_splitmix64():
    dice = Dice(0)
    assert [*dice.bits(1).tolist(), *dice.bits(2).tolist()] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x6C45D188009454F,
    ]


@pytest.mark.parametrize("compiled", [False, True])
def test_a_seed_means_the_same_puzzle_everywhere(compiled, monkeypatch):
    """People share seeds. Change the digest only with a deliberate change to a generator."""
    monkeypatch.setattr(Kernel, "_worth_compiling", lambda *_: compiled)
    text = write_text([generate(Recipe(name, kind, seed=7)) for name, kind in EVERY], "native").text
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "69b78bf8ec1f4f18"


@pytest.mark.parametrize(("name", "kind"), EVERY)
def test_seeds_differ_and_a_cancelled_job_stops(name, kind):
    assert generate(Recipe(name, kind, seed=1)) != generate(Recipe(name, kind, seed=2))
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        generate(Recipe(name, kind), job)


@pytest.mark.parametrize(
    ("recipe", "reason"),
    [
        (Recipe("swamp"), "no generator 'swamp'"),
        (Recipe("maze", "drop"), "expected one of: roads, tree, dense"),
        (Recipe("maze", size=(4,)), "rows is 4; expected at least 5"),
        (Recipe("cave", size=(9, 4097)), "columns is 4,097; the limit is 4,096"),
        (Recipe("tree", size=(200_001,)), "the limit is 200,000"),
        (Recipe("tree", size=(5, 5)), "no rows and columns"),
        (Recipe("tree", seed=-1), "the seed is -1"),
        (Recipe("tree", players=2), "only a raid"),
        (Recipe("maze", depth=2), "only a dungeon"),
        (Recipe("dungeon", depth=27), "the limit is 26"),
        (Recipe("dungeon", size=(7,), depth=9), "holds at most 8"),
        (Recipe("field", size=(3,), players=9), "has room for"),
        (Recipe("field", size=(5,), judge=True), "the judge allows 6 to 1,000"),
        (Recipe("dungeon", size=(101,), judge=True), "the judge allows 2 to 100"),
        (Recipe("dungeon", "raid", depth=1, judge=True), "no doors"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(recipe, reason):
    with pytest.raises(LootpathError, match=reason):
        generate(recipe)
