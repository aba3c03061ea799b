"""The files to read: names with wildcards, which Windows leaves to the program, and bytes within the size limit."""

import glob
import io
import os
from pathlib import Path
from typing import BinaryIO

from lootpath.core.base.errors import LootpathError, Place, system_reason
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_FILE_BYTES
from lootpath.core.base.translation import tr

_BLOCK_BYTES = 1 << 20


def require_file_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise LootpathError(tr("the file is over the limit of {most} MB", most=MAX_FILE_BYTES >> 20), Place(name))


def file_bytes(name: str, job: Job) -> bytes:
    try:
        if Path(name).is_dir():
            raise LootpathError(tr("this is a folder; expected a file"), Place(name))
        with Path(name).open("rb") as stream:
            require_file_size(os.fstat(stream.fileno()).st_size, name)
            return stream_bytes(stream, name, job)
    except (OSError, ValueError) as error:
        raise _unreadable(error, name) from None


def stream_bytes(stream: BinaryIO, name: str, job: Job) -> bytes:
    gathered = io.BytesIO()
    # A thread that waits inside a buffered stream holds its lock, and Python aborts if it exits then, after Ctrl+C.
    unbuffered = getattr(stream, "raw", stream)
    try:
        if not stream.isatty():
            job.begin(tr("Reading"))
        while block := unbuffered.read(_BLOCK_BYTES):
            gathered.write(block)
            require_file_size(gathered.tell(), name)
            job.check()
    except OSError as error:
        raise _unreadable(error, name) from None
    return gathered.getvalue()


def _unreadable(error: Exception, name: str) -> LootpathError:
    return LootpathError(tr("cannot read this file: {reason}", reason=system_reason(error)), Place(name))


def matching_files(name: str) -> list[str]:
    """The files that `*` and `?` match, unless a file has that very name. Brackets are not special."""
    if not {"*", "?"} & set(name) or os.path.lexists(name):
        return [name]
    # Unlike `Path.glob`, this takes an absolute pattern and keeps its spelling.
    if found := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207
        return sorted(found, key=os.path.normcase)
    raise LootpathError(tr("no file matches this pattern"), Place(name))


def only_match(name: str) -> str:
    found = matching_files(name)
    if len(found) > 1:
        raise LootpathError(tr("{count:,} files match this pattern; expected one", count=len(found)), Place(name))
    return found[0]
