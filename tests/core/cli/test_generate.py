from pathlib import Path

import pytest

from lootpath.core import load
from lootpath.core.cli import main
from lootpath.core.formats import read_text
from lootpath.core.generate import Recipe, generate


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.mark.parametrize(
    ("options", "format"),
    [
        ("--kind raid", "raid"),
        ("--kind heist", "heist"),
        ("--kind drop", "drop"),
        ("dungeon --kind raid", "native"),
        ("dungeon --kind raid --judge", "raid"),
    ],
)
def test_standard_output_is_judge_text_where_that_holds_the_puzzle(cli, options, format):
    status, out, err = cli(f"generate {options} --seed 3")
    assert (status, read_text(out, "made").format, err) == (0, format, "")


def test_a_picked_seed_is_told_and_repeats_the_puzzle(cli):
    _, out, err = cli("generate cave")
    assert cli(f"generate cave --seed {err.removeprefix('seed: ')}") == (0, out, "")


def test_out_follows_the_files_name(cli):
    assert cli("generate roads --seed 4 --size 9 --out a.lootpath") == (0, "", "")
    assert load("a.lootpath") == [generate(Recipe("roads", size=(9,), seed=4))]
    assert cli("generate maze --seed 4 --size 9x12 --players 3 --out a.in") == (0, "", "")
    assert Path("a.in").read_text().startswith("9 12 3\n")


def test_count_writes_inputs_with_their_answers(cli):
    assert cli("generate rooms --judge --seed 5 --count 3 --out set/one") == (0, "", "")
    assert len(list(Path("set/one").iterdir())) == 6
    for number in (1, 2, 3):
        assert Path(f"set/one/{number}.in").read_text() == cli(f"generate rooms --judge --seed {4 + number}")[1]
        assert Path(f"set/one/{number}.out").read_text() == cli(f"solve set/one/{number}.in")[1]


def test_count_overwrites_nothing(cli):
    Path("2.out").write_text("mine")
    status, _, err = cli("generate tree --count 2")
    assert (status, err.split(":")[0]) == (2, "2.out")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"2.out": "mine"}


@pytest.mark.parametrize(
    "options", ["", "swamp", "tree --count 0", "tree --count 1 --out -", "tree --judge --size 101"]
)
def test_bad_options_give_one_line_and_no_puzzle(cli, options):
    status, out, err = cli(f"generate {options}")
    assert (status, out, err.count("\n"), "internal" in err) == (2, "", 1, False)


def test_a_styled_dungeon_is_native_text_under_any_name_and_reads_back(cli):
    assert cli("generate dungeon --style trap-free --seed 4 --out a.txt") == (0, "", "")
    assert load("a.txt") == [generate(Recipe("dungeon", seed=4, style="trap-free"))]
    assert cli("review --strict a.txt")[0] == 0
    assert cli("generate dungeon --kind raid --style few-orders --seed 4 --count 2") == (0, "", "")
    assert cli("solve 2.in") == (0, Path("2.out").read_text(), "")
    assert (cli("review 2.in")[0], cli("review --strict --allow trap 2.in")[0]) == (1, 0)
