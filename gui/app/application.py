"""Sets up the Qt application around the main window, and runs it."""

import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from lootpath.gui.app.error_log import log_crashes, log_fatal_messages
from lootpath.gui.shell.language import install_language
from lootpath.gui.shell.main_window import MainWindow
from lootpath.gui.shell.preferences import preference
from lootpath.gui.workspace.garbage import collect_garbage_on_gui_thread

_SWITCH_SECONDS = 0.0002
_DIALOG_CLOSING_MS = 50


def share_the_interpreter() -> None:
    """Switch threads often: small puzzles are solved in plain Python, and each Qt call must win the GIL back."""
    sys.setswitchinterval(_SWITCH_SECONDS)


def make_application() -> QApplication:
    existing = QApplication.instance()
    application = existing if isinstance(existing, QApplication) else QApplication(["lootpath"])
    application.setOrganizationName("Lootpath")
    application.setApplicationName("Lootpath")
    application.setDesktopFileName("lootpath")
    install_language(application, preference("language"))
    return application


def _close_from_the_top(window: MainWindow) -> None:
    """Close any open dialogs and then the window. The code that waits for a dialog expects its page to outlive it."""
    if dialog := QApplication.activeModalWidget():
        dialog.close()
        QTimer.singleShot(_DIALOG_CLOSING_MS, window, lambda: _close_from_the_top(window))
    else:
        window.close()


def run(open_files: Callable[[MainWindow], object] | None = None) -> int:
    log_crashes()
    log_fatal_messages()
    application = make_application()
    collect_garbage_on_gui_thread(application)
    share_the_interpreter()
    window = MainWindow()
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window, lambda: _close_from_the_top(window)))
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            # Leaving the event loops ends a checked program and the workers. Recovery copies stay for the next start.
            signal.signal(getattr(signal, name), lambda number, _: application.exit(128 + number))
    with ExitStack() as at_exit:

        def complete() -> None:
            from lootpath.core.jit.warmup import compile_in_child
            from lootpath.gui.app.services import Services

            compile_in_child()
            at_exit.callback(Services(window, lambda: open_files and open_files(window)).close)

        # With files to open, the welcome page would only flash by.
        complete() if open_files else window.first_painted.connect(complete)
        window.show()
        return application.exec()
