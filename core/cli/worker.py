"""Compiled kernels do not notice Ctrl+C, so they run on a thread while the main one waits and can cancel them."""

from collections.abc import Callable
from threading import Event, Thread

from lootpath.core.base.job import Job
from lootpath.core.cli.progress import ProgressBar

_POLL_SECONDS = 0.1
"""On Windows a wait without a time-out cannot be interrupted."""
_GRACE_SECONDS = 1.0
"""A kernel stops at once, but a first compilation cannot be cancelled and is not worth waiting for."""


def run_job(work: Callable[[Job], None]) -> None:
    job, finished = Job(), Event()
    errors: list[BaseException] = []

    def run() -> None:
        try:
            work(job)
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
