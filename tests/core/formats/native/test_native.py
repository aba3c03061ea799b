import math
from pathlib import Path

import pytest

from lootpath.core.base import limits
from lootpath.core.formats import read_file, read_text, write_text
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from support.texts import refusal

# Users have files like this one. It is never edited: a change to the format gets a new version and a new sample.
FROZEN = Path(__file__).parents[1] / "frozen" / "version-1.lootpath"


def file_of(puzzles):
    return '{"format": "lootpath", "version": 1, "puzzles": [' + puzzles + "]}"


def raid(fields):
    return file_of('{"kind": "raid", "rows": [".#"], ' + fields + "}")


def drop(fields):
    return file_of('{"kind": "drop", "range": 1, ' + fields + "}")


def road(text):
    return drop('"regions": [{"name": "A"}], "roads": [["A", "A", 1], ' + text + "]")


def test_version_1_reads_and_writes_as_it_always_has():
    expected = [
        MapPuzzle.from_rows(
            "raid",
            ["k..K.", "#$.#."],
            title='The "long" way, 먼 길',
            keys="mz",
            boss=Boss((1, 4), 10**12),
            players=(Player("a", (1, 2), 36), Player("p", (1, 2), 1)),
            collect="keys",
            start="p",
        ),
        MapPuzzle.from_rows("heist", ["$"], start="outside"),
        DropPuzzle(
            300_000,
            ("Mill", "Quai d’été"),
            [0, 7],
            [[0, 1], [1, 0], [0, 0]],
            [10**15 - 1, 1, 0],
            [[-40, 12.5], [math.nan, math.nan]],
            "Harbour",
        ),
    ]
    assert read_file(FROZEN).puzzles == expected
    assert write_text(expected, "native").text == FROZEN.read_text(encoding="utf-8")


def test_absent_fields_take_their_defaults_and_spelt_out_defaults_are_accepted():
    assert read_text(raid('"players": [{"id": "a", "at": [0, 0]}]')).puzzles[0].players == (Player("a", (0, 0), 1),)
    spelt_out = read_text(raid('"title": "", "keys": "", "players": [], "collect": "documents"'))
    assert spelt_out.puzzles == [MapPuzzle.from_rows("raid", [".#"])]
    [network] = read_text(road('["A", "A", 25e-1]')).puzzles
    assert (network.items.tolist(), network.lengths.tolist()) == ([1], [1_000_000, 2_500_000])


@pytest.mark.parametrize(
    ("text", "path", "cause"),
    [
        (raid('"colour": 1'), "", "unknown field 'colour'"),
        (raid('"range": 1'), "", "unknown field 'range'"),
        (raid('"keys": "a", "keys": "b"'), ".keys", "repeated"),
        (raid('"title": "\\u003a", "titl\\u0065": ""'), ".title", "repeated"),
        (raid('"boss": {"at": [0, 0], "hp": 1, "hp": 2}'), ".boss.hp", "repeated"),
        (raid('"boss": {"at": [0, 0], "hp": true}'), ".boss.hp", "whole number"),
        (raid('"boss": {"at": [0, 0], "hp": "3"}'), ".boss.hp", "whole number"),
        (raid('"boss": {"at": [0, 0], "hp": 1.5}'), ".boss.hp", "whole number"),
        (raid('"boss": {"at": [0, 0], "hp": 0}'), ".boss.hp", "at least 1"),
        (raid('"boss": {"at": [0, 0], "hp": ' + "9" * 5000 + "}"), ".boss.hp", "1,000,000,000,000"),
        (raid('"boss": {"at": [0, 0]}'), ".boss", "'hp' is missing"),
        (raid('"boss": {"at": [0], "hp": 1}'), ".boss.at", "expected 2 values"),
        (raid('"boss": {"at": [0, 1], "hp": 1}'), ".boss.at", "expected floor"),
        (raid('"boss": {"at": [0, 2], "hp": 1}'), ".boss.at", "the column is 2"),
        (raid('"boss": null'), ".boss", "found null; expected an object"),
        (raid('"players": [{"id": "z", "at": [0, 1]}, {"id": "a", "at": [0, 0]}]'), ".players[0].at", "floor"),
        (raid('"players": [{"id": "a", "at": [0, 0]}, {"id": "a", "at": [0, 0]}]'), ".players[1].id", "no other"),
        (raid('"players": [{"id": "ab", "at": [0, 0]}]'), ".players[0].id", "'ab'"),
        (raid('"keys": "aB"'), ".keys", "'B'"),
        (raid('"start": "q"'), ".start", "outside"),
        (raid('"collect": "all"'), ".collect", "documents, keys"),
        (raid('"title": 3'), ".title", "expected text"),
        (file_of('{"kind": "maze"}'), ".kind", "raid, heist, drop"),
        (file_of('{"kind": "raid", "rows": []}'), ".rows", "at least 1"),
        (file_of('{"kind": "raid", "rows": [""]}'), ".rows[0]", "at least 1"),
        (file_of('{"kind": "raid", "rows": ["..", "."]}'), ".rows[1]", "has 1 tile"),
        (file_of('{"kind": "raid", "rows": ["..", ".?"]}'), ".rows[1]", "'?' in column 1"),
        (file_of('{"kind": "raid", "rows": ["..", ".é"]}'), ".rows[1]", "'é' in column 1"),
        (file_of('{"kind": "drop", "range": 0.1234567}'), ".range", "at most six"),
        (drop('"regions": [{"name": "A"}, {"name": "A"}]'), ".regions[1].name", "repeated"),
        (drop('"regions": [{"name": ""}]'), ".regions[0].name", "empty"),
        (drop('"regions": [{"name": "A"}, {"name": "B", "name": "C"}]'), ".regions[1].name", "repeated"),
        (drop('"regions": [{"name": "A", "items": -1}]'), ".regions[0].items", "at least 0"),
        (drop('"regions": [{"name": "A", "xy": [1e10, 0]}]'), ".regions[0].xy", "limit"),
        (drop('"regions": [{"name": "A", "xy": [1e999, 0]}]'), ".regions[0].xy[0]", "too large"),
        (drop('"regions": [{"name": "A", "xy": [true, 0]}]'), ".regions[0].xy[0]", "expected a number"),
        (road('["A", "B", 1]'), ".roads[1][1]", "no region 'B'"),
        (road('["A", "A", -1]'), ".roads[1][2]", "negative"),
        (road('["A", "A", "é 1"]'), ".roads[1][2]", "é 1"),
        (road('["A", "A", 1.0000000000000000001]'), ".roads[1][2]", "at most six"),
        (road('["A", "A", 1e99999999999999999999]'), ".roads[1][2]", "expected a number"),
        (road('["A", "A", 1, 2, {"a": 1}]'), ".roads[1]", "expected 3 values"),
        (road('["A", "A"]'), ".roads[1]", "expected 3 values"),
        (road('["A", "A", 1, 2]'), ".roads[1]", "expected 3 values"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_wrong_value_is_refused_with_its_path(text, path, cause):
    error = refusal(text)
    assert str(error.place) == "in:$.puzzles[0]" + path
    assert cause in error.message


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('{"format": "lootpath", "version": 3, "levels": 1}', "in:$.version", "version 3"),
        ('{"format": "other", "version": 1}', "in:$.format", "'other'"),
        ('{"format": "lootpath", "version": 2, "version": 1, "puzzles": []}', "in:$.version", "repeated"),
        (file_of(""), "in:$.puzzles", "at least 1"),
        ("[1]", "in:$", "found a list"),
        ('{\n"é": NaN}', "in:2:6", "'NaN}'"),
        ('{\n"a": [1,\n]}', "in:3:1", "valid JSON"),
        ("{}\nmore", "in:2:1", "'more'"),
        ('{\n"a": [1', "in:2:8", "ends here"),
        ('{"a": "\\\\ud800 \\ud83d\\udddd \\ud800"}', "in:1:29", "half of a character"),
        ('{"a": "\ud800"}', "in:1:8", "half of a character"),
        # From Python 3.14 on the limit is the real stack, in which 100,000 levels fit.
        ("[" * 2_000_000, "in:1:1", "nested too deeply"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_wrong_file_is_refused_with_its_place(text, place, cause):
    error = refusal(text)
    assert str(error.place) == place
    assert cause in error.message


@pytest.mark.parametrize("batch", [1, 5, 1000])
def test_a_list_is_counted_exactly_and_before_it_is_decoded(monkeypatch, batch):
    monkeypatch.setattr("lootpath.core.formats.native.strict_json._BATCH", batch)
    monkeypatch.setattr(limits, "MAX_REGIONS", 2)
    two = '{"name": "a,\\",[", "xy": [1, 2]}, {"name": "\\\\"}'
    assert read_text(drop(f'"regions": [{two}]')).puzzles[0].names == ('a,",[', "\\")
    assert "over the limit of 2" in refusal(drop(f'"regions": [{two}, null]')).message
