"""The pane itself. It follows the review of the page in front, and looks for the mends of the chosen finding."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QPushButton, QScrollArea, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import sentence, tr
from lootpath.core.puzzles.advice import Problem
from lootpath.core.reviewing.findings import Finding, Measure, Mend, Review, dismissed, restored
from lootpath.gui.document.worker import Worker
from lootpath.gui.panels.review.entries import finding_entries, measure_entries, mend_entry
from lootpath.gui.panels.review.entry_list import Entry, EntryList, heading
from lootpath.gui.panels.review.judge_limits import JudgeLimits, judge_limits
from lootpath.gui.widgets.actions import make_action, remembered_toggle, submenu
from lootpath.gui.widgets.controls import column, named, one_shot, push_button, row
from lootpath.gui.widgets.glossary import judge_meaning
from lootpath.gui.widgets.progress import ProgressRow
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_JUDGE_AFTER_MS = 150


class ReviewPane(QWidget):
    counted = Signal(int, bool)
    """How many errors and warnings there are, and whether any is worse than an unfinished drawing's."""

    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        named(self, "review", tr("Review"))
        self._tabs = tabs
        self._page: Page | None = None
        self._judged: JudgeLimits | None = None
        self._judged_is_current = False
        self._mending: Finding | None = None
        self._mends: list[Mend] = []
        self._no_mends = ""
        self._measures: list[Entry] = []
        self._mender, self._judge = Worker(self), Worker(self)
        self._judge_soon = one_shot(self, _JUDGE_AFTER_MS, self._ask_judge)

        self._findings = named(EntryList(), "findings", tr("Findings"))
        self._details = named(EntryList(), "measures", tr("Mends and measures"))
        self._dismiss = make_action(self, "dismiss_finding", tr("Dismiss as intended"), self._toggle_dismissed)
        self._apply = make_action(self, "apply_mend", tr("Apply"), lambda: self._apply_mend(self._details.thing))
        self._longer = make_action(self, "review_longer", tr("Review longer"), self._review_now)
        self._cancel = make_action(self, "cancel_review", tr("Cancel the review"), self._stop)
        self._limits = remembered_toggle(self, "judge_limits", tr("The judge's limits"), False, self._refresh)
        self._limits.setToolTip(judge_meaning())
        actions = self._dismiss, self._apply, self._longer, self._cancel, self._limits
        self.menu = submenu(self, "review", tr("Re&view"), actions)
        self._buttons = {
            action: self._button(action) for action in (self._dismiss, self._apply, self._longer, self._limits)
        }
        self._buttons[self._limits].setCheckable(True)
        self._progress = ProgressRow(self._cancel, "review_")

        dismiss, apply, longer, limits = self._buttons.values()
        left = column(self._findings, row(dismiss, longer, None, limits), spacing=4)
        right = column(self._details, self._progress, row(apply, None), spacing=4)
        layout = row(left, right, margin=6, spacing=14)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self._findings)

        for entries in (self._findings, self._details):
            entries.chosen.connect(self._show_on_drawing)
        self._findings.confirmed.connect(self._confirm)
        self._details.confirmed.connect(self._apply_mend)
        self._details.hovered.connect(
            lambda thing: self._preview(thing if isinstance(thing, Mend) else self._details.thing)
        )
        self._mender.busy_changed.connect(self._refresh)
        tabs.review_changed.connect(self._follow)
        tabs.list_changed.connect(self._judge_again)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._shut_down)
        self._follow()

    def _button(self, action: QAction) -> QPushButton:
        button = push_button(action.objectName().removeprefix("action_"), action.text(), action.trigger)
        button.setProperty("role", "small")
        return button

    @property
    def _review(self) -> Review | None:
        """Only one that is current. The entries of an older one may point at something that is gone."""
        return self._page.review.current if self._page else None

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self._judge_again()

    def hideEvent(self, event: QHideEvent) -> None:
        self._preview(None)
        self._mending = None
        self._mender.cancel()
        if self._page:
            self._page.review.want_measures(False)

    def _shut_down(self) -> None:
        self._mender.shutdown()
        self._judge.shutdown()

    def _follow(self) -> None:
        if self._tabs.page is not self._page:
            if self._page and self._page in self._tabs.pages:
                self._preview(None)
                if not self._page.in_lesson:
                    self._page.presenter.play_aside(None)
            self._page, self._judged = self._tabs.page, None
            self._findings.clearSelection()
        if not self._page:
            self._shut_down()
        elif self._page.review.wants_measures != self.isVisible():
            self._page.review.want_measures(self.isVisible())
        self._refresh()

    def _judge_again(self) -> None:
        self._judged_is_current = False
        self._judge.cancel()
        self._judge_soon.start() if self.isVisible() else self._judge_soon.stop()

    def _ask_judge(self) -> None:
        if self._page and not self._page.document.drafting:
            document = self._page.document
            self._judge.submit(partial(judge_limits, document.puzzles, document.index), self._show_judged)

    def _show_judged(self, judged: JudgeLimits | None) -> None:
        self._judged, self._judged_is_current = judged, True
        self._refresh()

    # What is listed.

    def _refresh(self) -> None:
        live = self._page.review if self._page else None
        review, faded = live.review if live else None, bool(live and live.faded)
        counted = [each for each in review.findings if each.level != "note"] if review and not faded else []
        self.counted.emit(len(counted), any(each.is_mendable for each in counted))
        if self.isVisible():
            self._findings.show_entries([*self._finding_entries(review), *self._judge_entries()])
            self._look_for_mends()
            self._details.show_entries([*self._mend_entries(), *self._measure_entries()])
            for entries in (self._findings, self._details):
                entries.viewport().setEnabled(not faded)
        self._progress.watch(live.worker.job if live else None)
        self._offer_actions()

    def _finding_entries(self, review: Review | None) -> Iterator[Entry]:
        live = self._page.review if self._page else None
        yield heading(tr("Findings"))
        if live and not live.current and (live.faded or not review):
            yield Entry(tr("Reviewing…") if live.busy else tr("Not reviewed yet."), muted=True)
        elif review:
            yield from finding_entries(review)

    def _judge_entries(self) -> list[Entry]:
        judged = self._judged
        return judged.entries() if judged and (judged.fits_judge_text or self._limits.isChecked()) else []

    def _mend_entries(self) -> Iterator[Entry]:
        if self._mending:
            yield heading(tr("Mends"))
            yield from map(mend_entry, self._mends)
            if self._mender.job:
                yield Entry(tr("Trying small edits…"), muted=True)
            elif not self._mends:
                none = tr("None of the small edits that were tried mends this without a new error.")
                yield Entry(self._no_mends or none, muted=True)

    def _measure_entries(self) -> list[Entry]:
        """They come after the findings. Until then the old ones stay, so as not to blink, but cannot be chosen."""
        live = self._page.review if self._page else None
        if live and live.current and (live.current.measures or not live.busy):
            self._measures = list(measure_entries(live.current))
            return self._measures
        waiting = live and live.review and live.busy and not live.faded
        return [replace(entry, thing=None, muted=True) for entry in self._measures] if waiting else []

    def _offer_actions(self) -> None:
        live, review, finding = self._page.review if self._page else None, self._review, self._findings.thing
        dismissable = isinstance(finding, Finding) and finding.code != "unfinished"
        self._dismiss.setText(tr("Bring back") if dismissable and finding.intended else tr("Dismiss as intended"))
        self._dismiss.setEnabled(bool(review and dismissable))
        self._apply.setEnabled(bool(review and isinstance(self._details.thing, Mend)))
        self._longer.setText(tr("Review longer") if review else tr("Review now"))
        self._longer.setEnabled(bool(live and not live.busy and (not review or review.can_search_longer)))
        self._cancel.setEnabled(bool(live and (live.worker.job or self._mender.job)))
        self._limits.setEnabled(live is not None)
        for action, button in self._buttons.items():
            if button.text() != action.text():
                button.setText(action.text())
                button.setAccessibleName(action.text())
            button.setVisible(action.isEnabled())
        offered = any(isinstance(entry.thing, Mend) for entry in self._details.entries)
        self._buttons[self._apply].setVisible(offered)
        self._buttons[self._apply].setEnabled(self._apply.isEnabled())
        self._buttons[self._limits].setChecked(self._limits.isChecked())
        self._buttons[self._limits].setVisible(bool(self._judged and not self._judged.fits_judge_text))

    def _look_for_mends(self) -> None:
        finding = self._findings.thing
        finding = finding if isinstance(finding, Finding) and finding.is_mendable and self._review else None
        if finding is not self._mending:
            self._mending, self._mends, self._no_mends = finding, [], ""
            self._mender.cancel()
            if finding and self._page and (reviewer := self._page.review.reviewer):
                self._mender.queue(partial(reviewer.mends, finding), self._add_mend, self._refuse_mends)

    def _add_mend(self, mend: Mend) -> None:
        self._mends.append(mend)
        self._refresh()

    def _refuse_mends(self, error: LootpathError) -> None:
        self._no_mends = sentence(error.message)

    # What the user does.

    def _show_on_drawing(self, thing: object) -> None:
        if (page := self._page) and (self._review or isinstance(thing, Problem)):
            if isinstance(thing, Finding):
                page.show_finding(thing)
            elif isinstance(thing, Measure | Mend):
                page.point_out(thing.text if isinstance(thing, Measure) else "", thing.subjects)
            elif isinstance(thing, Problem) and self._judged_is_current:
                page.point_out(thing.message, () if thing.subject is None else (thing.subject,))
                self._go_to_field(thing.field)
            elif thing is None:
                page.point_out("", ())
        self._preview(thing)
        self._refresh()

    def _confirm(self, thing: object) -> None:
        """Enter goes on to what can be done about a finding."""
        if isinstance(thing, Finding) and thing.input:
            self._go_to_field(thing.input)
        elif self._mends:
            self._details.setFocus()
            self._details.setCurrentRow(1)
            self._show_on_drawing(self._details.thing)

    def _preview(self, thing: object) -> None:
        if self._page:
            self._page.preview_mend(thing if isinstance(thing, Mend) and self._review else None)

    def _apply_mend(self, thing: object) -> None:
        if isinstance(thing, Mend) and self._page and self._review:
            self._page.document.edit(tr("Apply mend"), thing.change)
            self._findings.setFocus()

    def _toggle_dismissed(self) -> None:
        if isinstance(finding := self._findings.thing, Finding) and self._page and self._review:
            text, change = (tr("Bring back"), restored) if finding.intended else (tr("Dismiss as intended"), dismissed)
            self._page.document.edit(text, partial(change, finding=finding))
            self._findings.setFocus()

    def _review_now(self) -> None:
        if self._page:
            self._page.review.review_now()

    def _stop(self) -> None:
        self._no_mends = tr("Cancelled")
        self._mender.cancel()
        if self._page:
            self._page.review.cancel()

    def _go_to_field(self, name: str) -> None:
        field = self.window().findChild(QWidget, name) if name else None
        if not (field and field.isVisible()):
            return
        field.setFocus()
        if isinstance(field, QLineEdit | QAbstractSpinBox):
            field.selectAll()
        holder: QWidget | None = field
        while holder and (holder := holder.parentWidget()):
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(field)
