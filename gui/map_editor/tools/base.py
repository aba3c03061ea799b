"""What the map tools have in common, and what they need of a canvas."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import Marker
from lootpath.core.model.map.puzzle import Cell, MapPuzzle, Player
from lootpath.core.model.puzzle import Subject
from lootpath.gui.canvas.tool import Gesture, Pointer, Tool, until_release
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.document.document import Document
from lootpath.gui.document.worker import Worker
from lootpath.gui.map_editor.brush import Brush, BrushHolder
from lootpath.gui.map_editor.cell_cursor import CellCursor
from lootpath.gui.map_editor.paint.geometry import cell_at, screen_rect
from lootpath.gui.map_editor.paint.scene import marker_rects
from lootpath.gui.map_editor.selection import MapSelection
from lootpath.gui.widgets.theme import theme, with_alpha


class MapSurface(Protocol):
    """What the tools need of the canvas that they work on."""

    document: Document
    view: Viewport
    brushes: BrushHolder
    selection: MapSelection
    cell_cursor: CellCursor
    worker: Worker
    """Computes a preview that takes time, such as the fill's."""
    last_drawn: Cell | None

    @property
    def puzzle(self) -> MapPuzzle: ...
    @property
    def brush(self) -> Brush: ...
    def pick(self, subject: Subject | None) -> None: ...
    def open_menu(self, screen: QPointF) -> None: ...
    def type_label(self, cell: Cell) -> None: ...
    def window(self) -> QWidget: ...


@dataclass
class MapTool(Tool[MapSurface]):
    label: str
    icon: str
    key: str


def next_cell(pointer: Pointer) -> Generator[None, Pointer, Pointer]:
    """Within a gesture, wait until the pointer is in another cell or is released."""
    cell = cell_at(pointer.world)
    while not pointer.released and cell_at(pointer.world) == cell:
        pointer = yield
    return pointer


def follow_cells(pointer: Pointer, visit: Callable[[Cell], object]) -> Gesture:
    """Within a gesture, call `visit` with the pointer's cell, and with each that it moves to until it is released."""
    visit(cell := cell_at(pointer.world))
    while not pointer.released:
        pointer = yield
        if cell_at(pointer.world) != cell:
            visit(cell := cell_at(pointer.world))


def offer_menu(canvas: MapSurface, pointer: Pointer) -> Gesture:
    pointer = yield from until_release(pointer)
    canvas.open_menu(pointer.screen)


def marker_at(canvas: MapSurface, pointer: Pointer) -> Marker | None:
    hits = [marker for marker, rect in marker_rects(canvas.puzzle, canvas.view) if rect.contains(pointer.screen)]
    return hits[-1] if hits else None


def subject_at(canvas: MapSurface, pointer: Pointer) -> Subject | None:
    marker = marker_at(canvas, pointer)
    if isinstance(marker, Player):
        return marker.id
    cell = marker.at if marker else cell_at(pointer.world)
    return cell if canvas.puzzle.contains(cell) else None


def paint_frame(painter: QPainter, view: Viewport, box: Box, width: float = 2, tint: float = 0) -> None:
    rect = screen_rect(view, box) & view.rect.adjusted(-4, -4, 4, 4)
    if tint:
        painter.fillRect(rect, with_alpha(theme().accent, tint))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, pen_width in ((theme().floor, width + 2), (theme().accent, width)):
        painter.setPen(QPen(colour, pen_width))
        painter.drawRect(rect)
