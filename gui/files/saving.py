"""Saving documents. Each function says whether it went through."""

import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import tr, trn, undirected
from lootpath.core.formats import FORMATS, Written, write_text
from lootpath.core.formats.files.atomic_write import file_fingerprint, fingerprint
from lootpath.core.formats.writing import would_replace_project, write_out
from lootpath.gui.document.document import Document
from lootpath.gui.files import file_dialogs
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.progress import wait_for

_MOST_LISTED = 8


def bulleted(lines: Sequence[str]) -> str:
    """A list that is short enough for a dialog."""
    shown = [f"• {undirected(line)}" for line in lines[:_MOST_LISTED]]
    if more := len(lines) - len(shown):
        shown.append(trn("…and 1 more.", "…and {count} more.", more))
    return "\n".join(shown)


def suggested_path(document: Document, extension: str) -> Path:
    if document.path:
        path = document.path.with_suffix(extension)
        return path if os.path.isdir(path.parent) else Path.home() / path.name  # noqa: PTH112 - this one never raises
    return file_dialogs.last_folder() / (re.sub(r'[\\/:*?"<>|\s]+', " ", document.name) + extension)


def save(parent: QWidget, document: Document) -> bool:
    if document.path and FORMATS[document.format].writable:
        return _write(parent, document, document.path, document.format)
    return save_as(parent, document)


def save_as(parent: QWidget, document: Document) -> bool:
    target = file_dialogs.choose_to_save(parent, suggested_path(document, ".lootpath"), document.puzzles)
    return target is not None and _write(parent, document, *target)


def _write(parent: QWidget, document: Document, path: Path, format: str) -> bool:
    puzzles, waiting = document.puzzles, tr("Saving {name}…", name=path.name)
    own_file = document.is_from(path)
    native = {"native": tr("Save as a Lootpath file…")}

    def ask(question: str, choices: dict[str, str]) -> bool | None:
        """None if the user chose to overwrite. Otherwise whether the document was saved under another name."""
        choice = messages.ask(parent, question, choices, destructive=("overwrite",))
        return None if choice == "overwrite" else choice is not None and save_as(parent, document)

    def write(written: Written) -> str:
        write_out(path, written)
        return fingerprint(written.text.encode())

    try:
        is_project = wait_for(
            parent, waiting, partial(would_replace_project, path, format, document.format if own_file else None)
        )
    except Cancelled:
        return False
    if is_project:
        question = tr(
            "{name} was made or changed by another program, and may hold more than Lootpath reads. Lootpath does not "
            "save over it.",
            name=path.name,
        )
        return bool(ask(question, native))

    try:
        written = wait_for(parent, waiting, partial(write_text, puzzles, format))
    except Cancelled:
        return False
    except LootpathError as error:
        if format == "native":
            messages.show_error(parent, tr("{name} could not be saved.", name=path.name), error)
            return False
        question = tr("{name} cannot hold this: {reason}.", name=path.name, reason=error.message)
        return bool(ask(_paragraphs(question, tr("A Lootpath file holds everything.")), native))

    question = _loss_question(path, written, document.skipped if own_file else ())
    if question and (outcome := ask(question, native | {"overwrite": tr("Save anyway")})) is not None:
        return outcome

    if own_file and wait_for(parent, waiting, lambda _: file_fingerprint(path)) not in (None, document.fingerprint):
        question = tr("Another program has changed {name}. Saving over it would lose those changes.", name=path.name)
        if (outcome := ask(question, {"save_as": tr("Save as…"), "overwrite": tr("Overwrite")})) is not None:
            return outcome

    try:
        on_disk = wait_for(parent, waiting, lambda _: write(written))
    except LootpathError as error:
        summary = tr("{name} could not be saved.", name=path.name)
        comfort = tr("Nothing on the disk has changed, and your work is still open here.")
        return bool(ask(_paragraphs(summary, str(error), comfort), {"save_as": tr("Save as…")}))
    document.mark_saved(path, format, on_disk)
    if document.puzzles is not puzzles:
        document.mark_unsaved()  # background work, such as a layout, ended while a dialog was up
    return not document.modified


def _loss_question(path: Path, written: Written, skipped: Sequence[str]) -> str:
    parts = []
    if written.notices:
        parts.append(tr("{name} cannot hold everything:", name=path.name))
        parts.append(bulleted([notice.message for notice in written.notices]))
    if skipped:
        parts.append(tr("Saving over {name} makes final what was skipped or assumed in reading it:", name=path.name))
        parts.append(bulleted(skipped))
    return _paragraphs(*parts)


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(parts)
