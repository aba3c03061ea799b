import json
from dataclasses import replace

import pytest

from lootpath.core import review, save
from lootpath.core.cli import main
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.reviewing.findings import dismissed
from support.dungeons import drawn

SOUND = drawn("raid", "1aA!", single_use="a")
TRAP = replace(drawn("raid", ".AaA!", "##1##", single_use="a"), title="Keep")
WARNING = drawn("raid", "1e!")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(puzzles, *flags, command="review"):
        save(puzzles, "keep.lootpath")
        return main([command, "keep.lootpath", *flags]), capsys.readouterr()

    return run


def test_json_has_a_line_for_every_puzzle_past_an_unfinished_one(run):
    status, printed = run([MapPuzzle.blank("raid"), TRAP], "--json")
    first, second = map(json.loads, printed.out.splitlines())
    assert (status, printed.err, first["index"], first["findings"][0]["code"]) == (1, "", 1, "unfinished")
    assert [second[name] for name in ("file", "index", "title", "exact")] == ["keep.lootpath", 2, "Keep", True]
    assert second["measures"]["par"] == 3
    (trap,) = second["findings"]
    assert (trap["level"], trap["player"], trap["walk"]) == ("error", "p", [[1, 2], [0, 2], [0, 1]])


@pytest.mark.parametrize(
    ("puzzle", "flags", "status"),
    [
        (SOUND, ["--strict"], 0),
        (TRAP, [], 1),
        (TRAP, ["--allow", "trap", "--strict"], 0),
        (TRAP, ["--allow", "unreachable"], 1),
        (WARNING, [], 0),
        (WARNING, ["--strict"], 1),
        (WARNING, ["--strict", "--allow", "trap", "--allow", "key-without-door"], 0),
    ],
)
def test_the_status_follows_the_gravest_finding(run, puzzle, flags, status):
    assert run([puzzle, SOUND], *flags)[0] == status


def test_an_allowed_or_dismissed_finding_is_a_note(run):
    for puzzle, flags in ((TRAP, ["--allow", "trap"]), (dismissed(TRAP, review(TRAP).findings[0]), [])):
        status, printed = run([puzzle], *flags)
        assert (status, printed.out.splitlines()[1].startswith("  note: Player p can get stuck")) == (0, True)


def test_a_file_that_cannot_be_read_is_status_2_and_the_rest_are_reviewed(run):
    status, printed = run([SOUND], "missing.lootpath", "keep.lootpath")
    assert (status, printed.out.count("No order of moves can trap a player."), "missing" in printed.err) == (2, 2, True)


def test_an_unknown_code_is_refused(run):
    with pytest.raises(SystemExit, match="2"):
        run([SOUND], "--allow", "traps")


def test_solve_says_which_puzzle_each_line_is(run):
    lines = map(json.loads, run([SOUND, TRAP], "--json", command="solve")[1].out.splitlines())
    assert [(each["file"], each["index"], each["title"]) for each in lines] == [
        ("keep.lootpath", 1, ""),
        ("keep.lootpath", 2, "Keep"),
    ]
