"""A worksheet, and its ways out: as a preview, as a PDF and to a printer. All are for the GUI thread."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QPointF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.translation import tr
from lootpath.gui.export.worksheets.exercises import Exercise
from lootpath.gui.export.worksheets.pages import Pages, paginate
from lootpath.gui.export.worksheets.paper import Paper, default_page_size, upright
from lootpath.gui.export.worksheets.strips import Strip
from lootpath.gui.export.worksheets.text import BODY
from lootpath.gui.widgets.painting import one_line, saved
from lootpath.gui.widgets.theme import PRINT, using_theme

PER_PAGE = 1, 2, 3, 4
"""The choices for the most questions on a page. One that needs more room gets it."""
DEFAULT_PER_PAGE = 2

OnPage = Callable[[int, int], object]
"""Called before each page with the pages done and their total. It may handle events, and raises to stop."""


class Worksheet:
    def __init__(
        self,
        title: str,
        exercises: Sequence[Exercise],
        per_page: int = DEFAULT_PER_PAGE,
        page_size: QPageSize.PageSizeId | QPageSize | None = None,
    ) -> None:
        """It has an answer key if the exercises have answers. The paper is the locale's unless one is given."""
        if per_page not in PER_PAGE:
            raise ValueError(f"per_page is {per_page}; expected one of {PER_PAGE}")
        self.title = title.strip() or tr("Worksheet")
        self.exercises, self.per_page = tuple(exercises), per_page
        self.page_layout = upright(default_page_size() if page_size is None else page_size)
        self._paper = Paper.of(self.page_layout)
        self._pages = self._paginate(self._paper)

    def _paginate(self, paper: Paper) -> Pages:
        with using_theme(PRINT):
            return paginate(self.title, self.exercises, self.per_page, paper.size)

    @property
    def page_count(self) -> int:
        return len(self._pages.sheets)

    @property
    def notices(self) -> list[Notice]:
        too_large = tr("It is too large to be legible on paper.")
        found = [(each.number, message) for each in self.exercises for message in each.notices]
        found += [(number, too_large) for number in self._pages.illegible]
        messages = [tr("Puzzle {number}: {message}", number=number, message=text) for number, text in sorted(found)]
        if missing := self._without_a_font():
            messages.append(tr("No installed font has these characters: {characters}", characters=missing))
        return [Notice(message) for message in messages]

    def _without_a_font(self) -> str:
        texts = [self.title, *(each.puzzle.title + each.question.text for each in self.exercises)]
        letters = (each for each in dict.fromkeys("".join(texts)) if each.isalpha())
        return "".join(each for each in letters if not BODY.metrics.inFontUcs4(ord(each)))[:10]

    def preview(self, page_index: int, width_px: int) -> QImage:
        whole = self._paper.whole
        image = QImage(width_px, round(width_px * whole.height() / whole.width()), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        sheet = self._pages.sheets[page_index]
        with QPainter(image) as painter:
            painter.scale(width_px / whole.width(), width_px / whole.width())
            _paint(painter, sheet, self._paper)
        return image

    def pdf(self, on_page: OnPage | None = None) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(one_line(self.title))
        writer.setCreator("Lootpath")
        writer.setPageLayout(self.page_layout)
        self.print_on(writer, on_page)
        return bytes(buffer.data().data())

    def print_on(self, device: QPagedPaintDevice, on_page: OnPage | None = None, backwards: bool = False) -> None:
        """Print the device's range of pages, laid out anew if its paper or margins differ.

        Raises `LootpathError` if the device fails, or if the range has none of the pages.
        """
        layout, ranges = device.pageLayout(), device.pageRanges()
        paper = Paper.of(layout)
        sheets = (self._pages if paper == self._paper else self._paginate(paper)).sheets
        chosen = [sheet for number, sheet in enumerate(sheets, 1) if ranges.isEmpty() or ranges.contains(number)]
        if not chosen:
            raise LootpathError(tr("the chosen pages are past the last one, which is page {count}", count=len(sheets)))
        is_full = layout.mode() == QPageLayout.Mode.FullPageMode
        origin = QPointF() if is_full else layout.paintRect(QPageLayout.Unit.Point).topLeft()
        painter, failure = QPainter(), LootpathError(tr("the printer did not take the pages"))
        if not painter.begin(device):
            raise failure
        try:
            painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
            painter.translate(-origin)
            for done, sheet in enumerate(chosen[::-1] if backwards else chosen):
                if on_page:
                    on_page(done, len(chosen))
                if done and not device.newPage():
                    raise failure
                _paint(painter, sheet, paper)
        finally:
            ended = painter.end()
        if not ended:
            raise failure


def _paint(painter: QPainter, sheet: Strip, paper: Paper) -> None:
    assert sheet.paint
    with saved(painter), using_theme(PRINT):
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.LosslessImageRendering)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        painter.translate(paper.printed.topLeft())
        painter.scale(paper.unit, paper.unit)
        sheet.paint(painter)
