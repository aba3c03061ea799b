"""`lootpath-cli check` from end to end, on a quick subset of the wrong programs."""

import json
import locale
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from lootpath.core import load, loads, solve
from lootpath.core.check.cases import checker_for
from support.desktop import wait_until
from support.students import source

PROGRAMS = Path(__file__).parents[1] / "check" / "programs"
PYTHON = [sys.executable, "-S"]
CHECK = [sys.executable, "-m", "lootpath.core.cli", "check"]
# A pipe is in the system's code page on Windows, and a character that it lacks is spelled out.
REPLACEMENT = "\ufffd".encode(locale.getpreferredencoding(), "backslashreplace").decode(locale.getpreferredencoding())


def check(kind, *command, options=()):
    return subprocess.run([*CHECK, "--kind", kind, *options, "--", *command], capture_output=True, text=True)


@pytest.mark.parametrize("kind", ["raid", "heist", "drop"])
def test_a_right_program_passes(kind):
    run = check(kind, *PYTHON, PROGRAMS / f"{kind}.py", options=["--cases", "9"])
    assert (run.returncode, run.stdout.startswith("All 9 cases passed")) == (0, True)


@pytest.mark.parametrize(
    ("kind", "mistake"),
    [("raid", "exact-zero"), ("raid", "dps-order"), ("heist", "leftover-state"), ("drop", "repeated-roads")],
)
def test_a_wrong_program_is_caught_shrunk_and_its_mistake_named(tmp_path, kind, mistake):
    out, program = tmp_path / "small.txt", [*PYTHON, PROGRAMS / f"{kind}.py", mistake]
    run = check(kind, *program, options=["--out", out])
    assert (run.returncode, run.stdout.startswith("Wrong answer")) == (1, True)
    assert next(each for each in checker_for(kind).mistakes if each.name == mistake).describe() in run.stdout
    printed = subprocess.check_output(program, input=out.read_text(), text=True).split()
    assert printed != [str(solve(puzzle).answer) for puzzle in load(out)]
    if mistake == "exact-zero":
        assert out.read_text().startswith("6 6 2\n")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("[][1]", ["Crash", "exit status 1", "IndexError"]),
        ("while True: pass", ["Time-out", "0.3 s"]),
        ("while True: print('x' * 9999)", ["Too much output"]),
        ("print('\\x1b[2J')", ["Wrong answer", f"{REPLACEMENT}[2J"]),
    ],
)
def test_the_ways_of_failing_are_told_apart(code, words):
    run = check("drop", *PYTHON, "-c", code, options=["--time-limit", "0.3" if "pass" in code else "30"])
    assert run.returncode == 1
    assert all(word in run.stdout for word in words)
    assert "Likely cause" not in run.stdout


def test_a_programs_korean_error_reaches_the_report(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp949")
    command = [*CHECK, "--kind", "drop", "--", *PYTHON, "-c", f"raise ValueError({'입력이 없습니다'!a})"]
    assert "ValueError: 입력이 없습니다" in subprocess.run(command, capture_output=True, encoding="cp949").stdout


def test_a_command_that_cannot_start_is_bad_usage(tmp_path):
    run = check("raid", tmp_path / "missing", "--cases")
    assert (run.returncode, run.stdout, "cannot start" in run.stderr) == (2, "", True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that can be handled")
def test_ending_the_check_ends_the_program():
    with subprocess.Popen([*CHECK, "--kind", "drop", "--", *PYTHON, "-c", "import time; time.sleep(99)"]) as checker:
        (program,) = wait_until(psutil.Process(checker.pid).children)
        checker.send_signal(signal.SIGTERM)
        assert checker.wait(30) == 130
    assert not program.is_running()


def check_file(path, *options):
    run = subprocess.run(
        [*CHECK, "--kind", "drop", "--json", "--source", path, *options], capture_output=True, text=True
    )
    return run.returncode, json.loads(run.stdout)


def test_all_goes_on_and_json_gives_each_failure_with_clues_that_hold(tmp_path):
    (path := tmp_path / "a.py").write_text(source("drop", "repeated-roads", "exact-range"))
    status, outcome = check_file(path, "--all", "--cases", "5")
    assert (status, outcome["verdict"], outcome["cases"], outcome["passed"]) == (1, "wrong-answer", 5, 3)
    assert min(outcome["slowest_seconds"], outcome["peak_memory_mb"]) > 0
    assert [failure["cause_codes"] for failure in outcome["failures"]] == [["exact-range"], ["repeated-roads"]]
    for failure in outcome["failures"]:
        clue = failure["clues"][0]["input"]
        printed = [subprocess.check_output([*PYTHON, path], input=text, text=True) for text in (failure["input"], clue)]
        assert printed[0].strip() == failure["got"] != failure["expected"]
        assert int(printed[1]) == solve(*loads(clue)).answer


def test_a_file_that_does_not_build_is_bad_usage_and_still_gives_json(tmp_path):
    (tmp_path / "a.py").write_text("def (")
    status, outcome = check_file(tmp_path / "a.py")
    assert (status, outcome["verdict"], "SyntaxError" in outcome["message"]) == (2, "build-failed", True)


def test_a_memory_limit_is_enforced():
    code = "import time; held = b'x' * (90 << 20); time.sleep(99)"
    run = check("drop", *PYTHON, "-c", code, options=["--memory-limit", "50", "--json"])
    assert (run.returncode, json.loads(run.stdout)["verdict"]) == (1, "too-much-memory")
