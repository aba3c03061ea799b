"""The usual commands to build and run a source file, and commands as the text that a user edits."""

import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.process import Program, run_program
from lootpath.core.check.report import ending, harmless

_BUILD_SECONDS = 120
_WINDOWS = sys.platform == "win32"


@dataclass(frozen=True)
class BuildAndRun:
    build: list[str]
    run: list[str]


def _first_found(*names: str) -> str:
    return next((name for name in names if shutil.which(name)), names[0])


def _python(source: Path, folder: Path) -> BuildAndRun:
    return BuildAndRun([], [_first_found(*(("py", "python") if _WINDOWS else ("python3", "python"))), str(source)])


def _cpp(source: Path, folder: Path) -> BuildAndRun:
    built = str(folder / ("solution.exe" if _WINDOWS else "solution"))
    return BuildAndRun([_first_found("g++", "clang++"), "-O2", "-std=c++17", "-o", built, str(source)], [built])


def _java(source: Path, folder: Path) -> BuildAndRun:
    try:
        with source.open(encoding="utf-8", errors="replace") as file:
            text = file.read(1 << 20)
    except OSError:
        text = ""
    public = re.search(r"^public\s+(?:final\s+)?class\s+(\w+)", text, re.MULTILINE)
    if public and public[1] != source.stem:
        # javac refuses a public class in a file of another name, but the launcher takes it.
        return BuildAndRun([], ["java", str(source)])
    name = "Main" if not public and re.search(r"\bclass\s+Main\b", text) else source.stem
    package = re.search(r"^\s*package\s+([\w.]+)\s*;", text, re.MULTILINE)
    run = ["java", "-cp", str(folder), f"{package[1]}.{name}" if package else name]
    return BuildAndRun(["javac", "-encoding", "UTF-8", "-d", str(folder), str(source)], run)


LANGUAGES = {".py": _python, ".cpp": _cpp, ".cc": _cpp, ".java": _java}


def usual_commands(source: Path, folder: Path) -> BuildAndRun:
    """The commands for a source file, building into `folder`. A file of no known language is run as it is."""
    language = LANGUAGES.get(source.suffix.lower())
    return language(source, folder) if language else BuildAndRun([], [str(source)])


def as_text(command: list[str]) -> str:
    return subprocess.list2cmdline(command) if _WINDOWS else shlex.join(command)


def as_command(text: str) -> list[str]:
    """Split a command into words. Quotes group words, but nothing is expanded or redirected."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if _WINDOWS else lexer.escape
    try:
        return list(lexer)
    except ValueError:
        raise LootpathError(tr("A quote in this command is never closed: {command}", command=text)) from None


def build(command: list[str], folder: Path | None, job: Job) -> None:
    """Raises `LootpathError` with the compiler's messages if it fails."""
    job.begin(tr("Building"))
    run = run_program(Program(command, _BUILD_SECONDS, folder), "", job)
    if run.status != 0:
        heading = tr("The build was stopped.") if run.status is None else tr("The build failed.")
        said = harmless(run.output[:4000] + run.errors)
        if run.status and not said.strip():
            said = tr("The compiler ended with {ending}.", ending=ending(run.status))
        raise LootpathError(f"{heading}\n\n{said}".strip())
