"""Exit statuses, standard output, and messages to the user."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock

SUCCESS = 0
DIFFERENCE = 1
BAD_INPUT = 2
# What a shell reports for a program that the signal ended.
INTERRUPTED = 130
BROKEN_PIPE = 141


class _Screen:
    """The work prints on one thread while a progress bar is drawn on another, so they take turns."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.clear: Callable[[], None] | None = None
        """Wipes the progress bar, while there is one."""

    @contextmanager
    def cleared(self) -> Iterator[None]:
        with self.lock:
            if self.clear:
                self.clear()
            yield


screen = _Screen()


@contextmanager
def writing_output() -> Iterator[None]:
    """Around every write to standard output. Raises `BrokenPipeError` if its reader has gone, on Windows too."""
    try:
        with screen.cleared():
            yield
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def abandon_output() -> None:
    """Python flushes standard output at exit, and would complain if that failed once more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(message: object) -> None:
    """Errors and notices never go to standard output, where a judge would take them for answers."""
    if sys.stderr:
        with suppress(OSError), screen.cleared():
            print(message, file=sys.stderr, flush=True)
