from dataclasses import replace

from lootpath.core import review, solve
from lootpath.core.model.map.puzzle import Boss
from lootpath.core.puzzles.raid import fairest_spot
from support.dungeons import DUNGEONS, cells_with, drawn
from support.small_puzzles import small_drop, small_raid


def measures(puzzle):
    return review(puzzle).to_dict()["measures"]


def test_par_backtracking_and_choices():
    assert measures(drawn("raid", "##a##", "##.##", ".A1A!", single_use="a")) == {
        "par": 6,
        "par_proven": True,
        "backtracking": 0.333,
        "choices": 2,
        "fatal_choices": 1,
        "fatal_share": 0.5,
        "choices_proven": True,
    }
    assert (measures(drawn("heist", "$1.$"))["par"], measures(drawn("heist", "$1.$"))["choices"]) == (4, 0)
    assert "par" not in measures(drawn("raid", "1#!"))


def test_a_door_is_no_choice_to_someone_with_keys_for_all():
    assert measures(drawn("raid", "#a1a#", ".A.A!", single_use="a"))["choices"] == 0


def test_the_fairest_boss_cell_has_the_least_spread_of_any():
    tried = 0
    for puzzle in [make(seed) for make in (*DUNGEONS, small_raid) for seed in range(0, 80, 2)]:
        if "spread" not in (found := measures(puzzle)):
            continue
        arriving = [index for index, each in enumerate(solve(puzzle).players) if each.arrival is not None]
        spreads = {}
        for cell in {*cells_with(puzzle, ".".__eq__)} - {each.at for each in puzzle.players} | {puzzle.boss.at}:
            players = solve(replace(puzzle, boss=Boss(cell, 1))).players
            if None not in (arrivals := [players[index].arrival for index in arriving]):
                spreads[cell] = max(arrivals) - min(arrivals)
        assert found["spread"] == spreads[puzzle.boss.at]
        assert found["least_spread"] == spreads[tuple(found["fairest_boss"])] == min(spreads.values())
        tried += 1
    assert tried > 30


def test_the_boss_can_be_moved_there(monkeypatch):
    puzzle = drawn("raid", "1!....2")
    (mend,) = review(puzzle).measures[-1].mends
    assert measures(mend.change(puzzle))["spread"] == 0
    monkeypatch.setattr(fairest_spot, "MAX_ARRIVALS", 1)
    assert review(puzzle).measures[-1].text == "not found within the budget"


def test_each_change_of_items_leaves_no_landing_in_the_lead():
    changed = 0
    for puzzle in map(small_drop, range(150)):
        if puzzle.region_count > 1:
            (measure,), totals = review(puzzle).measures, sorted(solve(puzzle).totals)
            assert measure.fields["lead"] == totals[-1] - totals[-2]
            assert bool(measure.mends) <= bool(measure.fields["lead"])
            for mend in measure.mends:
                assert len(solve(mend.change(puzzle)).best) > 1
                changed += 1
    assert changed > 30
