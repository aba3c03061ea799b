"""Deals a worksheet's headings and cards out to pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSizeF

from lootpath.core.base.translation import tr
from lootpath.gui.export.worksheets import legend
from lootpath.gui.export.worksheets.cards import QuestionCards, answer_card
from lootpath.gui.export.worksheets.exercises import Exercise
from lootpath.gui.export.worksheets.strips import INK, Strip, height_of, rule, side_by_side, stacked
from lootpath.gui.export.worksheets.text import ASIDE, BODY, LEAD, TITLE
from lootpath.gui.widgets.painting import elided

_FOOTER = 32
_BETWEEN = 22
_LEAST_SHARE = 0.6
"""A question goes to the next page rather than take less than this much of its usual room."""


@dataclass(frozen=True)
class Pages:
    sheets: list[Strip]
    illegible: list[int]
    """The numbers of the exercises that are too large for the paper."""


class _Flow:
    def __init__(self, size: QSizeF) -> None:
        self.size = size
        self.pages: list[list[Strip]] = [[]]
        self.room = size.height()

    @property
    def under_heading(self) -> QSizeF:
        """The size for a first card, which shrinks a little rather than leave the heading alone on its page."""
        room = self.room - _BETWEEN - 1
        return QSizeF(self.size.width(), room) if room >= _LEAST_SHARE * self.size.height() else self.size

    def turn(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
            self.room = self.size.height()

    def add(self, strips: Iterable[Strip]) -> None:
        """Turns the page wherever it is full."""
        for strip in strips:
            if strip.height > self.room + 0.1:
                if not strip.paint:
                    continue
                self.turn()
            self.pages[-1].append(strip)
            self.room -= strip.height

    def make_room(self, strips: Sequence[Strip]) -> None:
        """Turn the page if that keeps a card in one piece, or at least its drawing with its heading."""
        drawing = max(range(len(strips)), key=lambda index: strips[index].height)
        whole = height_of(strips)
        needed = whole if whole <= self.size.height() / 2 else height_of(strips[: drawing + 1])
        if needed + _BETWEEN > self.room:
            self.turn()

    def separate(self) -> None:
        if self.pages[-1]:
            self.add([rule(self.size.width(), _BETWEEN / 2 - 2, INK.faint), Strip(_BETWEEN / 2 + 2)])


def paginate(title: str, exercises: Sequence[Exercise], per_page: int, paper: QSizeF) -> Pages:
    """`paper` is what lies within the margins."""
    flow = _Flow(paper - QSizeF(0, _FOOTER))
    flow.add(_front(title, exercises, paper.width()))
    questions = [QuestionCards(exercise, flow.size) for exercise in exercises]
    if questions and questions[0].smallest.height > flow.under_heading.height():
        shrunk = QuestionCards(exercises[0], flow.under_heading)
        if shrunk.smallest.legible >= questions[0].smallest.legible:
            questions[0] = shrunk
    legible = _add_questions(flow, questions, per_page)
    first_of_key = len(flow.pages)
    if any(exercise.answer for exercise in exercises):
        flow.turn()
        _add_key(flow, title, exercises)
    sheets = []
    for index, page in enumerate(flow.pages):
        caption = title if index < first_of_key else tr("Answer key: {title}", title=title)
        footer = _footer(caption, index + 1, len(flow.pages), paper.width())
        sheets.append(stacked([*page, Strip(paper.height() - height_of(page) - footer.height), footer]))
    return Pages(sheets, [each.number for each, fine in zip(exercises, legible, strict=True) if not fine])


def _front(title: str, exercises: Sequence[Exercise], width: float) -> list[Strip]:
    name, date = BODY.blank(tr("Name"), width * 0.6, 30), BODY.blank(tr("Date"), width * 0.36, 30)
    return [
        *TITLE.paragraph(title, width),
        side_by_side((0, name), (width * 0.64, date)),
        Strip(14),
        *legend.rules(exercises, width),
        *legend.tile_legend(exercises, width),
    ]


def _footer(caption: str, number: int, count: int, width: float) -> Strip:
    place = tr("Page {number} of {count}", number=number, count=count)
    left = width - ASIDE.width(place)
    return side_by_side((0, ASIDE.line(elided(caption, ASIDE.metrics, int(left) - 24))), (left, ASIDE.line(place)))


def _add_questions(flow: _Flow, questions: Sequence[QuestionCards], per_page: int) -> list[bool]:
    """Returns whether each is legible."""
    usual = (flow.size.height() + _BETWEEN) / per_page - _BETWEEN
    needs = [max(each.smallest.height, usual * _LEAST_SHARE) for each in questions]
    legible: list[bool] = []
    while (first := len(legible)) < len(questions):
        if first or questions[0].smallest.height + _BETWEEN > flow.room:
            flow.turn()
        room = flow.room - (_BETWEEN if flow.pages[-1] else 0)
        count = min(per_page, len(questions) - first)
        while count > 1 and sum(needs[first : first + count]) + (count - 1) * _BETWEEN > room:
            count -= 1
        shares = _shares(needs[first : first + count], room - (count - 1) * _BETWEEN)
        is_last = first + count == len(questions) and first > 0
        for question, share in zip(questions[first : first + count], shares, strict=True):
            card = question.within(min(share, max(usual, question.smallest.height * 1.3)) if is_last else share)
            flow.separate()
            flow.add(card.strips)
            legible.append(card.legible)
    return legible


def _shares(needs: Sequence[float], room: float) -> list[float]:
    """Equal shares of the room, except that none gets less than it needs."""
    larger = sorted(needs)
    while len(larger) > 1 and larger[-1] > room / len(larger):
        room -= larger.pop()
    return [max(need, room / len(larger)) for need in needs]


def _add_key(flow: _Flow, title: str, exercises: Sequence[Exercise]) -> None:
    width = flow.size.width()
    flow.add([*TITLE.paragraph(tr("Answer key"), width), *LEAD.paragraph(title, width), Strip(6)])
    flow.add(legend.mark_legend(exercises, width))
    for index, exercise in enumerate(exercises):
        if exercise.answer:
            strips = answer_card(exercise, exercise.answer, flow.size if index else flow.under_heading).strips
            flow.make_room(strips)
            flow.separate()
            flow.add(strips)
