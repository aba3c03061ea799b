"""Lies over a page's canvas, and shows the map as a mend would leave it, solved, with the changed cells ringed."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.explain import Explanation
from lootpath.core.explain.wording import Worded
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import solve
from lootpath.core.reviewing.findings import Mend
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.scene import Overlay, Scene
from lootpath.gui.document.worker import Worker
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.controls import label, named
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme

_TAG_TOP = 22


def _solved(puzzle: Puzzle, job: Job) -> tuple[str, Overlay]:
    result = next(solve(puzzle, job).refinements(job))
    return result.headline(), parts_of(puzzle).overlay(result, job)


class MendPreview(QWidget):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        named(self, "mend_preview", tr("Preview"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.worker = Worker(self)
        self.mend: Mend | None = None
        self._canvas: Canvas[Any] | None = None
        self._scene: Scene[Any] | None = None
        self._overlay: Overlay | None = None
        self._tag = named(label(role="toast"), "preview_tag", tr("Preview"))
        self._tag.setParent(self)
        self.hide()

    def show_mend(self, mend: Mend, canvas: Canvas[Any]) -> None:
        if mend is self.mend:
            return
        puzzle = mend.change(canvas.document.puzzle)
        self.mend, self._canvas, self._scene, self._overlay = mend, canvas, parts_of(puzzle).setup.scene(puzzle), None
        self.worker.submit(partial(_solved, puzzle), partial(self._show_solved, mend))
        self.follow_canvas()
        self._say(tr("Preview"))
        self.show()
        self.raise_()
        self.changed.emit()

    def clear(self) -> None:
        if self.mend:
            self.worker.cancel()
            self.mend = self._canvas = self._scene = self._overlay = None
            self.hide()
            self.changed.emit()

    def follow_canvas(self) -> None:
        if self._canvas:
            self.setGeometry(self._canvas.geometry())
            self._say(self._tag.text())

    def _say(self, text: str) -> None:
        self._tag.setText(text)
        self._tag.adjustSize()
        self._tag.move((self.width() - self._tag.width()) // 2, _TAG_TOP)
        self.update()

    def _show_solved(self, mend: Mend, solved: tuple[str, Overlay]) -> None:
        headline, self._overlay = solved
        cells = tuple(subject for subject in mend.subjects if isinstance(subject, tuple))
        self._overlay.explanation = Explanation(Worded(mend.text), cells=cells)
        self._say(tr("Preview: {headline} · Esc goes back", headline=headline))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._canvas and self._scene:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), theme().backdrop)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                with saved(painter):
                    self._scene.paint(painter, self._canvas.view, self._overlay)
                self._canvas.paint_editing(painter)
