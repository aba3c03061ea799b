"""The answers to a file's other puzzles, worked out while the solver has nothing to do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.solving import Result, solve
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.puzzles.registry import parts_of
from lootpath.gui.workspace.solver import Solver

_NEAREST = 100
"""How many puzzles are answered on each side of the current one."""


_Entry = tuple[Puzzle, int | None]


def _proven_answer(result: Result) -> int | None:
    return result.answer if result.exact else None


def _entries(puzzles: Sequence[Puzzle], job: Job) -> Iterator[_Entry]:
    for puzzle in puzzles:
        answer = None
        with suppress(LootpathError):
            answer = _proven_answer(solve(puzzle, job))
        yield puzzle, answer


class SiblingAnswers(QObject):
    changed = Signal()

    def __init__(self, document: Document, solver: Solver) -> None:
        super().__init__(document)
        self._document, self._solver = document, solver
        self._known: dict[int, _Entry] = {}
        """Puzzles and their answers, by the puzzle's `id`. It stays unique, since the entry keeps the puzzle alive."""
        self.worker = Worker(self)
        solver.changed.connect(self._follow)
        document.committed.connect(self._follow)

    @property
    def near(self) -> range:
        """The puzzles whose answers are looked for."""
        index = self._document.index
        return range(max(0, index - _NEAREST), min(len(self._document.puzzles), index + _NEAREST + 1))

    def of(self, puzzle: Puzzle) -> int | None:
        """A puzzle's answer, or None if it is not known yet, not proven, or the puzzle is unfinished."""
        return self._known.get(id(puzzle), (puzzle, None))[1]

    def _remember(self, entry: _Entry) -> None:
        self._known[id(entry[0])] = entry
        self.changed.emit()

    def _follow(self) -> None:
        self.worker.cancel()
        document, result = self._document, self._solver.current
        if not result or self._solver.busy or document.drafting or len(document.puzzles) == 1:
            return
        near = [document.puzzles[index] for index in self.near]
        self._known = {id(each): self._known[id(each)] for each in near if id(each) in self._known}
        self._remember((document.puzzle, _proven_answer(result)))
        # Nothing shows that this work goes on, so a puzzle that could take long waits until it is picked.
        if unknown := [each for each in near if id(each) not in self._known and each.size <= parts_of(each).quick_size]:
            self.worker.queue(partial(_entries, unknown), self._remember)
