"""Stages for raids, and on maps with single-use keys and arrows."""

from dataclasses import replace

import numpy as np
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.puzzles.heist import design as heist
from lootpath.core.puzzles.raid import design as raid
from lootpath.core.puzzles.solving import result_csv, solve
from lootpath.core.search.budget import OverBudget
from lootpath.core.search.choices import dungeon
from lootpath.core.search.grid.stages import NEVER
from support.dungeons import scattered_dungeon, small_dungeon, walkers

VAULTS = MapPuzzle.from_rows("heist", ["$A.aA$$#$"], single_use="a", players=(Player("p", (0, 2)),))


def raid_stages(row, start, boss):
    puzzle = MapPuzzle.from_rows("raid", [row], boss=Boss((0, boss), 1), players=(Player("p", (0, start)),))
    return raid.stages(solve(puzzle), puzzle.players[0], Job())


@pytest.mark.parametrize("make", [scattered_dungeon, small_dungeon])
def test_the_stages_hold_just_the_cells_that_their_walker_can_stand_on(make):
    for seed in range(80):
        puzzle = make(seed) if seed % 5 else replace(make(seed), single_use="")
        result = solve(puzzle)
        for name, walker in walkers(puzzle).items():
            staged = raid.stages(result, puzzle.player(name), Job()) if name else heist.stages(result, Job())
            assert {*map(tuple, np.argwhere(staged.stage != NEVER).tolist())} == {
                *filter(puzzle.contains, walker.cells)
            }
            if name:
                assert any(target == "$" for _, target in staged.leads_to) == bool(walker.best)


def test_a_raids_keys_lead_to_the_boss_and_nothing_lies_beyond_it():
    staged = raid_stages("$.aAbB.c", 1, 6)
    assert staged.stage.tolist() == [[0, 0, 0, 1, 1, 2, 2, NEVER]]
    assert staged.leads_to == (("", "a"), ("a", "b"), ("b", "$"))


def test_a_room_behind_an_arrow_is_in_the_stage_of_its_door():
    puzzle = MapPuzzle.from_rows("heist", [".←$", "aA."], players=(Player("p", (0, 0)),))
    assert heist.stages(solve(puzzle), Job()).stage.tolist() == [[0, 1, 1], [0, 1, 1]]


def test_the_table_tells_what_is_in_reach_from_what_is_taken():
    assert result_csv(solve(VAULTS), Job()).splitlines() == [
        "item,row,column,reached,stage,step,taken",
        "document,0,0,yes,2,,no",
        "key a,0,3,yes,1,1,yes",
        "document,0,5,yes,2,3,yes",
        "document,0,6,yes,2,4,yes",
        "document,0,8,no,,,no",
    ]


def test_past_the_budget_stages_are_refused_and_the_table_leaves_doubts_blank(monkeypatch):
    def over_budget(*_):
        raise OverBudget(for_good=True)

    monkeypatch.setattr(dungeon, "RoomGraph", over_budget)
    result = solve(VAULTS)
    with pytest.raises(LootpathError, match="too many orders of doors"):
        heist.stages(result, Job())
    rows = [line.split(",") for line in result_csv(result, Job()).splitlines()[1:]]
    assert {(row[3], row[4], row[6]) for row in rows} == {("yes", "", "yes"), ("", "", "no"), ("no", "", "no")}
