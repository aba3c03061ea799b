"""One exercise's part of a page: its question with room for an answer, or its entry in the answer key."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen

from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.export.worksheets.drawing import Drawing
from lootpath.gui.export.worksheets.exercises import Answer, Exercise
from lootpath.gui.export.worksheets.strips import INK, Strip, height_of, indented, rule, side_by_side, stacked
from lootpath.gui.export.worksheets.text import ASIDE, BODY, HEADING, LEAD, SMALL, STRONG, Type

_GUTTER = 18
_LEAST_COLUMN = 190
_WRITING_LINE = 28
_ANSWER_LINE = 34
_AMPLE_WRITING = _ANSWER_LINE + 5 * _WRITING_LINE
_WORTH_STACKING = 1.45
"""The drawing takes the width from the room to write only if that makes it this many times as large."""
_KEY_HEIGHT = 250


@dataclass(frozen=True)
class Card:
    strips: list[Strip]
    legible: bool = True

    @property
    def height(self) -> float:
        return height_of(self.strips)


def _heading(exercise: Exercise, width: float) -> list[Strip]:
    number, kind = str(exercise.number), kind_of(exercise.puzzle).title()
    box = QRectF(0, 0, max(22, STRONG.width(number) + 12), 22)

    def paint_box(painter: QPainter) -> None:
        painter.setPen(QPen(INK.text, 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 5, 5)

    left, titled = box.width() + 9, bool(exercise.puzzle.title.strip())
    first, *rest = HEADING.paragraph(exercise.puzzle.title if titled else kind, width - left - ASIDE.width(kind) - 16)
    top = side_by_side(
        (0, Strip(box.height(), paint_box)),
        ((box.width() - STRONG.width(number)) / 2, STRONG.line(number, box.height())),
        (left, first),
        (width - ASIDE.width(kind), ASIDE.line(kind if titled else "", box.height())),
    )
    return [top, *indented(left, rest), Strip(5)]


def _room_to_write(width: float, height: float) -> list[Strip]:
    """Faint lines for working, and then one for the answer."""
    count = int((height - _ANSWER_LINE - 6) // _WRITING_LINE)
    lines = [rule(width, _WRITING_LINE, INK.border, 0.5)] * count
    spare = max(0, height - _ANSWER_LINE - 6 - height_of(lines))
    return [Strip(spare), *lines, STRONG.blank(tr("Answer"), width, _ANSWER_LINE), Strip(6)]


class QuestionCards:
    """The card of one question, for any amount of room on pages of one size."""

    def __init__(self, exercise: Exercise, page: QSizeF) -> None:
        self._drawing = drawing = Drawing(exercise.puzzle)
        self._width = page.width()
        self._head = [
            *_heading(exercise, self._width),
            *LEAD.paragraph(exercise.question.text, self._width),
            *BODY.paragraph(" ".join(exercise.question.givens), self._width),
            Strip(6),
        ]
        under_head = max(page.height() - height_of(self._head), page.height() / 2)
        self._least = drawing.least_scale(drawing.scale_within(self._width, under_head - 2 * _ANSWER_LINE))
        self.smallest = self._card(self._least, 0)

    def within(self, room: float) -> Card:
        """The smallest card, if no larger one fits."""
        drawing, height = self._drawing, room - height_of(self._head) - height_of(self._left_out(self._least))
        beside = drawing.scale_within(self._width - _GUTTER - _LEAST_COLUMN, height)
        above = drawing.scale_within(self._width, height - 2 * _ANSWER_LINE)
        beside, above = (min(scale, drawing.largest) for scale in (beside, above))
        is_roomy = height - drawing.size(above).height() >= _AMPLE_WRITING
        stacks = is_roomy or above > beside * _WORTH_STACKING or beside < self._least
        scale = max(self._least, above if stacks else beside)
        cards = (self._card(each, room) for each in (scale, self._least))
        return next((card for card in cards if card.height <= room + 0.01), self.smallest)

    def _left_out(self, scale: float) -> list[Strip]:
        return [line for text in self._drawing.left_out(scale) for line in SMALL.paragraph(text, self._width)]

    def _card(self, scale: float, room: float) -> Card:
        size, picture = self._drawing.size(scale), self._drawing.strip(scale)
        facts, column = self._left_out(scale), self._width - size.width() - _GUTTER
        if column >= _LEAST_COLUMN - 1:
            writing = stacked(_room_to_write(column, max(size.height(), room - height_of([*self._head, *facts]))))
            body = [side_by_side((0, picture), (size.width() + _GUTTER, writing)), *facts]
        else:
            body = [*indented((self._width - size.width()) / 2, [picture]), *facts]
            body += _room_to_write(self._width, room - height_of([*self._head, *body]))
        return Card([*self._head, *body], self._drawing.is_legible(scale))


def answer_card(exercise: Exercise, answer: Answer, page: QSizeF) -> Card:
    width = page.width()
    head = [*_heading(exercise, width), *Type(14, bold=True).paragraph(answer.headline, width), Strip(4)]
    texts = [(BODY, text) for text in answer.explanations]
    if exercise.puzzle.notes.strip():
        texts.append((ASIDE, tr("Notes: {notes}", notes=exercise.puzzle.notes)))

    def paragraph(style: Type, text: str, width: float) -> list[Strip]:
        return [*style.paragraph(text, width), Strip(5)]

    if answer.overlay:
        drawing = Drawing(exercise.puzzle, answer.overlay)
        most = drawing.scale_within(width, max(page.height() - height_of(head), page.height() / 2))
        usual = min(drawing.scale_within(width * 0.56, _KEY_HEIGHT), drawing.largest)
        # Lines that run side by side need more room than a bare map does.
        scale = min(most, max(usual, drawing.least_scale(most) * 1.25))
        size, beside = drawing.size(scale), [Strip(8)]
        column = width - size.width() - _GUTTER
        while texts and column >= _LEAST_COLUMN:
            if height_of(more := [*beside, *paragraph(*texts[0], column)]) > size.height() + 3 * BODY.line_height:
                break
            beside, texts = more, texts[1:]
        picture = drawing.strip(scale)
        head += [side_by_side((0, picture), (size.width() + _GUTTER, stacked(beside))), Strip(4)]
    return Card([*head, *(line for each in texts for line in paragraph(*each, width))])
