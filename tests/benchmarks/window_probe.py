"""Runs in a process of its own for `bench_window`: `window_probe.py WHAT [FILE]`. It prints one number."""

import os
import sys
import time


def finish(value):
    print(value, flush=True)
    if warmup := sys.modules.get("lootpath.core.jit.warmup"):
        warmup.stop_warmup()
    os._exit(0)


def once_painted(then):
    """Call `then` when the first frame is done. The filter comes late, or it would slow the making of the window."""
    from PySide6.QtCore import QEvent, QObject, QTimer
    from PySide6.QtWidgets import QApplication

    real_exec = QApplication.exec

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                QApplication.instance().removeEventFilter(self)
                QTimer.singleShot(0, then)
            return False

    def watched_exec(*_):
        QApplication.instance().installEventFilter(Watch(QApplication.instance()))
        return real_exec()

    QApplication.exec = watched_exec


def empty_window():
    import numpy  # noqa: F401 - the baseline pays for it too
    from PySide6.QtWidgets import QApplication, QMainWindow

    once_painted(lambda: finish(time.time()))
    application, window = QApplication([]), QMainWindow()
    window.resize(1280, 800)
    window.show()
    application.exec()


def launch(then=lambda: finish(time.time())):
    from lootpath.gui.launch import main

    once_painted(then)
    main([])


def launch_fully():
    """Until the editors have loaded and the thumbnails are drawn, which is all that was queued by the first paint."""
    from PySide6.QtCore import QTimer

    launch(lambda: QTimer.singleShot(20, lambda: finish(time.time())))


def _open_and_solve(open_one):
    from PySide6.QtWidgets import QApplication

    window = next(each for each in QApplication.topLevelWidgets() if each.objectName() == "main_window")
    open_one(window.opener)
    page = window.tabs.page
    while page.busy or not page.solver.current:
        QApplication.processEvents()
        time.sleep(0.001)
    page.canvas.repaint()
    return page


def _finish_with_peak_memory():
    from pathlib import Path

    # Not `ru_maxrss`, which starts from the size of the parent process.
    finish(1024 * int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]))


def first_solve(path):
    def solve():
        from pathlib import Path

        started = time.perf_counter()
        _open_and_solve(lambda opener: opener.open_example(Path(path)))
        finish(time.perf_counter() - started)

    launch(solve)


def peak_memory(path):
    def solve():
        from pathlib import Path

        _open_and_solve(lambda opener: opener.open(Path(path)))
        _finish_with_peak_memory()

    launch(solve)


def review_memory(path):
    """With the pane open, until the measures are in."""

    def review():
        from pathlib import Path

        from PySide6.QtWidgets import QApplication

        page = _open_and_solve(lambda opener: opener.open(Path(path)))
        page.window().findChild(QAction, "action_show_review").trigger()
        while page.review.busy or not page.review.current or not page.review.current.measures:
            QApplication.processEvents()
            time.sleep(0.001)
        _finish_with_peak_memory()

    from PySide6.QtGui import QAction

    launch(review)


globals()[sys.argv[1]](*sys.argv[2:])
