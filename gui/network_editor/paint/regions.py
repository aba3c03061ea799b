"""How a region is drawn: a disc that shows its items."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from PySide6.QtGui import QColor, QPainter

from lootpath.core.base.arrays import Indices
from lootpath.gui.network_editor.paint.batch_draw import draw_discs
from lootpath.gui.network_editor.paint.labels import draw_centred, label_font, text_width
from lootpath.gui.network_editor.paint.projection import Projection
from lootpath.gui.widgets.painting import to_point
from lootpath.gui.widgets.theme import blend, load_theme, theme

_SMALLEST_TEXT = 9
_MOST_NUMBERED = 360


@dataclass(frozen=True)
class RegionLook:
    fill: QColor
    rim: QColor
    ink: QColor

    @classmethod
    def plain(cls) -> Self:
        return cls(theme().surface, blend(theme().road, theme().muted, 0.5), theme().text)

    @classmethod
    def accented(cls) -> Self:
        return cls(theme().accent_soft, theme().accent, theme().text)

    @classmethod
    def quiet(cls) -> Self:
        return cls(blend(theme().surface, theme().backdrop, 0.4), theme().road, theme().muted)

    @classmethod
    def solid(cls) -> Self:
        return cls(theme().accent, theme().accent, theme().on_accent)

    @classmethod
    def golden(cls) -> Self:
        return cls(theme().gold_soft, theme().gold, theme().text)

    @classmethod
    def gold(cls) -> Self:
        """The text is dark in both themes, since gold is light in both."""
        return cls(theme().gold, theme().gold, load_theme("light").text)

    @classmethod
    def refused(cls) -> Self:
        return cls(theme().bad_soft, theme().bad, theme().muted)

    def faded(self, opacity: float) -> "RegionLook":
        plain = self.plain()
        pairs = ((plain.fill, self.fill), (plain.rim, self.rim), (plain.ink, self.ink))
        return RegionLook(*(blend(start, end, opacity) for start, end in pairs))


def draw_regions(painter: QPainter, projection: Projection, regions: Indices, look: RegionLook) -> None:
    radius, spots = projection.radius, projection.spots[regions]
    if radius < 4.5:
        draw_discs(painter, projection.view, spots, radius, look.rim)
        return
    draw_discs(painter, projection.view, spots, radius, look.fill, look.rim, min(2.0, 0.8 + radius / 18))
    if not (largest := _largest_text(projection)):
        return
    painter.setPen(look.ink)
    in_use = 0
    for spot, items in zip(spots.tolist(), projection.puzzle.items[regions].tolist(), strict=True):
        text, pixels = _fitted(items, largest, radius)
        if pixels >= _SMALLEST_TEXT:
            if pixels != in_use:
                painter.setFont(label_font(in_use := pixels, True))
            draw_centred(painter, to_point(spot), text, pixels, True)


def shows_in_full(projection: Projection, items: int) -> bool:
    """Whether a disc has room for every digit of this number."""
    if not (largest := _largest_text(projection)):
        return False
    text, pixels = _fitted(items, largest, projection.radius)
    return text == str(items) and pixels >= _SMALLEST_TEXT


def _largest_text(projection: Projection) -> int:
    """The size of a short number in a disc, or 0 if the discs have no numbers."""
    largest = round(3 + projection.radius * 0.6)
    return largest if largest >= _SMALLEST_TEXT and len(projection.regions) <= projection.most(_MOST_NUMBERED) else 0


@lru_cache(maxsize=1024)
def _fitted(items: int, largest: int, radius: float) -> tuple[str, int]:
    """The number, shortened if it would be too small to read, and the size at which it fits a disc."""
    for text in (str(items), _abridged(items)):
        pixels = min(largest, int(largest * 1.7 * radius / max(1, text_width(text, largest, True))))
        if pixels >= _SMALLEST_TEXT:
            break
    return text, pixels


def _abridged(items: int) -> str:
    for unit, suffix in ((10**9, "G"), (10**6, "M"), (10**3, "k")):
        if items >= unit:
            return f"{items // unit}{suffix}"
    return str(items)
