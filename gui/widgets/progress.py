"""A bar that follows a job, with a button to cancel it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.gui.widgets.controls import column, label, named, row

_POLL_MS = 120
_STEPS = 1000


class ProgressRow(QWidget):
    """Appears at the first poll, so that quick work never flashes a bar."""

    def __init__(self, cancel: QAction) -> None:
        super().__init__()
        self._job: Job | None = None
        self._stage = label(role="muted", wrap=True)
        self._bar = named(QProgressBar(), "progress", tr("Progress"))
        button = named(QPushButton(tr("Cancel")), "cancel", tr("Cancel"))
        button.clicked.connect(cancel.trigger)
        self.setLayout(row(column(self._stage, self._bar, spacing=4), button, spacing=10))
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
