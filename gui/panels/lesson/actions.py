"""The action that starts and ends a lesson, and those that work only during one. The replay bar has the steps."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction

from lootpath.core.base.translation import tr
from lootpath.core.lessons.question import MOST_OFFERED
from lootpath.core.lessons.recording import lessons_of
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.widgets.actions import Entry, submenu
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


def _method_count(page: Page) -> int:
    return len(kind_of(page.document.puzzle).lessons)


def _next_method(page: Page) -> None:
    lessons = lessons_of(page.document.puzzle)
    if chosen := page.presenter.choice.lesson:
        page.start_lesson(lessons[(lessons.index(chosen) + 1) % len(lessons)])


def _is_offered(index: int, page: Page) -> bool:
    return bool(page.quiz.question and index < len(page.quiz.question.offered))


def _answer(index: int, page: Page) -> None:
    if question := page.quiz.question:
        page.quiz.answer(question.offered[index])


class LessonActions:
    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs
        self.lesson = tabs.page_action("lesson", tr("L&esson"), self._toggle, "school-outline", "F4", _method_count)
        add = self._in_lesson
        method = add("next_method", tr("Next method"), _next_method, "M", lambda page: _method_count(page) > 1)
        self.ask = add("ask_first", tr("Ask me first"), lambda page: page.quiz.switch(not page.quiz.is_on), "A")
        self.answers = [
            add(
                f"answer_{index + 1}",
                tr("Give answer {number}", number=index + 1),
                partial(_answer, index),
                str(index + 1),
                partial(_is_offered, index),
            )
            for index in range(MOST_OFFERED)
        ]
        self.leave = add("end_lesson", tr("End the lesson"), Page.end_lesson, "Esc", icon="close")
        for action in (self.lesson, self.ask):
            action.setCheckable(True)
        menu = submenu(tabs, "lesson", tr("During a lesson"), [method, None, self.ask, *self.answers, None, self.leave])
        self.entries: list[Entry] = [self.lesson, menu]
        self._only_in_lesson = [menu.menuAction(), *menu.actions()]
        tabs.canvas_changed.connect(self._show_state)
        tabs.result_changed.connect(self._show_state)
        self._show_state()

    def _in_lesson(
        self,
        name: str,
        text: str,
        run: Callable[[Page], object],
        key: str,
        when: Callable[[Page], object] = lambda page: True,
        icon: str = "",
    ) -> QAction:
        return self._tabs.page_action(name, text, run, icon, key, lambda page: page.in_lesson and when(page))

    def _toggle(self, page: Page) -> None:
        if page.in_lesson:
            page.end_lesson()
        elif lessons := lessons_of(page.document.puzzle):
            page.start_lesson(page.last_lesson if page.last_lesson in lessons else lessons[0])
        self._show_state()

    def _show_state(self) -> None:
        page = self._tabs.page
        self.lesson.setChecked(in_lesson := bool(page and page.in_lesson))
        self.ask.setChecked(bool(page and page.quiz.is_on))
        # Their keys are those of the editors' tools, which are hidden in turn.
        for action in self._only_in_lesson:
            action.setVisible(in_lesson)
