"""`lootpath-cli grade` from end to end."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.students import source

GRADE = [sys.executable, "-m", "lootpath.core.cli", "grade", "--kind", "drop", "--cases", "5"]


def grade(*arguments):
    # With no other tool at hand, and Python itself in place of any slow launcher.
    only_python = os.environ | {"PATH": str(Path(sys.executable).parent), "PYTHONIOENCODING": "utf-8"}
    return subprocess.run([*GRADE, *arguments], capture_output=True, encoding="utf-8", env=only_python)


def test_every_program_is_a_row_whatever_becomes_of_it(tmp_path):
    files = {
        "=right.py": source("drop"),
        "김/main.py": source("drop", "exact-range"),
        "broken.py": "def (",
        "crash.py": "[][0]",
        "Other.kt": "fun main() {}",
        "han.go": "package main",
        "notes.txt": "not a program",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    before = sorted(tmp_path.rglob("*"))
    run = grade("--out", tmp_path / "grades.csv", tmp_path)
    assert (run.returncode, "These 6 programs will run with your rights" in run.stderr) == (0, True)
    assert sorted(tmp_path.rglob("*")) == sorted([*before, tmp_path / "grades.csv"])
    rows = {
        row["program"]: row for row in csv.DictReader((tmp_path / "grades.csv").read_text("utf-8-sig").splitlines())
    }
    assert {name: (row["verdict"], row["passed"], row["cases"]) for name, row in rows.items()} == {
        "'=right.py": ("passed", "5", "5"),
        "broken.py": ("build-failed", "0", "5"),
        "crash.py": ("crash", "0", "5"),
        "han.go": ("no-compiler", "0", "5"),
        "Other.kt": ("no-compiler", "0", "5"),
        "김/main.py": ("wrong-answer", "4", "5"),
    }
    assert rows["crash.py"]["note"].endswith("IndexError: list index out of range")
    wrong = rows["김/main.py"]
    assert (wrong["exact-range (of 1)"], "exactly the range" in wrong["cause"]) == ("0", True)
    assert float(wrong["slowest_seconds"]) > 0
    assert ("SyntaxError" in rows["broken.py"]["note"], "kotlinc" in rows["Other.kt"]["note"]) == (True, True)


def test_without_a_file_the_table_alone_is_the_output(tmp_path):
    (tmp_path / "a.py").write_text(source("drop"))
    assert [row["verdict"] for row in csv.DictReader(grade(tmp_path).stdout.splitlines())] == ["passed"]


@pytest.mark.parametrize(
    ("folder", "out", "words"),
    [
        ("missing", "a.csv", "cannot read this folder"),
        (".", "a.csv", "no program here"),
        (".", "a.py", "name of a program"),
    ],
)
def test_bad_usage_is_refused_before_anything_is_written(tmp_path, folder, out, words):
    run = grade("--out", tmp_path / out, tmp_path / folder)
    assert (run.returncode, words in run.stderr, list(tmp_path.iterdir())) == (2, True, [])
