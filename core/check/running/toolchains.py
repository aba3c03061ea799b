"""From a source file to a program that can be run, and commands as the text that a user edits."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.check.running.endings import ending, harmless
from lootpath.core.check.running.languages import Commands, SourceFile, language_of_file
from lootpath.core.check.running.process import Execution, Program, run_program
from lootpath.core.formats.files.input_files import file_bytes
from lootpath.core.formats.text.decoding import decode

_BUILD_SECONDS = 120
_WINDOWS = sys.platform == "win32"


class BuildFailed(LootpathError):
    """Its message has the compiler's."""


class MissingCompiler(LootpathError):
    pass


def source_text(source: Path) -> str:
    """Editors save in code pages and with byte-order marks, which some compilers refuse. The judge saw neither."""
    return decode(file_bytes(str(source), Job()), str(source), None)[0].lstrip("\ufeff")


def usual_commands(source: Path, folder: Path) -> Commands:
    """The commands for a source file, building into `folder`. A file of no known language is run as it is."""
    source, language = source.absolute(), language_of_file(source)
    return (
        language.commands(SourceFile(source, source_text(source), folder)) if language else Commands([], [str(source)])
    )


def as_text(command: Sequence[str]) -> str:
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


def build(commands: Commands, source: Path | None, job: Job) -> Program:
    """The program, which runs in its source's folder. Raises `MissingCompiler`, or `BuildFailed`."""
    _require_tools(commands, source)
    for path, text in commands.files:
        path.write_bytes(text.encode())
    if commands.build:
        _compile(commands, source, job)
    return Program(commands.run, folder=source.parent if source else None)


def _compile(commands: Commands, source: Path | None, job: Job) -> None:
    job.begin(tr("Building"))

    def attempt(command: Sequence[str]) -> Execution:
        return run_program(Program(command, _BUILD_SECONDS, source.parent if source else None), "", job)

    run = attempt(commands.build)
    if run.status == 0 or (run.status and any(attempt(other).status == 0 for other in commands.other_builds)):
        return
    heading = tr("The build was stopped.") if run.status is None else tr("The build failed.")
    said = harmless(run.output[:4000] + run.errors)
    if source:
        for path in (*(path for path, _ in commands.files[:1]), source.absolute()):
            said = said.replace(str(path), source.name)
    if run.status and not said.strip():
        said = tr("The compiler ended with {ending}.", ending=ending(run.status))
    raise BuildFailed(f"{heading}\n\n{said}".strip())


def _require_tools(commands: Commands, source: Path | None) -> None:
    if not source or not (language := language_of_file(source)):
        return
    for tool in (*commands.build[:1], *commands.run[:1]):
        if Path(tool).name == tool and not shutil.which(tool):
            message = tr(
                "{language} needs {tool}, which was not found. Install it, and put its folder on the PATH.",
                language=language.name,
                tool=tool,
            )
            raise MissingCompiler(message, Place(source.name))
