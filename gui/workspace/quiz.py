"""The "Ask me first" switch of a lesson: it holds each step back until the user has said what it will be."""

from PySide6.QtCore import QObject, Signal

from lootpath.core.lessons.question import Choice, Question
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.workspace.presenter import Presenter


class Quiz(QObject):
    changed = Signal()

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._presenter, self._playback = presenter, presenter.playback
        self.is_on = False
        self.verdict = ""
        """On the answer that led to the step on show."""
        self.was_right: bool | None = None
        """None if that step was shown with no answer given."""
        self.right = self.answered = 0
        self._show: LessonShow | None = None
        self._step = 0
        """The step on show when the question was asked or the verdict given. Leaving it drops both."""
        self._playback.holds_back = self._holds_back
        self._playback.changed_early.connect(self._follow)

    @property
    def question(self) -> Question | None:
        return self._show.asking if self._show else None

    def switch(self, on: bool) -> None:
        self.is_on = on
        self._forget()
        if on and self._show:
            self._playback.seek(self._step)
            self._holds_back(self._step + 1)
        self.changed.emit()

    def answer(self, choice: Choice | None) -> None:
        """Judge a choice and show the step. None is for a user who would rather be shown."""
        if not (question := self.question):
            return
        self._forget()
        self._step += 1
        self.verdict, self.was_right = question.verdict(choice), choice.right if choice else None
        self.answered += choice is not None
        self.right += bool(self.was_right)
        self._playback.seek(self._step)

    def withdraw(self) -> None:
        """Drop the question that waits. The next step forward asks it again."""
        if self.question:
            self._forget()
            self.changed.emit()

    def answer_at(self, spot: object) -> None:
        """A click on the drawing. One that is on none of the choices is no answer."""
        if self.question and (choice := self.question.choice_at(spot)):
            self.answer(choice)

    def _holds_back(self, step: int) -> bool:
        if not (self.is_on and self._show):
            return False
        if self.question:
            self.answer(None)
        elif question := self._show.recording.question(step):
            self._playback.seek(step - 1)
            self._forget()
            self._show.asking = question
            self.changed.emit()
        else:
            return False
        return True

    def _forget(self) -> None:
        self.verdict, self.was_right = "", None
        if self._show:
            self._show.asking = None

    def _follow(self) -> None:
        show, step = self._presenter.view.lesson, int(self._playback.time)
        if show is not self._show:
            self.right = self.answered = 0
        if show is not self._show or step != self._step:
            self._forget()
            self._show, self._step = show, step
