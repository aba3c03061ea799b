"""What the drop's lessons say and show."""

from hypothesis import given, settings
from hypothesis import strategies as st

from lootpath.core.model.network.lengths import UNIT
from lootpath.core.model.network.puzzle import DropPuzzle
from support.lessons import listings, recorded, sentences, steps_of
from support.networks import network, village
from support.small_puzzles import small_drop

DETOUR = DropPuzzle.from_lists(
    9 * UNIT, {"A": 1, "B": 2, "C": 4}, [("A", "B", 5 * UNIT), ("A", "C", UNIT), ("C", "B", UNIT)]
)


def matrix(recording, step):
    (grid,) = recording.frame(step).display.structures
    return grid.cells


def texts(cells):
    return [" ".join(entry.text for entry in row) for row in cells]


def test_the_matrix_after_a_middle_region_and_then_with_its_sums():
    recording = recorded("floyd_warshall", village())
    after_dock = steps_of(recording, "MiddleDone")[1]
    assert texts(matrix(recording, after_dock)) == ["0 3 7 ∞", "3 0 4 ∞", "7 4 0 9", "∞ ∞ 9 0"]
    assert recording.frame(after_dock).sentence.startswith("By way of Dock, 1 pair came nearer")
    assert texts(matrix(recording, recording.last)) == ["0 3 7 16 12", "3 0 4 13 14", "7 4 0 9 9", "16 13 9 0 1"]


@settings(max_examples=20)
@given(st.integers(0, 10**6).map(small_drop))
def test_each_round_marks_just_the_cells_that_changed_and_their_roads(puzzle):
    recording = recorded("floyd_warshall", puzzle)
    for began, ended in zip(steps_of(recording, "MiddleChosen"), steps_of(recording, "MiddleDone"), strict=True):
        before, after = recording.snapshot(began)["dist"], recording.snapshot(ended)["dist"]
        cells = {(i, j): entry for i, row in enumerate(matrix(recording, ended)) for j, entry in enumerate(row)}
        changed = {pair for pair in after if after[pair] != before.get(pair)}
        assert ended in recording.round_ends
        assert {pair for pair, entry in cells.items() if entry.tone == "changed"} == changed
        assert set(recording.frame(ended).display.marks.roads) == {r for pair in changed for r in cells[pair].roads}
        assert {pair: sum(puzzle.lengths[road] for road in cells[pair].roads) for pair in after} == after


def test_a_repeated_road_is_asked_about_and_pointed_out():
    recording = recorded("floyd_warshall", network(2, [(0, 1), (1, 0)], [2, 5]))
    question = recording.question(2)
    assert recording.question(1) is None
    assert {choice.text: choice.right for choice in question.offered} == {"2": True, "5": False, "7": False, "∞": False}
    assert recording.frame(1, question).display.marks.roads == {1: "current"}


def test_the_heap_keeps_a_stale_entry_until_it_comes_off():
    recording = recorded("dijkstra", DETOUR)
    bettered, stale = steps_of(recording, "Shortened")[2], steps_of(recording, "Stale")[0]
    assert listings(recording, bettered)["Heap, smallest first"] == ["(2, B)", "(5, B)"]
    assert sentences(recording)[stale] == "B was settled at 2 already, so this entry of 5 is stale and is skipped."
    assert listings(recording, stale)["Sums within 9"] == ["A = 7"]


def test_the_heap_does_not_give_away_which_comes_off_next():
    recording = recorded("dijkstra", DETOUR)
    step = steps_of(recording, "Popped")[1]
    question = recording.question(step)
    assert listings(recording, step - 1)["Heap, smallest first"] == ["(1, C)", "(5, B)"]
    assert listings(recording, step - 1, question)["Heap, in the order of the regions"] == ["(5, B)", "(1, C)"]
    assert [question.choice_at(region).right for region in (1, 2)] == [False, True]
    assert question.choice_at(0) is None


def test_the_road_that_dijkstra_asks_about_is_pointed_out():
    recording = recorded("dijkstra", DETOUR)
    step = steps_of(recording, "Shortened")[1]
    assert recording.frame(step - 1, recording.question(step)).display.marks.roads == {0: "waiting", 1: "current"}


def test_long_names_that_begin_alike_can_be_told_apart():
    first, second = "The harbour in the north", "The harbour in the south"
    recording = recorded("floyd_warshall", DropPuzzle.from_lists(0, {first: 1, second: 1}, [(first, second, UNIT)]))
    assert sentences(recording)[1].startswith("The road The harbou… north–The harbou… south puts 1 ")
