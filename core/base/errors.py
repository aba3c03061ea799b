"""What can go wrong, and where."""

import errno
import os
from collections.abc import Iterable
from dataclasses import dataclass

from lootpath.core.base.translation import quote, tr, undirected


@dataclass(frozen=True)
class Place:
    """A spot in an input. Lines and columns count from 1, and 0 means unknown."""

    file: str = ""
    line: int = 0
    column: int = 0
    json_path: str = ""
    excerpt: str = ""
    """The offending line, or the part of it that starts at `excerpt_column`."""
    excerpt_column: int = 1

    def __str__(self) -> str:
        parts = (self.file, self.json_path) if self.json_path else (self.file, self.line, self.column)
        return undirected(":".join(str(part) for part in parts if part))


NOWHERE = Place()


@dataclass(frozen=True)
class Notice:
    """Something that was skipped, assumed or lost, and that the user should hear about."""

    message: str
    place: Place = NOWHERE

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if str(self.place) else self.message


class LootpathError(Exception):
    """Bad input, an unfinished puzzle or a failed save. Its text is fit to show to a user."""

    def __init__(self, message: str, place: Place = NOWHERE) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        return str(Notice(self.message, self.place))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without calling `__init__`, whose arguments vary. A failure here would hang a process pool."""
        return _blank, (type(self), *self.args), vars(self)


def _blank(kind: type[LootpathError], *arguments: object) -> LootpathError:
    return kind.__new__(kind, *arguments)


def system_reason(error: Exception) -> str:
    if not (isinstance(error, OSError) and error.errno and error.strerror):
        return str(error)
    if error.strerror != os.strerror(error.errno):
        return error.strerror  # Windows words its own errors, more exactly and in the user's language.
    return {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.EPERM: tr("Operation not permitted"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
        errno.ENOTDIR: tr("Not a directory"),
        errno.ENAMETOOLONG: tr("File name too long"),
        errno.EFBIG: tr("File too large"),
        errno.EIO: tr("Input/output error"),
        errno.ENOEXEC: tr("Exec format error"),
    }.get(error.errno, error.strerror)


def not_one_of(found: str, choices: Iterable[str], place: Place) -> LootpathError:
    message = tr("found {text}; expected one of: {choices}", text=quote(found), choices=", ".join(choices))
    return LootpathError(message, place)
