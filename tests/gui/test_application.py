import gc
import threading

from PySide6.QtCore import QObject, QTimer

from lootpath.gui.application import collect_garbage_on_gui_thread
from lootpath.gui.document.worker import Worker


def test_a_full_collection_waits_for_the_end_of_a_solve(monkeypatch):
    parent, worker, finish, generations = QObject(), Worker(), threading.Event(), []
    collect_garbage_on_gui_thread(parent)
    tick = parent.findChild(QTimer).timeout.emit
    with monkeypatch.context() as patch:
        patch.setattr(gc, "get_count", lambda: (10**6,) * 3)
        patch.setattr(gc, "collect", generations.append)
        worker.submit(lambda job: finish.wait(), lambda _: None)
        tick()
        finish.set()
        worker.close()
        tick()
    assert generations == [1, 2]
