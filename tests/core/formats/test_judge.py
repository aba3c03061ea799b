import tracemalloc

import numpy as np
import pytest

from lootpath.core.formats import read_text
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from support.texts import DROP, HEIST, RAID, refusal


def test_each_format_is_read_in_its_own_alphabet():
    players = (Player("c", (1, 3), 5), Player("q", (0, 0), 7))
    raid = MapPuzzle.from_rows("raid", ["..#.", "...."], boss=Boss((0, 3), 100), players=players)
    assert read_text(RAID).puzzles == [raid]
    assert read_text("1 1 4\nBXa*\nzc").puzzles == [MapPuzzle.from_rows("heist", ["BXa#"], keys="cz")]
    roads = [("1", "2", 2_500_000), ("2", "3", 3_000_000)]
    assert read_text(DROP).puzzles == [DropPuzzle.from_lists(2_500_000, {"1": 5, "2": 7, "3": 1}, roads)]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (" \n", "1:1", "nothing here"),
        ("\nhello", "2:1", "found 'hello'"),
        (RAID.replace("...c", "..c"), "3:4", "has 3 tiles; expected 4"),
        (RAID.replace("...c", "....c"), "3:5", "has 5 tiles; expected 4"),
        (RAID.replace("...c", ".?.c"), "3:2", "found '?'"),
        (RAID.replace("q.XB", "q.#B"), "2:3", "'X' for a wall"),
        (RAID.replace("q.XB", "q .X B"), "2:2", "found ' '"),
        (RAID.replace("...c", "B..c"), "3:1", "second 'B'"),
        (RAID.replace("...c", "q..c"), "3:1", "second 'q'"),
        (RAID.replace("B", "."), "2:1", "no boss"),
        (RAID.replace("2 4 2", "2 4 3"), "1:5", "the map has 2"),
        (RAID.replace("q 7", "c 7"), "5:1", "none yet: q"),
        (RAID.replace("q 7\n", ""), "5:1", "none yet: q"),
        (RAID.replace("q 7", "q 0"), "5:3", "dps of player q"),
        (RAID.replace("100", "1,000"), "6:1", "whole number"),
        (RAID.replace("100", "9" * 5000), "6:1", "1,000,000,000,000"),
        (RAID.replace("100\n", ""), "5:4", "ends here; expected the boss's HP"),
        (RAID + "2\n", "7:2", "left over after puzzle 1"),
        (RAID + "Output\n", "7:1", "expected the end"),
        ("5000 5000 1\naB", "1:1", "the number of rows is 5,000; the limit is 4,096"),
        (HEIST.replace("*$*", "*$#"), "4:3", "'*' for a wall"),
        (HEIST.replace("zc", "zC"), "6:1", "keys held"),
        (HEIST.replace("zc\n", ""), "6:1", "keys held"),
        ("1" + HEIST[1:], "7:1", "expected the end"),
        ("3" + HEIST[1:], "9:2", "ends here"),
        ("10001" + HEIST[1:], "1:1", "the number of cases"),
        (DROP.replace("2 3 3", "2 4 3"), "4:3", "region at a road's end is 4"),
        (DROP.replace("2 3 3", "0 3 3"), "4:1", "region at a road's end is 0"),
        (DROP.replace("2 3 3", "2 3 -3"), "4:5", "negative"),
        (DROP.replace("2 3 3", "2 3 nan"), "4:5", "expected a number"),
        (DROP.replace("2 3 3", "2 3 0.1234567"), "4:5", "at most six"),
        (DROP.replace("2 3 3", "2 3 " + "1" * 5000 + "x"), "4:5", "fewer characters"),
        (DROP.replace("5 7 1", "x 7 1"), "2:1", "item count"),
        (DROP.replace("5 7 1", "5 7.0 1"), "2:3", "whole number"),
        (DROP.replace("2 3 3", "2 3 3 9"), "4:7", "expected the end"),
        (DROP + "1 3 4\n", "5:6", "left over after puzzle 1"),
        (DROP.replace("2 3 3\n", ""), "3:8", "ends here"),
        ("3 1 1000001\n1 1 1", "1:5", "the limit is 1,000,000"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_reported_by_the_format_that_was_meant(text, place, cause):
    error = refusal(text)
    assert str(error.place) == f"in:{place}"
    assert cause in error.message


@pytest.mark.parametrize("text", ["4096 4096 1\naB", "1\n4096 4096\n$", "200000 1 1000000\n1 2 3"])
def test_a_header_alone_allocates_nothing(text):
    tracemalloc.start()
    try:
        refusal(text)
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()


def test_a_list_longer_than_one_batch_is_read_whole_and_its_fault_is_found():
    roads = np.random.default_rng(1).integers(1, 200, (60_000, 3))
    text = "200 5 60000\n" + "1 " * 200 + "\n" + "".join(f"{a} {b} {length}.25\n" for a, b, length in roads.tolist())
    [puzzle] = read_text(text).puzzles
    assert (puzzle.ends == roads[:, :2] - 1).all()
    assert (puzzle.lengths == roads[:, 2] * 1_000_000 + 250_000).all()
    assert refusal(text[:-1] + "x").place.line == 60_002


def test_the_excerpt_of_a_long_line_holds_the_column():
    place = refusal("1 1 4000\n" + "." * 3000 + "?" + "." * 999 + "\n0", "heist").place
    assert (place.line, place.column) == (2, 3001)
    assert len(place.excerpt) < 200
    assert place.excerpt[place.column - place.excerpt_column] == "?"
