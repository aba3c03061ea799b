"""The part of the result panel that differs from puzzle to puzzle."""

from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.result import Result
from lootpath.gui.results.table import ResultTable

R = TypeVar("R", bound=Result)


class Details(QWidget, Generic[R]):
    """Sits under the headline and the notices, which all puzzles share."""

    hovered = Signal(object)
    picked = Signal(object)

    def show_result(self, result: R) -> None:
        raise NotImplementedError

    def show_subject(self, subject: Subject | None) -> None:
        """The user picked this, on the canvas or here. Called after each `show_result` too."""

    def add_table(self, name: str, accessible_name: str, headers: list[str]) -> ResultTable:
        table = ResultTable(headers)
        table.setObjectName(name)
        table.setAccessibleName(accessible_name)
        table.hovered.connect(self.hovered)
        table.picked.connect(self.picked)
        return table
