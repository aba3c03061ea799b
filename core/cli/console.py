"""Exit statuses, standard output, messages to the user, and the argument parser of both commands."""

import argparse
import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr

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
def _writing_output() -> Iterator[None]:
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


def write_line(text: str) -> None:
    with _writing_output():
        print(text)


def write_bytes(data: bytes) -> None:
    """For the formats, which are UTF-8 whatever the console's encoding is."""
    if not sys.stdout:
        raise LootpathError(tr("cannot write: standard output is closed"))
    with _writing_output():
        sys.stdout.buffer.write(data)


def abandon_output() -> None:
    """Python flushes standard output at exit, and would complain if that failed once more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(message: object) -> None:
    """Print an error or notice on standard error. On standard output a judge would take it for an answer."""
    if sys.stderr:
        with suppress(OSError), screen.cleared():
            print(message, file=sys.stderr, flush=True)


def say_on_a_terminal(message: str) -> None:
    """For news that only someone who is watching needs."""
    if sys.stderr and sys.stderr.isatty():
        say(message)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # too slow an import for every run to pay

        write_line(f"{parser.prog} {version('lootpath')}")
        parser.exit()


class Parser(argparse.ArgumentParser):
    """A parser that refuses abbreviated flags, since a flag added later would break the scripts that use them."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def print_help(self, file: Any = None) -> None:
        with _writing_output():
            print(self.format_help(), end="", file=file)

    def offer_version(self) -> None:
        self.add_argument("--version", action=_Version, nargs=0, help=tr("print the version and exit"))
