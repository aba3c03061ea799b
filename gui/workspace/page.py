"""One tab: a document, the canvas of its current puzzle, and all that is computed from it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QThread, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QWidget

from lootpath.core.base.translation import sentence, tr, trn
from lootpath.core.explain import Explanation
from lootpath.core.explain.wording import Worded
from lootpath.core.lessons.lesson import Lesson
from lootpath.core.lessons.recording import Frame
from lootpath.core.model.map.areas import Box
from lootpath.core.model.puzzle import Subject
from lootpath.core.reviewing.findings import Finding, Mend
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.editor import Editor
from lootpath.gui.document.document import Document
from lootpath.gui.map_editor.paint.geometry import world_rect
from lootpath.gui.map_editor.views.trap_view import trap_view
from lootpath.gui.results.view import PUZZLE_ONLY, ViewChoice
from lootpath.gui.widgets.actions import action_button, make_action
from lootpath.gui.widgets.controls import column, label, named, one_shot, panel, row
from lootpath.gui.workspace.garbage import collect_once_destroyed
from lootpath.gui.workspace.inspector import Inspector
from lootpath.gui.workspace.lesson_view import lesson_choice
from lootpath.gui.workspace.live_review import LiveReview
from lootpath.gui.workspace.mend_preview import MendPreview
from lootpath.gui.workspace.playing import Playing
from lootpath.gui.workspace.presenter import Presenter
from lootpath.gui.workspace.quiz import Quiz
from lootpath.gui.workspace.sibling_answers import SiblingAnswers
from lootpath.gui.workspace.solver import Solver

_MOST_LINES = 4
_TOAST_MS = 7000


class Banner(QFrame):
    """A strip above the canvas that stays until it is dismissed."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._text = named(label(wrap=True), name, tr("Notices"))
        self._offers = row()
        dismiss = make_action(self, "dismiss", tr("Dismiss"), self.hide, icon="close")
        layout = row(6, self._text, self._offers, action_button(dismiss), margin=5)
        layout.setStretchFactor(self._text, 1)
        self.setLayout(layout)
        self.hide()

    def offer(self, *actions: QAction) -> None:
        """Buttons beside the text, in place of any before."""
        while item := self._offers.takeAt(0):
            if button := item.widget():
                button.deleteLater()
        for action in actions:
            self._offers.addWidget(action_button(action, "offer"))

    def tell(self, *lines: str) -> None:
        shown = list(lines[:_MOST_LINES])
        if more := len(lines) - len(shown):
            shown.append(trn("…and 1 more notice.", "…and {count} more notices.", more))
        self._text.setText("\n".join(shown))
        self.setVisible(bool(lines))


class Toast(QLabel):
    """Floats over the canvas for a few seconds. It neither moves the drawing nor takes a click."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        named(self, "toast", tr("Remark"))
        self.setProperty("role", "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = one_shot(self, _TOAST_MS, self.hide)
        self.hide()

    def tell(self, text: str) -> None:
        if not text:
            self.hide()
            return
        self.setText(sentence(text))
        width = min(self.fontMetrics().horizontalAdvance(text) + 44, self._parent.width() - 80)
        self.setGeometry((self._parent.width() - width) // 2, 30, width, self.heightForWidth(width))
        self.show()
        self.raise_()
        self._timer.start()


_DIALOG_POLL_MS = 50


class Page(QWidget):
    canvas_replaced = Signal()
    view_changed = Signal()
    """The zoom changed, or what is under the pointer."""
    selection_changed = Signal()

    def __init__(self, document: Document, editors: Mapping[str, Editor[Any]]) -> None:
        """`editors` has the window's editor for each kind."""
        super().__init__()
        self.document, self._editors = document, editors
        document.setParent(self)
        self.banner = Banner("banner")
        self.changes = Banner("changes")
        """Says that the file has changed on disk."""
        self.toast = Toast(self)
        self._layout = column(panel(column(self.changes, self.banner, spacing=0)), spacing=0)
        self.setLayout(self._layout)
        self.solver = Solver(document)
        self.answers = SiblingAnswers(document, self.solver)
        self.inspector = Inspector(document, self.solver)
        self.presenter = Presenter(document, self.solver, self.inspector)
        self.quiz = Quiz(self.presenter)
        self.in_lesson = False
        """Whether the window is laid out for a lesson."""
        self.last_lesson: Lesson | None = None
        self._frame_in_view: Frame | None = None
        # An edit or another puzzle ends a lesson. The layout follows only once the canvas has caught up with that.
        self._lesson_ended = one_shot(self, 0, self._follow_lesson)
        self.review = LiveReview(document, self.solver)
        self.preview = MendPreview(self)
        self._overlay_key: object = None
        self.playing = Playing(self, document, self.solver, lambda: self.canvas)
        self.playing.canvas_replaced.connect(self._show_play)
        self.playing.remarked.connect(self.toast.tell)
        self.canvas = self._make_canvas()
        """The editor's. During play it is hidden."""
        # Here and not in each new canvas, which would hear of a change after the panels that read from it.
        document.changed.connect(self._update_canvas)
        document.switched.connect(self._replace_canvas)
        document.changed.connect(self.preview.clear)
        self.presenter.playback.changed.connect(self._end_preview_in_replay)
        document.refused.connect(self.toast.tell)
        self.presenter.changed.connect(self._show_overlay)
        self.presenter.changed.connect(self._notice_end_of_lesson)
        self.presenter.playback.changed.connect(self._keep_step_in_view)
        self.quiz.changed.connect(self.presenter.changed)

    @property
    def editor(self) -> Editor[Any]:
        return self._editors[self.document.puzzle.kind]

    @property
    def front(self) -> Canvas[Any]:
        """The canvas that is shown."""
        return self.playing.canvas or self.canvas

    @property
    def hides_answer(self) -> bool:
        return bool(self.playing.canvas) or self.presenter.choice is PUZZLE_ONLY

    @property
    def picked(self) -> Subject | None:
        return self.inspector.picked

    @property
    def busy(self) -> bool:
        return self.solver.busy or any(part.worker.job for part in (self.inspector, self.presenter))

    def solve(self) -> None:
        """Solve, and show the answer even if it was hidden."""
        self.playing.end()
        self._show_answer()
        self.solver.solve()

    def _show_answer(self) -> None:
        if self.presenter.choice is PUZZLE_ONLY or self.presenter.choice.lesson:
            self.presenter.choose(self.presenter.choices[0])
            self._follow_lesson()

    def start_lesson(self, lesson: Lesson) -> None:
        self.last_lesson = lesson
        self.pick(None)
        self.canvas.deselect()
        self.presenter.show_lesson(lesson_choice(lesson))
        self._follow_lesson()
        self.setFocus()

    def end_lesson(self) -> None:
        if self.presenter.choice.lesson:
            self.presenter.play_aside(None)
            self._follow_lesson()
            self.setFocus()

    def _keep_step_in_view(self) -> None:
        """Only when a lesson moves on, so that the user can look elsewhere meanwhile."""
        show = self.presenter.view.lesson
        frame = show.frame(self.presenter.playback.time) if show else None
        spot = frame.display.marks.current if frame and frame is not self._frame_in_view else None
        self._frame_in_view = frame
        if spot is not None and (area := self.canvas.area_of(spot)):
            self.canvas.scroll_to(area)

    def _notice_end_of_lesson(self) -> None:
        if self.in_lesson and not self.presenter.choice.lesson:
            self._lesson_ended.start()

    def _follow_lesson(self) -> None:
        if self.in_lesson != (self.presenter.choice.lesson is not None):
            self.in_lesson = not self.in_lesson
            self.canvas.editable = not self.in_lesson
            self.canvas.unsetCursor()
            self.canvas_replaced.emit()
            self.presenter.changed.emit()

    def pick(self, subject: Subject | None) -> None:
        self.inspector.pick(subject)

    def point_out(self, text: str, subjects: Sequence[Subject]) -> None:
        """Ring some cells with a sentence about them, or pick a player or region. With no text, only go there."""
        self.presenter.play_aside(None)
        self._show_answer()
        if cells := tuple(subject for subject in subjects if isinstance(subject, tuple)):
            self.inspector.pin(Explanation(Worded(text), cells=cells) if text else None)
            self.canvas.ensure_visible(world_rect(Box(*cells[0])))
        else:
            self.pick(next(iter(subjects), None))
            if subjects:
                self.canvas.reveal(subjects[0])

    def show_finding(self, finding: Finding) -> None:
        if finding.walk:
            self.inspector.pin(Explanation(Worded(finding.message)))
            self.presenter.play_aside(ViewChoice("trap", lambda: tr("The trap"), partial(trap_view, finding), True))
            self.canvas.ensure_visible(world_rect(Box(*finding.cells[0])))
        elif finding.subject is not None:
            self.point_out(finding.message, (finding.subject,))
            self.pick(finding.subject)
        else:
            self.point_out(finding.message, finding.cells)

    def preview_mend(self, mend: Mend | None) -> None:
        """Only a map has previews. A network's mend changes a number, which its text gives."""
        if mend and isinstance(mend.subjects[0], tuple):
            if self.presenter.playback.playing:
                self.presenter.playback.seek(self.presenter.playback.time)
            self.preview.show_mend(mend, self.canvas)
        else:
            self.preview.clear()

    def _end_preview_in_replay(self) -> None:
        if self.presenter.view.timeline:
            self.preview.clear()

    def cancel(self) -> None:
        self.solver.cancel()
        self.review.cancel()
        if self.presenter.choice.lesson and not self.presenter.view.lesson:
            self.end_lesson()
        elif self.presenter.worker.job:
            self.presenter.choose(self.presenter.choices[0])

    def close_down(self) -> None:
        self.document.changed.disconnect(self._update_canvas)
        self.document.history.blockSignals(True)  # it announces its own clearing as it is destroyed
        self._lesson_ended.stop()
        self.canvas.close_down()
        if self.playing.canvas:
            self.playing.canvas.close_down()
        self.presenter.playback.seek(0)
        for part in (self.solver, self.answers, self.inspector, self.presenter, self.review, self.preview):
            part.blockSignals(True)
            part.worker.close()

    def deleteLater(self) -> None:
        """Put off deletion while a dialog is up. It may be this page's child, and its caller goes on afterwards."""
        if QApplication.activeModalWidget() or QThread.currentThread().loopLevel() > 1:
            QTimer.singleShot(_DIALOG_POLL_MS, self, lambda: self.deleteLater())
        else:
            super().deleteLater()

    def _make_canvas(self) -> Canvas[Any]:
        canvas: Canvas[Any] = self.editor.make_canvas(self.document)
        collect_once_destroyed(canvas)
        canvas.picked.connect(self.pick)
        canvas.tapped.connect(self.quiz.answer_at)
        canvas.selection_changed.connect(self.selection_changed)
        canvas.remarked.connect(self.toast.tell)
        canvas.view_changed.connect(self.view_changed)
        canvas.view_changed.connect(self.preview.follow_canvas)
        canvas.pointed.connect(self._follow_pointer)
        self._layout.insertWidget(1, canvas, 1)
        self.setFocusProxy(canvas)
        return canvas

    def _show_play(self, old: Canvas[Any] | None) -> None:
        self.end_lesson()
        self.presenter.playback.seek(self.presenter.playback.time)
        self.preview.clear()
        self.canvas.hide()
        if old:
            self._layout.removeWidget(old)
            old.hide()
            old.deleteLater()
        if played := self.playing.canvas:
            collect_once_destroyed(played)
            played.view_changed.connect(self.view_changed)
            played.pointed.connect(self.view_changed)
            self._layout.insertWidget(1, played, 1)
        self.setFocusProxy(self.front)
        # The panels come and go first, so that the canvas is fitted to the room that it will have.
        self.canvas_replaced.emit()
        if layout := self.window().layout():
            layout.activate()
        self.front.show()
        self.front.setFocus()
        self.playing.played.emit()

    def _update_canvas(self) -> None:
        self.canvas.follow_document()

    def _replace_canvas(self) -> None:
        old, had_focus = self.canvas, self.canvas.hasFocus()
        old.close_down()
        self._layout.removeWidget(old)  # or the new one would first be fitted to half the room
        self.canvas = self._make_canvas()
        self.canvas.setVisible(not self.playing.canvas)
        if had_focus:
            self.canvas.setFocus()
        old.hide()
        old.deleteLater()
        self.canvas_replaced.emit()
        self.selection_changed.emit()

    def _follow_pointer(self) -> None:
        canvas = self.canvas
        if canvas.pointer:
            self.preview.clear()
        pointer = None if canvas.in_gesture or self.in_lesson else canvas.pointer
        self.inspector.hover(canvas.subject_at(pointer) if pointer else None)
        self.view_changed.emit()

    def _show_overlay(self) -> None:
        """Repaint the canvas only if the overlay's picture changed, since a large map is slow to paint."""
        overlay = self.presenter.overlay
        cache_key = overlay and overlay.cache_key
        if overlay is not self.canvas.overlay or cache_key != self._overlay_key:
            self._overlay_key = cache_key
            self.canvas.set_overlay(overlay)
