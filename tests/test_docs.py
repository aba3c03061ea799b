"""The manual's commands and examples work as printed, and its links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

import pytest

from lootpath.core import LootpathError, load, solve

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)

# Blocks that are not run, by how each of their lines begins. What they name is still checked below.
NOT_RUN = (
    "python3 -m venv .venv && ",  # installs packages
    "python packaging/build.py",  # installs packages, and takes minutes
    "python tests/benchmarks/run.py",  # takes minutes
    "python packaging/update_translations.py",  # rewrites the checkout
    "LOOTPATH_BUNDLE=",  # needs that build
)
SYNOPSIS = re.compile(r"lootpath-cli (\S+) .*\[--")

# The sections of the pages on formats, each with its format and the file name that its example would have.
FORMAT_SECTIONS = {
    "Native": ("native", "example.lootpath"),
    "Raid": ("raid", "example.txt"),
    "Heist": ("heist", "example.txt"),
    "Drop": ("drop", "example.txt"),
    "Key mazes": ("maze", "example.txt"),
    "Edge list": ("edges", "example.csv"),
    "GraphML": ("graphml", "example.graphml"),
    "DIMACS": ("dimacs", "example.gr"),
    "Matrix": ("matrix", "example.csv"),
    "Roads under a line of counts": ("counted", "example.txt"),
    "DOT": ("dot", "example.dot"),
    "Pajek": ("pajek", "example.net"),
    "Node-link JSON": ("node-link", "example.json"),
    "Without a legend": ("level", "example.txt"),
    "Moving AI maps": ("movingai", "example.map"),
}
WITHOUT_RANGE = ("edges", "graphml", "dimacs", "matrix", "counted", "pajek", "node-link")
FORMAT_PAGES = ("own-formats.md", "levels.md", "networks.md")

# Files that the examples mention without showing them.
GIVEN_FILES = {
    "vault.txt": "1\n2 2\n$.\n.$\n0\n",
    "raid.txt": "2 4 1\na..B\n...\na 5\n10\n",
    "town.lootpath": '{"format": "lootpath", "version": 1, "puzzles": [{"kind": "drop", "range": 1,'
    ' "regions": [{"name": "A"}], "roads": [["A", "A", 1], ["A", "B", 1]]}]}',
}


@dataclass(frozen=True)
class Block:
    page: str
    section: str
    language: str
    text: str

    @property
    def lines(self):
        return self.text.splitlines()


def prose(text):
    return FENCE.sub("", text)


def blocks_of(page):
    text = page.read_text("utf-8")
    for found in FENCE.finditer(text):
        section = HEADING.findall(prose(text[: found.start()]))[-1]
        yield Block(page.name, section, found[2], re.sub(f"(?m)^{found[1]}", "", found[3]))


BLOCKS = [block for page in PAGES for block in blocks_of(page)]


def program_for(name):
    """An installation into a plain folder has no launchers, so there the declared entry point is called as they do."""
    if launcher := shutil.which(name, path=sysconfig.get_path("scripts")):
        return [launcher]
    entry = distribution("lootpath").entry_points[name]
    return [sys.executable, "-c", f"import sys, {entry.module}; sys.exit({entry.module}.{entry.attr}())"]


def run(name, *arguments):
    program = [name] if name == sys.executable else program_for(name)
    environment = os.environ | {"PYTHONUTF8": "1", "LANGUAGE": "en"}
    return subprocess.run([*program, *arguments], env=environment, capture_output=True, encoding="utf-8")


def run_line(line):
    words = shlex.split(line, comments=True)
    assert words[0] in ("lootpath", "lootpath-cli"), f"Teach this test to run it, or add it to NOT_RUN: {line}"
    return run(*words)


def check_commands(block):
    for line in block.lines:
        done = run_line(line)
        assert done.returncode == 0, f"{line}\n{done.stderr}"


def check_console(block):
    before, *steps = re.split(r"(?m)^\$ ", block.text)
    assert steps and not before
    for step in steps:
        line, _, shown = step.partition("\n")
        done = run_line(line)
        assert done.stderr + done.stdout == shown


def check_python(block):
    done = run(sys.executable, "-c", block.text)
    assert (done.returncode, done.stderr) == (0, "")
    # An example may catch its own error, so look at what it says that it does.
    for saved in re.findall(r'save\(.*?"(.+?)"', block.text):
        assert load(saved)


def check_synopsis(block):
    for line in block.lines:
        usage = run("lootpath-cli", SYNOPSIS.match(line)[1], "--help").stdout
        assert set(re.findall(r"--\w[\w-]*", line)) <= set(re.findall(r"--\w[\w-]*", usage))


def check_format(block):
    name, file = FORMAT_SECTIONS[block.section]
    Path(file).write_text(block.text, "utf-8")
    options = {"range": 5} if name in WITHOUT_RANGE else {}
    puzzles = load(file, format=name, **options)
    assert puzzles
    assert load(file, **options) == puzzles, "it is not recognised as this format"
    # A Moving AI map is only terrain, with nothing to solve yet.
    assert name == "movingai" or all(solve(puzzle).answer > 0 for puzzle in puzzles)


def check_errors(block):
    for line in block.lines:
        with pytest.raises(LootpathError) as raised:
            load(line.partition(":")[0])
        assert str(raised.value) == line


def check_translation_update(block):
    """On a copy, since the script rewrites the catalogues beside it."""
    for name in ("core", "gui", "packaging", "resources"):
        shutil.copytree(ROOT / name, name, ignore=shutil.ignore_patterns("__pycache__", "*.qm"), dirs_exist_ok=True)
    for line in block.lines:
        done = run(sys.executable, *shlex.split(line)[1:])
        assert (done.returncode, done.stderr) == (int("untranslated" in done.stdout), "")
    assert list(Path("resources", "translations").glob("*.qm"))


def check_scripts_exist(block):
    for script in re.findall(r"\S+\.py\b", block.text):
        assert (ROOT / script).is_file()


def check_layers(block):
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    for column, package in ((1, "lootpath.gui"), (3, "lootpath.core")):
        (layers,) = (each["layers"] for each in contracts if each.get("containers") == [package])
        drawn = [line.split("│")[column].strip() for line in block.lines[1:-1]]
        assert list(filter(None, drawn)) == [layer for layer in layers if layer != "__main__"]


def check_for(block):
    if all(line.startswith(NOT_RUN) for line in block.lines):
        return check_scripts_exist
    if all(SYNOPSIS.match(line) for line in block.lines):
        return check_synopsis
    if all(line.startswith("python packaging/update_translations.py") for line in block.lines):
        return check_translation_update
    if block.page in FORMAT_PAGES and block.section in FORMAT_SECTIONS:
        return check_format
    if (block.page, block.section) == ("formats.md", "Errors"):
        return check_errors
    return {"sh": check_commands, "console": check_console, "python": check_python, "diagram": check_layers}.get(
        block.language
    )


@pytest.mark.filterwarnings("ignore::UserWarning")  # the readers' notices
@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: f"{block.page}: {block.section}")
def test_a_fenced_block_works_as_printed(block, tmp_path, monkeypatch):
    check = check_for(block)
    assert check, "Nothing checks this block. Mark it sh, console or python, or add it to a list in this file."
    shutil.copytree(ROOT / "resources" / "examples", tmp_path / "resources" / "examples")
    for name, text in GIVEN_FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    check(block)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_fence_is_overlooked(page):
    assert not re.search(r"(?m)^[\s>]*(```|~~~)", prose(page.read_text("utf-8")))


def test_every_listed_format_section_has_its_example():
    assert set(FORMAT_SECTIONS) <= {block.section for block in BLOCKS if block.page in FORMAT_PAGES}


def test_ci_runs_the_readmes_test_command_word_for_word():
    (command,) = (line for block in blocks_of(README) for line in block.lines if "pytest" in line)
    assert command in [line.removesuffix(" || exit") for line in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()]


def anchors(page):
    """As GitHub makes them: small letters, hyphens for spaces, and a number on each repeat."""
    titles = HEADING.findall(prose(page.read_text("utf-8")))
    names = [re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles]
    return {f"{name}-{names[:at].count(name)}" if name in names[:at] else name for at, name in enumerate(names)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page.read_text("utf-8")))
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", text):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_every_page_is_in_the_readmes_table():
    listed = re.findall(r"(?m)^\| \[.+?\]\(docs/(.+?\.md)\)", README.read_text("utf-8"))
    assert sorted(listed) == sorted(page.name for page in PAGES if page != README)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_paths_that_a_page_names_exist(page):
    paths = re.findall(r"`((?:core|gui|tests)/[\w/.]*)`", prose(page.read_text("utf-8")))
    assert [path for path in paths if "NAME" not in path and not (ROOT / path).exists()] == []


def test_the_names_on_the_architecture_page_are_in_the_source():
    text = prose((ROOT / "docs" / "architecture.md").read_text("utf-8")).partition("## Checks")[0]
    source = "".join(path.read_text("utf-8") for name in ("core", "gui") for path in (ROOT / name).rglob("*.py"))
    names = set(re.findall(r"`(\w+)`", text)) - {"core", "gui", "resources", "docs"}
    assert [name for name in names if not re.search(rf"(?m)(class |def |^ *){name}\b", source)] == []
    for name, path in re.findall(r"`(\w+)` in `([\w/]+\.py)`", text):
        assert re.search(rf"(?m)^ *(def )?{name}\b", (ROOT / path).read_text("utf-8")), (name, path)
