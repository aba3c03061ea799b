"""The panel beside a lesson's drawing: the method, its pseudocode, what just happened, its structures and its work."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QWidget

from lootpath.core.base.translation import sentence, tr
from lootpath.core.lessons.lesson import Lesson
from lootpath.core.lessons.recording import Frame, lessons_of
from lootpath.gui.panels.lesson.actions import LessonActions
from lootpath.gui.panels.lesson.boxes import PseudocodeBox, StructuresBox, WorkBox
from lootpath.gui.widgets.actions import action_button
from lootpath.gui.widgets.controls import column, label, named, panel, push_button, row, scrolled, show_text
from lootpath.gui.widgets.progress import ProgressRow
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_SENTENCE_LINES = 2


class LessonPanel(QWidget):
    WIDTH = 520
    """At which the pseudocode and a matrix of a dozen regions can be read."""

    def __init__(self, tabs: Tabs, actions: LessonActions, cancel: QAction) -> None:
        super().__init__()
        named(self, "lesson_panel", tr("Lesson"))
        self._tabs = tabs
        self._lessons: list[Lesson] = []
        self._frame: Frame | None = None
        self._methods = named(QComboBox(), "lesson_method", tr("Method"))
        self._methods.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._methods.activated.connect(self._choose_method)
        self._ask = named(QCheckBox(actions.ask.text()), "lesson_ask", actions.ask.text())
        self._ask.setToolTip(tr("Ask for each step before it is shown (A)"))
        self._ask.clicked.connect(actions.ask.trigger)
        leave = action_button(actions.leave)
        for widget in (self._methods, self._ask, leave):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._code = named(PseudocodeBox(), "lesson_pseudocode", tr("Pseudocode"))
        self._sentence = named(label(role="callout", wrap=True), "lesson_sentence", tr("What just happened"))
        self._sentence.setMinimumHeight(_SENTENCE_LINES * self.fontMetrics().lineSpacing() + 22)
        self._structures = named(StructuresBox(), "lesson_structures", tr("Data structures"))
        self._structures.traced.connect(self._trace)
        self._work = named(WorkBox(), "lesson_work", tr("Work on the whole puzzle"))
        parts = column(self._code, self._sentence, self._structures, self._work)
        parts.setStretchFactor(self._structures, 1)
        self._parts = panel(parts)
        self._problem = named(label(role="notice", wrap=True), "lesson_problem", tr("Why there is no lesson"))
        self._progress = ProgressRow(cancel, "lesson_")
        self._way_out = panel(row(push_button("lesson_back", tr("Back to editing"), actions.leave.trigger), None))
        whole = column(self._problem, self._way_out, self._progress, self._parts)
        whole.setStretchFactor(self._parts, 1)
        whole.addStretch(0)
        body = scrolled(panel(whole))
        body.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading = row(self._methods, 4, self._ask, leave)
        heading.setStretchFactor(self._methods, 1)
        self.setLayout(column(heading, body, margin=10))
        tabs.result_changed.connect(self._refresh)

    def _choose_method(self, index: int) -> None:
        if (page := self._tabs.page) and self._lessons[index] is not page.presenter.choice.lesson:
            page.start_lesson(self._lessons[index])

    def _trace(self, roads: tuple[int, ...]) -> None:
        if (page := self._tabs.page) and (show := page.presenter.view.lesson) and show.traced != roads:
            show.traced = roads
            page.presenter.changed.emit()

    def _refresh(self) -> None:
        page = self._tabs.page
        show = page.presenter.view.lesson if page else None
        self._parts.setVisible(show is not None)
        if page and (lesson := page.presenter.choice.lesson):
            self._show_heading(page, lesson)
        else:
            self._progress.watch(None)
        frame = show.frame(page.presenter.playback.time) if page and show else None
        if frame is self._frame:
            return
        self._frame = frame
        if show and frame:
            self._code.show_line(show.recording.pseudocode, frame.line)
            self._sentence.setText(frame.sentence)
            self._structures.show_structures(frame.display.structures)
            self._work.show_work(show.work, show.recording.lesson)
            self._trace(())  # what was pointed at may have other roads now

    def _show_heading(self, page: Page, lesson: Lesson) -> None:
        if (lessons := lessons_of(page.document.puzzle)) != self._lessons:
            self._lessons = lessons
            self._methods.clear()
            self._methods.addItems([each.title() for each in lessons])
        if lesson in lessons:
            self._methods.setCurrentIndex(lessons.index(lesson))
        self._ask.setChecked(page.quiz.is_on)
        presenter, solver = page.presenter, page.solver
        self._progress.watch(None if presenter.view.lesson else presenter.worker.job or solver.worker.job)
        show_text(self._problem, problem := sentence(solver.problem or presenter.problem))
        self._way_out.setVisible(bool(problem))
