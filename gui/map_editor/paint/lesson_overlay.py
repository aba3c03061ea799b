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
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, marker_rect, ruler_step, screen_rect, visible_cells
from lootpath.gui.map_editor.paint.overlay import MapOverlay, paint_badge
from lootpath.gui.results.lesson.tones import look_of, paint_choice_number
from lootpath.gui.results.lesson_show import LessonShow
from lootpath.gui.widgets.painting import BOLD, pixel_font
from lootpath.gui.widgets.theme import blend, theme

_NUMBER_SCALE, _SMALLEST_NUMBER = 16, 5
_PAINTING_ORDER: tuple[Tone, ...] = ("plain", "faint", "done", "waiting", "blocked", "changed", "current")


class MapLessonOverlay(MapOverlay):
    def __init__(self, show: LessonShow, margin: int) -> None:
        """`margin` is how many cells round the map the search may use."""
        puzzle = show.recording.puzzle
        assert isinstance(puzzle, MapPuzzle)
        # Nothing is dimmed as out of reach, since finding that out is the lesson.
        super().__init__(puzzle, np.ones(puzzle.tiles.shape, np.bool_), Job())
        self._show, self._margin, self._marker_cells = show, margin, set(puzzle.marker_cells)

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
        if not view.on_screen:
            self._paint_rulers(painter, view)

    def _paint_rulers(self, painter: QPainter, view: Viewport) -> None:
        """A lesson names cells by row and column, and an export lacks the canvas's rulers."""
        painter.setFont(pixel_font(10))
        painter.setPen(theme().muted)
        corner, centred = view.to_screen(-self._margin, -self._margin), Qt.AlignmentFlag.AlignCenter
        for column in range(0, self.puzzle.width, ruler_step(view.scale, 26)):
            middle = view.to_screen(column + 0.5, 0).x()
            painter.drawText(QRectF(middle - 20, corner.y() - 20, 40, 16), centred, str(column))
        for row in range(0, self.puzzle.height, ruler_step(view.scale, 16)):
            middle = view.to_screen(0, row + 0.5).y()
            painter.drawText(QRectF(corner.x() - 30, middle - 8, 30, 16), centred, str(row))

    def _paint_numbers(self, painter: QPainter, view: Viewport, marks: Marks) -> None:
        """In an occupied cell a number goes in the corner, clear of what stands there."""
        digits = max((len(text) for text in marks.numbers.values() if text.isdecimal()), default=1)
        in_view = visible_cells(view)
        looks = {tone: look_of(tone) for tone in _PAINTING_ORDER}
        for cell, text in marks.numbers.items():
            if not isinstance(cell, tuple) or cell not in in_view:
                continue
            rect, look = screen_rect(view, Box(*cell)), looks[marks.tones.get(cell, "plain")]
            fitting = view.scale * min(0.55, 1.35 / max(digits, len(text)))
            size = max(_SMALLEST_NUMBER, int(min(11 if self._is_occupied(cell) else 15, fitting)))
            painter.setFont(pixel_font(size, BOLD) if look.bold else pixel_font(size))
            if self._is_occupied(cell):
                tag = QPointF(painter.fontMetrics().horizontalAdvance(text) + 5, size + 3)
                if cell in self._marker_cells:  # a player's letter is low down
                    rect.setBottomRight(rect.topLeft() + tag)
                else:
                    rect.setTopLeft(rect.bottomRight() - tag)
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
                rect = screen_rect(view, Box(*choice.spot))
                # In a corner it could be taken for the next cell's, so it goes there only to spare what is in its own.
                is_bare = not self._is_occupied(choice.spot) and choice.spot not in self._marks.numbers
                on_marker = choice.spot in self._marker_cells
                corner = rect.bottomLeft() + QPointF(3, -5) if on_marker else rect.topLeft() + QPointF(7, 7)
                centre = rect.center() if is_bare else corner
                paint_choice_number(painter, centre + QPointF(16 * sharing[choice.spot], 0), number)
                sharing[choice.spot] += 1
