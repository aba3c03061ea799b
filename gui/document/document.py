"""An open file. Every change to it goes through here and onto its one undo history.

Each step of the history is built from a change that has already succeeded, so none can fail.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.limits import MAX_PUZZLES
from lootpath.core.base.translation import tr
from lootpath.core.formats import Loaded, ReadOptions
from lootpath.core.formats.format import Sample
from lootpath.core.model.own_changes import can_be_kept, counterparts, with_own_changes
from lootpath.core.model.patch import Patch
from lootpath.core.model.puzzle import Puzzle


class ChangePuzzle(QUndoCommand):
    """Keeps only what changed. Consecutive commands with the same non-empty `merge_key` become one step."""

    def __init__(self, text: str, target: "Document", index: int, patch: Patch, result: Puzzle, merge_key: str) -> None:
        super().__init__(text)
        self._target, self._index, self._patch, self._merge_key = target, index, patch, merge_key
        self._first_result: Puzzle | None = result

    def redo(self) -> None:
        result, self._first_result = self._first_result, None
        self._target.splice(self._index, 1, (result or self._patch.redo(self._target.puzzles[self._index]),))

    def undo(self) -> None:
        self._target.splice(self._index, 1, (self._patch.undo(self._target.puzzles[self._index]),))

    def id(self) -> int:
        return 1 if self._merge_key else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, ChangePuzzle) or (other._merge_key, other._index) != (self._merge_key, self._index):
            return False
        latest = self._target.puzzles[self._index]
        self._patch = Patch.between(self._patch.undo(other._patch.undo(latest)), latest)
        self.setObsolete(not self._patch)
        return True


class SplicePuzzles(QUndoCommand):
    """Adds, removes or replaces whole puzzles."""

    def __init__(self, text: str, target: "Document", index: int, removed: int, added: tuple[Puzzle, ...]) -> None:
        super().__init__(text)
        self._target, self._index, self._added = target, index, added
        self._removed = target.puzzles[index : index + removed]

    def redo(self) -> None:
        self._target.splice(self._index, len(self._removed), self._added)

    def undo(self) -> None:
        self._target.splice(self._index, len(self._added), self._removed)


class ReplacePuzzles(QUndoCommand):
    def __init__(self, text: str, target: "Document", puzzles: tuple[Puzzle, ...], index: int) -> None:
        super().__init__(text)
        self._target, self._old, self._new = target, (target.puzzles, target.index), (puzzles, index)

    def redo(self) -> None:
        self._target.swap(*self._new)

    def undo(self) -> None:
        self._target.swap(*self._old)


class ReorderPuzzles(QUndoCommand):
    def __init__(self, text: str, target: "Document", order: Sequence[int]) -> None:
        super().__init__(text)
        self._target, self._order = target, tuple(order)

    def redo(self) -> None:
        self._target.permute(self._order)

    def undo(self) -> None:
        self._target.permute(sorted(range(len(self._order)), key=self._order.__getitem__))


def _holds_anything(path: Path | None) -> bool:
    try:
        return path is not None and path.is_file() and path.stat().st_size > 0
    except (OSError, ValueError):
        return False


@dataclass
class _Draft:
    text: str


class Document(QObject):
    changed = Signal()
    """`puzzle` is another object: it was edited, or another one was picked."""
    switched = Signal()
    """Another of the file's puzzles is now the current one. Comes just before `changed`."""
    committed = Signal()
    """`puzzles` changed. Unlike `changed`, it does not fire during a draft."""
    file_changed = Signal()
    """The name or the modified mark changed."""
    refused = Signal(str)
    """An edit was not possible, for this reason."""
    saved = Signal(object)
    """The document was written to this path."""
    faulty_text_changed = Signal()

    def __init__(self, puzzles: Sequence[Puzzle], name: str = "", path: Path | None = None, format: str = "native"):
        super().__init__()
        self.path, self.format, self._untitled_name = path, format, name
        self.fingerprint: str | None = None
        """The file's fingerprint when Lootpath last read or wrote it, to notice changes by other programs."""
        self.file_missing = False
        """Whether that file was gone or empty when `check_file` last looked."""
        self.skipped: tuple[str, ...] = ()
        """Notices of what reading the file skipped or assumed. Saving over the file would make those final."""
        self.read_options = ReadOptions()
        """Those that the file was read with, the user's answers among them."""
        self.is_level = False
        """Whether the file was read through a legend."""
        self.samples: Sequence[Sample] = ()
        """Of the problem page that it was read from. A check tries them first."""
        self.history = QUndoStack(self)
        self.history.cleanChanged.connect(self.file_changed)
        self.index = 0
        self.revision = 0
        """Grows with every `changed`. The history's index would not do, since merging leaves it as it is."""
        self._puzzles = tuple(puzzles)
        self._on_disk = self._puzzles
        """As they were last read or written."""
        self._shown = self._puzzles[0]
        self._draft: _Draft | None = None
        self._faulty: dict[int, tuple[Puzzle, str]] = {}
        self._faulty_removed: dict[int, tuple[Puzzle, str]] = {}
        """The faulty texts of removed puzzles, kept in case undo or redo puts the puzzle back."""

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return self._puzzles

    @property
    def puzzle(self) -> Puzzle:
        """The current puzzle, with any draft. It is immutable, and so its own snapshot."""
        return self._shown

    @property
    def name(self) -> str:
        return self.path.name if self.path else self._untitled_name or tr("Untitled")

    @property
    def modified(self) -> bool:
        return self.file_missing or not self.history.isClean() or self._shown is not self._puzzles[self.index]

    @property
    def faulty_texts(self) -> dict[int, str]:
        """Text from the text pane that does not parse yet, by puzzle index. Any other edit hides it until undone."""
        return {
            index: text for index, (over, text) in self._faulty.items() if self._puzzles[index : index + 1] == (over,)
        }

    @property
    def holds_work(self) -> bool:
        """Whether closing would lose anything."""
        return self.modified or bool(self.faulty_texts)

    @property
    def drafting(self) -> bool:
        return self._draft is not None

    def is_from(self, path: Path) -> bool:
        return self.path is not None and os.path.realpath(self.path) == os.path.realpath(path)

    def check_file(self) -> None:
        """While its file is deleted, emptied or out of reach, a document is the only copy, and counts as modified."""
        missing = bool(self.path and self.fingerprint) and not _holds_anything(self.path)
        if missing != self.file_missing:
            self.file_missing = missing
            self.file_changed.emit()

    def edit(self, text: str, change: Callable[[Any], Puzzle], merge_key: str = "") -> bool:
        """Make `change(puzzle)` one undo step called `text`. If that raises, emit `refused` and return False."""
        self._commit_draft()
        try:
            result = change(self._shown)
        except LootpathError as error:
            self.refused.emit(error.message)
            return False
        self._push(text, result, merge_key)
        return True

    @contextmanager
    def draft(self, text: str) -> Iterator[Callable[[Puzzle], None]]:
        """An edit in progress, such as a stroke. The block gets a function that shows each state of it.

        At the end the last state becomes one undo step called `text`. An exception cancels it, which is how Escape ends
        a gesture. Any other change to the document commits it early, after which the function does nothing.
        """
        self._commit_draft()
        draft = self._draft = _Draft(text)
        try:
            yield lambda puzzle: self._show(puzzle) if draft is self._draft else None
        except BaseException:
            if draft is self._draft:
                self._draft = None
                self._show(self._puzzles[self.index])
            raise
        if draft is self._draft:
            self._commit_draft()

    def _commit_draft(self) -> None:
        if draft := self._draft:
            self._draft = None
            self._push(draft.text, self._shown)

    def undo(self) -> None:
        self._commit_draft()
        self.history.undo()

    def redo(self) -> None:
        self._commit_draft()
        self.history.redo()

    def pick(self, index: int) -> None:
        self._commit_draft()
        if index != self.index:
            self._show(self._puzzles[index], index)

    def add_puzzle(self, text: str, puzzle: Puzzle) -> None:
        self._commit_draft()
        if len(self._puzzles) >= MAX_PUZZLES:
            self.refused.emit(tr("A file holds at most {most:,} puzzles.", most=MAX_PUZZLES))
        else:
            self.history.push(SplicePuzzles(text, self, self.index + 1, 0, (puzzle,)))

    def remove_puzzle(self) -> None:
        self._commit_draft()
        if len(self._puzzles) > 1:
            self.history.push(SplicePuzzles(tr("Remove puzzle"), self, self.index, 1, ()))

    def reorder(self, text: str, order: Sequence[int]) -> bool:
        """Put the puzzles with these indices in this order, as one undo step. False if that changes nothing."""
        self._commit_draft()
        unchanged = list(range(len(self._puzzles)))
        if sorted(order) != unchanged:
            raise ValueError("an order names each puzzle once")
        if changes := list(order) != unchanged:
            self.history.push(ReorderPuzzles(text, self, order))
        return changes

    def move_puzzle(self, to: int) -> None:
        """Give the current puzzle this index, or the nearest that there is."""
        order = [index for index in range(len(self._puzzles)) if index != self.index]
        order.insert(max(0, to), self.index)
        self.reorder(tr("Move puzzle"), order)

    def hold_faulty_text(self, index: int, text: str) -> None:
        """Keep text that does not parse with the puzzle at `index`. Blank text drops what was kept."""
        if text.strip():
            self._faulty[index] = self._puzzles[index], text
        elif index in self.faulty_texts:
            del self._faulty[index]
        else:
            return
        self.faulty_text_changed.emit()

    def mark_saved(self, path: Path, format: str, fingerprint: str | None = None) -> None:
        self.path, self.format, self.fingerprint, self.skipped = path, format, fingerprint, ()
        self.file_missing, self.read_options, self.is_level = False, ReadOptions(), False
        self._on_disk = self._puzzles
        self.history.setClean()
        self.file_changed.emit()
        self.saved.emit(path)

    @property
    def can_keep_changes(self) -> bool:
        """Whether `reread` would keep every change that was made here since the file was read or written."""
        return can_be_kept(self._on_disk, self._puzzles) and not self.faulty_texts and not self._draft

    def reread(self, loaded: Loaded, fingerprint: str | None, skipped: tuple[str, ...]) -> bool:
        """Take what the file holds now, as one undo step. False if markers or settings from here no longer fit it."""
        self._commit_draft()
        self.format, self.fingerprint, self.skipped = loaded.format, fingerprint, skipped
        self.file_missing, self.is_level = False, bool(loaded.level)
        places, puzzles, is_whole = counterparts(self._on_disk, loaded.puzzles), list(loaded.puzzles), True
        # After other edits to a list of puzzles, there is no telling which was which.
        is_aligned = len(self._on_disk) == len(self._puzzles) == 1 or can_be_kept(self._on_disk, self._puzzles)
        for index, place in enumerate(places):
            if place is not None and is_aligned:
                merged, fits = with_own_changes(self._on_disk[place], self._puzzles[place], puzzles[index])
                # An unchanged puzzle stays the same object, whose answer is known.
                puzzles[index], is_whole = (
                    self._puzzles[place] if merged == self._puzzles[place] else merged,
                    is_whole and fits,
                )
        self._on_disk = tuple(loaded.puzzles)
        if tuple(puzzles) != self._puzzles:
            index = places.index(self.index) if self.index in places else min(self.index, len(puzzles) - 1)
            self.history.push(ReplacePuzzles(tr("Read the file again"), self, tuple(puzzles), index))
        if self._puzzles == self._on_disk:
            self.history.setClean()
        else:
            self.history.resetClean()
        self.file_changed.emit()
        return is_whole

    def start_over(self, puzzles: Sequence[Puzzle]) -> None:
        """Become a new document with these puzzles. Only for one that holds no work and has no file."""
        self.history.clear()
        self._puzzles = self._on_disk = tuple(puzzles)
        self._show(self._puzzles[0], 0)
        self.committed.emit()

    def mark_unsaved(self) -> None:
        """No step of the history matches a file, so the document stays modified until it is saved."""
        self._on_disk = ()
        self.history.resetClean()

    def splice(self, index: int, removed: int, added: tuple[Puzzle, ...]) -> None:
        """Replace a run of puzzles, for undo commands only. It picks the changed one, so that undo is always seen."""
        self._puzzles = self._puzzles[:index] + added + self._puzzles[index + removed :]
        if shift := len(added) - removed:
            self._shift_faulty_texts(index, shift)
        current = min(index, len(self._puzzles) - 1)
        in_place = removed == len(added) and current == self.index and type(added[0]) is type(self._shown)
        self._show(self._puzzles[current], None if in_place else current)
        self.committed.emit()

    def swap(self, puzzles: tuple[Puzzle, ...], current: int) -> None:
        """Replace all the puzzles, for undo commands only."""
        self._puzzles = puzzles
        in_place = current == self.index and type(puzzles[current]) is type(self._shown)
        self._show(puzzles[current], None if in_place else current)
        self.committed.emit()

    def permute(self, order: Sequence[int]) -> None:
        """For undo commands only. The current puzzle stays current, so its view and its result stay too."""
        self._puzzles = tuple(self._puzzles[index] for index in order)
        self._faulty = {order.index(index): held for index, held in self._faulty.items()}
        self.index = order.index(self.index)
        self.committed.emit()

    def _shift_faulty_texts(self, index: int, shift: int) -> None:
        """Renumber the faulty texts after one puzzle was added or removed at `index`."""
        if shift < 0 and index in self._faulty:
            self._faulty_removed[index] = self._faulty.pop(index)
        self._faulty = {at + shift * (at >= index): held for at, held in self._faulty.items()}
        if shift > 0 and index in self._faulty_removed and self._faulty_removed[index][0] == self._puzzles[index]:
            self._faulty[index] = self._faulty_removed.pop(index)

    def _show(self, puzzle: Puzzle, switch_to: int | None = None) -> None:
        if puzzle is self._shown and switch_to is None:
            return
        self._shown = puzzle
        self.revision += 1
        if switch_to is not None:
            self.index = switch_to
            self.switched.emit()
        self.changed.emit()

    def _push(self, text: str, result: Puzzle, merge_key: str = "") -> None:
        before = self._puzzles[self.index]
        if type(result) is not type(before):
            self.history.push(SplicePuzzles(text, self, self.index, 1, (result,)))
        elif patch := Patch.between(before, result):
            self.history.push(ChangePuzzle(text, self, self.index, patch, result, merge_key))
        else:
            self._show(before)
