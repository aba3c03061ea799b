"""The one tab in which failing inputs are shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from lootpath.core.base.translation import tr
from lootpath.core.check.clues import Clue
from lootpath.core.check.trial import Trial
from lootpath.core.explain import Explanation
from lootpath.core.explain.wording import Worded
from lootpath.gui.document.document import Document
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


class FailingTab:
    """Once the user has edited or saved it, it is theirs, and the next failure gets another."""

    def __init__(self, tabs: Tabs, show: Callable[[Document], Page]) -> None:
        self._tabs, self._show = tabs, show
        self._page: Page | None = None
        self._trial: Trial | None = None
        tabs.page_removed.connect(self._forget)

    def _forget(self, page: Page) -> None:
        if page is self._page:
            self._page = self._trial = None

    @property
    def _untouched(self) -> Page | None:
        page = self._page
        return page if page and not page.document.holds_work and not page.document.path else None

    @property
    def is_in_front(self) -> bool:
        page = self._untouched
        return page is not None and page is self._tabs.page and not (page.playing.canvas or page.in_lesson)

    def close(self) -> None:
        """For when nothing fails any more."""
        if page := self._untouched:
            self._tabs.remove_page(page)

    def show(self, trial: Trial, clue: Clue | None) -> None:
        """With the marks of a clue. The focus stays where it is."""
        focus, page = QApplication.focusWidget(), self._untouched
        if page is None:
            page = self._page = self._show(Document(trial.given.case, tr("Failing case")))
        elif trial is not self._trial:
            page.playing.end()
            page.document.start_over(trial.given.case)
        self._trial = trial
        self._tabs.setCurrentWidget(page)
        marks = clue.marks if clue else None
        page.document.pick(marks.puzzle if marks and marks.cells else trial.culprit)
        page.solve()
        if clue and marks:
            page.inspector.pin(
                Explanation(
                    Worded(clue.text), cells=marks.cells, ringed_regions=marks.regions, ringed_roads=marks.roads
                )
            )
        if focus and focus.isVisible():
            focus.setFocus()
