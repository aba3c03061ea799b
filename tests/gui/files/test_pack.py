"""The shipped levels, held to the rules by a search over every state that knows nothing of the solvers."""

import re
from collections import deque
from dataclasses import replace

import pytest

from lootpath.core import load, review, save, solve
from lootpath.core.base import translation
from lootpath.core.model.map.rules import Move, start, step
from lootpath.gui.files.examples import pack_name, pack_path, translated_example
from support.dungeons import true_findings, walkers

LEVELS = {puzzle.title: puzzle for puzzle in load(pack_path())}
MAPS = {
    # The answer, par, and the cells on which a step can be fatal.
    "The first key": (1, 10, set()),
    "Near and far": (1, 14, set()),
    "One way": (5, 24, {(4, 1), (4, 4), (4, 7)}),
    "The race": (3, 23, set()),
    "In and out": (4, 24, {(0, 2)}),
    "Spent": (1, 17, {(4, 5)}),
    "Small change": (4, 39, {(4, 6), (5, 8), (7, 6)}),
    "The toll road": (1, 23, {(5, 4)}),
    "The cloister": (1, 34, {(2, 7), (3, 5)}),
    "The locksmith's house": (1, 40, {(2, 8), (5, 8), (8, 4)}),
}


def you(title):
    return next(iter(walkers(LEVELS[title]).values()))


def greedy(title):
    """Where someone ends, and after how many steps, who always goes to the nearest thing that they lack."""
    puzzle = LEVELS[title]

    def gains(before, after):
        tile = puzzle.rows[after.at[0]][after.at[1]]
        counted = tile.islower() and after.used != before.used
        return counted or after.at == after.goal or (after.keys, after.documents) != (before.keys, before.documents)

    def nearest(state):
        queue, seen = deque([(state, 0)]), {state}
        while queue:
            before, steps = queue.popleft()
            for after in filter(None, (step(before, move) for move in Move)):
                if gains(before, after):
                    return after, steps + 1
                if after not in seen:
                    seen.add(after)
                    queue.append((after, steps + 1))
        return None

    state, total = start(puzzle, puzzle.players[0].at, puzzle.boss and puzzle.boss.at), 0
    while found := nearest(state):
        state, total = found[0], total + found[1]
    return state, total


def test_the_file_is_as_lootpath_writes_it_and_every_level_is_checked_here(tmp_path):
    save(LEVELS.values(), copy := tmp_path / "copy.lootpath")
    assert copy.read_text("utf-8") == pack_path().read_text("utf-8")
    assert set(LEVELS) == {*MAPS, "Where to land"}


@pytest.mark.parametrize("title", MAPS)
def test_a_level_has_its_par_and_no_finding_but_the_traps_that_are_meant(title):
    puzzle, (answer, par, fatal), walker = LEVELS[title], MAPS[title], you(title)
    result, reviewed = solve(puzzle), review(puzzle)
    measures = reviewed.to_dict()["measures"]
    assert (result.answer, result.exact, reviewed.exact) == (answer, True, True)
    assert (measures["par"], measures["par_proven"], walker.par) == (par, True, par)
    assert {(each.code, each.at, each.intended) for each in reviewed.findings} == {("trap", at, True) for at in fatal}
    assert walker.fatal_cells == fatal
    assert {code for code, _ in true_findings(puzzle)} <= {"trap"}
    assert max(puzzle.width, puzzle.height) <= 13


def test_the_first_level_is_one_player_one_key_and_one_door():
    first = next(iter(LEVELS.values()))
    assert (first.kind, len(first.players), re.findall("[^#.]", "".join(first.rows))) == ("raid", 1, ["a", "A"])


@pytest.mark.parametrize("title", ["Near and far", "The race"])
def test_taking_the_nearest_key_first_misses_par(title):
    state, steps = greedy(title)
    assert state.at == state.goal and steps >= MAPS[title][1] + 4


@pytest.mark.parametrize("title", ["One way", "Small change", "The toll road", "The cloister", "The locksmith's house"])
def test_always_going_for_the_nearest_thing_gets_stuck(title):
    assert greedy(title)[0] in you(title).stuck


def test_in_the_race_each_wasted_step_costs_loot_and_the_greedy_walk_gets_none():
    puzzle, rivals = LEVELS["The race"], [each.arrival for each in solve(LEVELS["The race"]).players[1:]]

    def share(arrival):
        dealt, second = [0, 0, 0], 0
        while sum(dealt) < puzzle.boss.hp:
            second += 1
            for index, arrived in enumerate([arrival, *rivals]):
                dealt[index] += puzzle.players[index].dps * (arrived < second)
        return dealt[0] / sum(dealt)

    assert share(23) > 0.5 > share(25) > share(27) > share(greedy("The race")[1]) == 0


def test_the_thief_from_outside_cannot_do_without_coming_in_again():
    puzzle, walker = LEVELS["In and out"], you("In and out")
    ends = {state for state in walker.steps if walker.prizes(state) == walker.best}
    pending, inside = list(ends), set(ends)
    while pending:
        pending += (found := {each for each in walker.before[pending.pop()] if puzzle.contains(each.at)} - inside)
        inside |= found
    assert puzzle.thief is None and min(len(state.documents) for state in inside) == 2


def test_the_best_landing_is_the_poorest_region():
    puzzle = LEVELS["Where to land"]
    result = solve(puzzle)
    assert (result.answer, list(result.best), review(puzzle).findings) == (29, [puzzle.items.argmin()], ())
    assert result.totals[puzzle.items.argmax()] == 23


def test_the_words_to_translate_are_those_of_the_file():
    assert [translated_example(puzzle) for puzzle in LEVELS.values()] == list(LEVELS.values())
    assert all(1 <= len(re.findall("[.?](?: |$)", puzzle.notes)) <= 2 for puzzle in LEVELS.values())


def test_the_pack_opens_as_an_untitled_copy_with_every_word_translated(app, monkeypatch):
    monkeypatch.setattr(translation, "_translate", lambda text: f"~{text}")
    app.window.opener.open_pack()
    assert (app.document.name, pack_name(), app.document.path) == ("~First keys", "~First keys", None)
    for opened, level in zip(app.document.puzzles, LEVELS.values(), strict=True):
        names = {"names": tuple(f"~{name}" for name in level.names)} if level.kind == "drop" else {}
        assert opened == replace(level, title=f"~{level.title}", notes=f"~{level.notes}", **names)
