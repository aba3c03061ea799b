"""Exit statuses, and messages to the user."""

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


def say(message: object) -> None:
    """Errors and notices never go to standard output, where a judge would take them for answers."""
    if sys.stderr:
        with suppress(OSError), screen.cleared():
            print(message, file=sys.stderr, flush=True)
