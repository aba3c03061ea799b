"""The program as users get it: built into a wheel, installed elsewhere, and run outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from lootpath.core import load, save
from lootpath.core.model.map.puzzle import MapPuzzle
from support.desktop import desktop, needs_desktop, wait_until

ROOT = Path(__file__).parents[2]
PACKAGES = ("core", "docs", "gui", "resources")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation"], cwd=source, check=True, capture_output=True
    )
    return next((source / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    target = tmp_path_factory.mktemp("installed")
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-compile",
        "--target",
        target,
        wheel,
    ]
    subprocess.run(command, check=True, capture_output=True)
    return target


def test_the_wheel_holds_every_module_and_resource_under_lootpath(wheel):
    files = (path for name in PACKAGES for path in (ROOT / name).rglob("*") if path.is_file())
    expected = {f"lootpath/{path.relative_to(ROOT).as_posix()}" for path in files if "__pycache__" not in path.parts}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == expected


def test_the_installed_command_line_solves(installed, tmp_path):
    environment = os.environ | {"PYTHONPATH": str(installed)}
    where = [sys.executable, "-c", "import lootpath.core; print(lootpath.core.__file__)"]
    assert str(installed) in subprocess.check_output(where, env=environment, cwd=tmp_path, text=True)
    command = [installed / "bin" / "lootpath-cli", "solve", "-"]
    assert (
        subprocess.check_output(command, input="1\n2 2\n$.\n.$\n0\n", env=environment, cwd=tmp_path, text=True) == "2\n"
    )


@needs_desktop
def test_the_installed_program_paints_saves_and_quits_in_a_real_window(installed, tmp_path):
    path = tmp_path / "real.lootpath"
    save([MapPuzzle.blank("heist", 5, 5)], path)
    with desktop(tmp_path) as screen:
        program = screen.start(installed / "bin" / "lootpath", path, PYTHONPATH=str(installed))
        window = screen.window("real.lootpath")

        def painted():
            screen.xdotool("mousemove", "--window", window, 610, 420, "click", 1, "key", "ctrl+s")
            return "#" in "".join(load(path)[0].rows)

        wait_until(painted)
        screen.xdotool("key", "F5", "ctrl+q")
        assert program.wait(60) == 0
        assert "Traceback" not in program.stderr.read()
