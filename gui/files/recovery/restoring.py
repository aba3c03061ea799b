"""Offers the recovery copies that an earlier run left behind."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr
from lootpath.core.formats import ReadOptions, read_file
from lootpath.core.formats.levels import WITH_LEGEND
from lootpath.gui.document.document import Document
from lootpath.gui.files.recovery.keeping import Recovery
from lootpath.gui.files.recovery.store import Copy, claim_abandoned
from lootpath.gui.files.saving import bulleted
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.progress import wait_for
from lootpath.gui.workspace.page import Page


def offer_recovery(window: QWidget, recovery: Recovery, show: Callable[[Document], Page]) -> None:
    shelves = claim_abandoned()
    found = [(shelf, copy) for shelf in shelves for copy in shelf.copies()]
    taken_over = set()
    try:
        choice = _ask(window, [copy for _, copy in found]) if found else None
        for shelf, copy in found:
            if choice == "discard":
                copy.remove()
            elif choice == "restore" and (document := _read(window, copy)):
                page = show(document)
                if document.faulty_texts:
                    page.banner.tell(tr("Text that you had not finished typing is in the text pane (Ctrl+T)."))
                recovery.take_over(document, shelf, copy)
                taken_over.add(shelf)
    finally:
        for shelf in set(shelves) - taken_over:
            shelf.release()


def _ask(window: QWidget, copies: list[Copy]) -> str | None:
    question = tr("Lootpath stopped before this work was saved. Restore it?")
    listed = bulleted([_describe(copy) for copy in copies])
    choices, title = {"restore": tr("Restore"), "discard": tr("Discard")}, tr("Restore unsaved work")
    return messages.ask(window, f"{question}\n\n{listed}", choices, ("discard",), title, ("later", tr("Later")))


def _describe(copy: Copy) -> str:
    origin = copy.origin()
    name = origin.path or origin.name or tr("Untitled")
    with suppress(OSError):
        return f"{name} ({datetime.fromtimestamp(copy.file.stat().st_mtime):%Y-%m-%d %H:%M})"
    return name


def _read(window: QWidget, copy: Copy) -> Document | None:
    origin = copy.origin()
    name = origin.name or tr("Untitled")
    read = partial(read_file, copy.file, ReadOptions("native"))
    try:
        puzzles = wait_for(window, tr("Restoring {name}…", name=name), read).puzzles
    except LootpathError as error:
        messages.show_error(window, tr("{name} could not be restored. Its copy has been kept.", name=name), error)
        return None
    except Cancelled:
        return None
    document = Document(puzzles, name, Path(origin.path) if origin.path else None, origin.format)
    document.fingerprint, document.skipped = origin.fingerprint or None, tuple(origin.skipped)
    document.is_level = origin.format in WITH_LEGEND
    if 0 <= origin.index < len(puzzles):
        document.pick(origin.index)
    for index, text in origin.faulty_texts:
        if 0 <= index < len(puzzles):
            document.hold_faulty_text(index, text)
    document.mark_unsaved()
    return document
