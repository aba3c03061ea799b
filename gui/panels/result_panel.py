"""The result panel: the headline, notices, figures and explanation, around each kind's own details."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from lootpath.core.base.translation import sentence, tr
from lootpath.core.model.puzzle import Subject
from lootpath.core.playing.question import question_of
from lootpath.core.puzzles.solving import Result
from lootpath.gui.canvas.scene import STALE_OPACITY
from lootpath.gui.puzzles.registry import KIND_UIS, parts_of
from lootpath.gui.results.details import Details
from lootpath.gui.results.figures import FigureStack
from lootpath.gui.results.view import Moment
from lootpath.gui.widgets.controls import column, form, label, named, panel, push_button, scrolled, show_text
from lootpath.gui.widgets.progress import ProgressRow
from lootpath.gui.widgets.theme import theme, with_alpha
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.solver import Solver


class MomentPanel(Details[Any]):
    """Stands in for a kind's own details while a replay is shown."""

    def __init__(self) -> None:
        super().__init__()
        named(self, "moment", tr("At this moment"))
        self._shown: Moment | None = None
        self._summary = named(label(wrap=True), "moment_summary", tr("At this moment"))
        self._facts = QWidget()
        self._values: dict[str, QLabel] = {}
        self._table = self.add_table("moment_table", tr("At this moment"), [])
        self._layout = column(label(tr("At this moment"), "section"), self._summary, self._facts, self._table)
        self._layout.setStretchFactor(self._table, 1)
        self.setLayout(self._layout)
        self.hide()

    def show_moment(self, moment: Moment | None) -> None:
        if moment == self._shown:
            return
        self._shown = moment
        self.setVisible(moment is not None)
        if moment:
            self._summary.setText(moment.summary)
            self._show_facts(dict(moment.facts))
            self._table.change_rows(moment.headers, moment.count, moment.row_at)

    def _show_facts(self, facts: dict[str, str]) -> None:
        if facts.keys() != self._values.keys():
            self._values = {caption: label(wrap=True) for caption in facts}
            old, self._facts = self._facts, panel(form(*self._values.items()))
            self._layout.replaceWidget(old, self._facts)
            old.hide()
            old.deleteLater()
        self._facts.setVisible(bool(facts))
        for caption, value in facts.items():
            self._values[caption].setText(value)


_EXPLANATION_LINES = 4


class _Veil(QWidget):
    """Fades the widget that it lies on. A graphics effect would leave ghosts in a scroll area."""

    def __init__(self, covered: QWidget) -> None:
        super().__init__(covered)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        covered.installEventFilter(self)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), with_alpha(theme().window, 1 - STALE_OPACITY))


class ResultPanel(QWidget):
    hovered = Signal(object)
    picked = Signal(object)

    def __init__(self, cancel: QAction, longer: QAction) -> None:
        super().__init__()
        self._details: dict[str, Details[Any]] = {}
        self._shown: Result | None = None
        self._subject: Subject | None = None
        self._held_for: Solver | None = None
        self._headline = named(label(role="headline", wrap=True), "headline", tr("Answer"))
        self._headline.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._hint = named(label(role="muted", wrap=True), "result_hint", tr("Hint"))
        self._notices = named(label(role="notice", wrap=True), "result_notices", tr("Notices"))
        self._longer = push_button("search_longer", longer.iconText(), longer.trigger)
        self._refusal = named(label(role="notice", wrap=True), "view_problem", tr("Why the view is not shown"))
        self._figures = named(FigureStack(), "figures", tr("Figures"))
        self._details_box = column()
        self._details_box.addStretch(0)
        self._final, self._moment = panel(self._details_box), MomentPanel()
        self._moment.hovered.connect(self.hovered)
        self._moment.picked.connect(self.picked)
        self._parts = column(self._final, self._moment, self._figures)
        for each in (self._final, self._moment):
            self._parts.setStretchFactor(each, 1)
        parts = panel(self._parts)
        self._whole = whole = column(self._headline, self._hint, self._notices, self._longer, self._refusal, parts)
        whole.setStretchFactor(parts, 1)
        body = scrolled(panel(whole))
        self._veil, self._held_veil = _Veil(body), _Veil(parts)
        # Room is kept for a long sentence, so that the panel stays still as the pointer moves.
        self._why = named(label(role="callout", wrap=True), "explanation", tr("Explanation"))
        self._why.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._why.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._why.setMinimumHeight(_EXPLANATION_LINES * self.fontMetrics().lineSpacing() + 20)
        self._state = named(label(role="notice", wrap=True), "result_state", tr("State of the result"))
        self._progress = ProgressRow(cancel)
        layout = column(label(tr("Result"), "section"), body, self._why, self._state, self._progress, margin=14)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)

    def refresh(self, page: Page) -> None:
        solver, inspector, presenter, puzzle = page.solver, page.inspector, page.presenter, page.document.puzzle
        hidden, job = page.hides_answer, solver.worker.job or presenter.worker.job
        result = solver.solution.result if solver.solution and not hidden else None
        self._progress.watch(job)
        self._veil.setVisible((solver.faded and not hidden) or page.preview.mend is not None)
        self._put_figures(first=presenter.choice is not presenter.choices[0])
        busy = job or solver.busy
        show_text(
            self._state, tr("Out of date. Press Solve (F5) again.") if result and solver.stale and not busy else ""
        )
        if hidden:
            question = question_of(puzzle)
            self._headline.setText(question.text)
            parts = " ".join(question.givens), " ".join(question.rules), tr("Press Solve (F5) to find out.")
            show_text(self._hint, "\n\n".join(filter(None, parts)))
        elif result:
            self._headline.setText(result.headline())
            show_text(self._hint, "")
        else:
            self._headline.setText(tr("Not ready to solve") if solver.problem else KIND_UIS[puzzle.kind].question())
            waiting = tr("Solving…") if busy else tr("Press Solve (F5) to find out.")
            show_text(self._hint, sentence(solver.problem) or waiting)
        show_text(self._notices, "\n".join(result.notices()) if result else "")
        self._longer.setVisible(bool(result and solver.can_search_longer and not solver.worker.job))
        show_text(self._refusal, sentence(presenter.problem))
        invitation = tr("Point at anything in the drawing, or at a row above, to see why.") if result else ""
        show_text(self._why, inspector.explanation.sentence if inspector.explanation and result else invitation)
        self._why.setEnabled(inspector.explanation is not None)
        # Repainting the tables takes half a frame, which a stroke on a large map does not have to spare.
        catching_up = self._held_for is solver and solver.stale and solver.busy
        large = result is not None and result.puzzle.size > parts_of(puzzle).setup.large_size
        held = large and (page.document.drafting or catching_up)
        self._held_for = solver if held else None
        self._held_veil.setVisible(held and result is not self._shown)
        if held:
            return
        self._figures.show_figures(() if presenter.lagging else presenter.view.figures, presenter.time)
        self._moment.show_moment(moment := presenter.moment)
        self._final.setVisible(moment is None)
        # An old result that has lost its overlay numbers the regions differently.
        picked = None if solver.stale and not solver.overlay else inspector.picked
        if result is not self._shown or picked != self._subject:
            self._show_details(result, picked)

    def _put_figures(self, first: bool) -> None:
        """A view that the user asked for has its figures above the tables, where they need no scrolling."""
        if (self._parts.indexOf(self._figures) == 0) != first:
            self._parts.removeWidget(self._figures)
            self._parts.insertWidget(0 if first else -1, self._figures)

    def _show_details(self, result: Result | None, subject: Subject | None) -> None:
        kind = result.puzzle.kind if result else None
        if kind and kind not in self._details:
            self._details[kind] = details = KIND_UIS[kind].parts.details()
            details.hovered.connect(self.hovered)
            details.picked.connect(self.picked)
            self._details_box.insertWidget(0, details, 1)
            if details.lead:
                self._whole.insertWidget(self._whole.indexOf(self._longer), details.lead)
        for each, details in self._details.items():
            for part in filter(None, (details, details.lead)):
                part.setVisible(each == kind)
        is_new, self._shown, self._subject = result is not self._shown, result, subject
        if kind:
            if is_new:
                self._details[kind].show_result(result)
            self._details[kind].show_subject(subject)
