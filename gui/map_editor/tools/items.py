"""Dragging a key, door or document."""

from typing import TYPE_CHECKING

from lootpath.core.base.translation import tr
from lootpath.core.model.map import map_edits
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.brush import tile_name
from lootpath.gui.map_editor.paint.geometry import cell_at
from lootpath.gui.map_editor.tools.base import GridTool

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import GridCanvas


def drag_item(canvas: "GridCanvas", pointer: Pointer, tool: GridTool) -> Gesture:
    """A drag moves the item. A click is the tool's, as on any other cell."""
    before, source = canvas.puzzle, cell_at(pointer.world)
    pointer = yield from canvas.next_cell(pointer)
    if cell_at(pointer.world) == source:
        yield from tool.gesture(canvas, pointer)
        return
    with canvas.document.draft(tr("Move {thing}", thing=tile_name(int(before.tiles[source])))) as draft:
        while True:
            draft.show(map_edits.move_item(before, source, canvas.clamp(cell_at(pointer.world))))
            if pointer.released:
                break
            pointer = yield from canvas.next_cell(pointer)
