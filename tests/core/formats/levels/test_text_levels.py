import pickle
import shlex

import pytest

from lootpath.core import solve
from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import NeedsLegend
from lootpath.core.formats.levels import meanings
from support.levels import ROOM_DRAWN, ROOM_LEGEND, drawing, drawn, read, said

MAZE = "######\n#S # #\n#   E#\n######\n"
MAZE_DRAWN = ["######", "#@.#.#", "#...!#", "######"]


@pytest.mark.parametrize(
    "text",
    [
        MAZE,
        MAZE.replace(" ", "."),
        MAZE.replace("#", "*").replace(" ", "."),
        MAZE.replace("#", "X").replace("E", "G"),
        MAZE.replace("#", "w"),
        MAZE.replace("#", "█"),
        MAZE.replace(" ", "\u00a0").replace("\n", "  \r\n"),
        MAZE.replace("\n", "\n\n"),
        "".join(f"    {row}\n" for row in MAZE.splitlines()),
        "".join(" ".join(row) + "\n" for row in MAZE.splitlines()),
        "".join(",".join(row) + "\n" for row in MAZE.splitlines()),
        "".join("\t".join(row).replace(" ", "") + "\n" for row in MAZE.splitlines()),
        f"4 6\n{MAZE}",
        f"6x4\n1 1\n{MAZE}",
        f"The first maze\n{MAZE}\nGood luck!\n",
        f"첫 번째 미로\n{MAZE}",
        f"```\n{MAZE}```",
        f"maze = {MAZE.splitlines()}",
        str([list(row) for row in MAZE.splitlines()]),
    ],
)
def test_the_common_habit_is_read_with_a_notice(text):
    loaded = read(text)
    assert [drawn(puzzle) for puzzle in loaded.puzzles] == [MAZE_DRAWN]
    assert "read as a maze" in said(loaded)
    assert solve(loaded.puzzles[0]).to_dict()["players"][0]["arrival"] == 4


def test_thin_walls_are_a_tile_a_character_and_short_rows_are_floor():
    assert drawing("+--+\n|S |\n+ E\n+--+") == ["####", "#@.#", "#.!.", "####"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("#####\n#S#E#\n     \n#####", ["#####", "#@#!#", ".....", "#####"]),
        ("#,#,#,#\nS,#,#,E\n,,,\n#,#,#,#", ["####", "@##!", "....", "####"]),
        ("     \n S#E \n ### \n # # ", [".....", ".@#!.", ".###.", ".#.#."]),
        (",,,,\n,S,#,E,\n,#,#,#,", [".....", ".@#!.", ".###."]),
        ("#S #\n# E#\n####\n####", ["#@.#", "#.!#", "####", "####"]),  # its last rows alone are in our alphabet
    ],
)
def test_no_row_of_a_level_is_lost(text, rows):
    assert drawing(text) == rows


def test_rows_that_look_like_words_or_sizes_stay_rows():
    assert drawing("+----+\n|abcd|\n+----+", tiles={"a": "boss", "other": "wall"})[1] == "#!####"
    assert drawing("3 3\n1 1 1\n1 r 0\n1 1 1", tiles={"1": "wall", "r": "player", "0": "floor"}) == [
        "###",
        "#@.",
        "###",
    ]


def test_digits_with_spaces_for_floor_are_rows():
    assert drawing("4 5\n11111\n1   1\n1 1\n11111", tiles={"1": "wall"}) == ["#####", "#...#", "#.#..", "#####"]


def test_tileds_csv_loses_its_flip_bits():
    assert drawing("0,-2147483648,1073741824\n-1,-1,0", tiles={"0": "wall", "-1": "floor"}) == ["###", "..#"]


def test_a_size_that_promises_more_rows_shows_a_text_cut_short():
    with pytest.raises(LootpathError, match=r"in:5:7: .*row 5 of 9"):
        read(f"9 6\n{MAZE}")


def test_each_maze_of_a_collection_is_a_puzzle():
    loaded = read(f"; 1\n{MAZE}\n{MAZE}Level three\n{MAZE}")
    assert [drawn(puzzle) for puzzle in loaded.puzzles] == [MAZE_DRAWN] * 3


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("#####\n#@ a#\n# A #\n#####", ["#####", "#@.a#", "#.A.#", "#####"]),
        ("#\t#\t#\t#\n#\t@\t\ta\n#\t\tA\t#\n", ["####", "#@.a", "#.A#"]),
        ("*\t\t$\t*\n*\t*\t\t*\n", ["#.$#", "##.#"]),
        ("X;a;;X\nX;;B;X\nX;X;X;X", ["#@.#", "#.!#", "####"]),
        ("#,'@,→,a\n#,#,#,#", ["#@→a", "####"]),
    ],
)
def test_our_own_alphabets_keep_their_blanks(text, rows):
    assert drawing(text) == rows


@pytest.mark.parametrize(
    "text",
    [
        "*****\n*A.z*\n*****",  # not a heist with nothing to steal
        "#####\n#@.E#\n#####",  # nor a key maze without keys
        "#####\n#@$.#\n# $.#\n#   #\n#####",  # Sokoban
        "#####\n#S E#\n#E  #\n#####",
        "#~~##\n#S E#\n#####",
        "2 4\n1011\n1001",
        "1 1 1 1\n1 0 0 1\n1 1 1 1",
    ],
)
def test_anything_else_is_asked_about(text):
    with pytest.raises(NeedsLegend):
        read(text)


def test_a_chosen_format_still_reads_a_heist_with_nothing_to_steal():
    assert read("*****\n*A.z*\n*****", format="heist").puzzles[0].kind == "heist"


def test_the_question_counts_the_symbols_and_its_line_reads_the_level(monkeypatch):
    text = "-=-=-\n-P x-\n-=-|-\n"
    with pytest.raises(NeedsLegend, match=r"'-' × 8, '=' × 3, 'space' × 1") as asked:
        read(text)
    words = shlex.split(asked.value.message.splitlines()[1])
    tiles = dict(meanings.parse_tile(word.removeprefix("--tile=")) for word in words if word != "--tile")
    assert drawing(text, tiles=tiles)[1] == "#@.!#"
    assert str(pickle.loads(pickle.dumps(asked.value))) == str(asked.value)
    monkeypatch.setattr(meanings, "os", type("Windows", (), {"name": "nt"}))
    assert meanings.tile_options({"|": "wall", "-": "wall"}) == '--tile "|=wall" --tile=-=wall'


@pytest.mark.parametrize("name", ["in", "in.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "1,1,1,1\n1,2,0,1\n1,0,3,1\n",
        "1,1,1,1,\n1,2,0,1,\n1,0,3,1\n",
        "Room one;;;\n1;1;1;1\n1;2;0;1\n;;;\n1;0;3;1\n",
        "1.0,1.0,1.0,1.0\n1.0,2.000e+00,0.0,1.0\n1.0,0.0,3.0,1.0\n",
        "3,4\n1,1,1,1\n1,2,0,1\n1,0,3,1\n",
        ",0,1,2,3\n0,1,1,1,1\n1,1,2,0,1\n2,1,0,3,1\n",
        "1\t1\t1\t1\n1\t2\t\t1\n1\t\t3\t1\n",
        "3 4\n1 1 1 1\n1 2 0 1\n1 0 3 1\n",
        " 1  1  1  1\n 1  2 10  1\n 1 10  3  1\n",
        "3 4\n1111\n1201\n1031\n",
        "int map[3][4] = {\n  {1,1,1,1},\n  {1,2,0,1},\n  {1,0,3,1}\n};",
        "[[1,1,1,1],[1,2,0,1],[1,0,3,1]]",
    ],
)
def test_numbers_in_any_table_need_a_legend_and_read_with_one(text, name):
    assert drawing(text, name=name, tiles=ROOM_LEGEND | {"other": "floor"}) == ROOM_DRAWN
    if not (text.startswith(",0") or (name == "in.csv" and "1111" in text)):
        with pytest.raises(NeedsLegend):
            read(text, name)


def test_a_symbol_that_the_legend_leaves_out_is_asked_about_and_a_mistyped_one_is_noted():
    with pytest.raises(NeedsLegend, match=r"symbols: 'E' × 1;"):
        read(MAZE, tiles={"#": "wall", "S": "player"})
    assert "no symbol 'e'" in said(read(MAZE, tiles={"#": "wall", "e": "boss", "other": "floor"}))


@pytest.mark.parametrize(
    ("tiles", "kind", "collect"),
    [
        ({"S": "player", "E": "boss"}, "raid", "documents"),
        ({"S": "player", "E": "document"}, "heist", "documents"),
        ({"S": "player", "E": "key:a"}, "heist", "keys"),
        ({"S": "player", "E": "door:a"}, "raid", "documents"),
    ],
)
def test_what_is_on_the_map_settles_the_kind(tiles, kind, collect):
    (puzzle,) = read(MAZE, tiles=tiles | {"#": "wall"}, single_use="az").puzzles
    assert (puzzle.kind, puzzle.collect, puzzle.single_use) == (kind, collect, "a" * (":" in tiles["E"]))


def test_too_many_markers_are_refused_at_the_one_too_many():
    with pytest.raises(LootpathError, match=r"in:4:5: row 3, column 5: this is a second boss"):
        read(f"Title\n{MAZE}", tiles={"#": "wall", "S": "boss", "E": "boss"})
    with pytest.raises(LootpathError, match=r"in:2:7: .*one player too many"):
        read(("P" * 20 + "\n") * 2, tiles={"P": "player"})


@pytest.mark.parametrize(
    "text", ["#" * 4097 + "\n##", "#x\n" * 4097, "1," * 4098 + "1\n1,2", "1,2\n" * 4097], ids=range(4)
)
def test_a_level_past_the_limit_is_refused(text):
    with pytest.raises(LootpathError, match="4,096"):
        read(text, tiles={"other": "wall"})


def test_a_legend_for_what_is_no_level_is_said_to_be_unused():
    native = '{"format": "lootpath", "version": 1, "puzzles": [{"kind": "heist", "rows": ["$"]}]}'
    assert "not used" in said(read(native, tiles={"$": "wall"}))
