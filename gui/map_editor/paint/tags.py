"""Short texts on the map, each on a rounded patch: who is on a shared line, and the order in which keys are fetched."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lootpath.core.model.map.puzzle import Cell
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import SPECK_SCALE, visible_cells
from lootpath.gui.widgets.painting import BOLD, pixel_font, saved
from lootpath.gui.widgets.theme import theme

_MOST_LETTERS = 4
_MOST_PLAYER_TAGS = 3


def names_in_short(players: Sequence[str]) -> str:
    """The players' letters if they are few, or else their count, such as ×7."""
    return " ".join(sorted(players)) if len(players) <= _MOST_LETTERS else f"×{len(players)}"


def letters_counted(counts: Mapping[str, int]) -> str:
    """Such as "a×2 b". A letter of which there is none is left out."""
    return " ".join(f"{letter}×{count:,}" if count > 1 else letter for letter, count in counts.items() if count)


def _tag_height(view: Viewport) -> float:
    return min(20, max(10, 7 + view.scale * 0.27))


def paint_tag(painter: QPainter, view: Viewport, centre: QPointF, text: str, paper: QColor, ink: QColor) -> None:
    height = _tag_height(view)
    with saved(painter):
        painter.setFont(pixel_font(round(height * 0.78), BOLD))
        width = max(height, painter.fontMetrics().horizontalAdvance(text) + height * 0.55)
        rect = QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
        painter.setPen(QPen(theme().muted if paper == theme().surface else theme().floor, 1))
        painter.setBrush(paper)
        painter.drawRoundedRect(rect, 4, 4)
        painter.setPen(ink)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


class KeyNumbers:
    """Numbers the keys in the order in which each walker fetches them."""

    def __init__(self, fetches: Iterable[tuple[str, Cell]]) -> None:
        """`fetches` pairs a walker's name with a key's cell, each walker's in the order fetched."""
        self._numbers: defaultdict[Cell, dict[str, int]] = defaultdict(dict)
        counts: Counter[str] = Counter()
        for walker, cell in sorted(fetches, key=lambda fetch: fetch[0]):
            counts[walker] += 1
            self._numbers[cell][walker] = counts[walker]

    def tags(self, cell: Cell, only: Collection[str] = ()) -> list[tuple[str, str]]:
        """A cell's tags: a text, and the player whose colour it takes or "". It names players if numbers differ."""
        numbers = {walker: n for walker, n in self._numbers.get(cell, {}).items() if walker in only or not only}
        distinct = sorted(set(numbers.values()))
        if len(distinct) > 1 and len(numbers) <= _MOST_PLAYER_TAGS:
            return [(f"{walker} {number}", walker) for walker, number in numbers.items()]
        if len(distinct) > _MOST_PLAYER_TAGS:
            return [(f"{distinct[0]}–{distinct[-1]}", "")]
        return [("/".join(map(str, distinct)), "")] if distinct else []

    def paint(self, painter: QPainter, view: Viewport, only: Collection[str] = ()) -> None:
        shown, colours, height = visible_cells(view), theme(), _tag_height(view)
        for cell in self._numbers if view.scale >= SPECK_SCALE else ():
            for place, (text, walker) in enumerate(self.tags(cell, only) if cell in shown else ()):
                # The key's stem leaves this corner free, and a badge takes the opposite one.
                corner = view.to_screen(cell[1] + 0.33, cell[0] + 0.68) + QPointF(-height, height) / 2
                paper = colours.player_colour(walker) if walker else colours.text
                ink = colours.on_letter if walker else colours.floor
                paint_tag(painter, view, corner + QPointF(0, height * place), text, paper, ink)
