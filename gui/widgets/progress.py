"""Shows the progress of a job, and runs work that the user must wait for without freezing the window."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.gui.widgets.actions import make_action
from lootpath.gui.widgets.controls import column, label, named, push_button, row, run_dialog

_POLL_MS = 120
_STEPS = 1000


class ProgressRow(QWidget):
    """A job's progress bar with a Cancel button. It appears after a moment, so that quick work never flashes it."""

    def __init__(self, cancel: QAction, prefix: str = "") -> None:
        """`prefix` goes before its parts' object names, for a second row in one window."""
        super().__init__()
        self._job: Job | None = None
        self._stage = label(role="muted", wrap=True)
        self._bar = named(QProgressBar(), f"{prefix}progress", tr("Progress"))
        self.button = push_button(f"{prefix}cancel", tr("Cancel"), cancel.trigger)
        self.setLayout(row(column(self._stage, self._bar, spacing=4), self.button, spacing=10))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self.hide()

    def watch(self, job: Job | None) -> None:
        if job is not self._job:
            self._job = job
            if job:
                self._timer.start()
            else:
                self._timer.stop()
                self.hide()

    def _poll(self) -> None:
        if self._job:
            fraction = self._job.fraction
            self._stage.setText(self._job.stage)
            self._bar.setMaximum(0 if fraction is None else _STEPS)
            self._bar.setValue(round((fraction or 0) * _STEPS))
            self.show()


Value = TypeVar("Value")

_PATIENCE_SECONDS = 0.1


class _Waiting(QDialog):
    """Stays until the work has ended. Closing it only asks the work to stop."""

    def __init__(self, parent: QWidget, text: str, job: Job, finished: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._job = job
        self.setObjectName("waiting")
        self.setWindowTitle("Lootpath")
        self.setMinimumWidth(380)
        progress = ProgressRow(make_action(self, "stop_waiting", tr("Cancel"), job.cancel))
        progress.button.setAutoDefault(True)
        progress.watch(job)
        progress.show()
        self.setLayout(column(label(text, wrap=True), progress, margin=18))
        timer = QTimer(self, interval=20)
        timer.timeout.connect(lambda: self.accept() if finished() else None)
        timer.start()

    def reject(self) -> None:
        self._job.cancel()


def wait_for(parent: QWidget, text: str, work: Callable[[Job], Value], job: Job | None = None) -> Value:
    """The value of `work`, run on another thread. Raises what it raises, `Cancelled` included."""
    job = job or Job()
    with ThreadPoolExecutor(1, "lootpath-worker") as pool:
        future = pool.submit(work, job)
        if wait([future], _PATIENCE_SECONDS).not_done:
            run_dialog(_Waiting(parent, text, job, future.done))
            # Ending the application ends the dialog early, and nobody is left to wait for the work.
            if not future.done():
                job.cancel()
        return future.result()
