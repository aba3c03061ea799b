"""The symbols of a level, each with its count, its picture and a meaning that can be changed."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QIcon,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from lootpath.core.base.translation import quote, sentence, tr, undirected
from lootpath.core.formats.levels.level import Entry, Look
from lootpath.core.formats.levels.meanings import TILE_OF
from lootpath.core.model.map.tiles import LETTERS
from lootpath.gui.map_editor.brush import tile_name
from lootpath.gui.map_editor.paint.art import draw_boss, draw_player, draw_tile, picture
from lootpath.gui.results.details import PlainTable
from lootpath.gui.widgets.actions import make_action, submenu
from lootpath.gui.widgets.controls import named, plain_tooltip

PICTURE_SIDE = 24
_SYMBOL, _COUNT, _MEANING = range(3)


def draw_meaning(painter: QPainter, meaning: str) -> None:
    if meaning in TILE_OF:
        draw_tile(painter, TILE_OF[meaning])
    elif meaning == "boss":
        draw_boss(painter)
    else:
        draw_player(painter, meaning.partition(":")[2] or LETTERS[0])


def _meaning_name(meaning: str) -> str:
    if meaning in TILE_OF:
        return sentence(tile_name(TILE_OF[meaning])).removesuffix(".")
    return tr("Boss") if meaning == "boss" else f"{tr('Player')} {meaning.partition(':')[2]}".strip()


class LegendTable(PlainTable):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        named(self, "legend", tr("Symbols and their meanings"))
        self.legend: dict[str, str] = {}
        """By label, and also for symbols that are not listed now."""
        self._entries: Sequence[Entry] = ()
        self._pictures: dict[Look, QPixmap] = {}
        self._icons: dict[str, QIcon] = {}
        self._rows = QStandardItemModel(0, 3, self)
        self._rows.setHorizontalHeaderLabels([tr("Symbol"), tr("Count"), tr("Meaning")])
        self.setModel(self._rows)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setIconSize(QSize(PICTURE_SIDE, PICTURE_SIDE))
        self.verticalHeader().setDefaultSectionSize(PICTURE_SIDE + 8)
        self.horizontalHeader().setSectionResizeMode(_COUNT, QHeaderView.ResizeMode.ResizeToContents)
        self._menu = self._meanings_menu()
        self.clicked.connect(self._click)

    def show_entries(self, entries: Sequence[Entry], legend: Mapping[str, str]) -> None:
        self._entries, self.legend = entries, {**self.legend, **legend}
        self._rows.setRowCount(0)
        for entry in entries:
            label = entry.symbol.label
            shown = {"space": tr("(space)"), "empty": tr("(empty)")}.get(label, undirected(label))
            symbol = QStandardItem(shown if shown.isprintable() else quote(label))
            symbol.setToolTip(plain_tooltip(", ".join(entry.symbol.names)))
            self._rows.appendRow([symbol, QStandardItem(f"{entry.count:,}"), QStandardItem()])
            self._show_meaning(self._rows.rowCount() - 1)
        self.show_pictures({})
        self.selectionModel().setCurrentIndex(self._rows.index(0, 0), QItemSelectionModel.SelectionFlag.Clear)

    @property
    def selected_labels(self) -> set[str]:
        return {self._entries[index.row()].symbol.label for index in self.selectionModel().selectedRows()}

    def select(self, labels: Collection[str]) -> None:
        selection, flags = QItemSelection(), QItemSelectionModel.SelectionFlag
        indices = [self._rows.index(row, 0) for row, entry in enumerate(self._entries) if entry.symbol.label in labels]
        for index in indices:
            selection.select(index, index)
        if indices:
            self.selectionModel().setCurrentIndex(indices[0], flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect | flags.Rows)

    def show_pictures(self, pictures: Mapping[Look, bytes]) -> None:
        self._pictures |= {look: QPixmap.fromImage(QImage.fromData(png)) for look, png in pictures.items()}
        looks = [entry.symbol.look for entry in self._entries]
        for row, look in enumerate(looks if any(looks) else ()):
            swatch = QPixmap(PICTURE_SIDE, PICTURE_SIDE)
            swatch.fill(QColor(look.colour) if look and QColor.isValidColorName(look.colour) else QColor(0, 0, 0, 0))
            shown = self._pictures.get(look, swatch) if look else swatch
            icon = QIcon(shown)
            icon.addPixmap(shown, QIcon.Mode.Selected)  # or the selection would tint it
            self._rows.item(row, _SYMBOL).setIcon(icon)

    def set_meaning(self, meaning: str) -> None:
        """For the selected rows."""
        for index in self.selectionModel().selectedRows():
            self.legend[self._entries[index.row()].symbol.label] = meaning
            self._show_meaning(index.row())
        self.changed.emit()

    def _icon(self, meaning: str) -> QIcon:
        if meaning not in self._icons:
            drawn = picture(PICTURE_SIDE, self.devicePixelRatioF(), partial(draw_meaning, meaning=meaning))
            self._icons[meaning] = QIcon(drawn)
            self._icons[meaning].addPixmap(drawn, QIcon.Mode.Selected)
        return self._icons[meaning]

    def _show_meaning(self, row: int) -> None:
        meaning, item = self.legend[self._entries[row].symbol.label], self._rows.item(row, _MEANING)
        item.setText(f"{_meaning_name(meaning)}  ▾")
        item.setData(_meaning_name(meaning), Qt.ItemDataRole.AccessibleTextRole)
        item.setIcon(self._icon(meaning))

    def _meanings_menu(self) -> QMenu:
        plain = {
            "wall": tr("&Wall"),
            "floor": tr("&Floor"),
            "player": tr("&Player"),
            "boss": tr("&Boss"),
            "document": tr("D&ocument"),
        }

        def add(menu: QMenu, *meanings: str) -> QMenu:
            for meaning in meanings:
                name = f"mean_{meaning.replace(':', '_')}"
                # In the menus of keys and doors, the letter is the mnemonic.
                text = plain.get(meaning) or re.sub(r"\b([A-Za-z])\b", r"&\1", _meaning_name(meaning))
                action = make_action(menu, name, text, partial(self.set_meaning, meaning))
                action.setIcon(self._icon(meaning))
                menu.addAction(action)
            return menu

        menu = add(submenu(self, "meanings", tr("Meaning")), *plain)
        for name, title, meanings in (
            ("keys", tr("&Key"), [f"key:{letter}" for letter in LETTERS]),
            ("doors", tr("&Door"), [f"door:{letter}" for letter in LETTERS]),
            ("arrows", tr("&Arrow"), ["left", "up", "right", "down"]),
        ):
            menu.addMenu(add(submenu(menu, f"mean_{name}", title), *meanings)).setIcon(self._icon(meanings[0]))
        return menu

    def _offer_meanings(self, row: int) -> None:
        if not self.selectionModel().isRowSelected(row):
            self.selectRow(row)
        self.scrollTo(index := self._rows.index(row, _MEANING))
        self._menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
        self._menu.setActiveAction(self._menu.actions()[0])

    def _click(self, index: QModelIndex) -> None:
        if index.column() == _MEANING:
            self._offer_meanings(index.row())

    def selectionCommand(
        self, index: QModelIndex | QPersistentModelIndex, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """A click on the meaning of one of several selected rows is for all of them."""
        if isinstance(event, QMouseEvent) and index.column() == _MEANING and self.selectionModel().isSelected(index):
            return QItemSelectionModel.SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_F2, Qt.Key.Key_Menu) and not event.modifiers():
            self._offer_meanings(max(0, self.currentIndex().row()))
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not event.modifiers():
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self._rows.rowCount() - 1)
        else:
            super().keyPressEvent(event)
