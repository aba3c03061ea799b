"""Runs a user's program once: no shell, a time limit, capped output, and nothing left running afterwards."""

import os
import signal
import subprocess
import sys
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from lootpath.core.model.errors import LootpathError
from lootpath.core.model.system_errors import system_reason
from lootpath.core.model.text import quote, tr
from lootpath.core.search.job import Job

MOST_OUTPUT = 1 << 20
MOST_ERROR_OUTPUT = 64 << 20
"""Debugging output is no mistake, so there is more room for it. Only its two ends are kept."""
_KEPT_ERROR_OUTPUT = 4000
_POLL_SECONDS = 0.01
_MARK = "LOOTPATH_RUN"


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    time_limit: float = 10.0
    folder: Path | None = None


@dataclass(frozen=True)
class Run:
    status: int | None
    """None if it was stopped, for its time or its output. Negative for a signal."""
    output: str
    errors: str
    seconds: float
    flooded: bool = False


def _environment(mark: str) -> dict[str, str]:
    environment = {**os.environ, _MARK: mark}
    if getattr(sys, "frozen", False):
        # The bundle's own libraries are not for other programs.
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _text(file: IO[bytes], most: int) -> str:
    file.seek(0)
    data = file.read(most)
    if _size(file) > most:
        file.seek(-(most // 2), os.SEEK_END)
        data = data[: most // 2] + "\n…\n".encode() + file.read(most // 2)
    return data.decode("utf-8-sig", "replace")


def _kill_tree(process: subprocess.Popen[bytes], mark: str, older: set[int]) -> None:
    """Its process group goes at once. What has left the group is known by its parent, or by the mark it inherited."""
    strays = []
    with suppress(psutil.Error):
        strays = psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    for _ in range(20):
        for pid in set(psutil.pids()) - older:
            with suppress(psutil.Error, OSError):
                if (found := psutil.Process(pid)).environ().get(_MARK) == mark:
                    strays.append(found)
        if not strays:
            break
        for stray in strays:
            with suppress(psutil.Error):
                stray.kill()
        strays = []
        time.sleep(_POLL_SECONDS)


def run_program(program: Program, text: str, job: Job) -> Run:
    """Raises `LootpathError` if it cannot start. Files stand in for pipes, on which either side could block."""
    mark, older = uuid.uuid4().hex, set(psutil.pids())
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        started = time.monotonic()
        try:
            process = subprocess.Popen(
                program.command,
                stdin=given,
                stdout=output,
                stderr=errors,
                cwd=program.folder,
                env=_environment(mark),
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except (OSError, ValueError) as error:
            raise LootpathError(
                tr("cannot start {name}: {reason}", name=quote(program.command[0], 200), reason=system_reason(error))
            ) from None
        status, flooded = None, False
        try:
            while status is None and not flooded and time.monotonic() - started < program.time_limit:
                job.check()
                with suppress(subprocess.TimeoutExpired):
                    status = process.wait(_POLL_SECONDS)
                flooded = _size(output) > MOST_OUTPUT or _size(errors) > MOST_ERROR_OUTPUT
            seconds = time.monotonic() - started
        finally:
            _kill_tree(process, mark, older)
        return Run(status, _text(output, MOST_OUTPUT), _text(errors, _KEPT_ERROR_OUTPUT), seconds, flooded)
