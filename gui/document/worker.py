"""Runs one piece of work at a time off the GUI thread, and hands its outcome back on it."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job

Value = TypeVar("Value")
OnFailure = Callable[[LootpathError], object]


@dataclass
class _Request:
    work: Callable[[Job], Iterable[Any]]
    deliver: Callable[[Any], object]
    failed: OnFailure | None
    job: Job = field(default_factory=Job)


def _raise(error: Exception) -> None:
    raise error


class Worker(QObject):
    """Only the newest request waits, and nothing from a cancelled one is delivered.

    The work must touch no widget and no document: give it immutable values. An exception that nobody handles is
    raised again on the GUI thread. The owner calls `shutdown` before it goes away.
    """

    busy_changed = Signal()
    _report = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running: _Request | None = None
        self._waiting: _Request | None = None
        self._thread: threading.Thread | None = None
        self._closed = False
        self._report.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def job(self) -> Job | None:
        """The work in progress, or None when idle."""
        return self._running.job if self._running else None

    def submit(
        self, work: Callable[[Job], Value], done: Callable[[Value], object], failed: OnFailure | None = None
    ) -> None:
        """Cancel whatever runs, then call `done` with the value of `work`."""
        self.cancel()
        self.queue(lambda job: [work(job)], done, failed)

    def queue(
        self,
        work: Callable[[Job], Iterable[Value]],
        deliver: Callable[[Value], object],
        failed: OnFailure | None = None,
    ) -> None:
        """Let whatever runs finish, then call `deliver` with each value that `work` yields."""
        if self._closed:
            return
        self._waiting = _Request(work, deliver, failed)
        if not self._running:
            self._start_next()

    def make_way(self) -> None:
        """Cancel whatever runs, if something is waiting."""
        if self._running and self._waiting:
            self._running.job.cancel()

    def cancel(self) -> None:
        self._waiting = None
        if self._running:
            self._running.job.cancel()

    def shutdown(self) -> None:
        self.cancel()
        if self._thread:
            self._thread.join()

    def close(self) -> None:
        """Shut down for good. Signals that are still on their way to the owner can then start nothing."""
        self._closed = True
        self.shutdown()

    def _start_next(self) -> None:
        if self._thread:
            self._thread.join()
        self._running, self._waiting, self._thread = self._waiting, None, None
        if self._running:
            self._thread = threading.Thread(target=self._run, args=(self._running,), name="lootpath-worker")
            self._thread.start()
        self.busy_changed.emit()

    def _run(self, request: _Request) -> None:
        try:
            for value in request.work(request.job):
                self._report.emit(partial(request.deliver, value))
        except Cancelled:
            pass
        except LootpathError as error:
            self._report.emit(partial(request.failed or _raise, error))
        except Exception as error:
            self._report.emit(partial(_raise, error))
        finally:
            self._report.emit(None)

    def _receive(self, call: Callable[[], object] | None) -> None:
        if call is None:
            self._start_next()
        elif self._running and not self._running.job.cancelled:
            call()
