"""A puzzle that is not open yet, drawn with its answer, for the dialogs that make one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from lootpath.core.base.arrays import Mask
from lootpath.core.base.job import Job
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import solve
from lootpath.gui.canvas.scene import STALE_OPACITY, Overlay, Scene
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.widgets.painting import new_picture
from lootpath.gui.widgets.theme import theme, with_alpha

_MARGIN = 10


@dataclass(frozen=True)
class Sample:
    puzzle: Puzzle
    headline: str = ""
    overlay: Overlay | None = None


def samples(make: Callable[[Job], Puzzle], job: Job) -> Iterator[Sample]:
    """Yields the puzzle, then with its answer, then with its overlay, so that it can be opened before it is solved."""
    puzzle = make(job)
    yield Sample(puzzle)
    answer = solve(puzzle, job)
    yield Sample(puzzle, answer.headline())
    # The first walks are enough for a preview. Proving a route shortest is left to the editor.
    yield Sample(puzzle, answer.headline(), parts_of(puzzle).overlay(next(answer.refinements(job)), job))


class SolvedPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._scene: Scene[Puzzle] | None = None
        self._overlay: Overlay | None = None
        self._picture = QPixmap()
        self._marked = QImage()
        self._drawn_for: Viewport | None = None
        self.setMinimumSize(320, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_sample(self, sample: Sample) -> None:
        if not self._scene or self._scene.puzzle is not sample.puzzle:
            self._scene = parts_of(sample.puzzle).setup.scene(sample.puzzle)
        self._overlay, self._drawn_for = sample.overlay, None
        self.setEnabled(True)
        self.update()

    def mark(self, cells: Mask | None) -> None:
        """Tint these cells of a map."""
        self._marked = QImage()
        if cells is not None:
            height, width = cells.shape
            self._marked = QImage(cells.tobytes(), width, height, width, QImage.Format.Format_Indexed8).copy()
            self._marked.setColorTable([0, with_alpha(theme().accent, 0.45).rgba()])
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = Viewport(self.width(), self.height(), ratio=self.devicePixelRatioF())
        if self._scene and view != self._drawn_for:
            self._drawn_for = view
            with new_picture(view.width, view.height, view.ratio) as (self._picture, painter):
                painter.fillRect(view.rect, theme().backdrop)
                self._scene.paint(painter, self._scene.fitted(view, _MARGIN), self._overlay)
        with QPainter(self) as painter:
            painter.fillRect(view.rect, theme().backdrop)
            painter.setOpacity(1 if self.isEnabled() else STALE_OPACITY)
            painter.drawPixmap(0, 0, self._picture)
            if self._scene and not self._marked.isNull():
                fitted = self._scene.fitted(view, _MARGIN)
                corners = fitted.to_screen(0, 0), fitted.to_screen(self._marked.width(), self._marked.height())
                painter.drawImage(QRectF(*corners), self._marked)
