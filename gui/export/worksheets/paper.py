"""Sizes of paper, and the part of a sheet that is printed on."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize

PAGE_SIZES = QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter

_LETTER_TERRITORIES = frozenset(["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"])
_MARGINS = QMarginsF(45, 42, 45, 34)
_UNITS_A_POINT = 96 / 72
_LEAST_SIDE = 600


def default_page_size(locale: QLocale | None = None) -> QPageSize.PageSizeId:
    territory = QLocale.territoryToCode((QLocale.system() if locale is None else locale).territory())
    return QPageSize.PageSizeId.Letter if territory in _LETTER_TERRITORIES else QPageSize.PageSizeId.A4


def upright(size: QPageSize.PageSizeId | QPageSize) -> QPageLayout:
    return QPageLayout(QPageSize(size), QPageLayout.Orientation.Portrait, QMarginsF())


@dataclass(frozen=True)
class Paper:
    """Its rectangles are in points."""

    whole: QRectF
    printed: QRectF

    @classmethod
    def of(cls, layout: QPageLayout) -> Self:
        """The margins are the layout's or our own, whichever are wider."""
        whole = layout.fullRect(QPageLayout.Unit.Point)
        ours = _MARGINS * min(1, min(whole.width(), whole.height()) / 595)
        return cls(whole, whole.marginsRemoved(ours | layout.margins(QPageLayout.Unit.Point)))

    @property
    def unit(self) -> float:
        """The points in a unit of the strips. On small paper everything shrinks."""
        return min(1 / _UNITS_A_POINT, max(1, min(self.printed.width(), self.printed.height())) / _LEAST_SIDE)

    @property
    def size(self) -> QSizeF:
        """Of the printed part, in the strips' units."""
        return (self.printed.size() / self.unit).expandedTo(QSizeF(_LEAST_SIDE, _LEAST_SIDE))
