import hashlib
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lootpath.core import review
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.formats import write_text
from lootpath.core.generate import MAX_SEED, STYLES, Recipe, generate
from lootpath.core.generate.single_use.orders import count_orders
from lootpath.core.jit.kernel import Kernel
from lootpath.core.model.map.tiles import POINTS, WALL
from lootpath.core.puzzles.solving import solve
from support.dungeons import cells_with, true_findings, walkers

EVERY = [(kind, style) for kind in ("raid", "heist") for style in STYLES]


def small(kind, style, seed):
    """Small enough for the naive oracle, with 4 to 6 doors."""
    players = 1 + seed % 2 if kind == "raid" else None
    return generate(Recipe("dungeon", kind, (10, 13 if seed else 10), seed, players, 4 + seed % 3, style=style))


def opened(state):
    return frozenset(cell for cell in state.used if state.puzzle.tiles[cell] == ord("A"))


def door_choices(walker):
    """For each set of opened doors, the sets that can come next."""
    following = defaultdict(set)
    for state, earlier in walker.before.items():
        for before in earlier:
            following[opened(before)] |= {opened(state)} - {opened(before)}
    return following


def true_orders(walker):
    following = door_choices(walker)
    won = {opened(state) for state in walker.steps if walker.prizes(state) == walker.best}

    def ends(doors):
        if doors in won or not following[doors]:
            return [doors in won]
        return [end for after in following[doors] for end in ends(after)]

    outcomes = ends(frozenset())
    return outcomes.count(True), outcomes.count(False)


@pytest.mark.parametrize("kind", ["raid", "heist"])
@pytest.mark.parametrize("seed", range(4))
def test_a_trap_free_dungeon_has_no_finding_though_keys_are_scarce(kind, seed):
    puzzle = small(kind, "trap-free", seed)
    assert true_findings(puzzle) == set()
    assert len(cells_with(puzzle, "a".__eq__)) == len(cells_with(puzzle, "A".__eq__)) == 4 + seed % 3
    for walker in walkers(puzzle).values():
        most_keys = defaultdict(int)
        for state in walker.steps:
            most_keys[opened(state)] = max(most_keys[opened(state)], state.in_hand("a"))
        assert any(len(choices) > most_keys[doors] for doors, choices in door_choices(walker).items())


@pytest.mark.parametrize("kind", ["raid", "heist"])
@pytest.mark.parametrize("seed", range(6))
def test_a_puzzle_has_few_right_orders_and_no_fault_but_its_traps(kind, seed):
    puzzle = small(kind, "few-orders", seed)
    assert {code for code, _ in true_findings(puzzle)} == {"trap"}
    assert len(cells_with(puzzle, "a".__eq__)) <= len(cells_with(puzzle, "A".__eq__))
    for walker in walkers(puzzle).values():
        right, fatal = true_orders(walker)
        assert 1 <= right <= 4
        assert fatal >= 3 * right


@pytest.mark.parametrize(("kind", "style"), EVERY)
@pytest.mark.parametrize("seed", range(2))
def test_the_ledges_shorten_the_walk(kind, style, seed):
    puzzle = small(kind, style, seed)
    walled = replace(puzzle, tiles=np.where(POINTS[puzzle.tiles] >= 0, WALL, puzzle.tiles))
    with_ledges, without = (sum(walker.par for walker in walkers(each).values()) for each in (puzzle, walled))
    assert with_ledges < without


@pytest.mark.parametrize(("kind", "style"), EVERY)
@settings(max_examples=8)
@given(seed=st.integers(0, MAX_SEED), size=st.tuples(*[st.integers(16, 60)] * 2), doors=st.integers(4, 12))
def test_any_seed_size_and_depth_gives_a_proven_level(kind, style, seed, size, doors):
    puzzle = generate(Recipe("dungeon", kind, size, seed, 3 if kind == "raid" else None, doors, style=style))
    text, found, answer = "".join(puzzle.rows), review(puzzle), solve(puzzle).answer
    assert (puzzle.tiles.shape, puzzle.single_use, text.count("A"), found.exact) == (size, "a", doors, True)
    assert {finding.code for finding in found.findings} == ({"trap"} if style == "few-orders" else set())
    assert 0 < answer < 3 if kind == "raid" else answer == text.count("$")


@pytest.mark.parametrize("style", STYLES)
def test_the_largest_party_has_a_close_fight(style):
    puzzle = generate(Recipe("dungeon", "raid", (10, 16), 1, players=26, style=style))
    assert len(set(puzzle.marker_cells)) == 27
    assert 0 < solve(puzzle).answer < 26


def test_orders_end_at_the_goal_or_with_the_last_key():
    # One key, and three doors: to an empty room, to two keys, and to the room before the goal.
    orders = count_orders([0, 0, 0, 0, 3], [1, 0, 2, 0, 0], 1 << 4)
    assert orders == (1, 4, (2, 3, 4), 0b11111)


@pytest.mark.parametrize("compiled", [False, True])
def test_a_seed_means_the_same_level_everywhere(compiled, monkeypatch):
    """People share seeds. Change the digest only with a deliberate change to the generator."""
    monkeypatch.setattr(Kernel, "_worth_compiling", lambda *_: compiled)
    text = write_text([generate(Recipe("dungeon", kind, seed=7, style=style)) for kind, style in EVERY], "native").text
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "45e6ea1bfc8d2808"


def test_a_cancelled_job_stops():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        generate(Recipe("dungeon", style="few-orders"), job)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"style": "hard"}, "no style 'hard'; expected one of: trap-free, few-orders"),
        ({"generator": "maze"}, "only a dungeon has single-use keys"),
        ({"judge": True}, "the judge knows neither"),
        ({"size": (9, 40)}, "expected at least 10 × 10"),
        ({"depth": 3}, "expected 4 to 12"),
        ({"depth": 13}, "expected 4 to 12"),
        ({"size": (10,), "depth": 5}, "cannot hold 5 single-use doors; expected a larger map"),
        ({"size": (10,), "kind": "raid", "players": 26}, "and 26 players; expected fewer"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(fields, reason):
    with pytest.raises(LootpathError, match=reason):
        generate(replace(Recipe("dungeon", style="trap-free"), **fields))
