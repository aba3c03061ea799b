import json
import pickle
import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest
from hypothesis import given

import lootpath.core
from lootpath.core import LootpathError, from_dict, load, loads, review, save, solve, to_dict
from lootpath.core.cli import main
from lootpath.core.generate import GENERATORS, Generator, Recipe, generate
from lootpath.core.model.map.puzzle import MapPuzzle
from support.strategies import puzzles as any_puzzles
from support.texts import DROP, HEIST, RAID


def test_the_promised_names():
    promised = ["LootpathError", "from_dict", "load", "loads", "review", "save", "solve", "to_dict"]
    assert sorted(lootpath.core.__all__) == promised


def test_load_save_and_solve(tmp_path):
    (tmp_path / "in.txt").write_text(HEIST)
    puzzles = load(tmp_path / "in.txt")
    save(puzzles, str(tmp_path / "out.lootpath"))
    assert load(tmp_path / "out.lootpath") == puzzles
    assert [solve(puzzle).answer for puzzle in puzzles] == [1, 2]
    with pytest.warns(UserWarning, match="title"):
        save([replace(puzzles[0], title="Vault")], tmp_path / "out.txt")
    with pytest.raises(LootpathError, match=r"in\.txt:3:1: "):
        load(tmp_path / "in.txt", format="drop")


def test_importing_the_core_loads_no_library():
    script = "import sys, lootpath.core; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "numba", "msgspec", "PySide6"} & set(modules)


def test_mixing_up_a_puzzle_and_a_list_of_them_says_so(tmp_path):
    (tmp_path / "a.txt").write_text("1 1 0\n5\n")
    puzzles = load(tmp_path / "a.txt")
    with pytest.raises(TypeError, match="one puzzle"):
        solve(puzzles)
    with pytest.raises(TypeError, match="a list"):
        save(puzzles[0], tmp_path / "b.lootpath")
    with pytest.raises(TypeError, match="one puzzle"):
        solve("a.txt")


def test_an_error_can_cross_to_another_process(tmp_path):
    (tmp_path / "roads.csv").write_text("from,to,length\nA,B,3\n")
    with pytest.raises(LootpathError, match="no range") as raised:
        load(tmp_path / "roads.csv")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), vars(copy)) == (raised.type, str(raised.value), vars(raised.value))


RELEASED_NAMES = {
    "explain": "Explainer Explanation",
    "explain.wording": "word",
    "explain.reasons": "Pointed Documents Keys Thing Lock KeyAbsent KeySealed KeyLockedAway KeyTrouble Obstacle Wall "
    "Reachable Sealed BehindDoors DoorLocked Thief Bystander Doubt Looter Latecomer Stranded BossFate BossDistance "
    "CutOff LandingYield RegionDistance NoRoad Unlisted Reason",
    "generate": "DEFAULTS GENERATORS MAX_DEPTH MAX_SEED Generator Recipe complete fresh_seed generate",
    "generate.registry": "GENERATORS",
}
RELEASED_ATTRIBUTES = {
    RAID: "answer defeated_at players answer_if_alive_at_zero approach exact can_search_longer reachable",
    HEIST: "answer keys documents_taken documents_missed opened_doors locked_doors flood route shortest lower_bound "
    "effort reachable",
    DROP: "answer best totals roads landing",
}


@pytest.mark.parametrize("module", RELEASED_NAMES)
def test_the_released_names_are_where_they_were(module):
    found = import_module(f"lootpath.core.{module}")
    assert [name for name in RELEASED_NAMES[module].split() if not hasattr(found, name)] == []
    assert not hasattr(found, "Unheard")


@pytest.mark.parametrize("text", RELEASED_ATTRIBUTES, ids=["raid", "heist", "drop"])
def test_results_keep_their_released_attributes(text, tmp_path):
    (tmp_path / "in.txt").write_text(text)
    result = solve(load(tmp_path / "in.txt")[0])
    names = f"{RELEASED_ATTRIBUTES[text]} puzzle headline notices refinements with_walks to_json"
    assert [name for name in names.split() if not hasattr(result, name)] == []


def test_a_generator_can_be_added_as_it_was_released(monkeypatch):
    puzzle = MapPuzzle.blank("heist", 3, 3)
    monkeypatch.setitem(GENERATORS, "mine", Generator(lambda: "Mine", ("heist",), lambda *_: puzzle, (3, 3), 3))
    assert generate(Recipe("mine")) is puzzle


def test_a_puzzle_is_built_in_code_and_gives_what_the_commands_print(tmp_path, capsys):
    fields = {
        "kind": "drop",
        "title": "Bay",
        "range": 2.5,
        "regions": [{"name": "A", "items": 4}, {"name": "B", "items": 9}],
        "roads": [["A", "B", 0.000001]],
    }
    puzzle = from_dict(fields)
    assert (to_dict(puzzle), solve(puzzle).answer) == (fields, 13)
    save([puzzle], tmp_path / "bay.lootpath")
    for command, details in (("solve", solve(puzzle)), ("review", review(puzzle))):
        main([command, "--json", str(tmp_path / "bay.lootpath")])
        assert json.loads(capsys.readouterr().out) == details.to_dict() | {
            "file": str(tmp_path / "bay.lootpath"),
            "index": 1,
        }


@given(any_puzzles())
def test_a_dictionary_holds_all_of_a_puzzle(puzzle):
    assert from_dict(to_dict(puzzle)) == puzzle


def test_fields_are_checked_as_a_files_are():
    assert (
        from_dict({"kind": "raid", "rows": ("..",), "boss": {"at": np.array([0, 1]), "hp": np.int64(5)}}).boss.hp == 5
    )
    with pytest.raises(LootpathError, match=r"^\$\.rows\[1\]: this row has 1 tile"):
        from_dict({"kind": "raid", "rows": ["..", "."]})


def test_loads_takes_text_or_bytes_and_a_legend():
    assert loads(RAID) == loads(RAID.encode("utf-16"))
    assert solve(loads("1,1,1\n2,0,3", tiles={1: "wall", 2: "Player", 3: "boss", 0: "floor"})[0]).answer == 1
    with pytest.raises(LootpathError, match="found 'lava'; expected one of: wall"):
        loads("##\n##", tiles={"#": "lava"})
    with pytest.raises(TypeError, match="'tile'"):
        loads("##\n##", tile={})
