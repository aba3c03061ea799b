"""The Linux archive as someone without Python gets it. These tests run only if LOOTPATH_BUNDLE names one."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from lootpath.core import load, solve
from support.desktop import desktop, needs_desktop, wait_until
from support.samples import FILES

ROOT = Path(__file__).parents[2]
ARCHIVE = os.environ.get("LOOTPATH_BUNDLE")
EXAMPLE = "_internal/lootpath/resources/examples/3-keep.lootpath"

pytestmark = pytest.mark.skipif(not ARCHIVE, reason="LOOTPATH_BUNDLE does not name an archive from packaging/build.py")


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    place = tmp_path_factory.mktemp("unpacked") / "내 programs"
    place.mkdir()
    subprocess.run(["tar", "-xzf", Path(ARCHIVE).resolve(), "-C", place], check=True)
    yield place / "lootpath"
    shutil.rmtree(place)


@pytest.fixture
def bare(tmp_path):
    """A new user's whole environment: an empty home, so no kernel is cached, and no program at all on PATH."""
    return {"HOME": str(tmp_path), "PATH": str(tmp_path / "nothing"), "LANG": "C.UTF-8"}


@pytest.fixture
def cli(bundle, bare, tmp_path):
    def run(*arguments, status=0, **environment):
        command = [bundle / "lootpath-cli", *arguments]
        done = subprocess.run(command, env=bare | environment, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stdout

    return run


@pytest.fixture
def screen(tmp_path):
    with desktop(tmp_path) as made:
        made.environment = {"DISPLAY": made.environment["DISPLAY"], "PATH": os.environ["PATH"]}
        yield made


def compiled(home):
    return {path: path.stat().st_mtime_ns for path in (home / ".cache" / "lootpath").rglob("*.nb[ci]")}


def colours(path):
    with Image.open(path) as image:
        return len(image.convert("RGB").getcolors(1 << 24))


def export(screen, window, path, *keys):
    screen.xdotool("windowfocus", "--sync", window, "key", *keys)
    choices = screen.window("^Export")
    screen.xdotool("key", "Return")
    wait_until(lambda: choices not in screen.xdotool("search", "--onlyvisible", "--name", "^Export"))
    screen.window("^Export")
    screen.xdotool("key", "ctrl+a", "type", path)
    screen.xdotool("key", "Return")
    wait_until(path.exists)
    # The progress dialog outlasts the writing of the file by a moment, and would swallow the next keys.
    wait_until(lambda: not screen.xdotool("search", "--onlyvisible", "--name", "^Export|^Lootpath$"))
    return path


def quit_cleanly(screen, window, program):
    screen.xdotool("windowfocus", "--sync", window, "key", "ctrl+q")
    assert program.wait(60) == 0
    assert "Traceback" not in program.stderr.read()


@needs_desktop
def test_the_window_opens_an_example_solves_it_and_exports(bundle, bare, screen, tmp_path):
    program = screen.start(bundle / "lootpath", bundle / EXAMPLE, **bare)
    window = screen.window("3-keep")
    headline = solve(load(bundle / EXAMPLE)[0]).headline()
    names = (tmp_path / f"try-{number}.svg" for number in range(1000))
    screen.xdotool("key", "F5")
    # The picture has the headline only once the result has arrived.
    wait_until(lambda: headline in export(screen, window, next(names), "ctrl+e").read_text("utf-8"))
    assert colours(export(screen, window, tmp_path / "solved.png", "ctrl+e")) > 100
    with Image.open(export(screen, window, tmp_path / "replay.gif", "alt+f", "e", "g")) as replay:
        assert replay.n_frames > 1
    quit_cleanly(screen, window, program)


def test_a_picture_is_exported_without_a_display(bundle, bare, tmp_path):
    subprocess.run([bundle / "lootpath", bundle / EXAMPLE, "--export", "out.png"], env=bare, cwd=tmp_path, check=True)
    assert colours(tmp_path / "out.png") > 100


def test_a_large_map_is_generated_and_solved_by_kernels_that_are_compiled_once(cli, tmp_path):
    cli("generate", "maze", "--size", "1000", "--seed", "1", "--out", "large.lootpath", LOOTPATH_CACHE_DIR="other")
    assert not compiled(tmp_path)
    first = cli("solve", "--json", "--no-paths", "large.lootpath")
    assert json.loads(first)["answer"] == solve(load(tmp_path / "large.lootpath")[0]).answer > 0
    cached = compiled(tmp_path)
    assert cached
    assert cli("solve", "--json", "--no-paths", "large.lootpath") == first
    assert compiled(tmp_path) == cached


@needs_desktop
def test_the_window_uses_the_kernels_that_warm_up_compiled(bundle, bare, cli, screen, tmp_path):
    cli("warm-up")
    cached = compiled(tmp_path)
    cli("generate", "field", "--size", "1000", "--seed", "1", "--out", "large.lootpath")
    log = tmp_path / "numba.log"
    with log.open("w") as output:
        command = [bundle / "lootpath", "large.lootpath"]
        environment = screen.environment | bare | {"NUMBA_DEBUG_CACHE": "1"}
        program = subprocess.Popen(
            command, env=environment, cwd=tmp_path, stdout=output, stderr=subprocess.PIPE, text=True
        )
    screen.programs.append(program)
    window = screen.window("large.lootpath")
    # Exporting the table waits for the solve.
    assert len(export(screen, window, tmp_path / "table.csv", "alt+f", "e", "t").read_bytes().splitlines()) > 1
    quit_cleanly(screen, window, program)
    assert "data loaded from" in log.read_text()
    assert compiled(tmp_path) == cached


def test_check_passes_a_right_program_and_catches_a_wrong_one(bundle, cli):
    check = ("check", "--kind", "drop", "--cases", "3", "--")
    cli(*check, bundle / "lootpath-cli", "solve", "--format", "drop", "-")
    assert "wrong answer" in cli(*check, sys.executable, "-c", "print(0)", status=1).lower()


def test_every_resource_the_manual_and_qts_korean_come_along(bundle):
    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix not in (".py", ".pyc", ".ts")}

    assert files(bundle / "_internal" / "lootpath" / "resources") == files(ROOT / "resources")
    assert files(bundle / "_internal" / "lootpath" / "docs") == files(ROOT / "docs")
    assert list(bundle.rglob("qtbase_ko.qm"))


@pytest.mark.parametrize("format", ["dot", "gml", "gexf", "pajek", "xlsx", "picture", "tmj"])
def test_the_libraries_for_other_tools_files_come_along(cli, tmp_path, format):
    (tmp_path / "in").write_bytes(FILES[format][0])
    cli("convert", "--range", "1", "in", "out.tmx" if format in ("picture", "tmj") else "out.dot")
    assert load(next(tmp_path.glob("out.*")))


def test_printing_comes_along(bundle):
    assert list(bundle.rglob("QtPrintSupport.*.so"))
    assert list(bundle.rglob("printsupport/libcupsprintersupport.so"))


def test_the_notices_cover_the_packages_the_fonts_and_every_system_library(bundle):
    text = (bundle / "NOTICES.txt").read_text("utf-8")
    contents = text.partition("=====")[0].lower()
    packages = ("python", "numpy", "numba", "llvmlite", "pyside6_essentials", "pillow", "msgspec", "pyinstaller")
    assert [name for name in packages if f"\n  {name} " not in contents] == []
    libraries = [path.name for path in (bundle / "_internal").glob("lib*.so*") if not path.is_symlink()]
    assert libraries
    assert [name for name in libraries if name not in text and not name.startswith("libpython")] == []
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "SIL OPEN FONT LICENSE", "Material Design Icons"):
        assert words in text


def test_the_installed_link_runs(bundle, bare, tmp_path):
    subprocess.run([bundle / "install.sh"], env=bare | {"PATH": os.defpath}, check=True)
    answer = subprocess.check_output([tmp_path / ".local/bin/lootpath-cli", "solve", bundle / EXAMPLE], env=bare)
    assert int(answer) == solve(load(bundle / EXAMPLE)[0]).answer
