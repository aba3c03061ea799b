"""The list with its heading and buttons, kept in step with the page in front."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolButton

from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.panels.puzzle_list.model import PuzzleRows
from lootpath.gui.panels.puzzle_list.ordering import has_several, move_menu, sort_menu
from lootpath.gui.panels.puzzle_list.row_painter import RowPainter
from lootpath.gui.panels.puzzle_list.view import DraggableList
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.widgets.actions import action_button, submenu
from lootpath.gui.widgets.controls import column, label, named, one_shot, row
from lootpath.gui.widgets.icons import icon
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_LEAST_ROWS = 2
_REST_MS = 50
"""Rows are reviewed only once the list has stopped scrolling for this long."""


def _add(kind: str, page: Page) -> None:
    page.document.add_puzzle(tr("Add puzzle"), kind_named(kind).blank())


def _duplicate(page: Page) -> None:
    page.document.add_puzzle(tr("Duplicate puzzle"), page.document.puzzle)


def _remove(page: Page) -> None:
    page.document.remove_puzzle()


def _step(by: int, page: Page) -> None:
    page.document.pick((page.document.index + by) % len(page.document.puzzles))


def _menu_button(menu: QMenu) -> QToolButton:
    button = action_button(menu.menuAction())
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return button


class PuzzleList(QFrame):
    """The puzzles of the current file, to pick, add, duplicate, remove and put in order."""

    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setContentsMargins(12, 4, 8, 4)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._tabs = tabs
        self._showing = self._answers_hidden = False
        self._most_height = 0
        self._rows = PuzzleRows(self)
        self._rest = one_shot(self, _REST_MS, self._look)
        self._list = self._make_list()

        self._add = add = submenu(self, "add_puzzle", tr("&Add puzzle"))
        add.setIcon(icon("plus"))
        for name, ui in KIND_UIS.items():
            add.addAction(tabs.page_action(f"add_{name}", kind_named(name).title(), partial(_add, name), ui.icon))
        duplicate = tabs.page_action("duplicate_puzzle", tr("&Duplicate puzzle"), _duplicate, "content-duplicate")
        of_several = partial(tabs.page_action, when=has_several)
        remove = of_several("remove_puzzle", tr("&Remove puzzle"), _remove, "trash-can-outline")
        previous = of_several("previous_puzzle", tr("&Previous puzzle"), partial(_step, -1), keys="Alt+Up")
        following = of_several("next_puzzle", tr("&Next puzzle"), partial(_step, 1), keys="Alt+Down")
        self._move, self._sort = move_menu(self, tabs), sort_menu(self, tabs)
        entries = [add, duplicate, remove, None, previous, following, None, self._move, self._sort]
        self.menu = submenu(self, "puzzles_in_file", tr("Puzzles in this &file"), entries)
        offered = [*self._move.actions(), self._sort, None, duplicate, remove]
        self._context_menu = submenu(self, "puzzle_list", tr("Puzzles in this file"), offered)

        self._sort_button = _menu_button(self._sort)
        self._sort_button.setObjectName("sort_puzzles")
        buttons = self._sort_button, _menu_button(add), action_button(duplicate), action_button(remove)
        # The panel grows upwards, so the buttons stay put only below the list. With no list the heading joins them.
        self._above, self._beside = (label(tr("Puzzles in this file"), "section") for _ in range(2))
        self._above.setContentsMargins(0, 6, 0, 2)
        self._place = label(role="muted")
        foot = row(self._beside, self._place, None, *buttons, spacing=0)
        self.setLayout(column(self._above, self._list, foot, spacing=2))
        tabs.list_changed.connect(self._refresh)
        tabs.answers_changed.connect(self._show_answers)
        tabs.canvas_changed.connect(self._enable_menu)
        self._enable_menu()
        self._refresh()

    def _make_list(self) -> DraggableList:
        view = named(DraggableList(), "puzzle_list", tr("Puzzles in this file"))
        view.setModel(self._rows)
        view.setItemDelegate(painter := RowPainter(view, self._rows))
        painter.thumbnails.due.connect(view.viewport().update)
        view.selectionModel().currentChanged.connect(self._pick)
        view.verticalScrollBar().valueChanged.connect(lambda: self._rest.start())
        view.dropped.connect(self._drop)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._offer_menu)
        return view

    def hide_answers(self, hidden: bool) -> None:
        if hidden != self._answers_hidden:
            self._answers_hidden = hidden
            self._refresh()

    def limit_height(self, pixels: int) -> None:
        """The list takes as many whole rows as fit in this."""
        self._most_height = pixels
        self._fit()

    def _fit(self) -> None:
        height = self._list.row_height
        rows = min(self._rows.rowCount(), max(_LEAST_ROWS, self._most_height // height))
        if rows * height + 2 != self._list.maximumHeight():
            self._list.setFixedHeight(rows * height + 2)
            self._list.scrollTo(self._list.currentIndex())
        self._rest.start()

    def _look(self) -> None:
        for page in self._tabs.pages:
            wanted = page is self._tabs.page and not self._answers_hidden
            page.answers.look_at(self._list.rows_in_view if wanted else range(0))

    def _show_answers(self) -> None:
        self._rows.announce(self._list.rows_in_view)

    def _enable_menu(self) -> None:
        self.menu.menuAction().setEnabled(bool(self._tabs.page and not self._tabs.page.playing.canvas))

    def _refresh(self) -> None:
        page = self._tabs.page
        puzzles = page.document.puzzles if page else ()
        self._add.menuAction().setEnabled(page is not None)
        for menu in (self._move, self._sort):
            menu.menuAction().setEnabled(len(puzzles) > 1)
        for widget in (self._above, self._list, self._place, self._sort_button):
            widget.setVisible(len(puzzles) > 1)
        self._beside.setVisible(len(puzzles) <= 1)
        self._list.cancel_drag()
        self._showing = True
        self._rows.show(puzzles, page.answers if page and not self._answers_hidden else None)
        if page:
            self._place.setText(tr("{number:,} of {count:,}", number=page.document.index + 1, count=len(puzzles)))
            self._fit()
            self._list.setCurrentIndex(self._rows.index(page.document.index))
        self._showing = False
        self._show_answers()

    def _pick(self) -> None:
        if self._tabs.page and not self._showing and self._list.currentIndex().isValid():
            self._tabs.page.document.pick(self._list.currentIndex().row())

    def _drop(self, index: int) -> None:
        if self._tabs.page:
            self._tabs.page.document.move_puzzle(index)

    def _offer_menu(self, at: QPoint) -> None:
        self._context_menu.popup(self._list.viewport().mapToGlobal(at))
