"""Windows gives a window's program no standard streams, so what it must say without Qt goes in the system's own box."""

import ctypes
import io
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import TracebackType

from lootpath.core.base.translation import tr

_ERROR_ICON, _INFORMATION_ICON, _IN_FRONT = 0x10, 0x40, 0x10000
_FRAMES_SHOWN = 3


def show_box(text: str, failed: bool) -> None:
    if sys.platform == "win32":
        style = _IN_FRONT | (_ERROR_ICON if failed else _INFORMATION_ICON)
        ctypes.windll.user32.MessageBoxW(None, text, "Lootpath", style)


@contextmanager
def last_words_shown() -> Iterator[None]:
    """If the block exits the program, show in a message box what it printed while it had no standard streams."""
    unheard = io.StringIO()
    try:
        with redirect_stdout(sys.stdout or unheard), redirect_stderr(sys.stderr or unheard):
            yield
    except SystemExit as leaving:
        if text := unheard.getvalue().strip():
            show_box(text, bool(leaving.code))
        raise


def show_fault(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """An `excepthook` for the time until the window reports its own faults."""
    # Once only: Qt goes on delivering events behind the box, and each could fail in the same way.
    sys.excepthook = sys.__excepthook__
    cause = "".join(traceback.format_exception_only(kind, error))
    where = "".join(traceback.format_tb(trace, -_FRAMES_SHOWN))
    show_box(f"{tr('Lootpath cannot start.')}\n\n{cause}\n{where}".strip(), True)
