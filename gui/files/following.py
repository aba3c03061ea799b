"""Keeps an imported file's tab in step with the file, so that Lootpath can stay open beside the tool that edits it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr
from lootpath.core.formats import Loaded, NeedsLegend, ReadOptions
from lootpath.gui.files.file_watch import FileWatch, Stamp, file_stamp
from lootpath.gui.files.importing.asking import Asker
from lootpath.gui.files.opening import FileReader, Opener, notice_lines
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.actions import make_action, remembered_toggle, submenu
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_RETRY_MS = 400


class Follower(QObject):
    """The Import menu, and the offer to read a changed file again."""

    def __init__(self, tabs: Tabs, opener: Opener) -> None:
        super().__init__(tabs)
        self._tabs, self._window = tabs, opener.window
        self._legend = tabs.page_action(
            "change_legend", tr("&Change the legend…"), partial(self._read_again, ask_legend=True), when=_is_level
        )
        self._again = tabs.page_action(
            "read_again", tr("&Read the file again"), self._read_again, keys="Ctrl+Shift+R", when=_is_imported
        )
        self._again.setIconText(tr("Read again"))
        self._always = remembered_toggle(
            self, "follow_files", tr("&Follow changes without asking"), False, lambda: self._follow_if_due(tabs.page)
        )
        self._start_following = make_action(self, "start_following", tr("Always"), self._always.trigger)
        self._start_following.setToolTip(self._always.iconText())
        choose = partial(opener.choose, ReadOptions(ask_legend=True))
        with_legend = make_action(self, "open_level", tr("&Open a level with a legend…"), choose, keys="Ctrl+Shift+O")
        entries = [with_legend, self._legend, None, self._again, self._always]
        self.menu = submenu(self._window, "import", tr("I&mport"), entries)
        tabs.page_added.connect(self._begin)
        opener.imported.connect(self._watch)

    def _begin(self, page: Page) -> None:
        page.document.saved.connect(lambda _: self._watch(page))
        self._watch(page)

    def _watch(self, page: Page, stamps: dict[Path, Stamp] | None = None) -> None:
        """From now on, since the tab and its file have just been made to agree."""
        path = page.document.path if _is_imported(page) else None
        if not (watch := page.findChild(FileWatch)) and path:
            watch = FileWatch(page)
            watch.changed.connect(partial(self._file_changed, page))
        if watch:
            watch.watch((stamps or {path: file_stamp(path)}) if path else {})
            page.banner.offer(*[self._legend] * page.document.is_level)
            page.changes.hide()

    def _show(self, page: Page, loaded: Loaded, read: FileReader) -> None:
        if not page.document.reread(loaded, read.fingerprint, notice_lines(loaded)):
            page.toast.tell(
                tr("Some markers or settings that you changed here no longer fit the file. Undo brings them back.")
            )
        page.banner.tell(*page.document.skipped)
        self._watch(page, read.stamps)

    def _file_changed(self, page: Page) -> None:
        if page not in self._tabs.pages:
            return
        document, is_followed = page.document, self._always.isChecked()
        lines = [tr("{name} has changed on disk.", name=document.name)]
        if not document.can_keep_changes:
            lines.append(tr("Reading it again replaces what you drew here."))
        elif page.playing.canvas:
            lines.append(tr("It can be read again after play."))
        page.changes.tell(" ".join(lines))
        page.changes.offer(self._again, *[self._start_following] * (not is_followed))
        if is_followed and document.can_keep_changes:
            if page.playing.canvas or QApplication.activeModalWidget():
                QTimer.singleShot(_RETRY_MS, page, partial(self._follow_if_due, page))
            else:
                self._follow(page)

    def _follow_if_due(self, page: Page | None) -> None:
        if page and not page.changes.isHidden():
            self._file_changed(page)

    def _follow(self, page: Page) -> None:
        """Without a dialog, which would come up while the user is in the other program."""
        document = page.document
        assert document.path
        read, waiting = FileReader(document.path), tr("Opening {name}…", name=document.name)
        try:
            self._show(page, wait_for(self._window, waiting, partial(read, document.read_options)), read)
        except NeedsLegend:
            page.changes.tell(tr("{name} has changed on disk, and its legend needs another look.", name=document.name))
        except LootpathError:
            page.changes.tell(tr("{name} has changed on disk, and no longer reads as it did.", name=document.name))
        except Cancelled:
            pass

    def _read_again(self, page: Page, ask_legend: bool = False) -> None:
        document = page.document
        if not document.path:
            return
        if document.holds_work and not document.can_keep_changes:
            question = tr("Reading {name} again replaces what you drew in its tab.", name=document.name)
            if not messages.ask(self._window, question, {"discard": tr("Read again")}, ("discard",)):
                return
        read, options = FileReader(document.path), replace(document.read_options, ask_legend=ask_legend)
        asker = Asker(self._window, document.name, document.path, read, options)
        if (loaded := asker.run()) and page in self._tabs.pages:
            document.read_options = asker.options
            self._show(page, loaded, read)


def _is_imported(page: Page) -> bool:
    return bool(page.document.path) and page.document.format != "native"


def _is_level(page: Page) -> bool:
    return _is_imported(page) and page.document.is_level
