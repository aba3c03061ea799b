"""The list of what the current puzzle lacks or has outside the judge's limits."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QListWidget, QListWidgetItem, QScrollArea, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.puzzles.advice import Problem, find_problems
from lootpath.gui.document.worker import Worker
from lootpath.gui.widgets.controls import column, label, named, one_shot
from lootpath.gui.widgets.icons import icon
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_CHECK_AFTER_MS = 150
_ICONS = {"missing": ("alert-circle-outline", "bad"), "judge": ("information-outline", "muted")}


class ProblemList(QWidget):
    """Checks the puzzle on a worker thread. It does so even while hidden, since its button shows the count."""

    count_changed = Signal(int)
    """The number of things missing. The judge's limits are only advice, and are not counted."""

    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        named(self, "problems", tr("Problems"))
        self._tabs = tabs
        self._page: Page | None = None
        self._problems: list[Problem] = []
        self._stale = True
        self._list = named(QListWidget(), "problem_list", tr("Problems"))
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemClicked.connect(self._go_to)
        self._list.itemActivated.connect(self._go_to)
        all_clear = tr("Nothing is missing, and the puzzle is within the judge's limits.")
        self._all_clear = named(label(all_clear, "muted", wrap=True), "no_problems", all_clear)
        self._all_clear.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._all_clear.hide()
        self.setLayout(column(self._list, self._all_clear, margin=4))

        self._worker = Worker(self)
        self._pending = one_shot(self, _CHECK_AFTER_MS, self._check)
        tabs.list_changed.connect(self._follow)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._worker.shutdown)
        self._follow()

    def _follow(self) -> None:
        self._stale = True
        self._worker.cancel()
        self._pending.stop()
        if self._tabs.page is not self._page:
            self._page = self._tabs.page
            self._show([], checked=False)
        if self._page:
            self._pending.start()
        else:
            self._worker.shutdown()

    def _check(self) -> None:
        if self._page:
            document = self._page.document
            self._worker.submit(partial(find_problems, document.puzzles, document.index), self._show)

    def _show(self, problems: list[Problem], checked: bool = True) -> None:
        self._stale = not checked
        all_clear = checked and not problems
        self._all_clear.setVisible(all_clear)
        self._list.setVisible(not all_clear)
        if problems != self._problems:
            self._problems = problems
            self._list.clear()
            for problem in problems:
                self._list.addItem(QListWidgetItem(icon(*_ICONS[problem.kind]), problem.message))
            self.count_changed.emit(sum(problem.kind == "missing" for problem in problems))

    def _go_to(self, item: QListWidgetItem) -> None:
        page, problem = self._page, self._problems[self._list.row(item)]
        # Until the check of the latest edit is in, an entry may point at something that is gone.
        if not page or self._stale:
            return
        if problem.subject is not None:
            page.pick(problem.subject)
            page.canvas.reveal(problem.subject)
        field = self.window().findChild(QWidget, problem.field) if problem.field else None
        if field and field.isVisible():
            _focus(field)
        else:
            page.setFocus()


def _focus(field: QWidget) -> None:
    field.setFocus()
    if isinstance(field, QLineEdit | QAbstractSpinBox):
        field.selectAll()
    holder: QWidget | None = field
    while holder and (holder := holder.parentWidget()):
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(field)
