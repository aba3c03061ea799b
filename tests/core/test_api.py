import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

import lootpath.core
from lootpath.core import LootpathError, load, save, solve
from support.texts import HEIST


def test_the_promised_names():
    assert sorted(lootpath.core.__all__) == ["LootpathError", "load", "save", "solve"]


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
