"""Making and opening documents. A file that fails to load changes nothing in the window."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.formats import (
    FORMATS,
    AmbiguousFormat,
    Loaded,
    NeedsChoice,
    Preview,
    ReadOptions,
    read_file,
    read_text,
)
from lootpath.core.formats.files.atomic_write import clear_leftovers, file_fingerprint
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.document.document import Document
from lootpath.gui.files import file_dialogs
from lootpath.gui.files.closing import reload_page
from lootpath.gui.files.examples import pack_name, pack_path, translated_example
from lootpath.gui.files.import_dialog import ask_how_to_read
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

Reader = Callable[[ReadOptions, Job], Loaded]
_RECOGNISE = ReadOptions()


def _notice_lines(loaded: Loaded) -> tuple[str, ...]:
    found = ((notice.place.line, notice.message) for notice in loaded.notices)
    return tuple(sentence(tr("Line {line}: {message}", line=at, message=text) if at else text) for at, text in found)


class Opener(QObject):
    file_used = Signal(object)
    """The path of a file that was just opened or saved."""

    def __init__(self, window: QWidget, tabs: Tabs, show: Callable[[Document], Page]) -> None:
        super().__init__(window)
        self._window, self._tabs, self._show = window, tabs, show
        tabs.page_added.connect(lambda page: page.document.saved.connect(self.file_used))

    def new(self, kind: str) -> None:
        taken = {page.document.name for page in self._tabs.pages}
        names = (tr("Untitled {number}", number=number) for number in range(1, len(taken) + 2))
        self._show(Document([kind_named(kind).blank()], next(name for name in names if name not in taken)))

    def choose(self) -> None:
        self.open_all(file_dialogs.choose_to_open(self._window))

    def open_all(self, paths: Iterable[Path], options: ReadOptions = _RECOGNISE) -> None:
        for path in paths:
            self.open(path, options)

    def open(self, path: Path, options: ReadOptions = _RECOGNISE) -> None:
        """A file that is open already comes to the front, and is read again if another program has changed it."""
        path = path.absolute()
        load = partial(self._load, path, options)
        if not (pages := [page for page in self._tabs.pages if page.document.is_from(path)]):
            load()
            return
        on_disk = file_fingerprint(path)
        same = next((page for page in pages if on_disk in (None, page.document.fingerprint)), None)
        self._tabs.setCurrentWidget(same or pages[0])
        if same:
            same.document.check_file()
            self.file_used.emit(path)
        else:
            reload_page(self._tabs, pages[0], load)

    def _load(self, path: Path, options: ReadOptions) -> Page | None:
        fingerprint = None

        def read(options: ReadOptions, job: Job) -> Loaded:
            nonlocal fingerprint
            clear_leftovers(path.parent)
            # Taken first, so that a change during the reading counts as a change.
            fingerprint = file_fingerprint(path)
            return read_file(path, options, job)

        if not (loaded := self._read(path.name, read, options)):
            return None
        document = Document(loaded.puzzles, path=path, format=loaded.format)
        document.fingerprint, document.skipped = fingerprint, _notice_lines(loaded)
        page = self._show(document)
        page.banner.tell(*document.skipped)
        self.file_used.emit(path)
        return page

    def open_text(self, text: str, name: str) -> bool:
        """Open whole puzzles as a new, unsaved document. If the text does not read, say why and return False."""
        if not (loaded := self._read(name, partial(read_text, text, name))):
            return False
        document = Document(loaded.puzzles, name)
        document.mark_unsaved()
        self._show(document).banner.tell(*_notice_lines(loaded))
        return True

    def open_example(self, path: Path) -> Page:
        """An example opens as an untitled copy, so that saving never writes into the installation."""
        puzzles = [translated_example(puzzle) for puzzle in read_file(path).puzzles]
        return self._show(Document(puzzles, pack_name() if path == pack_path() else puzzles[0].title))

    def open_pack(self) -> Page:
        """A copy that is open and unchanged is brought to the front."""
        for page in self._tabs.pages:
            if page.document.name == pack_name() and not (page.document.path or page.document.modified):
                self._tabs.setCurrentWidget(page)
                return page
        return self.open_example(pack_path())

    def _read(self, name: str, read: Reader, options: ReadOptions = _RECOGNISE) -> Loaded | None:
        preview: Preview | None = None
        must_ask = False
        while True:
            if preview and must_ask:
                if (chosen := ask_how_to_read(self._window, name, preview, options)) is None:
                    return None
                options, must_ask = chosen, False
            try:
                return wait_for(self._window, tr("Opening {name}…", name=name), partial(read, options))
            except AmbiguousFormat as doubt:
                question = tr("{name} can be read in more than one way. Which is it?", name=name)
                choice = messages.ask(self._window, question, {each: FORMATS[each].label() for each in doubt.formats})
                if choice is None:
                    return None
                options = replace(options, format=choice)
            except NeedsChoice as gap:
                preview, must_ask = gap.preview, True
            except LootpathError as error:
                items = options.items if error.place.file == options.items else None
                culprit = Path(items).name if items else name
                messages.show_error(self._window, tr("{name} could not be opened.", name=culprit), error)
                if not (items and preview):
                    return None
                options, must_ask = replace(options, items=None), True
            except Cancelled:
                return None
