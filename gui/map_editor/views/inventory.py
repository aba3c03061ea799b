"""What one walker has at each time of a replay."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, KEY_CODES
from lootpath.core.search.grid.route_events import RouteEvents, events_along
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.map_editor.paint import art
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme

_ICON = 26
_FADED = 0.18


@dataclass(frozen=True, eq=False)
class Inventory(Figure):
    """The keys that last side by side, then a line for each single-use letter, and one for the documents."""

    title: str
    held: str
    events: RouteEvents
    with_documents: bool = True

    @classmethod
    def of(cls, puzzle: MapPuzzle, walk: Walk | None, with_documents: bool = True) -> Self:
        return cls(tr("Inventory"), puzzle.keys, events_along(puzzle, walk), with_documents)

    @cached_property
    def _lasting(self) -> list[tuple[int, str]]:
        keys = [*((0, letter) for letter in self.held), *self.events.keys]
        return [(step, letter) for step, letter in keys if letter not in self.events.ledger.letters]

    def lines(self, step: int) -> list[tuple[int, str, bool]]:
        """Each counted thing's tile, its text, and whether it is drawn at full strength."""
        ledger, documents, lines = self.events.ledger, self.events.documents, []
        for letter in ledger.letters:
            count, spent = ledger.in_hand(letter, step), ledger.spent(letter, step)
            text = tr("{count:,} in hand, {spent:,} spent", count=count, spent=spent)
            lines.append((KEY_CODES[letter], text, count > 0))
        if self.with_documents and len(documents):
            lines.append((DOCUMENT, f"{int(documents.searchsorted(step, 'right')):,} / {len(documents):,}", True))
        return lines

    def height(self, width: float) -> float:
        return _ICON * (-(-len(self._lasting) // max(1, int(width // _ICON))) + len(self.lines(0)))

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        now = int(time or 0)
        for place, (step, letter) in enumerate(self._lasting):
            line, position = divmod(place, max(1, int(rect.width() // _ICON)))
            square = QRectF(rect.left() + position * _ICON, rect.top() + line * _ICON, _ICON, _ICON)
            self._paint_icon(painter, square, KEY_CODES[letter], step <= now)
        for line, (tile, text, had) in enumerate(reversed(self.lines(now)), 1):
            square = QRectF(rect.left(), rect.bottom() - line * _ICON, _ICON, _ICON)
            self._paint_icon(painter, square, tile, had)
            painter.setPen(theme().text)
            painter.drawText(square.adjusted(_ICON + 4, 0, 200, 0), Qt.AlignmentFlag.AlignVCenter, text)

    def _paint_icon(self, painter: QPainter, square: QRectF, tile: int, had: bool) -> None:
        with saved(painter, 1 if had else _FADED), art.unit_square(painter, square):
            art.draw_item(painter, tile, self.events.ledger.letters)
