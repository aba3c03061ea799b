"""Timing frames in the real window, offscreen, at 1600 x 1000."""

import os
import tempfile
import time
from contextlib import contextmanager

import numpy as np
from harness import Row

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from lootpath.gui.app.application import make_application, share_the_interpreter
from lootpath.gui.document.document import Document
from lootpath.gui.shell.main_window import MainWindow
from lootpath.gui.widgets.theme import apply_theme

FRAME = 1 / 60


def settle(window):
    while window.tabs.page.busy:
        QApplication.processEvents()
        time.sleep(0.001)
    QApplication.processEvents()


@contextmanager
def solved_window(puzzle):
    with tempfile.TemporaryDirectory() as scratch:
        make_application()
        share_the_interpreter()
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        apply_theme("light")
        window = MainWindow()
        window.resize(1600, 1000)
        window.show()
        page = window.assembly.show_document(Document([puzzle]))
        page.solver.solve()
        settle(window)
        assert page.canvas.overlay is not None
        try:
            yield window
        finally:
            window.tabs.remove_page(page)
            window.close()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def frame_row(name, canvas, steps, frames):
    """The 95th percentile of the time from calling a step to the end of the repaint that it causes."""
    times = []
    for step in steps:
        started = time.perf_counter()
        step()
        canvas.update()
        QApplication.processEvents()
        times.append(time.perf_counter() - started)
    return Row(name, float(np.percentile(times, 95)), "one 60 Hz frame", FRAME, at_most=frames)
