"""A list of sentences under headings, each of which stands for something."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QEvent, QItemSelectionModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from lootpath.gui.widgets.actions import ENTER_KEYS, claims_key
from lootpath.gui.widgets.controls import quietly
from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.painting import BOLD, pixel_font
from lootpath.gui.widgets.theme import theme

_ICON, _ICON_ROOM, _SIDES, _ABOVE_AND_BELOW = 16, 24, 22, 8
_VERTICAL = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Home, Qt.Key.Key_End


@dataclass(frozen=True)
class Entry:
    text: str
    thing: Any = field(default=None, compare=False)
    """What it stands for. An entry without one cannot be chosen."""
    icon: tuple[str, str] | None = None
    """A name and a colour's role."""
    muted: bool = False
    heading: bool = False


def heading(text: str) -> Entry:
    return Entry(text.upper(), muted=True, heading=True)


class EntryList(QListWidget):
    chosen = Signal(object)
    """The thing of the entry that was clicked or moved to, or None after Escape."""
    confirmed = Signal(object)
    """By Enter or a double click."""
    hovered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self.setProperty("role", "entries")
        self.setIconSize(QSize(_ICON, _ICON))
        self.setWordWrap(True)
        self.setMouseTracking(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemPressed.connect(lambda: self.chosen.emit(self.thing))
        self.itemDoubleClicked.connect(lambda: self.confirmed.emit(self.thing))
        self.itemEntered.connect(lambda item: self.hovered.emit(self.entries[self.row(item)].thing))
        self.viewportEntered.connect(lambda: self.hovered.emit(None))

    @property
    def thing(self) -> Any:
        """That of the selected entry, or None."""
        return next((self.entries[self.row(item)].thing for item in self.selectedItems()), None)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """An entry that is still there stays selected, and a list that reads the same is left alone."""
        same, selected = list(entries) == list(self.entries), [self.entries[self.row(i)] for i in self.selectedItems()]
        if same:
            self.entries = entries
            return
        # Any call below may lay the list out and resize it, at a moment when the items match neither list of entries.
        self.entries = ()
        scrolled = self.verticalScrollBar().value()
        with quietly(self):
            self.clear()
            for entry in entries:
                self.addItem(item := QListWidgetItem(entry.text))
                if entry.icon:
                    item.setIcon(icon(*entry.icon))
                if entry.heading:
                    item.setFont(pixel_font(11, BOLD))
                if entry.thing is None:
                    item.setFlags(Qt.ItemFlag.ItemIsEnabled if entry.icon else Qt.ItemFlag.NoItemFlags)
                if entry in selected:
                    self.setCurrentItem(item)
        self.entries = entries
        self._dress()
        self.verticalScrollBar().setValue(scrolled)

    def _dress(self) -> None:
        """Qt would measure wrapped text without the style sheet's padding, and then cut off its last line."""
        width = self.viewport().width()
        for row, entry in enumerate(self.entries):
            item = self.item(row)
            room = QRect(0, 0, max(40, width - _SIDES - (_ICON_ROOM if entry.icon else 0)), 0)
            metrics = QFontMetrics(item.font().resolve(self.font()))
            height = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, entry.text).height()
            item.setSizeHint(QSize(width, max(height, _ICON) + _ABOVE_AND_BELOW))
            item.setForeground(theme().muted if entry.muted else theme().text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self._dress()
        super().changeEvent(event)

    def event(self, event: QEvent) -> bool:
        return claims_key(event, Qt.Key.Key_Escape) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before, key = self.thing, event.key()
        first = next((row for row, entry in enumerate(self.entries) if entry.thing is not None), None)
        if key == Qt.Key.Key_Escape:
            self.clearSelection()
        elif before is None and first is not None and key in (*ENTER_KEYS, *_VERTICAL):
            # Qt would move on from an entry that has the focus, although it was never selected.
            self.setCurrentRow(first, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        elif key in ENTER_KEYS:
            self.confirmed.emit(before)
            return
        else:
            super().keyPressEvent(event)
        if self.thing is not before:
            self.chosen.emit(self.thing)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)
        super().leaveEvent(event)
