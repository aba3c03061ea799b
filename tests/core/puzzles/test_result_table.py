import csv
import io

import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.model.map.puzzle import Boss, MapPuzzle, Player
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.puzzles.heist import design
from lootpath.core.puzzles.solving import result_csv, solve

HEIST = MapPuzzle.from_rows("heist", [".aA$#$"], players=(Player("t", (0, 0)),))


def rows_of(puzzle):
    return list(csv.reader(io.StringIO(result_csv(solve(puzzle), Job()), newline="")))[1:]


def test_a_name_that_looks_like_a_formula_stays_text():
    formulas, plain = ["=1+1", "+1", "-1", "@A", "\t=1", "\r=1", " =1"], ['a,"b"\n=c', "방앗간"]
    rows = rows_of(DropPuzzle.from_lists(0, dict.fromkeys(formulas + plain, 2)))
    assert rows == [[name, "2", "2", "yes"] for name in [f"'{name}" for name in formulas] + plain]


def test_a_raid_has_a_row_for_each_player():
    players = (Player("a", (0, 1), 3), Player("b", (0, 3)))
    rows = rows_of(MapPuzzle.from_rows("raid", ["..#."], boss=Boss((0, 0), 5), players=players))
    assert [",".join(row) for row in rows] == ["a,0,1,3,1,6,1,yes,yes", "b,0,3,1,,0,0,no,yes"]


def test_a_heist_has_a_row_for_each_key_and_document_up_to_a_limit(monkeypatch):
    assert [",".join(row) for row in rows_of(HEIST)] == [
        "key a,0,1,yes,1,1",
        "document,0,3,yes,2,3",
        "document,0,5,no,,",
    ]
    monkeypatch.setattr(design, "MAX_TABLE_ROWS", 2)
    with pytest.raises(LootpathError, match="at most 2"):
        rows_of(HEIST)
