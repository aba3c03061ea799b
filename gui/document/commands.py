"""The steps of the undo history. Each is built from a change that has already succeeded, so none can fail."""

from typing import Protocol

from PySide6.QtGui import QUndoCommand

from lootpath.core.model.patch import Patch
from lootpath.core.model.puzzle import Puzzle


class PuzzleList(Protocol):
    @property
    def puzzles(self) -> tuple[Puzzle, ...]: ...

    def splice(self, index: int, removed: int, added: tuple[Puzzle, ...]) -> None: ...


class ChangePuzzle(QUndoCommand):
    """Keeps only what changed. Consecutive commands with the same non-empty `merge_key` become one step."""

    def __init__(self, text: str, target: PuzzleList, index: int, patch: Patch, result: Puzzle, merge_key: str) -> None:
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

    def __init__(self, text: str, target: PuzzleList, index: int, removed: int, added: tuple[Puzzle, ...]) -> None:
        super().__init__(text)
        self._target, self._index, self._added = target, index, added
        self._removed = target.puzzles[index : index + removed]

    def redo(self) -> None:
        self._target.splice(self._index, len(self._removed), self._added)

    def undo(self) -> None:
        self._target.splice(self._index, len(self._added), self._removed)
