from collections import Counter
from dataclasses import replace

import pytest

from lootpath.core import review
from lootpath.core.base.job import Job
from lootpath.core.model.map.map_shape import rotate_left
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.reviewing import maps, traps
from lootpath.core.reviewing.findings import LEVELS, MOST_ALIKE, dismissed, restored
from lootpath.core.reviewing.review import Reviewer
from lootpath.core.search.choices import careless, room_graph, situations
from support.dungeons import DUNGEONS, drawn, plain, room_dungeon, true_findings, walkers
from support.replay import replay

NO_TRAP = "No order of moves can trap a player."


def keys_of(found):
    return {
        (each.code, each.player if each.code == "trap" else each.player or each.letter or each.at) for each in found
    }


def findings(puzzle, effort=1):
    return Reviewer(puzzle).findings(Job(effort))


def check_trap(puzzle, trap, walker):
    states = replay(puzzle, trap.walk, walker.goal)
    assert walker.steps[states[0]] == 0
    assert (states[-2] in walker.stuck, states[-1] in walker.stuck, states[-1].at) == (False, True, trap.at)
    return states


@pytest.mark.parametrize("make", DUNGEONS)
def test_every_finding_is_that_of_a_search_of_every_state(make):
    seen = Counter()
    for puzzle in map(make, range(250)):
        found = findings(puzzle)
        assert found.exact
        assert keys_of(found.findings) == true_findings(puzzle), puzzle.rows
        seen.update(each.code for each in found.findings)
        assert (found.verdict == "") == any(each.code == "trap" for each in found.findings)
    assert seen["trap"] > 20
    assert set(seen) >= set(LEVELS) - {"unfinished", "cut-off", "not-in-one-walk", "key-without-door"}
    assert make.__name__ != "vault_dungeon" or (seen["not-in-one-walk"] and seen["key-without-door"])


def test_plain_maps_have_the_same_findings_and_no_trap():
    for puzzle in [plain(make(seed)) for make in DUNGEONS for seed in range(60)]:
        found = findings(puzzle)
        assert (found.exact, keys_of(found.findings)) == (True, true_findings(puzzle)), puzzle.rows


@pytest.mark.parametrize("make", DUNGEONS)
def test_a_trap_is_a_short_legal_walk_that_is_stuck_by_its_last_step(make):
    for puzzle in map(make, range(250, 450)):
        for trap in (each for each in findings(puzzle).findings if each.code == "trap"):
            walker = walkers(puzzle)[trap.player]
            last = check_trap(puzzle, trap, walker)[-1]
            assert trap.walk.steps <= 2 * min(walker.steps[state] for state in walker.stuck) + 4
            after = walker.after(last)
            still = trap.still_reachable()
            assert still.sum() == sum(still[cell] for cell in {state.at for state in after} if puzzle.contains(cell))


@pytest.mark.parametrize("make", DUNGEONS)
@pytest.mark.parametrize("breadth_first", [1, 1000])
def test_dismissing_one_trap_after_another_meets_every_fatal_step(make, breadth_first, monkeypatch):
    monkeypatch.setattr(careless, "_BREADTH_FIRST", breadth_first)
    several = 0
    for puzzle in map(make, range(450, 700)):
        truth, cells, rounds = walkers(puzzle), set(), 0
        while open_traps := [each for each in findings(puzzle).findings if each.code == "trap" and not each.intended]:
            check_trap(puzzle, trap := open_traps[0], truth[trap.player])
            puzzle, cells, rounds = dismissed(puzzle, trap), cells | {*trap.cells}, rounds + 1
        assert set().union(*(walker.fatal_cells for walker in truth.values())) <= cells, puzzle.rows
        assert sum(each.intended for each in review(puzzle).findings) == rounds
        measures = review(puzzle).to_dict()["measures"]
        assert (measures["fatal_choices"], measures["choices_proven"]) == (rounds, True), puzzle.rows
        several += rounds > 1
    assert several


@pytest.mark.parametrize(
    "limits",
    [{(situations, "WORK"): 40}, {(traps, "WORK"): 100, (maps, "WORK"): 40}, {(room_graph, "MAX_PLACES"): 0}],
    ids=["answer", "review", "places"],
)
def test_past_a_budget_what_is_listed_is_true_and_what_may_be_missing_is_named(limits, monkeypatch):
    for (module, name), value in limits.items():
        monkeypatch.setattr(module, name, value)
    inexact = 0
    for puzzle in [each for make in DUNGEONS for seed in range(30) for each in (make(seed), plain(make(seed)))]:
        found, truth = review(puzzle), true_findings(puzzle)
        assert keys_of(found.findings) <= truth, puzzle.rows
        assert {code for code, _ in truth - keys_of(found.findings)} <= set(found.unproven), puzzle.rows
        assert found.exact or found.verdict.startswith("Not proven")
        inexact += not found.exact
    assert inexact > 10


def test_more_effort_settles_what_was_not_proven(monkeypatch):
    monkeypatch.setattr(traps, "WORK", 100)
    puzzle = drawn("raid", "1aA.aA.aA!", single_use="a")
    assert (findings(puzzle).unproven, findings(puzzle).can_search_longer) == (("trap",), True)
    assert findings(puzzle, effort=16).verdict == NO_TRAP


@pytest.mark.parametrize("kind", ["raid", "heist"])
def test_dungeons_of_36_rooms_and_14_doors_are_reviewed_exactly(kind):
    for seed in range(8):
        assert findings(room_dungeon(seed, kind, arrows=seed % 4)).exact


def test_a_key_that_cannot_be_walked_round_makes_a_ledge_safe():
    assert review(drawn("raid", "1a→A!", single_use="a")).verdict == NO_TRAP
    (trap,) = review(drawn("raid", "a.###", "1.→A!", single_use="a")).findings
    assert (
        trap.message
        == "Player p can get stuck: after stepping on the arrow at row 1, column 2, the boss is out of reach."
    )


def test_a_trap_that_needs_a_spare_key_carried_over_a_ledge_is_found():
    # Only with the first key can the side door be opened, and only its ledge leads away from the boss.
    puzzle = drawn("raid", "a.###.#", "1.→..A#", "####!##", single_use="a")
    assert review(puzzle).verdict == NO_TRAP
    puzzle = drawn("raid", "a.######", "1.→..A→.", "####!###", single_use="a")
    (trap,) = (each for each in review(puzzle).findings if each.code == "trap")
    assert (trap.at, [0, 0] in trap.walk.cells().tolist()) == ((1, 6), True)


@pytest.mark.parametrize("rows", [("$1→.$", "###↓#"), ("$.$###", ".1.→.$", "$..#↓#")])
def test_a_trap_behind_one_that_strands_documents_is_found(rows):
    puzzle = drawn("heist", *rows)
    puzzle = dismissed(puzzle, review(puzzle).findings[0])
    trap = review(puzzle).findings[0]
    assert (trap.level, puzzle.rows[trap.at[0]][trap.at[1]]) == ("error", "↓")
    check_trap(puzzle, trap, walkers(puzzle)[None])


def test_a_dismissed_finding_is_a_note_that_turns_with_the_map():
    puzzle = drawn("raid", "#e###", ".AaA!", "##1##", single_use="a")
    for finding in review(puzzle).findings[:2]:
        puzzle = dismissed(puzzle, finding)
    found = review(rotate_left(puzzle)).findings
    assert [(each.code, each.level, each.intended) for each in found] == [
        ("trap", "note", True),
        ("key-without-door", "note", True),
    ]
    assert [each.level for each in review(restored(rotate_left(puzzle), found[0])).findings] == ["error", "note"]


def test_an_unfinished_puzzle_is_a_finding():
    assert [each.code for each in review(MapPuzzle.blank("raid")).findings] == ["unfinished"] * 2
    assert [each.code for each in review(DropPuzzle(1)).findings] == ["unfinished"]
    (finding,) = review(replace(drawn("raid", "1.!"), tiles=[[46, 64, 46]])).findings
    assert finding.message.startswith("Found '@' in column 1")


def test_a_flood_of_one_finding_is_cut_short():
    found = review(drawn("heist", "1#" + "$" * 900)).findings
    assert (len(found), found[-1].message.endswith("There are more like it.")) == (MOST_ALIKE, True)


def test_regions_outside_the_largest_part_are_cut_off():
    puzzle = DropPuzzle.from_lists(1, dict.fromkeys("ABCDEF", 1), [("B", "C", 9), ("C", "D", 9), ("E", "F", 1)])
    assert review(puzzle).to_dict()["findings"] == [
        {
            "code": "cut-off",
            "level": "warning",
            "message": "'A', 'E' and 'F' have no way to the largest part of the network.",
            "regions": ["A", "E", "F"],
        }
    ]
