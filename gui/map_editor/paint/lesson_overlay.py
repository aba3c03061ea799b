"""A lesson's marks on a map: what part each cell plays at this step, and its distance."""

from collections import Counter, defaultdict

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.base.job import Job
from lootpath.core.lessons.display import Marks, Tone
from lootpath.core.lessons.question import Question
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, marker_rect, screen_rect, visible_cells
from lootpath.gui.map_editor.paint.overlay import MapOverlay, paint_badge
from lootpath.gui.results.lesson.tones import look_of, paint_choice_number
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.widgets.painting import BOLD, pixel_font
from lootpath.gui.widgets.theme import blend, theme

_NUMBER_SCALE = 16
_PAINTING_ORDER: tuple[Tone, ...] = ("plain", "faint", "done", "waiting", "blocked", "changed", "current")


class MapLessonOverlay(MapOverlay):
    def __init__(self, show: LessonShow) -> None:
        puzzle = show.recording.puzzle
        assert isinstance(puzzle, MapPuzzle)
        # Nothing is dimmed as out of reach, since finding that out is the lesson.
        super().__init__(puzzle, np.ones(puzzle.tiles.shape, np.bool_), Job())
        self._show, self._marker_cells = show, set(puzzle.marker_cells)

    @property
    def cache_key(self) -> object:
        return self.stale, self._show.cache_key(self.time)

    @property
    def _marks(self) -> Marks:
        return self._show.frame(self.time).display.marks

    def _is_occupied(self, cell: Cell) -> bool:
        return cell in self._marker_cells or (self.puzzle.contains(cell) and self.puzzle.tiles[cell] != FLOOR)

    def paint_under(self, painter: QPainter, view: Viewport) -> None:
        marks, in_view, inset = self._marks, visible_cells(view), 1 if view.scale >= DETAIL_SCALE else 0
        rects: defaultdict[Tone, list[QRectF]] = defaultdict(list)
        for cell, tone in marks.tones.items():
            if isinstance(cell, tuple) and cell in in_view:
                # A key or a door could not be made out on the solid colour. `paint_over` rings it instead.
                shown = "done" if tone == "changed" and self._is_occupied(cell) else tone
                rects[shown].append(screen_rect(view, Box(*cell)).adjusted(inset, inset, -2 * inset, -2 * inset))
        for tone in _PAINTING_ORDER:
            look = look_of(tone)
            painter.setPen(look.outline)
            # The panel's tint alone would be lost on the backdrop, where the ring around a heist lies.
            painter.setBrush(blend(look.fill, theme().accent, 0.14) if tone == "done" else look.fill)
            painter.drawRects(rects[tone])
        self.paint_items(painter, view)
        self.paint_used(painter, view, marks.used, by_all=False)

    def paint_over(self, painter: QPainter, view: Viewport) -> None:
        marks = self._marks
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for cell, tone in marks.tones.items():
            if tone in ("current", "changed") and isinstance(cell, tuple):
                painter.setPen(QPen(theme().text if tone == "current" else theme().accent, 2.5))
                painter.drawRoundedRect(screen_rect(view, Box(*cell)).adjusted(0, 0, -1, -1), 3, 3)
        if view.scale >= _NUMBER_SCALE:
            self._paint_numbers(painter, view, marks)
        for cell, verdict in marks.verdicts.items():
            paint_badge(painter, view, marker_rect(view, *cell), verdict)
        if question := self._show.asking:
            self._paint_question(painter, view, question)

    def _paint_numbers(self, painter: QPainter, view: Viewport, marks: Marks) -> None:
        """In an occupied cell a number goes in the corner, clear of what stands there."""
        digits, in_view = max(map(len, marks.numbers.values()), default=1), visible_cells(view)
        pixels = int(min(15, view.scale * min(0.55, 1.35 / digits)))
        looks = {tone: look_of(tone) for tone in _PAINTING_ORDER}
        for cell, text in marks.numbers.items():
            if not isinstance(cell, tuple) or cell not in in_view:
                continue
            rect, look = screen_rect(view, Box(*cell)), looks[marks.tones.get(cell, "plain")]
            size = min(pixels, 11) if self._is_occupied(cell) else pixels
            painter.setFont(pixel_font(size, BOLD) if look.bold else pixel_font(size))
            if self._is_occupied(cell):
                rect.setTopLeft(
                    rect.bottomRight() - QPointF(painter.fontMetrics().horizontalAdvance(text) + 5, size + 3)
                )
                painter.fillRect(rect, look.fill)
            painter.setPen(look.ink)
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _paint_question(self, painter: QPainter, view: Viewport, question: Question) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme().text, 2, Qt.PenStyle.DotLine))
        for cell in question.about:
            if isinstance(cell, tuple):
                painter.drawRect(screen_rect(view, Box(*cell)))
        sharing: Counter[Cell] = Counter()
        for number, choice in enumerate(question.offered, 1):
            if isinstance(choice.spot, tuple):
                corner = screen_rect(view, Box(*choice.spot)).topLeft() + QPointF(5 + 16 * sharing[choice.spot], 5)
                paint_choice_number(painter, corner, number)
                sharing[choice.spot] += 1
