import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.limits import MAX_SIDE
from lootpath.core.formats import NeedsLegend, ReadOptions, read_text
from lootpath.core.model.map.puzzle import MapPuzzle, Player

MAZE = MapPuzzle.from_rows("heist", ["b.A#", "#..a"], players=(Player("a", (1, 1)),), collect="keys")


@pytest.mark.parametrize(
    "text",
    [
        "b.A#\n#@.a",
        "\n  b.A#  \r\n\r\n  #@.a\u00a0\r\n",
        '["b.A#","#@.a"]',
        "[\n  'b.A#',\n  '#@.a',\n]\n",
        'grid = ["b.A#", "#@.a"]',
    ],
)
def test_a_maze_is_a_heist_that_collects_keys(text):
    loaded = read_text(text)
    assert (loaded.format, loaded.puzzles) == ("maze", [MAZE])


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("#@#\n#a\n", 2, 3, "2 tiles; expected 3"),
        ("#@#\n#?#\n", 2, 2, "found '?'"),
        ("#@#\n#.@\n", 2, 3, "second start"),
        ('["@a" "##"]', 1, 7, "',' or ']'"),
        ('["@a", ##]', 1, 8, "a row in quotes"),
        ('["@a", "##', 1, 11, "closes this row"),
        ('["@a",\n', 1, 7, "ends here"),
        ('["@a"] x', 1, 8, "the end of the text"),
        ('["@a", ""]', 1, 9, "0 tiles"),
        pytest.param("@" + "." * MAX_SIDE, 1, 1, "columns", id="too wide"),
        pytest.param("@\n" + ".\n" * MAX_SIDE, MAX_SIDE + 1, 1, "rows", id="too high"),
    ],
)
def test_a_fault_is_named_and_placed(text, line, column, cause):
    with pytest.raises(LootpathError) as caught:
        read_text(text)
    assert (caught.value.place.line, caught.value.place.column) == (line, column)
    assert cause in caught.value.message


def test_keys_with_no_start_are_asked_about_unless_a_maze_was_asked_for():
    with pytest.raises(NeedsLegend):
        read_text("#.#\n#a#\n")
    with pytest.raises(LootpathError, match=r"1:1: .*no start"):
        read_text("#.#\n#a#\n", options=ReadOptions("maze"))


@pytest.mark.parametrize("text", ["[]", '[""]', "2 2"])
def test_asking_for_a_maze_where_there_is_none_is_an_error(text):
    with pytest.raises(LootpathError):
        read_text(text, options=ReadOptions(format="maze"))


def test_prose_is_not_taken_for_a_maze():
    with pytest.raises(LootpathError, match="expected a Lootpath file"):
        read_text("# Notes\nwrite to me@home")
