"""Why the system refused something, in the user's language. Python gets these words from C in English."""

import errno
import os

from lootpath.core.base.translation import tr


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
