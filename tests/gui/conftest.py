import gc
import threading

import pytest
from PySide6.QtCore import QEvent, QSettings, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QPlainTextEdit

from lootpath.gui.app.application import make_application
from lootpath.gui.shell.main_window import MainWindow
from lootpath.gui.widgets.theme import apply_theme
from support.driver import Driver
from support.fonts import provide_fixed_font
from support.network_driver import NetworkDriver


def _flush_deleted():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(autouse=True, scope="session")
def fonts(qapp):
    provide_fixed_font()


@pytest.fixture(autouse=True)
def isolated(qapp, tmp_path_factory, monkeypatch):
    """Settings and state of the test's own, the collector kept off worker threads, and no thread left behind."""
    home = tmp_path_factory.mktemp("home")
    make_application()
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    monkeypatch.setenv("LOOTPATH_STATE_DIR", str(home / "state"))
    apply_theme("light")
    gc.disable()
    yield
    _flush_deleted()
    gc.collect(1)
    gc.enable()
    assert [thread.name for thread in threading.enumerate() if thread.name.startswith("lootpath")] == []


class Dialogs:
    """Answers each modal dialog as planned, and keeps its text. One that was not planned fails the test."""

    def __init__(self, monkeypatch):
        self.plan, self.texts, self.unplanned = [], [], []
        self._monkeypatch = monkeypatch
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._answer)
        self._timer.start()

    def will(self, *answers):
        """An answer is the object name of a button, None to close the dialog, or a function of the dialog."""
        self.plan.extend(answers)

    def will_save_to(self, path, chosen_filter=""):
        self._monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), chosen_filter))

    def will_open(self, *paths):
        self._monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path) for path in paths], ""))

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog.objectName() == "waiting" or dialog.property("answered"):
            return
        dialog.setProperty("answered", True)
        texts = [each.text() for each in dialog.findChildren(QLabel)]
        self.texts.append("\n".join(texts + [each.toPlainText() for each in dialog.findChildren(QPlainTextEdit)]))
        if not self.plan:
            self.unplanned.append(self.texts[-1])
        answer = self.plan.pop(0) if self.plan else None
        # From a timer of its own, so that this one can go on to answer any dialog that the answer opens.
        QTimer.singleShot(0, dialog, lambda: self._apply(dialog, answer))

    def _apply(self, dialog, answer):
        try:
            if callable(answer):
                answer(dialog)
            elif answer:
                dialog.findChild(QAbstractButton, answer).click()
            else:
                dialog.close()
        except Exception:
            dialog.reject()
            raise

    def finish(self):
        self._timer.stop()
        assert (self.unplanned, self.plan) == ([], [])


@pytest.fixture
def dialogs(monkeypatch):
    answers = Dialogs(monkeypatch)
    yield answers
    answers.finish()


@pytest.fixture
def window(qtbot, dialogs):
    before = set(QApplication.topLevelWidgets())
    made = MainWindow()
    assert made.assembly
    made.resize(1280, 720)
    with qtbot.waitActive(made):
        made.show()
        made.activateWindow()
    yield made
    for page in made.tabs.pages:
        made.tabs.remove_page(page)
    made.close()
    made.deleteLater()
    _flush_deleted()
    assert set(QApplication.topLevelWidgets()) <= before


@pytest.fixture
def app(window, qtbot):
    return Driver(window, qtbot)


@pytest.fixture
def open_network(window, qtbot):
    """Opens a drop in a new tab, and gives a driver that notes what that tab refuses and picks."""

    def open_network(puzzle):
        app = NetworkDriver(window, qtbot)
        app.show(puzzle).setFocus()
        app.refusals, app.picks = [], []
        app.document.refused.connect(app.refusals.append)
        app.canvas.picked.connect(app.picks.append)
        return app

    return open_network
