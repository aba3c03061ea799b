from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import Loaded, format_for, read_bytes, read_text, write_file, write_text
from lootpath.core.formats.files import input_files
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from support import strategies, texts

RAID, HEIST, DROP = (read_text(text).puzzles[0] for text in (texts.RAID, texts.HEIST, texts.DROP))
HELD_IN_FULL = {
    "native": strategies.puzzles(),
    "raid": strategies.judge_raids(),
    "heist": strategies.judge_heists(),
    "drop": strategies.judge_drops(),
}


@pytest.mark.parametrize("format", HELD_IN_FULL)
@given(data=st.data())
def test_what_is_written_is_recognised_and_read_back_equal(format, data):
    puzzles = data.draw(st.lists(HELD_IN_FULL[format], min_size=1, max_size=3))
    written = write_text(puzzles, format)
    assert written.notices == []
    assert read_bytes(written.text.encode()) == Loaded(puzzles, format, [])


@given(strategies.puzzles())
def test_judge_text_never_loses_anything_in_silence(puzzle):
    try:
        written = write_text([puzzle], puzzle.kind)
    except LootpathError as error:
        assert "judge text" in error.message
        return
    if puzzle.kind == "heist" and not puzzle.players:
        puzzle = replace(puzzle, start=None)  # Without players, the outside is the default start.
    assert (read_text(written.text).puzzles != [puzzle]) == bool(written.notices)


@pytest.mark.parametrize(
    ("puzzle", "lost"),
    [
        (replace(RAID, title="t", keys="a", start="q"), ["title", "keys held", "thief"]),
        (replace(HEIST, tiles=RAID.tiles, boss=RAID.boss, players=RAID.players, start="outside"), ["players", "boss"]),
        (replace(DROP, names=("2", "1", "3"), xy=[[0, 0]] * 3), ["names", "positions"]),
    ],
)
def test_each_loss_has_its_notice(puzzle, lost):
    notices = write_text([puzzle], puzzle.kind).notices
    assert [word for word in lost for notice in notices if word in notice.message] == lost


@pytest.mark.parametrize(
    ("puzzles", "format", "cause"),
    [
        ([MapPuzzle.from_rows("raid", [".A"], boss=Boss((0, 0), 1))], "raid", "doors"),
        ([RAID, replace(RAID, boss=None)], "raid", "puzzle 2: .* needs a boss"),
        ([replace(RAID, boss=Boss((0, 0), 1))], "raid", "one cell"),
        ([RAID, HEIST], "raid", "one kind"),
        ([replace(RAID, kind="heist")], "heist", "starts inside"),
        ([replace(HEIST, collect="keys")], "heist", "keys"),
        ([], "native", "at least 1"),
        ([HEIST] * 10_001, "native", "10,000"),
        ([MapPuzzle.blank("raid", 1, 4097)], "native", "4,096"),
        ([replace(RAID, title="\udc80")], "native", "half of a character"),
        ([replace(RAID, players=(Player("a", (0, 0), True),))], "native", "whole number"),
        ([replace(RAID, players=(Player("a", (-1, 0)),))], "native", "at least 0"),
        ([replace(DROP, names=("a", "\udc80", "b"))], "native", "half of a character"),
        ([replace(DROP, items=[1, -1, 1])], "drop", "at least 0"),
        ([replace(DROP, ends=[[0, 1], [1, 3]])], "native", "leads nowhere"),
        ([replace(DROP, lengths=[1, 10**15 + 1])], "native", "limit"),
        ([replace(DROP, xy=[[0, float("nan")]] * 3)], "native", "position"),
    ],
)
def test_a_refusal_gives_the_reason_and_leaves_the_file_alone(tmp_path, puzzles, format, cause):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(LootpathError, match=cause) as caught:
        write_file(puzzles, path, format)
    assert caught.value.place.file == str(path)
    assert path.read_text() == "old"


def test_text_over_the_size_limit_in_bytes_is_not_written(monkeypatch):
    monkeypatch.setattr(input_files, "MAX_FILE_BYTES", 2**20)
    with pytest.raises(LootpathError, match="limit of 1 MB"):
        write_text([replace(RAID, title="길" * 2**19)], "native")


def test_the_name_chooses_the_format():
    assert format_for("a.b.LOOTPATH", [RAID]) == "native"
    assert format_for("a.txt", [DROP]) == "drop"
    assert format_for("a.in", [HEIST]) == "heist"
    with pytest.raises(LootpathError, match=r"\.lootpath, \.txt, \.in"):
        format_for("a.pdf", [RAID])


@pytest.mark.parametrize(("name", "format"), [("a.dot", None), ("a.ldtk", "native"), ("a", "dot")])
def test_another_tools_project_is_not_replaced(tmp_path, name, format):
    (path := tmp_path / name).write_text(drawn := "digraph { range=1; a -> b [color=red] }")
    with pytest.raises(LootpathError, match="another program made"):
        write_file([DROP], path, format)
    assert path.read_text() == drawn
