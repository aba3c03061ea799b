"""The licence notices of whatever a bundle carries, found from the files that went into it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions, version
from pathlib import Path

from trimming import Entry

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
# The wheels of Qt and of the icon fonts name these licences without including them.
_NAMED_LICENCES = ("LGPL-3.0", "GPL-3.0", "ICU", "Apache-2.0", "OFL-1.1", "CC-BY-4.0", "MIT")

_QT = """\
Qt and Qt for Python (PySide6, Shiboken6) are copyright The Qt Company Ltd. and other contributors. Lootpath uses them
under the GNU Lesser General Public License, version 3, which adds to the GNU General Public License, version 3. Both
are given below. The libraries are unmodified, separate files in the PySide6 and shiboken6 folders, and you may replace
them with compatible builds of your own.

Source code: https://download.qt.io/official_releases/qt/ and https://download.qt.io/official_releases/QtForPython/
Other parties' code inside Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html
On Linux, Qt comes with the ICU libraries, copyright Unicode, Inc., IBM and others."""

Section = tuple[str, str]


def notices(entries: list[Entry]) -> str:
    unclaimed = {Path(source).resolve() for _, source, kind in entries if source and kind != "SYMLINK"}
    sections = [(f"Python {platform.python_version()}", _python_licence())]
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        files = {Path(file.locate()).resolve() for file in package.files or ()}
        if files & unclaimed and package.name != "lootpath":
            sections.append((f"{package.name} {package.version}", _package_licence(package)))
        unclaimed -= files
    sections += [(f"Qt {version('PySide6_Essentials')}", _QT), ("Icon fonts", _font_licences())]
    libraries = {
        Path(source)
        for name, source, kind in entries
        if kind == "BINARY" and not name.startswith(("libpython", "python"))
    }
    sections += _system_sections(sorted(path for path in libraries if path.resolve() in unclaimed))
    texts = distribution("spdx")
    sections += [(name, _read(texts.locate_file(f"spdx/data/{name}.txt"))) for name in _NAMED_LICENCES]
    contents = "".join(f"  {title}\n" for title, _ in sections)
    rule = "=" * 100
    bodies = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)
    return f"Lootpath carries the following software and fonts, each under its own terms.\n\n{contents}{bodies}"


def _read(path: object) -> str:
    return Path(str(path)).read_text("utf-8", "replace")


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return _read(path)
    sys.exit(f"The Python in {sys.base_prefix} has no LICENSE.txt. Build with one that has.")


def _package_licence(package: Distribution) -> str:
    files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = [_read(file.locate()) for file in files if _LICENCE_FILE.search("/".join(file.parts[1:]))]
    if stated := package.metadata.get("License-Expression") or package.metadata.get("License"):
        texts.insert(0, f"Licence: {stated}")
    if not texts:
        sys.exit(f"{package.name} states no licence, so it cannot be bundled.")
    return "\n\n".join(texts)


def _font_licences() -> str:
    """QtAwesome gives them only in its description."""
    description = distribution("QtAwesome").read_text("METADATA") or ""
    if not (found := re.search(r"^## License\n(.*?)^## ", description, re.MULTILINE | re.DOTALL)):
        sys.exit("QtAwesome's description has no section 'License', where the fonts' licences were expected.")
    return f"The fonts come with QtAwesome, which says:\n{found[1]}The licences that it names are given below."


def _system_sections(libraries: list[Path]) -> Iterator[Section]:
    owned: defaultdict[str, list[str]] = defaultdict(list)
    for library in libraries:
        owned[_owner(library)].append(library.name)
    if others := owned.pop("", None):
        yield "Libraries from the Python installation or the system", "\n".join(others)
        print(f"No system package has a notice for these; check that Python's covers them: {', '.join(others)}")
    referred = set()
    for package, names in sorted(owned.items()):
        text = "\n\n".join(map(_read, _system_licence_files(package)))
        if not text:
            print(f"The system package {package} has no licence file installed; its notice is missing.")
        referred.update(_COMMON_LICENCE.findall(text))
        yield f"System package {package}: {', '.join(names)}", text
    yield from ((path, _read(path)) for path in sorted(referred) if Path(path).is_file())


def _ask(program: str, *arguments: str | Path) -> list[str]:
    if not shutil.which(program):
        return []
    done = subprocess.run([program, *arguments], capture_output=True, text=True)
    return [] if done.returncode else done.stdout.splitlines()


def _owner(library: Path) -> str:
    real = library.resolve()
    # Where /lib is a link to /usr/lib, dpkg knows a file by only one of its two names.
    for path in (str(real), str(real).removeprefix("/usr")):
        if lines := _ask("dpkg-query", "--search", path) or _ask("rpm", "-qf", "--queryformat=%{NAME}\n", path):
            return lines[-1].split(":")[0]
    return ""


def _system_licence_files(package: str) -> list[Path]:
    paths = [Path("/usr/share/doc", package, "copyright"), *map(Path, _ask("rpm", "-q", "--licensefiles", package))]
    return [path for path in paths if path.is_file()]
