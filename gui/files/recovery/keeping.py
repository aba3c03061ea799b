"""Keeps a recovery copy of every modified document, from just after its first edit until it is saved or discarded."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled, Job
from lootpath.core.base.translation import tr
from lootpath.core.model.puzzle import Puzzle
from lootpath.gui.document.document import Document
from lootpath.gui.files.recovery.store import Copy, Origin, Shelf
from lootpath.gui.widgets.controls import one_shot
from lootpath.gui.workspace.page import Page
from lootpath.gui.workspace.tabs import Tabs

_INTERVAL_MS = 1000
_RETRY_MS = 10_000


@dataclass
class _Kept:
    copy: Copy
    predecessor: Copy | None = None
    """The copy that the document was restored from, which stays until `copy` is on the disk."""
    due: bool = False
    written: bool = False
    """Whether there may be anything on the disk to remove."""
    job: Job = field(default_factory=Job)
    writing: Future[None] | None = None


def _origin(document: Document) -> Origin:
    path, fingerprint = str(document.path or ""), document.fingerprint or ""
    faulty = tuple(document.faulty_texts.items())
    return Origin(document.name, path, document.format, fingerprint, document.skipped, document.index, faulty)


class Recovery(QObject):
    """One thread does all the writing and removing, in order, so a slow write cannot bring a removed copy back."""

    _ended = Signal(object, object)

    def __init__(self, tabs: Tabs, interval_ms: int = _INTERVAL_MS) -> None:
        super().__init__(tabs)
        self._tabs, self._interval_ms = tabs, interval_ms
        self._shelf = Shelf()
        self._inherited: list[Shelf] = []
        self._kept: dict[Document, _Kept] = {}
        self._writer = ThreadPoolExecutor(1, "lootpath-recovery")
        self._failing: set[Document] = set()
        self._timer = one_shot(self, interval_ms, self.write_due)
        self._ended.connect(self._note_outcome, Qt.ConnectionType.QueuedConnection)
        tabs.page_added.connect(self._watch)
        tabs.page_removed.connect(self._drop)
        for page in tabs.pages:
            self._watch(page)

    def take_over(self, document: Document, shelf: Shelf, copy: Copy) -> None:
        """Adopt the `copy` that `document` was restored from. Its shelf stays locked, so no other run offers it."""
        if shelf not in self._inherited:
            self._inherited.append(shelf)
        kept = self._kept[document]
        kept.predecessor, kept.written, kept.due = copy, True, True
        self.write_due()

    def write_due(self) -> None:
        for document, kept in self._kept.items():
            if kept.due and (kept.writing is None or kept.writing.done()):
                self._write(document, kept)

    def close(self) -> None:
        """Finish writing and unlock the shelves. The copies of documents that are still modified stay."""
        self._tabs.page_added.disconnect(self._watch)
        self._tabs.page_removed.disconnect(self._drop)
        for document, kept in self._kept.items():
            if kept.due:
                self._write(document, kept)
        self._kept.clear()
        self._writer.shutdown()
        for shelf in (self._shelf, *self._inherited):
            shelf.release()

    def _watch(self, page: Page) -> None:
        document = page.document
        self._kept[document] = _Kept(self._shelf.new_copy())
        for signal in (document.changed, document.committed):
            signal.connect(partial(self._mark_due, document))
        for signal in (document.file_changed, document.faulty_text_changed):
            signal.connect(partial(self._follow_file, document))
        self._follow_file(document)

    def _drop(self, page: Page) -> None:
        self._remove(self._kept.pop(page.document))
        self._failing.discard(page.document)

    def _follow_file(self, document: Document) -> None:
        if document not in self._kept:
            return
        if document.holds_work:
            self._mark_due(document)
        else:
            self._remove(self._kept[document])

    def _mark_due(self, document: Document) -> None:
        if kept := self._kept.get(document):
            kept.due = True
            self._schedule(self._interval_ms)

    def _schedule(self, delay_ms: int) -> None:
        # Never put off, or continuous editing would never be written.
        if not self._timer.isActive() or self._timer.remainingTime() > delay_ms:
            self._timer.start(delay_ms)

    def _write(self, document: Document, kept: _Kept) -> None:
        if not document.holds_work:
            self._remove(kept)
            return
        puzzles = list(document.puzzles)
        puzzles[document.index] = document.puzzle  # with a stroke that is still being drawn
        kept.due, kept.written, kept.job = False, True, Job()
        kept.writing = self._writer.submit(self._store, kept, puzzles, _origin(document), kept.job)
        kept.writing.add_done_callback(lambda future: self._ended.emit(document, future.exception()))

    def _store(self, kept: _Kept, puzzles: list[Puzzle], origin: Origin, job: Job) -> None:
        self._shelf.prepare()
        kept.copy.write(puzzles, origin, job)
        if kept.predecessor:
            kept.predecessor.remove()

    def _remove(self, kept: _Kept) -> None:
        kept.job.cancel()
        for copy in (kept.copy, kept.predecessor):
            if copy and kept.written:
                self._writer.submit(copy.remove)
        kept.due = kept.written = False

    def _note_outcome(self, document: Document, error: BaseException | None) -> None:
        if not (kept := self._kept.get(document)):
            return
        if kept.due:
            self._schedule(self._interval_ms)
        if error is None:
            self._failing.discard(document)
        elif not isinstance(error, Cancelled):
            kept.due = True
            self._schedule(_RETRY_MS)
            if not isinstance(error, LootpathError):
                raise error
            if not self._failing and self._tabs.page:
                summary = tr("Recovery copies cannot be written, so unsaved work would not outlast a crash.")
                self._tabs.page.banner.tell(summary, str(error))
            self._failing.add(document)
