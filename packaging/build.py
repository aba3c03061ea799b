"""Builds the stand-alone bundle in dist/. It needs only Python: the tools go into an environment of their own."""

import argparse
import json
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CONSTRAINTS = HERE / "constraints.txt"
WORK = ROOT / "build" / "bundle"
DIST = ROOT / "dist"
FOLDER = DIST / "lootpath"
ENVIRONMENT = WORK / f"venv-{sys.version_info.major}.{sys.version_info.minor}"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run(*arguments: str | Path) -> None:
    subprocess.run([PYTHON, "-I", "-m", *arguments], cwd=WORK, check=True)


def install() -> None:
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    # From a fresh copy, because setuptools would pack deleted modules that it finds in an earlier build's folder.
    source = WORK / "source"
    shutil.rmtree(source, ignore_errors=True)
    for name in ("core", "docs", "gui", "resources"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    run("pip", "install", "--quiet", "--no-compile", "--constraint", CONSTRAINTS, "./source[bundle]")


def unpinned(installed: list[str], constraints: str) -> list[str]:
    def plain(name: str) -> str:
        return re.sub(r"[-_.]+", "-", name).lower()

    pinned = {plain(name) for name in re.findall(r"^([\w.-]+)==", constraints, re.MULTILINE)}
    return sorted({plain(name) for name in installed} - pinned - {"lootpath", "pip"})


def require_pins() -> None:
    listing = json.loads(subprocess.check_output([PYTHON, "-I", "-m", "pip", "list", "--format=json"]))
    if loose := unpinned([package["name"] for package in listing], CONSTRAINTS.read_text("utf-8")):
        sys.exit(f"{CONSTRAINTS} has no version for: {', '.join(loose)}. Add each, or delete {ENVIRONMENT} if stale.")


def strip_symbols() -> None:
    """Only where it pays. Stripping everything breaks the libraries that NumPy's wheel has relinked."""
    patterns = ("libpython*", "python3*/lib-dynload/*.so", "llvmlite/binding/*.so")
    files = [path for pattern in patterns for path in (FOLDER / "_internal").glob(pattern) if not path.is_symlink()]
    if strip := shutil.which("strip"):
        subprocess.run([strip, "--strip-unneeded", *files], check=True)


def ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack_for_linux() -> Path:
    strip_symbols()
    shutil.copytree(HERE / "linux", FOLDER, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources" / "icons" / "lootpath.svg", FOLDER)
    (FOLDER / "install.sh").chmod(0o755)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    path = DIST / f"lootpath-{version}-linux-{platform.machine()}.tar.gz"
    unfinished = WORK / path.name
    with tarfile.open(unfinished, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, FOLDER.name, filter=ownerless)
    return Path(shutil.move(unfinished, path))


def build() -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    install()
    require_pins()
    places = ("--distpath", DIST, "--workpath", WORK)
    run("PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", *places, HERE / "lootpath.spec")
    shutil.copy(FOLDER / "_internal" / "NOTICES.txt", FOLDER)
    if sys.platform == "darwin":
        return DIST / "Lootpath.app"
    if sys.platform == "win32":
        shutil.copytree(HERE / "windows", FOLDER, dirs_exist_ok=True)
        return FOLDER
    return pack_for_linux()


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        print(f"Built {build()}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped, because this failed: {' '.join(map(str, error.cmd))}")
