"""The status bar: what is under the pointer, the puzzle's size, the solve time and the zoom."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStatusBar, QWidget

from lootpath.core.base.translation import tr
from lootpath.gui.widgets.controls import Readout, label, named, one_shot
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


def _duration(seconds: float) -> str:
    if seconds >= 1:
        return tr("solved in {seconds:.1f} s", seconds=seconds)
    return tr("solved in {milliseconds} ms", milliseconds=f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f}")


def _pointed_at(page: Page) -> str:
    canvas, describe = page.front, None if page.hides_answer else page.presenter.view.describe
    if canvas.pointer is None:
        return ""
    current = describe and page.solver.current and not page.presenter.lagging
    subject = canvas.subject_at(canvas.pointer) if current else None
    parts = canvas.describe(canvas.pointer), describe(subject) if describe and subject is not None else ""
    return "  ·  ".join(part for part in parts if part)


class StatusBar(QStatusBar):
    def __init__(self, tabs: Tabs, buttons: QWidget) -> None:
        super().__init__()
        self._tabs = tabs
        self._pointed = named(label(), "status_pointer", tr("Under the pointer"))
        self._size, self._time, self._zoom = label(), label(), label()
        self.setSizeGripEnabled(False)
        self.addWidget(buttons)
        self.addWidget(Readout(self._pointed), 1)
        self.addPermanentWidget(self._size)
        for each, widest in ((self._time, _duration(0.888)), (self._zoom, "88.8%")):
            each.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self.addPermanentWidget(Readout(each, widest))
        # One move of the pointer sets off several of these signals.
        soon = one_shot(self, 0, self._refresh)
        for signal in (tabs.view_changed, tabs.puzzle_changed, tabs.result_changed, tabs.selection_changed):
            signal.connect(soon.start)
        tabs.canvas_changed.connect(soon.start)

    def _refresh(self) -> None:
        if page := self._tabs.page:
            canvas, solution = page.front, None if page.hides_answer else page.solver.solution
            self._pointed.setText(_pointed_at(page))
            self._size.setText(canvas.size_text())
            self._time.setText(_duration(solution.seconds) if solution else "")
            self._zoom.setText(f"{canvas.zoom:.{0 if canvas.zoom >= 0.1 else 1}%}")
