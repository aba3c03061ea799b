"""What the list says of each puzzle. A row is put into words only when it is asked for."""

from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QStringListModel, Qt

from lootpath.core.base.translation import tr, trn
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.kind import kind_of
from lootpath.gui.widgets.controls import plain_tooltip
from lootpath.gui.widgets.painting import one_line
from lootpath.gui.workspace.sibling_answers import SiblingAnswers, Summary

Index = QModelIndex | QPersistentModelIndex

_MOST_ERRORS = 3


@dataclass(frozen=True)
class Row:
    number: int
    summary: Summary

    @property
    def title(self) -> str:
        puzzle = self.summary.puzzle
        return one_line(puzzle.title, 80) or kind_of(puzzle).title()

    @property
    def name(self) -> str:
        return f"{self.number}   {self.title}"

    @property
    def figures(self) -> list[str]:
        summary, figures = self.summary, []
        if summary.par is not None:
            par = summary.par
            figures.append(tr("par {par:,}", par=par) if summary.par_proven else tr("par at most {par:,}", par=par))
        if summary.answer is not None:
            figures.append(tr("answer {answer}", answer=summary.answer))
        return figures

    @property
    def text(self) -> str:
        return " · ".join([self.name, *self.figures])

    @property
    def description(self) -> str:
        """The text, and the errors that the mark stands for."""
        errors = self.summary.errors
        lines = [self.text, *(tr("Error: {message}", message=each) for each in errors[:_MOST_ERRORS])]
        if more := len(errors[_MOST_ERRORS:]):
            lines.append(trn("…and 1 more error.", "…and {count} more errors.", more))
        return "\n".join(lines)


class PuzzleRows(QStringListModel):
    """Its base holds only blanks. A view counts the rows once for each row, which is too slow to do in Python."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._puzzles: tuple[Puzzle, ...] = ()
        self._answers: SiblingAnswers | None = None

    def show(self, puzzles: tuple[Puzzle, ...], answers: SiblingAnswers | None) -> None:
        """Without `answers`, a row has only its name. While the count holds, the list stays where it was scrolled."""
        self._puzzles, self._answers = puzzles, answers
        if len(puzzles) != self.rowCount():
            self.setStringList([""] * len(puzzles))

    @property
    def shows_answers(self) -> bool:
        return self._answers is not None

    def announce(self, rows: range) -> None:
        """These rows may read differently now."""
        if rows:
            self.dataChanged.emit(self.index(rows[0]), self.index(rows[-1]))

    def row(self, index: int) -> Row:
        puzzle = self._puzzles[index]
        return Row(index + 1, self._answers.summary(puzzle) if self._answers else Summary(puzzle))

    def stringList(self) -> list[str]:
        return [self.row(index).text for index in range(len(self._puzzles))]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.row() not in range(len(self._puzzles)):
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self.row(index.row()).text
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.row(index.row()).description
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(self.row(index.row()).description)
        return None
