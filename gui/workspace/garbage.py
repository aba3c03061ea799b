"""Python's collector runs on whichever thread allocates, and a Qt object destroyed on a worker crashes.

So it is switched off, and run from a timer of the GUI thread.
"""

import gc
import threading

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

_MOST_DEAD = 2
"""With more destroyed large objects than this, a full collection no longer waits for a solve to end."""

_dead = 0


def collect_once_destroyed(large: QObject) -> None:
    """Run a full collection once this is destroyed. The collector counts objects, so it overlooks a few huge arrays."""
    large.destroyed.connect(_count_dead)


def _count_dead() -> None:
    global _dead
    _dead += 1


def _working() -> bool:
    return any(thread.name.startswith("lootpath-worker") for thread in threading.enumerate())


def _collect() -> None:
    global _dead
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    # A full collection stalls the window for some 70 ms, so it waits for the end of a stroke or a solve.
    if (all(due) or _dead) and not QApplication.mouseButtons() and (_dead > _MOST_DEAD or not _working()):
        _dead = 0
        gc.collect(2)
    elif due[0]:
        gc.collect(int(due[1]))


def collect_garbage_on_gui_thread(parent: QObject) -> None:
    global _dead
    _dead = 0
    gc.disable()
    timer = QTimer(parent, interval=500)
    timer.timeout.connect(_collect)
    timer.start()
