"""Runs work on a thread, since compiled kernels do not notice Ctrl+C. The main thread shows progress and cancels."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any, TypeVar

from lootpath.core.base.job import Job
from lootpath.core.cli.console import screen

Returned = TypeVar("Returned")

_DELAY_SECONDS = 1.0
_MEASURED = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"
_UNMEASURED = "{desc} {elapsed}"
_POLL_SECONDS = 0.1
"""How often the main thread wakes. On Windows, Ctrl+C cannot interrupt a wait that has no time-out."""
_GRACE_SECONDS = 1.0
"""How long to wait for cancelled work. A kernel stops at once, but a first compilation cannot be cancelled."""


class ProgressBar:
    """Shows a job's stage and how far it is. It leaves nothing behind, and never appears in a file or a pipe."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._due = time.monotonic() + _DELAY_SECONDS
        self._bar: Any = None

    def update(self) -> None:
        if not (self._job.stage and sys.stderr and sys.stderr.isatty()):
            # Work has not begun while the input is still being typed.
            self._due = time.monotonic() + _DELAY_SECONDS
        elif time.monotonic() >= self._due:
            with screen.lock, suppress(OSError):
                self._draw()

    def close(self) -> None:
        if self._bar is not None:
            with screen.lock, suppress(OSError):
                screen.clear = None
                self._bar.close()

    def _draw(self) -> None:
        if self._bar is None:
            from tqdm import tqdm

            self._bar = tqdm(total=1, file=sys.stderr, leave=False, dynamic_ncols=True, bar_format=_UNMEASURED)
            screen.clear = self._bar.clear
        fraction = self._job.fraction
        self._bar.bar_format = _UNMEASURED if fraction is None else _MEASURED
        self._bar.n = fraction or 0
        self._bar.set_description_str(self._job.stage)


def run_job(work: Callable[[Job], Returned]) -> Returned:
    job, finished = Job(), Event()
    errors: list[BaseException] = []
    results: list[Returned] = []

    def run() -> None:
        try:
            results.append(work(job))
        except BaseException as error:
            errors.append(error)
        finally:
            finished.set()

    bar = ProgressBar(job)
    Thread(target=run, daemon=True).start()
    try:
        while not finished.wait(_POLL_SECONDS):
            bar.update()
    except KeyboardInterrupt:
        job.cancel()
        finished.wait(_GRACE_SECONDS)
        raise
    finally:
        bar.close()
    if errors:
        raise errors[0]
    return results[0]
