"""Making and opening documents. A file that fails to load changes nothing in the window."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import sentence, tr
from lootpath.core.formats import (
    Loaded,
    ReadOptions,
    read_file,
    read_text,
)
from lootpath.core.formats.detect.pastes import SkippedOutput
from lootpath.core.formats.files.atomic_write import clear_leftovers, file_fingerprint
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.document.document import Document
from lootpath.gui.files import file_dialogs
from lootpath.gui.files.closing import reload_page
from lootpath.gui.files.examples import pack_name, pack_path, translated_example
from lootpath.gui.files.file_watch import Stamp, file_stamp
from lootpath.gui.files.importing.asking import Asker
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_RECOGNISE = ReadOptions()


def notice_lines(loaded: Loaded) -> tuple[str, ...]:
    found = ((notice.place.line, notice.message) for notice in loaded.notices)
    return tuple(sentence(tr("Line {line}: {message}", line=at, message=text) if at else text) for at, text in found)


class FileReader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.fingerprint: str | None = None
        self.stamps: dict[Path, Stamp] = {}
        """Of the file, and of any others that it names."""

    def __call__(self, options: ReadOptions, job: Job) -> Loaded:
        clear_leftovers(self._path.parent)
        # Taken first, so that a change during the reading counts as a change.
        stamp, self.fingerprint = file_stamp(self._path), file_fingerprint(self._path)
        loaded = read_file(self._path, options, job)
        self.stamps = {path: file_stamp(path) for path in loaded.linked} | {self._path: stamp}
        return loaded


class Opener(QObject):
    file_used = Signal(object)
    """The path of a file that was just opened or saved."""
    imported = Signal(object, object)
    """The page of a file that was just opened, and the `stamps` of its `FileReader`."""

    def __init__(self, window: QWidget, tabs: Tabs, show: Callable[[Document], Page]) -> None:
        super().__init__(window)
        self.window, self._tabs, self._show = window, tabs, show
        tabs.page_added.connect(lambda page: page.document.saved.connect(self.file_used))

    def new(self, kind: str) -> None:
        taken = {page.document.name for page in self._tabs.pages}
        names = (tr("Untitled {number}", number=number) for number in range(1, len(taken) + 2))
        self._show(Document([kind_named(kind).blank()], next(name for name in names if name not in taken)))

    def choose(self, options: ReadOptions = _RECOGNISE) -> None:
        self.open_all(file_dialogs.choose_to_open(self.window), options)

    def open_all(self, paths: Iterable[Path], options: ReadOptions = _RECOGNISE) -> None:
        for path in paths:
            self.open(path, options)

    def open(self, path: Path, options: ReadOptions = _RECOGNISE) -> None:
        """A file that is open already comes to the front, and is read again if another program has changed it."""
        path = path.absolute()
        if not (pages := [page for page in self._tabs.pages if page.document.is_from(path)]):
            self._load(path, options)
            return
        load = partial(self._load, path, pages[0].document.read_options if options == _RECOGNISE else options)
        on_disk = file_fingerprint(path)
        same = next((page for page in pages if on_disk in (None, page.document.fingerprint)), None)
        self._tabs.setCurrentWidget(same or pages[0])
        if same and not options.is_level:
            same.document.check_file()
            self.file_used.emit(path)
        else:
            reload_page(self._tabs, pages[0], load)

    def _load(self, path: Path, options: ReadOptions) -> Page | None:
        asker = Asker(self.window, path.name, path, read := FileReader(path), options)
        if not (loaded := asker.run()):
            return None
        document = Document(loaded.puzzles, path=path, format=loaded.format)
        document.fingerprint, document.skipped = read.fingerprint, notice_lines(loaded)
        document.read_options, document.is_level = asker.options, bool(loaded.level)
        page = self._show_loaded(document, loaded)
        self.file_used.emit(path)
        self.imported.emit(page, read.stamps)
        return page

    def open_text(self, text: str, name: str) -> bool:
        """Open whole puzzles as a new, unsaved document. If the text does not read, say why and return False."""
        if not (loaded := Asker(self.window, name, None, partial(read_text, text, name), _RECOGNISE).run()):
            return False
        document = Document(loaded.puzzles, name)
        document.mark_unsaved()
        self._show_loaded(document, loaded)
        return True

    def _show_loaded(self, document: Document, loaded: Loaded) -> Page:
        """Its banner says how the outputs of a problem page's samples compare with ours, and what else was skipped."""
        document.samples, compared = loaded.samples, []
        if any(sample.output for sample in loaded.samples):
            from lootpath.core.check.samples import sample_sentences

            with suppress(Cancelled):
                compared = wait_for(self.window, tr("Solving…"), partial(sample_sentences, loaded.samples))
        notices = [notice for notice in loaded.notices if not (compared and isinstance(notice, SkippedOutput))]
        page = self._show(document)
        page.banner.tell(*compared, *notice_lines(replace(loaded, notices=notices)))
        return page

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
