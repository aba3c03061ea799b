"""Small pictures of puzzles, drawn when they are first shown and a few at a time."""

import time
import weakref
from dataclasses import dataclass

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPixmap

from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.puzzles.registry import KIND_UIS, parts_of
from lootpath.gui.widgets.controls import one_shot
from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.painting import new_picture
from lootpath.gui.widgets.theme import theme

SIZE = QSize(44, 34)
_ENLARGED = 5
"""A scene keeps its markers legible at any scale. Drawn larger and then shrunk, they keep their proportions."""
_MOST_KEPT = 200
_SECONDS_A_FRAME = 0.008


def _drawn(puzzle: Puzzle, ratio: float) -> QPixmap:
    large = SIZE * _ENLARGED
    with new_picture(large.width(), large.height(), 1) as (picture, painter):
        if scene := parts_of(puzzle).setup.sketch(puzzle):
            scene.paint(painter, scene.fitted(Viewport(large.width(), large.height()), 1))
        else:
            middle = QRect(0, 0, large.height() * 2 // 3, large.height() * 2 // 3)
            middle.moveCenter(picture.rect().center())
            icon(KIND_UIS[puzzle.kind].icon).paint(painter, middle)
    small = picture.scaled(SIZE * ratio, mode=Qt.TransformationMode.SmoothTransformation)
    small.setDevicePixelRatio(ratio)
    return small


@dataclass(frozen=True)
class _Kept:
    puzzle: weakref.ref[Puzzle]
    """Weak, so that a closed file's maps are freed. Another puzzle may then come to have the same `id`."""
    picture: QPixmap


class Thumbnails(QObject):
    due = Signal()
    """Some pictures were put off, and can be asked for again."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._kept: dict[tuple[int, str, float], _Kept] = {}
        self._spent, self._put_off = 0.0, False
        self._next_frame = one_shot(self, 0, self._start_frame)

    def of(self, puzzle: Puzzle, ratio: float) -> QPixmap | None:
        """None if it has to be drawn, and this frame has no time left for that."""
        key = id(puzzle), theme().name, ratio
        kept = self._kept.pop(key, None)
        if not kept or kept.puzzle() is not puzzle:
            self._next_frame.start()
            if self._spent > _SECONDS_A_FRAME:
                self._put_off = True
                return None
            started = time.perf_counter()
            kept = _Kept(weakref.ref(puzzle), _drawn(puzzle, ratio))
            self._spent += time.perf_counter() - started
        self._kept[key] = kept
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return kept.picture

    def _start_frame(self) -> None:
        put_off, self._spent, self._put_off = self._put_off, 0.0, False
        if put_off:
            self.due.emit()
