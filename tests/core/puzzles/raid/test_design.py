from dataclasses import replace

import numpy as np
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, WALL
from lootpath.core.puzzles.raid import design
from lootpath.core.puzzles.raid.searches import arrival_fields
from lootpath.core.puzzles.solving import solve
from support.small_puzzles import both_ways, small_raid  # noqa: F401

DOORS = MapPuzzle.from_rows("raid", [".A.aZ."], boss=Boss((0, 0), 5), players=(Player("p", (0, 2)),))


@pytest.mark.usefixtures("both_ways")
def test_moving_the_boss_to_a_cell_gives_the_heat_maps_number():
    for seed in range(50):
        puzzle = small_raid(seed)
        puzzle = replace(puzzle, boss=replace(puzzle.boss, hp=puzzle.boss.hp // 3 + 1))
        for cell, looters in np.ndenumerate(design.boss_spots(solve(puzzle), Job())):
            tiles = puzzle.tiles.copy()
            tiles[cell] = FLOOR
            moved = replace(puzzle, tiles=tiles, boss=replace(puzzle.boss, at=cell))
            assert looters == (255 if puzzle.tiles[cell] == WALL else solve(moved).answer)


@pytest.mark.parametrize(
    ("module", "cap", "why"), [(design, "MAX_ARRIVALS", "too large"), (arrival_fields, "MAX_VISITS", "sets of keys")]
)
def test_past_a_cap_the_heat_map_says_why_not(monkeypatch, module, cap, why):
    monkeypatch.setattr(module, cap, 5)
    with pytest.raises(LootpathError, match=why):
        design.boss_spots(solve(DOORS), Job())


def test_distances_pass_the_doors_that_have_a_key_and_say_so():
    assert design.boss_distances(solve(DOORS), Job()).tolist() == [[0, 1, 2, 3, -1, -1]]
    assert "count as open" in design.distance_note(solve(DOORS), Job())
    assert design.distance_note(solve(replace(DOORS, keys="a")), Job()) == ""


def test_the_answer_steps_up_exactly_at_the_listed_hp():
    for seed in range(80):
        puzzle = small_raid(seed)
        steps = design.answer_by_hp(solve(puzzle))
        assert steps[0][0] == 1
        lasts = [hp - 1 for hp, _ in steps[1:]] + [10**12]
        for (least, answer), last in zip(steps, lasts, strict=True):
            assert {solve(replace(puzzle, boss=replace(puzzle.boss, hp=hp))).answer for hp in (least, last)} == {answer}


def test_the_hp_line_follows_the_fight_second_by_second():
    for seed in range(150):
        result = solve(small_raid(seed))
        seconds, corners = zip(*design.hp_over_time(result), strict=True)
        assert (seconds[0], seconds[-1]) == (0, result.defeated_at or 0)
        hp = result.puzzle.boss.hp
        for second in range(seconds[-1] + 1):
            assert design.hp_at(result, second) == max(hp, 0) == pytest.approx(np.interp(second, seconds, corners))
            for player, outcome in zip(result.puzzle.players, result.players, strict=True):
                hp -= player.dps * (outcome.arrival is not None and outcome.arrival <= second)
