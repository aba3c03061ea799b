"""Replacing a file so that it is always either wholly the old one or wholly the new one."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place, system_reason
from lootpath.core.base.limits import MAX_FILE_BYTES
from lootpath.core.base.translation import tr
from lootpath.core.formats.files.leftovers import clear_leftovers, mark_in_use, temporary_name


def fingerprint(data: bytes) -> str:
    import hashlib  # it loads OpenSSL, which a run that only reads need not wait for

    return hashlib.sha256(data).hexdigest()


def file_fingerprint(path: Path) -> str | None:
    """Tells contents apart, which sizes and times do not. None where there is no content to protect."""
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
