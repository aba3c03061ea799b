"""Numbers in a table, whichever of the point and the comma its country uses for decimals."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.limits import MAX_AMOUNT
from lootpath.core.base.translation import quote, tr
from lootpath.core.model.network.lengths import UNIT, round_length

_EITHER = re.compile(r"\+?[1-9]\d{0,2}[.,]\d{3}")
"""`1,234` and `1.234` are a fraction in one country and a thousand and more in the next."""
_GROUPS = re.compile(r"\+?[1-9]\d{0,2}([.,' \u00a0\u202f])\d{3}(?:\1\d{3})*")
_LONGEST = 100


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that some cell proves, or None if none does."""
    for cell in cells:
        last = max(cell.rfind("."), cell.rfind(","))
        if last >= 0 and not _EITHER.fullmatch(cell) and cell[last + 1 : last + 2].isdigit():
            return {".": ",", ",": "."}[cell[last]] if cell.count(cell[last]) > 1 else cell[last]
    return None


class DecimalReader:
    """Reads the numbers of one column. `mark` is its decimal mark, or None if that is not known."""

    def __init__(self, mark: str | None) -> None:
        self._mark = mark
        self.rounded = 0
        self.doubtful = ""
        """The first cell that was read one way, and in another country would mean a thousand times more or less."""

    def length(self, cell: str) -> int:
        if cell.isascii() and cell.isdigit() and len(cell) < 10:
            return int(cell) * UNIT
        if self._mark is None and "," in cell and _EITHER.fullmatch(cell):
            message = tr(
                "{text} could have a decimal comma or a thousands separator; expected it without the comma, as "
                "{fraction} or {whole}",
                text=quote(cell),
                fraction=cell.replace(",", "."),
                whole=cell.replace(",", ""),
            )
            raise LootpathError(message)
        if self._mark is None and _EITHER.fullmatch(cell):
            self.doubtful = self.doubtful or cell
        whole, mark, fraction = unicodedata.normalize("NFKC", cell).replace("−", "-").partition(self._mark or ".")
        if groups := _GROUPS.fullmatch(whole):
            whole = whole.replace(groups[1], "")
        if len(cell) > _LONGEST or "." in whole:
            message = tr("found {text}; expected a number written like the others in its column", text=quote(cell))
            raise LootpathError(message)
        length, exact = round_length(whole + "." * len(mark) + fraction)
        self.rounded += not exact
        return length

    def doubts(self, read_as: str) -> Iterator[str]:
        if text := self.doubtful:
            yield tr(
                "{text} was read as {number}, and the numbers like it in the same way", text=quote(text), number=read_as
            )

    def whole(self, cell: str) -> int:
        """A count, in which a mark before three digits can only separate thousands."""
        if self._mark is None and _EITHER.fullmatch(cell):
            self.doubtful, cell = self.doubtful or cell, re.sub("[.,]", "", cell)
        value = self.length(cell) if any(map(str.isdigit, cell)) else None
        if value is None or value % UNIT or self.rounded:
            message = tr("found {text}; expected a whole number from 0 to {most:,}", text=quote(cell), most=MAX_AMOUNT)
            raise LootpathError(message)
        return value // UNIT
