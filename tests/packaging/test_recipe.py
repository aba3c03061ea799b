"""The parts of the bundle's recipe that can be tried without building it."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PIL import Image

ROOT = Path(__file__).parents[2]
RECIPE = ROOT / "packaging"
CONSTRAINTS = (RECIPE / "constraints.txt").read_text("utf-8")

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the install script is for Linux")


@pytest.mark.parametrize(
    ("system", "machine"), [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")]
)
def test_each_dependency_has_one_pin_that_it_accepts(system, machine):
    def applying(lines):
        place = {"sys_platform": system, "platform_machine": machine}
        return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(place)]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = applying(line for line in CONSTRAINTS.splitlines() if line and not line.startswith("#"))
    for needed in applying(project["dependencies"] + project["optional-dependencies"]["bundle"]):
        own = [pin for pin in pins if pin.name.lower().replace("_", "-") == needed.name.lower()]
        assert len(own) == 1, needed
        assert str(own[0].specifier).removeprefix("==") in needed.specifier


def test_the_build_notices_a_package_without_a_pin():
    unpinned = runpy.run_path(RECIPE / "build.py")["unpinned"]
    assert unpinned(["pyside6-essentials", "lootpath", "pip", "New_Comer"], CONSTRAINTS) == ["new-comer"]


@pytest.mark.parametrize("name", ["ICO", "ICNS"])
def test_the_icon_is_drawn_for_windows_and_macos(name, tmp_path):
    path = runpy.run_path(RECIPE / "app_icon.py")["write_icon"](tmp_path / f"icon.{name.lower()}")
    with Image.open(path) as icon:
        assert (icon.format, icon.width >= 256) == (name, True)
        assert icon.convert("RGBA").getchannel("A").getextrema() == (0, 255)


def unpacked(folder):
    shutil.copytree(RECIPE / "linux", folder)
    for name in ("lootpath", "lootpath-cli", "lootpath.svg"):
        (folder / name).touch()
    return folder


def install(folder, home, *arguments):
    command = ["sh", folder / "install.sh", *arguments]
    return subprocess.run(command, env={"HOME": str(home), "PATH": os.defpath}, capture_output=True, text=True)


@on_linux
def test_installing_follows_a_moved_folder_and_removing_undoes_it(tmp_path):
    home, first = tmp_path / "home", unpacked(tmp_path / "first")
    assert install(first, home).returncode == 0
    folder = first.rename(tmp_path / "my & apps")
    assert install(folder, home).returncode == 0
    assert (home / ".local/bin/lootpath-cli").resolve() == folder / "lootpath-cli"
    assert f'Exec="{folder}/lootpath" %F\n' in (home / ".local/share/applications/lootpath.desktop").read_text()
    assert "*.lootpath" in (home / ".local/share/mime/packages/lootpath.xml").read_text()
    assert install(folder, home, "--remove").returncode == 0
    assert list(home.rglob("*lootpath*")) == []


@on_linux
def test_another_installations_command_is_left_alone(tmp_path):
    folder, other = unpacked(tmp_path / "bundle"), tmp_path / ".local/bin/lootpath"
    other.parent.mkdir(parents=True)
    other.write_text("from pip")
    assert "another installation" in install(folder, tmp_path).stderr
    install(folder, tmp_path, "--remove")
    assert other.read_text() == "from pip"


@on_linux
def test_a_folder_that_a_menu_entry_cannot_name_is_refused(tmp_path):
    done = install(unpacked(tmp_path / "100%"), tmp_path / "home")
    assert (done.returncode, "Move the folder" in done.stderr) == (2, True)
    assert not (tmp_path / "home").exists()
