"""Runs a user's program once: no shell, measured and limited, with none of our libraries and nothing left behind."""

import math
import os
import signal
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from lootpath.core.base.errors import LootpathError, system_reason
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.text.decoding import NARROW, encoding_of

MOST_OUTPUT = 1 << 20
MOST_ERROR_OUTPUT = 64 << 20
"""Debugging output is no mistake, so there is more room for it. Only its two ends are kept."""
STACK_BYTES = 256 << 20
"""A judge lets the stack grow as far as the memory limit. The usual 1 or 8 MB would crash a right, recursive search."""
_KEPT_ERROR_OUTPUT = 4000
_GAP = "\n…\n"
_POLL_SECONDS = 0.01
_FIRST_POLL_SECONDS = 0.001
_CHILDREN_SECONDS = 0.05
"""How often to look for a program's children, which takes a pass over all processes."""
_STARTING = threading.Lock()
_MARK = "LOOTPATH_RUN"
_NOT_ASCII = bytes(range(128, 256))


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    time_limit: float = 10.0
    folder: Path | None = None
    memory_limit: float = math.inf
    """In MB."""


@dataclass(frozen=True)
class Execution:
    status: int | None
    """None if it was stopped, for its time, its memory or its output. Negative for a signal."""
    output: str
    errors: str
    seconds: float
    flooded: bool = False
    megabytes: float = 0.0
    """The most resident memory that was seen."""
    over_memory: bool = False


class _MemoryGauge:
    """The peak memory of a process and its children, by sampling.

    The system's own figure for a finished child will not do: on Linux it starts at the size of the parent.
    """

    def __init__(self, pid: int) -> None:
        self.megabytes = 0.0
        self._family: list[psutil.Process] = []
        self._children_due = time.monotonic() + _POLL_SECONDS
        with suppress(psutil.Error):
            self._family.append(psutil.Process(pid))

    def sample(self) -> None:
        if self._family and time.monotonic() >= self._children_due:
            with suppress(psutil.Error):
                self._family[1:] = self._family[0].children(recursive=True)
            self._children_due = time.monotonic() + _CHILDREN_SECONDS
        total = 0
        for member in self._family:
            with suppress(psutil.Error):
                memory = member.memory_info()
                total += getattr(memory, "peak_wset", memory.rss)
        self.megabytes = max(self.megabytes, total / 2**20)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _kept(file: IO[bytes], most: int, stopped: bool) -> list[bytes]:
    """A file's bytes, or the two ends of a long one. It is cut beside ASCII, so that no character is split."""
    file.seek(0)
    if _size(file) <= most:
        pieces = [file.read(most)]
    else:
        head = file.read(most // 2).rstrip(_NOT_ASCII)
        file.seek(-(most // 2), os.SEEK_END)
        pieces = [head, file.read(most // 2).lstrip(_NOT_ASCII)]
    if stopped:
        pieces[-1] = pieces[-1].rstrip(_NOT_ASCII)
    return pieces


def _text(data: bytes) -> str:
    """Decode a program's output. On Windows some programs write UTF-8, and others the system's code page."""
    # UTF-16 is no candidate, since it would pass for an answer that no judge accepts.
    return data.decode(encoding_of(data, NARROW), errors="replace")


def _messages(data: bytes) -> str:
    """Decode line by line, because a compiler names a file in one encoding and quotes from it in another."""
    return "".join(map(_text, data.splitlines(keepends=True)))


def _kill_tree(process: subprocess.Popen[bytes], mark: str, older: set[int]) -> None:
    """Kill a process and all it started. Those that left its group are found by their parent or inherited `mark`."""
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


def run_program(program: Program, text: str, job: Job) -> Execution:
    """Run it on `text`, through files, since pipes could block. Raises `LootpathError` if it cannot start."""
    mark, older = uuid.uuid4().hex, set(psutil.pids())
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        try:
            with settings_for_a_child():
                started = time.monotonic()
                process = subprocess.Popen(
                    program.command,
                    stdin=given,
                    stdout=output,
                    stderr=errors,
                    cwd=program.folder,
                    env=environment() | {_MARK: mark},
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except (OSError, ValueError) as error:
            raise LootpathError(
                tr("cannot start {name}: {reason}", name=quote(program.command[0], 200), reason=system_reason(error))
            ) from None
        status, seconds, flooded, over_memory, gauge = None, 0.0, False, False, _MemoryGauge(process.pid)
        try:
            while status is None and not flooded and seconds < program.time_limit:
                job.check()
                gauge.sample()
                if over_memory := gauge.megabytes > program.memory_limit:
                    break
                with suppress(subprocess.TimeoutExpired):
                    status = process.wait(min(max(_FIRST_POLL_SECONDS, seconds / 50), _POLL_SECONDS))
                seconds = time.monotonic() - started
                flooded = _size(output) > MOST_OUTPUT or _size(errors) > MOST_ERROR_OUTPUT
        finally:
            _kill_tree(process, mark, older)
        printed = _GAP.join(map(_text, _kept(output, MOST_OUTPUT, status is None)))
        said = _GAP.join(map(_messages, _kept(errors, _KEPT_ERROR_OUTPUT, status is None)))
        return Execution(status, printed, said, seconds, flooded, gauge.megabytes, over_memory)


def _bundle_folder() -> str | None:
    """Where the stand-alone bundle keeps its libraries, if this is the bundle. They are not for other programs."""
    return getattr(sys, "_MEIPASS", None)


def environment() -> dict[str, str]:
    variables = dict(os.environ)
    if not (bundle := _bundle_folder()):
        return variables
    variables["LD_LIBRARY_PATH"] = variables.pop("LD_LIBRARY_PATH_ORIG", "")
    # Windows looks for DLLs along PATH too.
    for name in variables.keys() & {"PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"}:
        folders = variables[name].split(os.pathsep)
        variables[name] = os.pathsep.join(folder for folder in folders if not Path(folder).is_relative_to(bundle))
    return variables


@contextmanager
def settings_for_a_child() -> Iterator[None]:
    """A child inherits these settings of the whole process, so they hold only while one is being started."""
    with _STARTING, ExitStack() as undo:
        if sys.platform == "win32":
            import ctypes
            import msvcrt

            # A crash or a missing DLL would open a message box, and the program would wait there for its time limit.
            no_boxes = msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX
            undo.callback(msvcrt.SetErrorMode, msvcrt.SetErrorMode(no_boxes))
            if bundle := _bundle_folder():
                # This way of naming the folder is not inherited, and serves another thread that imports meanwhile.
                undo.enter_context(os.add_dll_directory(bundle))
                undo.callback(ctypes.windll.kernel32.SetDllDirectoryW, bundle)
                ctypes.windll.kernel32.SetDllDirectoryW(None)
        else:
            import resource

            soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
            wanted = STACK_BYTES if hard == resource.RLIM_INFINITY else min(STACK_BYTES, hard)
            if 0 <= soft < wanted:
                # macOS refuses this off the main thread. There, as on Windows, the linker sets the stack.
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
                    undo.callback(resource.setrlimit, resource.RLIMIT_STACK, (soft, hard))
        yield
