"""Cut, copy, paste and select, for whichever editor is in front; and whole puzzles as text."""

import atexit
from contextlib import suppress
from functools import cache, partial

from PySide6.QtGui import QGuiApplication

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr
from lootpath.core.formats import write_text
from lootpath.core.formats.format import Format
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.files.drag_and_drop import open_data
from lootpath.gui.files.opening import Opener
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.actions import Entry, Key, make_action
from lootpath.gui.widgets.glossary import judge_meaning
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs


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


def _judge_format(page: Page) -> Format | None:
    return kind_of(page.document.puzzle).judge_format()


def _copy_as_text(page: Page) -> None:
    puzzle, judge = page.document.puzzle, _judge_format(page)
    if not judge:
        return
    try:
        written = wait_for(page, tr("Copying…"), partial(write_text, [puzzle], judge.name))
    except Cancelled:
        return
    except LootpathError as error:
        messages.show_error(page, tr("The puzzle could not be copied as judge text."), error)
        return
    QGuiApplication.clipboard().setText(written.text)
    page.toast.tell(
        "\n".join([tr("Copied as judge text."), judge_meaning(), *(notice.message for notice in written.notices)])
    )


def _paste(tabs: Tabs, opener: Opener) -> None:
    data = QGuiApplication.clipboard().mimeData()
    with suppress(Cancelled):
        if data and not (tabs.page and not tabs.page.playing.canvas and tabs.page.canvas.paste(data)):
            open_data(opener, data, tr("Pasted text"))


def clipboard_entries(tabs: Tabs, opener: Opener) -> list[Entry]:
    on_page, on_selection = tabs.page_action, partial(tabs.page_action, when=lambda p: p.canvas.has_selection)
    erasing = ["Del", "Backspace"]
    return [
        on_selection("cut", tr("Cu&t"), _cut, "content-cut", Key.Cut),
        on_selection("copy", tr("&Copy"), _copy, "content-copy", Key.Copy),
        on_page("copy_as_text", tr("Copy as &judge text"), _copy_as_text, keys="Ctrl+Shift+C", when=_judge_format),
        make_action(tabs, "paste", tr("&Paste"), partial(_paste, tabs, opener), "content-paste", Key.Paste),
        on_selection("delete", tr("&Delete"), lambda p: p.canvas.delete_selection(), "delete-outline", erasing),
        None,
        on_page("select_all", tr("Select &all"), lambda p: p.canvas.select_all(), keys="Ctrl+A", when=_is_editable),
        on_selection("deselect", tr("Select &none"), lambda p: p.canvas.deselect(), keys="Ctrl+Shift+A"),
    ]


def _is_editable(page: Page) -> bool:
    return page.canvas.editable
