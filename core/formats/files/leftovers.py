"""The temporary files of saves: their names, and clearing away those of saves that were killed.

A name tells the machine and the process that write the file. The file is a leftover once that process is gone. Where
that cannot be told (another machine's file, a process number that is in use again, a name from an older Lootpath), it
is one when nobody holds it and it has not been written for ten minutes.
"""

import os
import re
import stat
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_NAME = re.compile(r"\.lootpath-(?:(?P<machine>[0-9a-f]{8})-(?P<process>[0-9]{1,10})-)?[0-9a-f]{16}\.tmp")
_QUIET_SECONDS = 600
_NAMES_A_VISIT = 100
"""A folder is listed so seldom that a visit costs this many names on average, however large the folder is."""

_visits_to_skip: dict[Path, int] = {}


def temporary_name() -> str:
    return f".lootpath-{_machine()}-{os.getpid()}-{os.urandom(8).hex()}.tmp"


def mark_in_use(descriptor: int) -> None:
    """Until it is closed. Windows needs no mark, because it refuses to remove an open file."""
    if sys.platform != "win32":
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def clear_leftovers(folder: Path) -> None:
    """Never raises. The first visit to a folder always looks."""
    if skips := _visits_to_skip.pop(folder, 0):
        _visits_to_skip[folder] = skips - 1
        return
    try:
        names = os.listdir(folder)  # noqa: PTH208 - a path for each name would cost ten times as much
    except (OSError, ValueError):
        return
    if skips := len(names) // _NAMES_A_VISIT:
        _visits_to_skip[folder] = skips
    for name in filter(None, map(_NAME.fullmatch, names)):
        with suppress(OSError):
            if _is_abandoned(path := folder / name[0], name["machine"], name["process"]):
                path.unlink()


def _machine() -> str:
    # Not `socket` or `platform`, which are slow to load or to ask.
    if sys.platform == "win32":
        name = f"windows {os.environ.get('COMPUTERNAME')}"
    else:
        name = os.uname().nodename
    return f"{zlib.crc32(os.fsencode(name)):08x}"


def _is_abandoned(path: Path, machine: str | None, process: str | None) -> bool:
    status = path.lstat()
    if not stat.S_ISREG(status.st_mode):
        return False
    quiet = time.time() - status.st_mtime > _QUIET_SECONDS
    return (quiet or (machine == _machine() and _is_gone(int(process or 0)))) and not _is_in_use(path)


def _is_gone(process: int) -> bool:
    import psutil

    try:
        return not psutil.pid_exists(process)
    except OverflowError:
        return True


def _is_in_use(path: Path) -> bool:
    if sys.platform != "win32":
        with path.open("rb") as stream:
            try:
                fcntl.flock(stream, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except OSError as error:  # any other one says that this file system has no locks
                return isinstance(error, BlockingIOError | PermissionError)
    return False
