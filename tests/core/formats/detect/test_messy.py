import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import AmbiguousFormat, NeedsChoice, ReadOptions, read_bytes, read_text, write_text
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from support.texts import DROP, HEIST, RAID, refusal

MAZE = "b.A#\n#@.a\n"
NATIVE = write_text(read_text(RAID).puzzles, "native").text
TEXTS = pytest.mark.parametrize(
    "text", [RAID, HEIST, DROP, MAZE, NATIVE], ids=["raid", "heist", "drop", "maze", "native"]
)
JUDGE_TEXTS = pytest.mark.parametrize("text", [RAID, HEIST, DROP], ids=["raid", "heist", "drop"])


def puzzles(*texts):
    return [puzzle for text in texts for puzzle in read_text(text).puzzles]


@TEXTS
@pytest.mark.parametrize(
    "wrapping",
    [
        "```\n%```",
        "```text\n%```\n",
        "~~~\n%~~~",
        "```\n%",
        "%```\n",
        "Why do I get 2 here?\n\n```json\n%```\nThanks... I expected 3.",
        "Run\n```sh\nsolve it\n```\n**Input**\n```\n%```\n**Output**\n```\n3 1 0\n```",
        "My puzzle\n%",
        "Problem 7, try 2\nby Kim\n\n%",
        "20005 보스몬스터 전리품\n%",
        "2 ways in\n%",
        "1. Sample\n%",
        "9328\n%",
        "1234\nThe vault\n%",
        "2024-05-01\n%",
        "[14938] Landing\n%",
        "# Test 1\n======\n%",
        "**********\nThe big one\n**********\n%",
        "sample.txt\n%",
        "P1\n%",
        "### Ex 1\n%",
        "\u200bTi\u200btle\u00a0\n%",
    ],
)
def test_what_surrounds_a_puzzle_is_skipped_with_a_notice(text, wrapping):
    loaded = read_text(wrapping.replace("%", text))
    assert loaded.puzzles == puzzles(text)
    assert "skipped" in loaded.notices[0].message


@JUDGE_TEXTS
@pytest.mark.parametrize(
    "page",
    [
        "Sample Input 1\n%\nSample Output 1\n7\nSample Input 2\n%\nSample Output 2\n8\n9",
        "Sample Input 1 Copy\n%Sample Output 1 Copy\n7Sample Input 2 Copy\n%Sample Output 2 Copy\n8",
        "예제 입력 1 복사\n%예제 출력 1 복사\n7예제 입력 2 \n복사\n%\n예제 출력 2\n8\n힌트\n1 2 3",
        "Examples\ninputCopy\n%\noutputCopy\n7\ninput\nCopy\n%\noutput\n8\nNote\nIt is easy.",
        "Example 1:\nInput: %\nOutput: 7\nExplanation: see above\nExample 2:\n%\nOutput: 8",
        "Keys\nInput\nThe first line holds 3 numbers.\nOutput\nPrint it.\n## Input #1\n%\n## Input #2\n%",
        "14938번\n제목\n시간 제한\t메모리 제한\n1 초\t128 MB\t500\t40\n예제 입력 1\n%\n예제 입력 2\n%",
        "Keys\n1 s\t128 MB\t500\t250\t200\nInput\nSome numbers.\nSample Input 1\n%\nSample Input 2\n%",
        "%\nExpected output:\n7\n입력 예시 2\n%\n출력 예시 2\n8",
    ],
)
def test_samples_are_taken_from_a_page(text, page):
    loaded = read_text(page.replace("%", text.strip()))
    assert loaded.puzzles == puzzles(text, text)
    assert loaded.notices


def test_a_listed_maze_is_taken_from_a_page():
    assert puzzles('Example 1:\n\nInput: grid = ["b.A#","#@.a"]\nOutput: 8\n') == puzzles(MAZE)


def test_keys_that_spell_a_heading_are_keys():
    assert puzzles("Title\n1\n1 2\n.$\ninput\n")[0].keys == "inptu"


def test_a_fenced_table_keeps_its_tabs():
    text = "Roads:\n```\nfrom\tto\tlength\nOld Mill\tDock\t3\n```"
    assert read_text(text, options=ReadOptions(range=1)).puzzles[0].names == ("Old Mill", "Dock")


def test_a_legacy_title_gives_both_notices():
    loaded = read_bytes(("보스 몬스터\n" + RAID).encode("cp949"))
    assert (loaded.puzzles, len(loaded.notices)) == (puzzles(RAID), 2)


def test_a_heist_needs_no_case_count():
    loaded = read_text(HEIST.partition("\n")[2])
    assert loaded.puzzles == puzzles(HEIST)
    assert "assumed 2" in loaded.notices[0].message


@JUDGE_TEXTS
def test_numbers_may_be_wrapped_anyhow_and_full_width(text):
    wide = text.translate({code: code + 0xFEE0 for code in b"0123456789"})
    assert puzzles(text.replace(" ", "\n")) == puzzles(" ".join(text.split())) == puzzles(wide) == puzzles(text)


def test_tiles_may_be_spaced():
    loaded = read_text(RAID.replace("q.XB", "q . X B").replace("...c", ".\t.\t.\tc"))
    assert (loaded.puzzles, len(loaded.notices)) == (puzzles(RAID), 1)
    assert puzzles("b . A #\n# @ . a") == puzzles(MAZE)


@pytest.mark.parametrize(
    ("text", "puzzle", "said"),
    [
        ("*A*\n*$a\n", MapPuzzle.from_rows("heist", ["#A#", "#$a"]), "none are held"),
        ("Vault\nabc\n*$*\nzc", MapPuzzle.from_rows("heist", ["abc", "#$#"], keys="cz"), "as the keys held"),
        ("* $\n. .\n0", MapPuzzle.from_rows("heist", ["#$", ".."]), "2 x 2"),
        ("#B#\n#$#\n", MapPuzzle.from_rows("heist", ["#B#", "#$#"]), "'#' for a wall"),
        (
            "a.XB",
            MapPuzzle.from_rows("raid", ["..#."], boss=Boss((0, 3), 100), players=(Player("a", (0, 0)),)),
            "1 dps",
        ),
        (RAID.partition("\n")[2], puzzles(RAID)[0], "raid of 2 x 4"),
    ],
)
def test_a_bare_grid_says_what_was_assumed(text, puzzle, said):
    loaded = read_text(text)
    assert loaded.puzzles == [puzzle]
    assert any(said in notice.message for notice in loaded.notices)


def test_a_bare_grid_with_two_readings_needs_a_choice():
    error = refusal("a..\n..B")
    assert isinstance(error, AmbiguousFormat)
    assert [read_text("a..\n..B", options=ReadOptions(name)).puzzles[0].kind for name in error.formats] == [
        "raid",
        "heist",
    ]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("See:\n```\n" + RAID.replace("q 7", "q x") + "```", "7:3", "dps"),
        ("```" + DROP.replace("2.5", "-1", 1) + "```", "1:6", "negative"),
        ("```\n" + DROP + "```\n1 3 4\n", "7:1", "outside any puzzle"),
        ("Title 1\n\n" + RAID.replace("...c", "..c"), "5:4", "3 tiles"),
        ("Title\n" + RAID + "Bye\n", "8:1", "expected the end"),
        ("Input\n" + RAID + "Output\n1\nInput\n" + RAID.replace("100\n", "") + "Output\n1", "15:4", "HP"),
        ("Input\n" + RAID + "Output\n1\n" + DROP, "10:1", "outside any puzzle"),
        (RAID.replace("q 7", "\u200bq\u200b \u200bx"), "5:6", "dps"),
        (RAID.replace("q.XB", "q . ? B"), "2:5", "found '?'"),
        (RAID.replace("...c", ". . B c"), "3:5", "second 'B'"),
        (RAID.replace("...c", ". . . . c"), "3:9", "5 tiles"),
        (RAID.replace("q.XB", "q.xb"), "2:1", "no boss"),
        (RAID.replace("2 4 2", "2 x 2"), "1:3", "columns"),
        (DROP.replace("2 3 3", "2 3 \u22123"), "4:5", "negative"),
        ("1\n2 2\n$\n$\n0", "3:2", "1 tile"),
        ("1 2\n.$\n0\n2", "4:2", "left over"),
        ("***\n*$\n***", "2:3", "2 tiles"),
        ("*?*\n*$*", "1:2", "found '?'"),
        ("***\n* *\n*$*", "2:4", "2 tiles"),
        ("*$**\n*. *", "2:3", "found ' '"),
        ("***\n*$#", "2:3", "'*' for a wall"),
        ("*$*\n0\n***", "3:1", "expected the end"),
        ("aXB\n..B", "2:3", "second 'B'"),
        ("aXB\n..b\na 3\n9", "4:1", "none yet: b"),
    ],
)
def test_a_fault_is_placed_in_the_original_text(text, place, cause):
    error = refusal(text)
    assert (str(error.place), cause in error.message) == (f"in:{place}", True), error
    assert error.place.excerpt == text.split("\n")[error.place.line - 1]


def test_a_range_does_not_turn_broken_judge_text_into_an_edge_list():
    broken = DROP.replace("2 3 3\n", "")
    assert not isinstance(refusal(broken), NeedsChoice)
    with pytest.raises(LootpathError, match="ends here"):
        read_text(broken, options=ReadOptions(range=1))
    assert isinstance(refusal("1 2 3\n2 3 4\n3 4 5\n"), NeedsChoice)


@pytest.mark.parametrize("part", ["Input\n" + DROP, f"```\n{DROP}```\n"], ids=["headings", "fences"])
def test_a_paste_of_endless_parts_is_refused(part):
    assert "the limit is 1,000" in refusal(part * 1001).message


def test_all_white_space_is_alike_after_a_row():
    spaces = [chr(code) for code in range(0x3001) if chr(code).isspace()]
    assert all(read_text(f"#.{space}").puzzles[0].rows == ["#."] for space in spaces)
