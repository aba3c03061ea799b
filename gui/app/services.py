"""What runs beside the window for as long as it is open: fault reports, recovery copies and the kernels' warm-up."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from lootpath.core.jit.warmup import start_warmup, stop_warmup
from lootpath.gui.app.faults import FaultReporter
from lootpath.gui.files.recovery.keeping import Recovery
from lootpath.gui.files.recovery.restoring import offer_recovery
from lootpath.gui.shell.main_window import MainWindow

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
