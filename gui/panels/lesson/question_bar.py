"""The bar under a lesson's drawing that asks for the next step, and says whether the answer was right."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QSizePolicy

from lootpath.core.base.translation import tr
from lootpath.gui.panels.lesson.actions import LessonActions
from lootpath.gui.widgets.actions import literal
from lootpath.gui.widgets.controls import column, label, named, panel, plain_tooltip, push_button, row
from lootpath.gui.workspace.tabs import Tabs

_LINES, _GAP = 2, 4
_NARROW = 620
"""Below this width the answers stand two by two."""


class QuestionBar(QFrame):
    def __init__(self, tabs: Tabs, actions: LessonActions) -> None:
        super().__init__()
        named(self, "lesson_quiz", tr("Ask me first"))
        self.setProperty("role", "question")
        self._tabs = tabs
        self._text = named(label(wrap=True), "lesson_question", tr("Question"))
        # Room is kept for a long text, so that the drawing above stays still.
        self._text.setMinimumHeight(_LINES * self.fontMetrics().lineSpacing() + 6)
        self._score = named(label(role="muted"), "lesson_score", tr("Score"))
        self._choices: list[QPushButton] = []
        for number, action in enumerate(actions.answers, 1):
            self._choices.append(button := push_button(f"lesson_answer_{number}", action.text(), action.trigger))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._on = push_button("lesson_go_on", tr("Step forward"), self._go_on)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        self._answers = panel(self._grid)
        buttons = row(self._answers, self._score, self._on)
        for button in (*self._choices, self._on):
            button.setProperty("role", "small")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for widget in (self._answers, self._score):
            buttons.setStretchFactor(widget, 1)
        self.setLayout(column(self._text, buttons, margin=10, spacing=4))
        self._arrange()
        self.hide()
        tabs.result_changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        across = len(self._choices) if self.width() >= _NARROW else 2
        for index, button in enumerate(self._choices):
            self._grid.addWidget(button, *divmod(index, across))
        lines = len(self._choices) // across
        for widget in (self._answers, self._score):
            widget.setMinimumHeight(lines * (self._on.sizeHint().height() + _GAP) - _GAP)

    def _go_on(self) -> None:
        if page := self._tabs.page:
            page.presenter.playback.step(1)

    def _refresh(self) -> None:
        page = self._tabs.page
        show = page.presenter.view.lesson if page and page.quiz.is_on else None
        self.setVisible(show is not None)
        if not (page and show):
            return
        quiz, question = page.quiz, page.quiz.question
        ended = page.presenter.playback.time >= show.recording.last
        waiting = (
            tr("That was the last step.") if ended else tr("Step forward, and you are asked before you are shown.")
        )
        self._text.setText(question.prompt if question else quiz.verdict or waiting)
        offered = question.offered if question else ()
        for index, button in enumerate(self._choices):
            button.setVisible(index < len(offered))
        for number, (button, choice) in enumerate(zip(self._choices, offered, strict=False), 1):
            button.setText(literal(f"{chr(0x245F + number)}  {choice.text}"))  # a digit in a circle
            button.setAccessibleName(choice.text)
            button.setToolTip(plain_tooltip(choice.text))
        self._answers.setVisible(bool(question))
        self._score.setVisible(not question)
        score = tr("{right:,} of {answered:,} right", right=quiz.right, answered=quiz.answered)
        self._score.setText(score if quiz.answered else "")
        self._on.setText(tr("Show me") if question else tr("Step forward"))
        self._on.setAccessibleName(self._on.text())
        self._on.setEnabled(not ended)
        if self.property("verdict") != (verdict := {True: "right", False: "wrong", None: ""}[quiz.was_right]):
            self.setProperty("verdict", verdict)
            self.style().polish(self)
