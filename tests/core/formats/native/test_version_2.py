import json
from dataclasses import replace
from pathlib import Path

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import read_file, read_text, write_text
from lootpath.core.model.intended import Intended
from lootpath.core.model.map.puzzle import Boss, Label, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from support.texts import refusal

FROZEN = Path(__file__).parents[1] / "frozen" / "version-2.lootpath"
HEIST = MapPuzzle.from_rows("heist", ["a.A$"])
RAID = MapPuzzle.from_rows("raid", ["...."], boss=Boss((0, 0), 1))
DROP = DropPuzzle.from_lists(1, {"1": 1, "2": 1}, [("1", "2", 1)])
REMARKS = {"notes": "Mind the gap", "intended": (Intended("trap"),)}


def file_of(**fields):
    base = {"range": 1} if fields.get("kind") == "drop" else {"kind": "raid", "rows": [".→"]}
    return json.dumps({"format": "lootpath", "version": 2, "puzzles": [base | fields]})


def test_version_2_reads_and_writes_as_it_always_has():
    expected = [
        MapPuzzle.from_rows(
            "raid",
            ["k.→K.", "↑←.#↓"],
            title="Ledges",
            keys="z",
            single_use="kz",
            boss=Boss((0, 4), 60),
            players=(Player("p", (1, 2)),),
            labels=(Label((1, 3), "벽 <b>"), Label((0, 0), 'The "small" key')),
            notes="Two lines,\nand a \\.",
            intended=(
                Intended("trap", (0, 2), "p"),
                Intended("key-without-door", name="z"),
                Intended("not-in-one-walk"),
            ),
        ),
        MapPuzzle.from_rows("heist", ["$"]),
        DropPuzzle(10**6, ("Isle",), [1], notes="By boat only.", intended=(Intended("cut-off", name="Isle"),)),
    ]
    assert read_file(FROZEN).puzzles == expected
    assert write_text(expected, "native").text == FROZEN.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "puzzle",
    [
        MapPuzzle.from_rows("heist", [".↓"]),
        replace(HEIST, single_use="a"),
        replace(HEIST, labels=(Label((0, 0), "x"),)),
        replace(HEIST, intended=(Intended("trap", (0, 0)),)),
        replace(DROP, notes="x"),
    ],
)
def test_any_one_new_thing_makes_a_file_version_2(puzzle):
    text = write_text([HEIST, puzzle], "native").text
    assert json.loads(text)["version"] == 2
    assert read_text(text).puzzles == [HEIST, puzzle]


def test_empty_new_fields_are_written_as_version_1():
    loaded = read_text(file_of(rows=["."], single_use="", labels=[], notes="", intended=[]))
    assert json.loads(write_text(loaded.puzzles, "native").text)["version"] == 1


@pytest.mark.parametrize(
    ("fields", "path", "cause"),
    [
        *(({"rows": ["..", "." + chr(code)]}, ".rows[1]", f"u000{code}' in column 1") for code in range(1, 5)),
        ({"rows": ["→\x01"]}, ".rows[0]", "in column 1"),
        ({"rows": ["→⇒"]}, ".rows[0]", "'⇒' in column 1"),
        ({"boss": {"at": [0, 1], "hp": 1}}, ".boss.at", "holds '→'"),
        ({"single_use": "aB"}, ".single_use", "'B'"),
        ({"single_use": ["a"]}, ".single_use", "expected text"),
        ({"labels": [{"at": [0, 2], "text": "x"}, {"at": [0, 0], "text": "x"}]}, ".labels[0].at", "column is 2"),
        ({"labels": [{"at": [0, 0], "text": "x"}] * 2}, ".labels[1].at", "one a cell"),
        ({"labels": [{"at": [0, 0], "text": ""}]}, ".labels[0].text", "at least 1"),
        ({"labels": [{"at": [0, 0], "text": "x" * 201}]}, ".labels[0].text", "limit is 200"),
        ({"labels": [{"at": [0, 0]}]}, ".labels[0]", "'text' is missing"),
        ({"labels": [{"at": [0, 0], "text": "x"}] * 10_001}, ".labels", "limit of 10,000"),
        ({"notes": "x" * 100_001}, ".notes", "limit is 100,000"),
        ({"notes": None}, ".notes", "null"),
        ({"intended": [{"code": ""}]}, ".intended[0].code", "empty"),
        ({"intended": [{"code": "trap", "at": [1, 0]}]}, ".intended[0].at", "row is 1"),
        ({"intended": [{"code": "trap", "why": ""}]}, ".intended[0]", "unknown field"),
        ({"kind": "drop", "intended": [{"code": "trap", "at": [0, 0]}]}, ".intended[0].at", "only a map"),
        ({"kind": "drop", "labels": []}, "", "unknown field 'labels'"),
    ],
)
def test_a_wrong_value_is_refused_with_its_path(fields, path, cause):
    error = refusal(file_of(**fields))
    assert str(error.place) == "in:$.puzzles[0]" + path
    assert cause in error.message


@pytest.mark.parametrize("plain", [HEIST, RAID])
def test_judge_text_refuses_the_new_rules(plain):
    with pytest.raises(LootpathError, match="single-use"):
        write_text([replace(plain, single_use="a")], plain.kind)
    with pytest.raises(LootpathError, match="arrows"):
        write_text([MapPuzzle.from_rows(plain.kind, ["..←."], boss=plain.boss)], plain.kind)


@pytest.mark.parametrize(
    ("plain", "format"),
    [(HEIST, "heist"), (RAID, "raid"), *((DROP, format) for format in ("drop", "edges", "tsv", "graphml"))],
)
def test_other_writers_say_what_they_leave_out(plain, format):
    labels = {} if plain is DROP else {"labels": (Label((0, 1), "x"),)}
    before, after = (write_text([puzzle], format) for puzzle in (plain, replace(plain, **REMARKS, **labels)))
    assert after.text == before.text
    said = [notice.message.split()[-1] for notice in after.notices if notice not in before.notices]
    assert said == [*labels, "notes", "dismissed"]
