"""The open pages. The rest of the window listens here, and so always hears of the page in front."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication, QTabWidget

from lootpath.core.base.translation import tr
from lootpath.gui.widgets.actions import Keys, literal, make_action
from lootpath.gui.widgets.controls import after_typing, named, plain_tooltip
from lootpath.gui.widgets.icons import icon
from lootpath.gui.workspace.page import Page

_WIDEST_NAME = 190


class Tabs(QTabWidget):
    page_added = Signal(object)
    page_removed = Signal(object)
    answers_changed = Signal()

    # Each of these also fires when another page comes to the front, or the last one goes.
    canvas_changed = Signal()
    puzzle_changed = Signal()
    list_changed = Signal()
    file_changed = Signal()
    result_changed = Signal()
    review_changed = Signal()
    view_changed = Signal()
    selection_changed = Signal()
    play_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        named(self, "tabs", tr("Open files"))
        self.page: Page | None = None
        """The page in front. It changes only once what was typed for the one before has been committed."""
        self._actions: dict[QAction, Callable[[Page], object]] = {}
        self.setTabsClosable(True)
        self.setMovable(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.currentChanged.connect(lambda: self._announce())
        application = QApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._check_files)
        for signal in (
            self.list_changed,
            self.file_changed,
            self.result_changed,
            self.selection_changed,
            self.play_changed,
        ):
            signal.connect(self._enable_actions)

    @property
    def pages(self) -> list[Page]:
        return [page for index in range(self.count()) if isinstance(page := self.widget(index), Page)]

    def add_page(self, page: Page) -> None:
        document = page.document
        for source, target in (
            (page.canvas_replaced, self.canvas_changed),
            (document.changed, self.puzzle_changed),
            (document.switched, self.list_changed),
            (document.committed, self.list_changed),
            (document.file_changed, self.file_changed),
            (document.history.indexChanged, self.file_changed),
            (page.presenter.changed, self.result_changed),
            (page.preview.changed, self.result_changed),
            (page.review.changed, self.review_changed),
            (page.answers.changed, self.answers_changed),
            (page.view_changed, self.view_changed),
            (page.selection_changed, self.selection_changed),
            (page.playing.played, self.play_changed),
        ):
            source.connect(partial(self._relay, page, target))
        for signal in (document.file_changed, document.faulty_text_changed, document.committed):
            signal.connect(self._label_tabs)
        document.saved.connect(partial(self._disown_file, page))
        self.setCurrentIndex(self.addTab(page, ""))
        self._label_tabs()
        page.setFocus()
        self.page_added.emit(page)

    def page_action(
        self,
        name: str,
        text: str,
        run: Callable[[Page], object],
        icon: str = "",
        keys: Keys = (),
        when: Callable[[Page], object] = lambda page: True,
        in_play: bool = False,
    ) -> QAction:
        """An action on the page in front, enabled while there is one and `when` holds. It ends any drag first.

        During play it is disabled, unless `in_play`.
        """

        def run_on_page() -> None:
            if self.page:
                self.page.canvas.finish_gesture()
                run(self.page)

        action = make_action(self, name, text, run_on_page, icon, keys)
        self._actions[action] = enabled = when if in_play else lambda page: not page.playing.canvas and when(page)
        action.setEnabled(bool(self.page and enabled(self.page)))
        return action

    def _enable_actions(self) -> None:
        for action, when in self._actions.items():
            action.setEnabled(bool(self.page and when(self.page)))

    def _disown_file(self, saver: Page, path: Path) -> None:
        """Mark as unsaved any other tab that shows the file which was just written."""
        for page in self.pages:
            if page is not saver and page.document.is_from(path):
                page.document.mark_unsaved()

    def _check_files(self, state: Qt.ApplicationState) -> None:
        """Look for deleted files whenever the user comes back from another program."""
        if state == Qt.ApplicationState.ApplicationActive:
            for page in self.pages:
                page.document.check_file()

    def remove_page(self, page: Page) -> None:
        """Close a page without asking. `files/closing.py` has the ways that ask about unsaved work."""
        if page not in self.pages:  # it was closed while a question about it was up
            return
        page.close_down()
        self.removeTab(self.indexOf(page))
        self.page_removed.emit(page)
        page.deleteLater()

    def _relay(self, page: Page, target: SignalInstance, *_: object) -> None:
        if page is self.page:
            target.emit()

    @after_typing
    def _announce(self) -> None:
        if self.page:
            self.page.canvas.finish_gesture()
        self.page = front if isinstance(front := self.currentWidget(), Page) else None
        for signal in (
            self.canvas_changed,
            self.puzzle_changed,
            self.list_changed,
            self.file_changed,
            self.result_changed,
            self.review_changed,
            self.view_changed,
            self.selection_changed,
            self.play_changed,
        ):
            signal.emit()

    def _label_tabs(self) -> None:
        for index, page in enumerate(self.pages):
            document = page.document
            name = self.fontMetrics().elidedText(document.name, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME)
            lines = [str(document.path or document.name)]
            if document.file_missing:
                lines.append(tr("This file has been deleted, moved or emptied."))
            if faulty := document.faulty_texts:
                lines.append(tr("The text pane holds text with an error, which cannot be saved."))
            text, tip = literal(name) + (" *" if document.modified else ""), plain_tooltip("\n".join(lines))
            if (text, tip) != (self.tabText(index), self.tabToolTip(index)):
                self.setTabText(index, text)
                self.setTabToolTip(index, tip)
                self.setTabIcon(index, icon("alert-circle-outline", "bad") if faulty else QIcon())
