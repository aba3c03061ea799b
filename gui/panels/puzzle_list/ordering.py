"""The actions that move a puzzle within its file, and sort the file."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from lootpath.core.base.job import Batch, Cancelled
from lootpath.core.base.limits import MAX_PUZZLES
from lootpath.core.base.translation import tr, trn
from lootpath.core.reviewing.ranking import measure_captions, ranked, values_of
from lootpath.gui.widgets.actions import submenu
from lootpath.gui.widgets.icons import icon
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


def has_several(page: Page) -> bool:
    return len(page.document.puzzles) > 1


def _move(by: int, page: Page) -> None:
    page.document.move_puzzle(page.document.index + by)


def move_menu(parent: QWidget, tabs: Tabs) -> QMenu:
    def action(name: str, text: str, by: int, key: str) -> QAction:
        # Enabled at either end too, or a key that is held down would go on to the canvas and edit the map.
        run = partial(_move, by)
        return tabs.page_action(f"move_puzzle_{name}", text, run, keys=f"Ctrl+Shift+{key}", when=has_several)

    entries = [
        action("up", tr("Move &up"), -1, "Up"),
        action("down", tr("Move do&wn"), 1, "Down"),
        action("first", tr("Move to the &top"), -MAX_PUZZLES, "Home"),
        action("last", tr("Move to the &bottom"), MAX_PUZZLES, "End"),
    ]
    return submenu(parent, "move_puzzle", tr("&Move puzzle"), entries)


def _sort(tabs: Tabs, measure: str, highest_first: bool, page: Page) -> None:
    puzzles = page.document.puzzles
    batch = Batch(len(puzzles))
    try:
        values = wait_for(
            page.window(), tr("Measuring the puzzles…"), lambda _: values_of(puzzles, measure, batch), batch
        )
    except Cancelled:
        return
    if batch.cancelled or page not in tabs.pages or page.document.puzzles is not puzzles:
        return
    changed = page.document.reorder(tr("Sort puzzles"), ranked(values, highest_first))
    if (lacking := values.count(None)) == len(values):
        page.toast.tell(tr("No puzzle in this file has that measure."))
    elif not changed:
        page.toast.tell(tr("The puzzles are in that order already."))
    elif lacking:
        text = trn(
            "1 puzzle lacks that measure, and goes last.", "{count} puzzles lack that measure, and go last.", lacking
        )
        page.toast.tell(text)


def sort_menu(parent: QWidget, tabs: Tabs) -> QMenu:
    def direction(name: str, title: str, highest_first: bool) -> QMenu:
        entries = (
            tabs.page_action(
                f"sort_{name}_{measure}", text, partial(_sort, tabs, measure, highest_first), when=has_several
            )
            for measure, text in measure_captions().items()
        )
        menu = submenu(parent, f"sort_{name}", title, entries)
        menu.setIcon(icon(f"sort-{name}"))
        return menu

    entries = direction("ascending", tr("&Lowest first"), False), direction("descending", tr("&Highest first"), True)
    menu = submenu(parent, "sort_puzzles", tr("&Sort puzzles"), entries)
    menu.setIcon(icon("sort"))
    return menu
