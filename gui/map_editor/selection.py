"""The selected rectangle of a map, and the edits that act on it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QMimeData, QObject, Signal

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.core.formats import ReadOptions, read_text, write_text
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.floating_selection import Floating
from lootpath.core.model.map.map_shape import reframe, whole
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.gui.document.document import Document

_MIME_TYPE = "application/x-lootpath-map-piece"


class MapSelection(QObject):
    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.box: Box | None = None
        self._floating: Floating | None = None

    def __contains__(self, cell: Cell) -> bool:
        return self.box is not None and cell in self.box

    @property
    def _puzzle(self) -> MapPuzzle:
        assert isinstance(self._document.puzzle, MapPuzzle)
        return self._document.puzzle

    def select(self, box: Box | None) -> None:
        self.box, self._floating = box or None, None
        self.changed.emit()

    def follow(self, resized: bool) -> None:
        """After an edit that this selection did not make, deselect if it was floating or the map was resized."""
        if self._floating and self._floating.puzzle == self._puzzle:
            return
        if self._floating or (resized and self.box):
            self.select(None)

    def floating(self) -> Floating:
        """The selection as a piece lifted off the map. One that already floats keeps the cells that it covered."""
        if self._floating:
            return self._floating
        return Floating.lifted(self._puzzle, self.box or whole(self._puzzle))

    def hold(self, floating: Floating) -> MapPuzzle:
        """Select a floating piece, and return the map that the caller must then put in the document."""
        puzzle = floating.puzzle
        self.box, self._floating = floating.box, floating
        self.changed.emit()
        return puzzle

    def nudge(self, rows: int, columns: int) -> None:
        if self.box:
            self._document.edit(tr("Move"), lambda _: self.hold(self.floating().shifted(rows, columns)))

    def transform(self, text: str, turn: Callable[[MapPuzzle], MapPuzzle]) -> None:
        """Flip or rotate the selection, or the map itself if none or all of it is selected."""
        if not self._floating and self.box in (None, whole(self._puzzle)):
            self._document.edit(text, turn)
        else:
            floating = self.floating()
            self._document.edit(text, lambda _: self.hold(floating.showing(turn(floating.piece))))

    def delete(self) -> None:
        self._document.edit(tr("Delete"), lambda _: self.floating().under)

    def copy(self) -> QMimeData:
        piece = replace(reframe(self._puzzle, self.box or whole(self._puzzle)), title="", notes="")
        data = QMimeData()
        data.setData(_MIME_TYPE, write_text([piece], "native").text.encode())
        data.setText("\n".join(piece.rows) + "\n")
        return data

    def paste(self, data: QMimeData, corner: Cell) -> bool:
        try:
            piece = read_text(bytes(data.data(_MIME_TYPE).data()).decode(), "", ReadOptions("native")).puzzles[0]
        except (LootpathError, UnicodeError):
            return False
        if not isinstance(piece, MapPuzzle):
            return False
        self._document.edit(tr("Paste"), lambda puzzle: self.hold(Floating.pasted(puzzle, piece, corner)))
        return True
