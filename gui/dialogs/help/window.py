"""The list of Help's pages, beside the one that is chosen. It is not modal, so it can stay open beside the work."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.dialogs.help.manual import Manual, manual_pages
from lootpath.gui.dialogs.help.rules import glossary_page, rules_page
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.widgets.controls import column, dialog_buttons, named, quietly, resize_within_screen, row
from lootpath.gui.widgets.painting import BOLD, pixel_font

GLOSSARY = "glossary"


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("help")
        self.setWindowTitle(tr("Help"))
        self._topics = named(QListWidget(), "help_topics", tr("Topics"))
        self._topics.setFixedWidth(220)
        self._topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._items: dict[str, QListWidgetItem] = {}
        self._add(tr("Rules"), {name: kind_named(name).title() for name in KIND_UIS} | {GLOSSARY: tr("Words")})
        self._add(tr("Manual, in English"), manual_pages())
        self._manual, self._pages = Manual(), QStackedWidget()
        self._pages.addWidget(self._manual)
        self._topics.currentItemChanged.connect(self._show_chosen)
        self._manual.page_shown.connect(self._mark)
        both = row(self._topics, self._pages, spacing=14)
        self.setLayout(column(both, dialog_buttons(self, "", tr("Close")), margin=18))
        resize_within_screen(self, QSize(940, 720))

    def _add(self, heading: str, titles: dict[str, str]) -> None:
        caption = QListWidgetItem(heading.upper(), self._topics)
        caption.setFlags(Qt.ItemFlag.NoItemFlags)
        caption.setFont(pixel_font(11, BOLD))
        caption.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
        caption.setSizeHint(QSize(0, 38 if self._items else 24))
        for topic, title in titles.items():
            self._items[topic] = item = QListWidgetItem(title, self._topics)
            item.setSizeHint(QSize(0, self.fontMetrics().height() + 10))

    def show_topic(self, topic: str) -> None:
        """A kind's name, `GLOSSARY`, or a file of the manual."""
        self._mark(topic)
        self._show_chosen()
        self.show()
        self.raise_()
        self.activateWindow()

    def _mark(self, topic: str) -> None:
        with quietly(self._topics):
            self._topics.setCurrentRow(self._topics.row(self._items[topic]) if topic in self._items else -1)

    def _show_chosen(self) -> None:
        if not (topic := next((name for name, item in self._items.items() if item is self._topics.currentItem()), "")):
            return
        if old := self._pages.widget(1):
            self._pages.removeWidget(old)
            old.deleteLater()
        if topic.endswith(".md"):
            self._manual.show_page(topic)
        else:
            page = glossary_page() if topic == GLOSSARY else rules_page(topic, self.devicePixelRatioF())
            self._pages.setCurrentIndex(self._pages.addWidget(page))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            QTimer.singleShot(0, self, self._show_chosen)  # The picture is in the colours of the theme.
        super().changeEvent(event)
