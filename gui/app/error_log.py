"""The file `errors.log`, which every running Lootpath appends to, and the logging of crashes in native code.

Importing this loads no Qt.
"""

import atexit
import faulthandler
import os
import signal
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from lootpath.gui.files.state_folder import state_folder

_MOST_LOG_BYTES = 1 << 20


def log_path() -> Path:
    return state_folder() / "errors.log"


def write_to_log(report: str, with_stacks: bool = False) -> Path | None:
    """Append a report, optionally with all threads' stacks. Returns the log's path, or None if writing failed."""
    path = log_path()
    with suppress(OSError):
        _rotate(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(f"{time.strftime('%Y-%m-%d %H:%M:%S %z')}\n{report}\n")
            if with_stacks:
                stream.flush()
                faulthandler.dump_traceback(stream, all_threads=True)
                stream.write("\n")
    except OSError:
        return None
    return path


def _rotate(path: Path) -> None:
    """Move a full log's text to `errors.old.log`. It is copied and not renamed, since other runs may have it open."""
    # Measured again once read, because another Lootpath may have just emptied it.
    if path.stat().st_size > _MOST_LOG_BYTES and len(full := path.read_bytes()) > _MOST_LOG_BYTES:
        path.with_suffix(".old.log").write_bytes(full)
        os.truncate(path, 0)


_STACK_RESERVE_BYTES = 128 << 10
_GO_ON_CRASHING = 0


@cache
def log_crashes() -> None:
    """Log the stacks on a native crash. Call this before importing Qt, so that it still covers Qt's exit handlers."""
    with suppress(OSError):
        _install()


def log_fatal_messages() -> None:
    """Log why Qt aborts. Qt itself says so only on the standard error, which a window seldom has."""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qFormatLogMessage, qInstallMessageHandler

    def handle(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            # On Windows Qt then ends the process in a way that no handler sees.
            write_to_log(f"Qt fatal error: {message}", with_stacks=sys.platform == "win32")
        if sys.stderr:
            with suppress(OSError, ValueError):
                print(qFormatLogMessage(kind, context, message), file=sys.stderr, flush=True)

    qInstallMessageHandler(handle)
    atexit.register(qInstallMessageHandler, None)


if sys.platform == "win32":

    def _install() -> None:
        """Not `faulthandler.enable`, which here also reports exceptions that are about to be handled.

        File dialogs and screen readers raise those all the time. Each would be logged as fatal, by a walk over the
        stacks of running threads that can itself crash. These handlers see only what ends the process.
        """
        import ctypes

        address = ctypes.c_void_p
        kernel, runtime = ctypes.WinDLL("kernel32"), ctypes.CDLL("ucrtbase")
        kernel.SetUnhandledExceptionFilter.argtypes, kernel.SetUnhandledExceptionFilter.restype = [address], address
        runtime.signal.argtypes, runtime.signal.restype = [ctypes.c_int, address], address

        def unhandled(pointers: Any) -> int:
            # The first pointer is to the exception's record, which begins with its code.
            write_to_log(f"Windows fatal exception: code 0x{pointers[0][0]:08X}", with_stacks=True)
            return _GO_ON_CRASHING

        def aborted(number: int) -> None:
            write_to_log("Fatal error: Aborted", with_stacks=True)

        on_exception = ctypes.WINFUNCTYPE(ctypes.c_long, ctypes.POINTER(ctypes.POINTER(ctypes.c_ulong)))(unhandled)
        on_abort = ctypes.CFUNCTYPE(None, ctypes.c_int)(aborted)
        usual_filter = kernel.SetUnhandledExceptionFilter(on_exception)
        usual_abort = runtime.signal(signal.SIGABRT, on_abort)
        # Room for the handler after this thread's stack has overflowed.
        kernel.SetThreadStackGuarantee(ctypes.byref(ctypes.c_ulong(_STACK_RESERVE_BYTES)))

        def remove(*kept_alive: object) -> None:
            kernel.SetUnhandledExceptionFilter(usual_filter)
            runtime.signal(signal.SIGABRT, usual_abort)

        atexit.register(remove, on_exception, on_abort)

else:

    def _install() -> None:
        """Keep the log open, since a signal handler cannot open files. A shared lock stops other runs removing it."""
        import fcntl

        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        log = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NONBLOCK, 0o666)
        faulthandler.enable(log, all_threads=True)

        def remove_if_unused() -> None:
            with suppress(OSError):
                fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB)
                if not path.lstat().st_size and path.is_file() and os.path.samestat(os.fstat(log), path.stat()):
                    path.unlink()

        fcntl.flock(log, fcntl.LOCK_SH | fcntl.LOCK_NB)
        atexit.register(remove_if_unused)
