"""Has a crash in native code leave the Python stacks of all threads in the error log. Importing this loads no Qt."""

import atexit
import faulthandler
import os
import signal
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from lootpath.gui.app.error_log import log_path, write_to_log

_STACK_RESERVE_BYTES = 128 << 10
_GO_ON_CRASHING = 0


@cache
def log_crashes() -> None:
    """Exit handlers run last to first, so call this before Qt is imported and Qt's own ending is covered too."""
    with suppress(OSError):
        _install()


def log_fatal_messages() -> None:
    """Qt says why it aborts only on the standard error, which a window seldom has."""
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
        """A signal handler cannot open a file, so the log stays open. Its lock tells other runs of that."""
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
