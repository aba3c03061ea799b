"""What a check has found: the verdict, the failures to choose from, the groups, and time and memory."""

from typing import Literal

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QPlainTextEdit, QToolButton, QVBoxLayout, QWidget

from lootpath.core.base.translation import tr, trn
from lootpath.core.check import report
from lootpath.core.check.outcome import Failure, Outcome
from lootpath.core.check.trial import Verdict
from lootpath.gui.checking.failure_view import FailureView, first_marked, input_view, paragraph, text_block
from lootpath.gui.results.details import ResultTable, Row
from lootpath.gui.widgets.controls import column, named, panel, quietly, row, scrolled, show_text
from lootpath.gui.widgets.icons import icon

State = Literal["running", "cancelled", "done"]
_HEADING_HEIGHT = 90
_SIGNS = {
    "good": ("check-circle", "good"),
    "bad": ("close-circle", "bad"),
    "doubtful": ("alert-circle", "gold"),
    "open": ("timer-sand", "muted"),
}


def _fitted_table(name: str, headers: list[str], last_width: int) -> ResultTable:
    table = named(ResultTable(headers), name, headers[0])
    table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Fixed)
    table.setColumnWidth(1, last_width)
    table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return table


def _fill(table: ResultTable, rows: list[Row]) -> None:
    table.change_rows(table.headers, len(rows), rows.__getitem__)
    lines = table.verticalHeader().defaultSectionSize() * len(rows)
    table.setFixedHeight(table.horizontalHeader().sizeHint().height() + lines + 2)
    table.setVisible(bool(rows))


def _replace(box: QVBoxLayout, widget: QWidget | None) -> None:
    if (item := box.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.setParent(None)
        old.deleteLater()
    if widget:
        box.addWidget(widget)


class Findings(QWidget):
    picked = Signal(object, object)
    """The user has picked a failure, and one of its clues or None."""

    def __init__(self) -> None:
        super().__init__()
        self.outcome: Outcome | None = None
        self.failure: Failure | None = None
        """The one that is shown."""
        self._place = 0
        self._sign = QToolButton()  # which, unlike a label, repaints its icon for another theme
        self._sign.setIconSize(QSize(24, 24))
        self._sign.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._sign.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._verdict = paragraph("", "check_verdict", tr("Verdict"), "headline")
        self._summary = paragraph("", "check_summary", tr("Summary"), "muted")
        heading = row(self._sign, self._verdict, spacing=2)
        heading.setStretchFactor(self._verdict, 1)
        self._slow = paragraph("", "check_growth", tr("How its time grows"), "notice")
        self._failures = _fitted_table("check_failures", [tr("Failure"), tr("Verdict")], 100)
        self._failures.picked.connect(self._pick)
        self._groups = _fitted_table("check_groups", [tr("Group"), tr("Cases passed")], 110)
        self._groups.setSelectionMode(ResultTable.SelectionMode.NoSelection)
        self._groups.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._others = paragraph("", "check_other_causes", tr("Likely cause"), "callout")
        self._limits = paragraph("", "check_limits", tr("Time and memory"))
        self._story, self._input = column(), column()
        parts = self._slow, self._failures, self._story, self._others, self._groups, self._limits, self._input
        self._body = scrolled(panel(column(*parts, None, spacing=10)))
        self._body.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        line = QFrame()
        line.setProperty("role", "bar")
        line.setFixedHeight(1)
        self.setLayout(column(line, 4, heading, self._summary, 8, self._body, spacing=2))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        if focus and not focus.underMouse() and self._body.isAncestorOf(focus):
            self._body.ensureWidgetVisible(focus, 0, 12)

    def show_message(self, title: str, summary: str = "", sign: str = "", details: str = "") -> None:
        """In place of an outcome. `details` are a compiler's."""
        self.outcome, self._place = None, 0
        self._show_verdict(title, summary, sign)
        self._show_failure(None)
        for part in (self._slow, self._failures, self._others, self._groups, self._limits):
            part.hide()
        box = text_block(details, "check_errors", tr("Error output")) if details else None
        if box:
            box.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
            box.setFixedHeight(max(box.height(), self.height() - _HEADING_HEIGHT))
        _replace(self._input, box)

    def show_one(self, failure: Failure) -> None:
        """A single run, which may have been right."""
        verdict = failure.trial.verdict
        self.show_message(report.verdict_title(verdict), tr("On the open puzzle."), _sign_of(verdict))
        self._show_failure(failure)

    def show_outcome(self, outcome: Outcome, state: State) -> None:
        self.outcome = outcome
        passed = tr("{passed:,} of {cases:,} cases passed.", passed=outcome.passed, cases=outcome.cases)
        summary = {"running": tr("So far:"), "cancelled": tr("Cancelled."), "done": ""}[state]
        if len(outcome.failures) > 1:
            passed += " " + trn("1 different failure.", "{count} different failures.", len(outcome.failures))
        self._show_verdict(*_heading(outcome, state, f"{summary} {passed}".strip()))
        growth = [report.slow_sentence(outcome), *(each.sentence() for each in outcome.growth)]
        show_text(self._slow, "\n\n".join(filter(None, growth)))
        self._list_failures(outcome)
        show_text(self._others, "\n\n".join(report.other_cause_sentences(outcome)))
        groups = [
            Row((f"{'✓' if each.passed == each.cases else '✗'} {each.group.title()}", report.tally_text(each)))
            for each in outcome.tallies
        ]
        _fill(self._groups, groups)
        show_text(self._limits, " ".join(report.limit_sentences(outcome)))

    def _show_verdict(self, title: str, summary: str, sign: str) -> None:
        self._sign.setVisible(bool(sign))
        if sign:
            self._sign.setIcon(icon(*_SIGNS[sign]))
        self._sign.setAccessibleName(title)
        show_text(self._verdict, title)
        show_text(self._summary, summary)

    def _list_failures(self, outcome: Outcome) -> None:
        failures = outcome.failures
        self._place = self._place if self._place < len(failures) else 0
        rows = [
            Row((f"{place + 1}. {_gist(each)}", report.verdict_title(each.trial.verdict)), place)
            for place, each in enumerate(failures)
        ]
        with quietly(self._failures):
            _fill(self._failures, rows if len(rows) > 1 else [])
            self._failures.selectRow(self._place)
        self._show_failure(failures[self._place] if failures else None)

    def _show_failure(self, failure: Failure | None) -> None:
        if failure is self.failure:
            return
        self.failure = failure
        view = FailureView(failure) if failure else None
        if view:
            view.clue_picked.connect(lambda clue: self.picked.emit(failure, clue))
        _replace(self._story, view)
        _replace(self._input, panel(column(*input_view(failure))) if failure else None)
        self._keep_tab_order()

    def _keep_tab_order(self) -> None:
        """A new widget comes last in the window's order, wherever it stands."""
        before: QWidget = self._failures
        for box in (self._story, self._input):
            view = item.widget() if (item := box.itemAt(0)) else None
            for each in view.findChildren(QWidget) if view else ():
                if each.objectName().startswith("check_") and each.focusPolicy() & Qt.FocusPolicy.TabFocus:
                    QWidget.setTabOrder(before, each)
                    before = each

    def _pick(self, place: int | None) -> None:
        if self.outcome and place is not None:
            self._place, failure = place, self.outcome.failures[place]
            self._show_failure(failure)
            self.picked.emit(failure, first_marked(failure))


def _gist(failure: Failure) -> str:
    """Not its group, which would be taken for its cause."""
    clues = [clue.text for clue in failure.clues if clue.marks is not None]
    return failure.cause or next(iter(clues), report.verdict_sentence(failure.trial))


def _sign_of(verdict: Verdict) -> str:
    return "good" if verdict is Verdict.RIGHT else "bad"


def _heading(outcome: Outcome, state: State, summary: str) -> tuple[str, str, str]:
    if outcome.only_slow:
        return tr("Right, but too slow"), summary, "doubtful"
    if not outcome.failures and state != "done":
        return (tr("Checking…"), summary, "open") if state == "running" else (tr("No verdict"), summary, "")
    if not outcome.failures and outcome.over_memory:
        return tr("Right, but too much memory"), summary, "doubtful"
    return report.verdict_title(outcome.verdict), summary, _sign_of(outcome.verdict)
