"""Cut, copy, paste and select, for whichever editor is in front; and whole puzzles as text."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from PySide6.QtGui import QAction, QGuiApplication, QKeySequence

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr
from lootpath.core.formats import write_text
from lootpath.gui.files.drag_and_drop import open_data
from lootpath.gui.files.opening import Opener
from lootpath.gui.shell.commands import WindowCommands
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.actions import Entry, Shortcut, make_action
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

Key = QKeySequence.StandardKey


@cache
def _empty_clipboard_at_exit() -> None:
    """With no window system, Qt frees the clipboard after Python has gone, and crashes on data that Python made."""
    if QGuiApplication.platformName() in ("offscreen", "minimal"):
        atexit.register(QGuiApplication.clipboard().clear)


def _copy(page: Page) -> bool:
    _empty_clipboard_at_exit()
    try:
        QGuiApplication.clipboard().setMimeData(page.canvas.copy_selection())
    except Cancelled:
        return False
    except LootpathError as error:
        page.toast.tell(error.message)
        return False
    return True


def _cut(page: Page) -> None:
    if _copy(page):
        page.canvas.delete_selection()


def _copy_as_text(page: Page) -> None:
    page.document.settle()
    puzzle = page.document.puzzle
    try:
        written = wait_for(page, tr("Copying…"), partial(write_text, [puzzle], puzzle.kind))
    except Cancelled:
        return
    except LootpathError as error:
        messages.show_error(page, tr("The puzzle could not be copied as judge text."), error)
        return
    QGuiApplication.clipboard().setText(written.text)
    page.toast.tell("\n".join([tr("Copied as judge text."), *(notice.message for notice in written.notices)]))


class ClipboardCommands:
    def __init__(self, commands: WindowCommands, tabs: Tabs, opener: Opener) -> None:
        self._tabs, self._opener = tabs, opener

        def on_selection(name: str, text: str, run: Callable[[Page], object], icon: str, *keys: Shortcut) -> QAction:
            return make_action(tabs, name, text, lambda: tabs.page and run(tabs.page), icon=icon, keys=keys)

        self._need_selection = cut, copy, delete, deselect = [
            on_selection("cut", tr("Cu&t"), _cut, "content-cut", Key.Cut),
            on_selection("copy", tr("&Copy"), _copy, "content-copy", Key.Copy),
            on_selection(
                "delete", tr("&Delete"), lambda p: p.canvas.delete_selection(), "delete-outline", "Del", "Backspace"
            ),
            on_selection("deselect", tr("Select &none"), lambda p: p.canvas.deselect(), "", "Ctrl+Shift+A"),
        ]
        paste = make_action(tabs, "paste", tr("&Paste"), self._paste, icon="content-paste", keys=[Key.Paste])
        as_text = commands.on_page("copy_as_text", tr("Copy as &judge text"), _copy_as_text, keys=["Ctrl+Shift+C"])
        select_all = commands.on_page("select_all", tr("Select &all"), lambda p: p.canvas.select_all(), keys=["Ctrl+A"])
        self.entries: list[Entry] = [cut, copy, as_text, paste, delete, None, select_all, deselect]
        tabs.selection_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for action in self._need_selection:
            action.setEnabled(bool(self._tabs.page and self._tabs.page.canvas.has_selection))

    def _paste(self) -> None:
        data, page = QGuiApplication.clipboard().mimeData(), self._tabs.page
        with suppress(Cancelled):
            if data and not (page and page.canvas.paste(data)):
                open_data(self._opener, data, tr("Pasted text"))
