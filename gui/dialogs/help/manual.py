"""Shows the pages of `docs`, which are installed beside the resources."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QImage, QTextBlock, QTextCursor, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QTextBrowser

from lootpath.core.base.translation import tr
from lootpath.gui.widgets.controls import named
from lootpath.gui.widgets.theme import theme
from lootpath.resources import FOLDER

MANUAL = FOLDER.resolve().parent / "docs"
_FOR_USERS = (
    "window", "play", "sharing", "map-editor", "graph-editor", "review", "explanations", "generators", "text-pane",
    "lessons", "check", "safety", "rules", "formats", "levels", "networks", "own-formats", "command-line",
)  # fmt: skip
_PICTURE_WIDTH = 600


def manual_pages() -> dict[str, str]:
    """The titles by file name. The pages for developers are not listed, but links lead to them."""
    texts = {f"{name}.md": (MANUAL / f"{name}.md").read_text("utf-8") for name in _FOR_USERS}
    return {name: text.partition("\n")[0].removeprefix("# ") for name, text in texts.items()}


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class Manual(QTextBrowser):
    page_shown = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        named(self, "manual", tr("Manual"))
        self.setOpenLinks(False)
        self.document().setDocumentMargin(14)
        self._name = ""
        self.anchorClicked.connect(lambda url: self.show_page(url.path() or self._name, url.fragment()))

    def show_page(self, name: str, anchor: str = "") -> None:
        self._name = name
        self.setMarkdown((MANUAL / name).read_text("utf-8"))
        self._restyle()
        self.page_shown.emit(name)
        for block in self._blocks() if anchor else ():
            if block.blockFormat().headingLevel() and _anchor(block.text()) == anchor:
                self.verticalScrollBar().setValue(int(self.document().documentLayout().blockBoundingRect(block).top()))
                break

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        ratio = self.devicePixelRatioF()
        image = QImage(str(MANUAL / QUrl(name).path()))
        image = image.scaledToWidth(round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _restyle(self) -> None:
        """Qt's Markdown takes no style sheet, and comes with cramped headings and heavy tables."""
        for block in self._blocks():
            if (spacing := block.blockFormat()).headingLevel() > 1:
                spacing.setTopMargin(18)
                spacing.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(spacing)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setBorder(1)
                look.setBorderCollapse(True)
                look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                look.setBorderBrush(theme().border)
                look.setCellPadding(5)
                look.setTopMargin(6)
                look.setBottomMargin(10)
                table.setFormat(look)
