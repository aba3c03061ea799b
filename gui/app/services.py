"""What runs beside the window for as long as it is open: fault reports, recovery copies and the kernels' warm-up."""

import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.jit.warmup import start_warmup, stop_warmup
from lootpath.gui.app.error_log import write_to_log
from lootpath.gui.files.recovery.keeping import Recovery
from lootpath.gui.files.recovery.restoring import offer_recovery
from lootpath.gui.shell.main_window import MainWindow

_MOST_REPEATS_LOGGED = 3
_LONGEST_SUMMARY = 300


class FaultReporter(QObject):
    """Logs and shows unexpected exceptions, and leaves the window running so that the user can still save.

    Each faulty line is shown once, in one box at a time. The box is not modal, and opens from the event loop.
    """

    caught = Signal(str, str, object)
    """A summary, the traceback and the log file of a fault that is new. May come from any thread."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: Counter[object] = Counter()
        self._box: QMessageBox | None = None
        self._previous = sys.excepthook, threading.excepthook
        self.caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._report
        threading.excepthook = lambda fault: self._report(fault.exc_type, fault.exc_value, fault.exc_traceback)

    def close(self) -> None:
        sys.excepthook, threading.excepthook = self._previous

    def _report(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if issubclass(kind, SystemExit):
            return
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)]
        fault = kind, *places[-1:]
        self._seen[fault] += 1
        count = self._seen[fault]
        # The frames may hold a painter that is still active, and Qt crashes if one outlives its paint event.
        traceback.clear_frames(trace)
        if count > _MOST_REPEATS_LOGGED:
            return
        report = "".join(traceback.format_exception(kind, error, trace))
        log = write_to_log(report)
        if sys.stderr:
            with suppress(OSError, ValueError):
                sys.stderr.write(report)
        if count == 1:
            self.caught.emit(traceback.format_exception_only(kind, error)[0].strip()[:_LONGEST_SUMMARY], report, log)

    def _show(self, summary: str, report: str, log: Path | None) -> None:
        if self._box and self._box.isVisible():
            self._box.setDetailedText(f"{self._box.detailedText()}\n{report}")
            return
        if not self._box:
            self._box = QMessageBox(self._window)
            self._box.setObjectName("fault")
            self._box.setWindowTitle("Lootpath")
            self._box.setIcon(QMessageBox.Icon.Critical)
            self._box.setTextFormat(Qt.TextFormat.PlainText)
            self._box.setStandardButtons(QMessageBox.StandardButton.Close)
            self._box.setWindowModality(Qt.WindowModality.NonModal)
        advice = tr("Something went wrong inside Lootpath. Your work is still open: save it, then restart Lootpath.")
        where = tr("The details are in {log}", log=log) if log else tr("The details could not be written to the log.")
        self._box.setText(f"{advice}\n\n{summary}\n\n{where}")
        self._box.setDetailedText(report)
        self._box.show()


_WARMUP_DELAY_MS = 500


class Services:
    def __init__(self, window: MainWindow, open_files: Callable[[], object]) -> None:
        self._window = window
        self._faults, self._recovery = FaultReporter(window), Recovery(window.tabs)
        self._faults.caught.connect(self._recovery.write_due)
        # Both run from the event loop, so that a fault in one is reported like any other. Restoring comes first, so
        # that a file which is also named on the command line opens once, with its unsaved edits.
        starting = QTimer(window, singleShot=True)
        starting.timeout.connect(lambda: offer_recovery(window, self._recovery, window.assembly.show_document))
        starting.timeout.connect(lambda: open_files())
        starting.timeout.connect(self._offer_last_files)
        starting.start(0)
        QTimer.singleShot(_WARMUP_DELAY_MS, window, start_warmup)

    def _offer_last_files(self) -> None:
        tabs = self._window.tabs
        if tabs.page and (reminder := self._window.last_files.reminder([page.document.path for page in tabs.pages])):
            tabs.page.toast.tell(reminder)

    def close(self) -> None:
        self._recovery.close()
        for page in self._window.tabs.pages:
            page.close_down()
        stop_warmup()
        self._faults.close()
