import io
import json
import os
import signal
import subprocess
import sys
import threading
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import pytest

from lootpath.core.cli import main
from lootpath.core.formats import read_text, write_file
from support.texts import ANSWERS, DROP, HEIST, RAID

PROGRAM = [sys.executable, "-m", "lootpath.core.cli"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"raid": RAID, "heist": HEIST, "drop": DROP, "bad": HEIST.replace("$$", "$?")}.items():
        Path(f"{name}.txt").write_text(text)


@pytest.fixture
def cli(capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def test_solve_prints_only_the_answers(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(HEIST.encode("utf-16"))))
    assert cli("solve", "raid.txt", "-", "drop.txt") == (0, "".join(ANSWERS.values()), "")


def test_wildcards_are_expanded_in_order_of_name(cli):
    assert cli("solve", "*i*.txt", "dro?.txt") == (0, "".join(ANSWERS[text] for text in (HEIST, RAID, DROP)), "")
    assert cli("solve", str(Path.cwd() / "r*")) == (0, ANSWERS[RAID], "")


def test_a_pattern_without_a_match_is_an_error_and_does_not_stop_the_others(cli):
    assert cli("solve", "*.in", "drop.txt") == (2, ANSWERS[DROP], "*.in: no file matches this pattern\n")


def test_brackets_are_part_of_a_name(cli):
    Path("[r]aid.txt").write_text(DROP)
    assert cli("solve", "[r]aid.txt", "[r]*.txt") == (0, ANSWERS[DROP] * 2, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no * in a file's name")
def test_a_file_that_is_named_like_a_pattern_is_read_alone(cli):
    Path("*.txt").write_text(DROP)
    assert cli("solve", "*.txt") == (0, ANSWERS[DROP], "")


def test_where_one_file_is_read_a_pattern_must_match_one(cli, capsys):
    assert cli("convert", "dr*", "-", "--to", "drop") == (0, DROP, "")
    assert cli("convert", "*.txt", "-") == (2, "", "*.txt: 4 files match this pattern; expected one\n")
    Path("roads.csv").write_text("from,to,length\na,b,1\n")
    Path("items.csv").write_text("region,items\na,20\nb,3\n")
    assert cli("solve", "roads.csv", "--range", "1", "--items", "it*.csv")[:2] == (0, "23\n")
    with pytest.raises(SystemExit, match="2"):
        cli("solve", "roads.csv", "--items", "*.csv")
    assert "2 files match" in capsys.readouterr().err


def test_json_is_an_object_a_line_with_paths_unless_declined(cli):
    results = [json.loads(line) for line in cli("solve", "raid.txt", "--json", "heist.txt")[1].splitlines()]
    assert [(result["kind"], result["answer"]) for result in results] == [("raid", 2), ("heist", 1), ("heist", 2)]
    assert results[0]["players"][0]["path"] == [[1, 3], [0, 3]]
    assert "path" not in json.loads(cli("solve", "--json", "--no-paths", "raid.txt")[1])["players"][0]


def test_a_bad_file_prints_no_answer_and_does_not_stop_the_others(cli):
    status, out, err = cli("solve", "bad.txt", "drop.txt")
    assert (status, out) == (2, ANSWERS[DROP])
    assert err.startswith("bad.txt:8:2: found '?'")


def test_an_unfinished_puzzle_is_named_and_ends_its_file(cli):
    [raid] = read_text(RAID).puzzles
    write_file([raid, replace(raid, boss=None), raid], "three.lootpath")
    status, out, err = cli("solve", "three.lootpath")
    assert (status, out) == (2, ANSWERS[RAID])
    assert err.startswith("three.lootpath: puzzle 2: ")


def test_format_and_encoding_override_the_guess(cli):
    assert "item count" in cli("solve", "--format", "drop", "raid.txt")[2]
    Path("mainframe").write_bytes(DROP.encode("cp037"))
    assert cli("solve", "--encoding", "cp037", "mainframe") == (0, ANSWERS[DROP], "")


def test_convert_goes_there_and_back_and_reports_losses(cli):
    assert cli("convert", "drop.txt", "a.lootpath") == (0, "", "")
    assert cli("convert", "a.lootpath", "-", "--to", "drop") == (0, DROP, "")
    write_file([replace(read_text(DROP).puzzles[0], title="t")], "a.lootpath")
    assert cli("convert", "a.lootpath", "b.in") == (0, "", "b.in: judge text leaves out the title\n")
    assert Path("b.in").read_text() == DROP
    assert cli("convert", "a.lootpath", "c.txt", "--to", "raid")[0] == 2
    assert not Path("c.txt").exists()


@pytest.mark.parametrize("arguments", [[], ["fly"], ["solve"], ["--json"], ["solve", "--format", "pdf", "x"]])
def test_wrong_usage_has_status_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


@pytest.mark.parametrize(("command", "shown"), [([], "convert"), (["solve"], "--no-paths")])
def test_help(command, shown, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    out = capsys.readouterr().out
    assert shown in out
    assert "warm-up" not in out


def test_warm_up_compiles(cli, monkeypatch):
    calls = []
    monkeypatch.setattr("lootpath.core.cli.warm_up.compile_all", lambda: calls.append("compiled"))
    assert (cli("warm-up"), calls) == ((0, "", ""), ["compiled"])


def test_a_fault_of_our_own_is_one_line(cli, monkeypatch):
    monkeypatch.delenv("LOOTPATH_DEBUG", raising=False)
    monkeypatch.setattr("lootpath.core.cli.solve.solve", lambda puzzle, job: 1 / 0)
    status, _, err = cli("solve", "raid.txt")
    assert (status, err.count("\n")) == (2, 1)
    assert "internal error: ZeroDivisionError" in err


def test_ctrl_c_cancels_the_solve(cli, monkeypatch):
    jobs = []

    def solve_until_cancelled(puzzle, job):
        jobs.append(job)
        threading.Event().wait(0.05)
        signal.raise_signal(signal.SIGINT)
        for _ in range(1000):
            job.check()
            threading.Event().wait(0.01)

    monkeypatch.setattr("lootpath.core.cli.solve.solve", solve_until_cancelled)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert cli("solve", "raid.txt") == (130, "", "")
    finally:
        signal.signal(signal.SIGINT, previous)
    assert jobs[0].cancelled


@pytest.mark.parametrize(
    "words",
    [
        "lootpath.core.cli solve heist.txt",
        "lootpath.core.cli convert heist.txt -",
        "lootpath.core.cli generate --kind drop --seed 1",
        "lootpath.core.cli check --kind drop --cases 1 -- PYTHON -S -c print(3)",
        "lootpath.core.cli solve --help",
        "lootpath.core.cli --version",
        "lootpath.gui --help",
    ],
)
def test_a_closed_pipe_ends_quietly(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable if word == "PYTHON" else word for word in f"PYTHON -m {words}".split()]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


def test_an_invalid_argument_elsewhere_is_not_taken_for_a_closed_pipe():
    script = "from lootpath.core.cli import main, solve\ndef fail(*_): raise OSError(22, 'odd')\nsolve.solve = fail\n"
    command = [sys.executable, "-c", script + "raise SystemExit(main())", "solve", "raid.txt"]
    run = subprocess.run(command, capture_output=True)
    assert (run.returncode, b"odd" in run.stderr) == (2, True)


def test_an_ascii_console_can_show_any_name():
    write_file([replace(read_text(DROP).puzzles[0], names=("방앗간", "é", "c"))], "names.lootpath")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    run = subprocess.run([*PROGRAM, "solve", "--json", "names.lootpath", "길"], capture_output=True, env=environment)
    assert json.loads(run.stdout)["best"] == ["방앗간", "é"]
    assert run.stderr.startswith(b"\\uae38: cannot read")


def test_small_judge_text_imports_nothing_heavy():
    script = "import sys; from lootpath.core.cli import main; main(); print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", script, "solve", "raid.txt", "heist.txt", "drop.txt"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout == "".join(ANSWERS.values())
    assert not {"PySide6", "numba", "msgspec"} & set(run.stderr.split())


@pytest.mark.parametrize("module", ["lootpath.core.cli", "lootpath.gui"])
def test_both_commands_tell_their_version(module):
    said = subprocess.check_output([sys.executable, "-m", module, "--version"], text=True)
    assert said.split()[1:] == [version("lootpath")]


def test_a_flag_cannot_be_abbreviated(cli):
    with pytest.raises(SystemExit, match="2"):
        cli("solve", "--js", "raid.txt")


def test_writing_under_another_formats_name_is_a_notice(cli):
    assert "read as Edge list" in cli("convert", "drop.txt", "drop.csv", "--to", "native")[2]
    assert "read as" not in cli("convert", "drop.txt", "drop.csv", "--to", "tsv")[2]
