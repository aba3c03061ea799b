"""What holds for every lesson on any puzzle: its answer, its steps in either direction, its questions and its cap."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lootpath.core import LootpathError, solve
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.lessons import recording as recorder
from lootpath.core.lessons.memory import Heap, Memory, Queue
from lootpath.core.lessons.recording import compare_work, record
from support.dungeons import DUNGEONS, drawn, plain
from support.lessons import lesson_named, recorded
from support.networks import network, village
from support.small_puzzles import small_drop, small_heist, small_raid
from support.strategies import drop_puzzles, judge_heists, judge_raids

seeds = st.integers(0, 10**6)
raid_dungeons, heist_dungeons = (
    st.builds(lambda make, seed, odd=odd: make(2 * seed + odd), st.sampled_from(DUNGEONS), seeds) for odd in (0, 1)
)


def without_keys(puzzle):
    """Its arrows stay, and so do its doors, which are then shut or open for good."""
    rows = [re.sub("[a-z]", ".", row) for row in puzzle.rows]
    return replace(puzzle, tiles=puzzle.from_rows("raid", rows).tiles, single_use="")


raids = judge_raids().filter(lambda puzzle: puzzle.players) | seeds.map(small_raid) | raid_dungeons
drops = drop_puzzles().filter(lambda puzzle: puzzle.region_count) | seeds.map(small_drop)
PUZZLES = {
    "bfs_from_players": raids,
    "bfs_from_boss": raids.map(without_keys),
    "flood": judge_heists() | seeds.map(small_heist) | heist_dungeons.map(plain),
    "floyd_warshall": drops,
    "dijkstra": drops,
}
every_lesson = pytest.mark.parametrize("name", PUZZLES)


def some_recording(name, data, most_steps=150):
    recording = recorded(name, data.draw(PUZZLES[name]))
    assume(recording.last <= most_steps)
    return recording


@every_lesson
@settings(max_examples=60)
@given(data=st.data())
def test_it_ends_on_the_solvers_answer(name, data):
    result = solve(puzzle := data.draw(PUZZLES[name]))
    recording = record(lesson_named(name, puzzle), result, Job())
    last = recording.frame(recording.last)
    assert recording.answer == result.answer
    assert re.search(r"answer is ([\d,]*\d)", last.sentence)[1].replace(",", "") == str(result.answer)
    assert last.line == len(recording.pseudocode) - 1
    assert list(recording.round_ends) == sorted({*recording.round_ends, recording.last})


@settings(max_examples=60)
@given(st.tuples(st.just("bfs_from_boss"), raid_dungeons) | st.tuples(st.just("flood"), heist_dungeons))
def test_a_method_that_does_not_know_a_rule_is_right_or_refuses(case):
    name, puzzle = case
    if reason := lesson_named(name, puzzle).refusal(puzzle):
        with pytest.raises(LootpathError, match=re.escape(reason)):
            recorded(name, puzzle)
    else:
        assert recorded(name, puzzle).answer == solve(puzzle).answer


def live(structure):
    """What a structure holds while the algorithm runs, without a look at its log's times."""
    if isinstance(structure, Queue):
        return structure._entries[len(structure._entries) - len(structure) :]
    return sorted(structure._entries) if isinstance(structure, Heap) else dict(structure)


@every_lesson
@settings(max_examples=12)
@given(data=st.data())
def test_going_back_shows_what_the_running_algorithm_held(name, data):
    recording, memory, held = some_recording(name, data), Memory(), []
    for _ in recording.lesson.algorithm(recording.puzzle, memory):
        held.append({title: live(structure) for title, structure in memory.structures.items()})
    steps = range(recording.last + 1)
    forwards = [recording.frame(step) for step in steps]
    assert len(held) == len(forwards)
    for step in reversed(steps):
        assert {title: recording.snapshot(step)[title] for title in held[step]} == held[step]
        assert recording.frame(step) == forwards[step]


@every_lesson
@settings(max_examples=15)
@given(data=st.data())
def test_each_question_can_be_got_right_and_wrong(name, data):
    recording = some_recording(name, data)
    assert recording.question(0) is recording.question(recording.last + 1) is None
    for step in range(1, recording.last + 1):
        if question := recording.question(step):
            choices = [*question.offered, *question.others]
            assert 2 <= len(question.offered) <= 4
            assert any(choice.right for choice in question.offered)
            assert not all(choice.right for choice in choices)
            assert len({choice.text for choice in choices}) == len(choices)
            assert recording.frame(step - 1, question).sentence == recording.frame(step - 1).sentence


def corridor(kind, cells):
    return drawn(kind, "1!".ljust(cells, "#"))


@pytest.mark.parametrize(
    ("name", "make", "most"),
    [
        ("bfs_from_players", lambda size: corridor("raid", size), 2500),
        ("bfs_from_boss", lambda size: corridor("raid", size), 2500),
        ("flood", lambda size: corridor("heist", size), 2500),
        ("floyd_warshall", lambda size: network(size, []), 40),
        ("dijkstra", lambda size: network(size, []), 100),
        ("floyd_warshall", lambda size: network(2, [(0, 1)] * size), 300),
        ("dijkstra", lambda size: network(2, [(0, 1)] * size), 300),
    ],
)
def test_a_puzzle_at_the_cap_is_taken_and_one_past_it_is_told_both_numbers(name, make, most):
    assert recorded(name, make(most)).answer == solve(make(most)).answer
    with pytest.raises(LootpathError, match=f"{most:,} .* {most + 1:,}"):
        recorded(name, make(most + 1))


def test_the_steps_are_capped_too(monkeypatch):
    steps = recorded("dijkstra", village()).last
    monkeypatch.setattr(recorder, "MOST_STEPS", steps)
    assert recorded("dijkstra", village()).last == steps
    monkeypatch.setattr(recorder, "MOST_STEPS", steps - 1)
    with pytest.raises(LootpathError, match=f"at most {steps - 1} steps"):
        recorded("dijkstra", village())


def test_no_lesson_contradicts_an_answer_that_is_not_proven():
    puzzle = drawn("raid", "1.!")
    with pytest.raises(LootpathError, match="not proven"):
        record(lesson_named("bfs_from_players", puzzle), SimpleNamespace(puzzle=puzzle, answer=0, exact=False), Job())


def test_preparing_can_be_cancelled():
    (job := Job()).cancel()
    with pytest.raises(Cancelled):
        record(lesson_named("dijkstra", village()), solve(village()), job)


@pytest.mark.parametrize(
    ("name", "puzzle", "counts"),
    [
        # Each player takes the cells up to two away from them. The boss takes each cell once.
        ("bfs_from_boss", drawn("raid", "..1.!.2"), ["8 cells taken", "5 cells taken"]),
        ("bfs_from_players", drawn("raid", "1aA!"), ["5 cells taken", None]),
        ("flood", drawn("heist", "1.$#."), ["3 cells taken"]),
        # 4 middles × 6 pairs. Dijkstra settles 2, 3, 2 and 1 regions, which have 3, 5, 4 and 1 roads.
        ("floyd_warshall", village(), ["24 ways tried", "13 ways tried + 16 heap moves"]),
        ("dijkstra", network(41, []), [None, "0 ways tried + 82 heap moves"]),
    ],
)
def test_the_work_of_each_method_is_counted(name, puzzle, counts):
    works = compare_work(recorded(name, puzzle), Job())
    assert [None if work.counts is None else work.lesson.work(work.counts) for work in works] == counts
