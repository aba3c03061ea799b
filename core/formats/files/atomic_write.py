"""Replacing a file so that it is always either wholly the old one or wholly the new one.

A save that is killed leaves its temporary file, whose name tells the machine and the process. It is cleared away once
that process is gone. Where that cannot be told (another machine, a process number that is in use again, a name from an
older Lootpath), it goes when nobody holds it and it has not been written for ten minutes.
"""

import os
import re
import stat
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place, system_reason
from lootpath.core.base.limits import MAX_FILE_BYTES
from lootpath.core.base.translation import tr

if sys.platform != "win32":
    import fcntl

_NAME = re.compile(r"\.lootpath-(?:(?P<machine>[0-9a-f]{8})-(?P<process>[0-9]{1,10})-)?[0-9a-f]{16}\.tmp")
_QUIET_SECONDS = 600
_NAMES_A_VISIT = 100
"""A folder is listed so seldom that a visit costs this many names on average, however large the folder is."""
_visits_to_skip: dict[Path, int] = {}


def fingerprint(data: bytes) -> str:
    import hashlib  # it loads OpenSSL, which a run that only reads need not wait for

    return hashlib.sha256(data).hexdigest()


def file_fingerprint(path: Path) -> str | None:
    """A hash of a file's content, for noticing a change. None if there is no regular file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    if status.st_size <= MAX_FILE_BYTES:
        with suppress(OSError):
            return fingerprint(path.read_bytes())
    return f"unread {status.st_size} {status.st_mtime_ns}"


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Write through symbolic links, keep the file's mode, and refuse a file that is read-only."""
    place = Place(os.fspath(path))
    try:
        try:
            old = Path(path).stat()
        except FileNotFoundError:
            old = None
        if old and stat.S_ISDIR(old.st_mode):
            raise LootpathError(tr("cannot save: this is a folder; expected a file"), place)
        # A rename needs no right to write the file, and a superuser has every right, so both are asked for here.
        if old and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise LootpathError(tr("cannot save: this file is read-only"), place)
        if old and not stat.S_ISREG(old.st_mode):
            # A pipe or a device has no content to protect, and a rename would destroy it.
            Path(path).write_bytes(data)
        else:
            _replace(Path(path).resolve(), data, old)
    except FileNotFoundError:
        raise LootpathError(tr("cannot save: the folder does not exist"), place) from None
    except (OSError, ValueError) as error:
        raise LootpathError(tr("cannot save: {reason}", reason=system_reason(error)), place) from None


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    clear_leftovers(target.parent)
    # Not `tempfile`, whose files are private: a new file should get the mode that the user's umask gives.
    temporary = target.with_name(temporary_name())
    try:
        with temporary.open("xb") as stream:
            mark_in_use(stream.fileno())
            if old:
                _copy_rights(old, temporary)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _copy_rights(old: os.stat_result, path: Path) -> None:
    # Only a superuser may give a file away, and some file systems have no owners or modes at all.
    if hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def _sync_folder(folder: Path) -> None:
    """Make the rename itself outlast a power cut, on systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def temporary_name() -> str:
    return f".lootpath-{_machine()}-{os.getpid()}-{os.urandom(8).hex()}.tmp"


def mark_in_use(descriptor: int) -> None:
    """Lock a temporary file until it is closed. Windows needs no lock, since it refuses to remove an open file."""
    if sys.platform != "win32":
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def clear_leftovers(folder: Path) -> None:
    """Remove what killed saves left in a folder. It never raises, and looks in a large folder only now and then."""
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
