"""Alt+click, with any tool: take up the tile or marker under the pointer."""

from typing import TYPE_CHECKING

from lootpath.core.model.map.puzzle import Boss
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.brush import SWATCHES, swatch_tile
from lootpath.gui.map_editor.paint.geometry import cell_at

if TYPE_CHECKING:
    from lootpath.gui.map_editor.canvas import GridCanvas


def pick_swatch(canvas: "GridCanvas", pointer: Pointer) -> Gesture:
    while not pointer.released:
        cell = cell_at(pointer.world)
        if marker := canvas.marker_at(pointer):
            canvas.brushes.choose("boss" if isinstance(marker, Boss) else "player")
        elif canvas.puzzle.contains(cell):
            tile = int(canvas.puzzle.tiles[cell])
            if chr(tile).isalpha():
                canvas.brushes.change(letter=chr(tile).lower())
            canvas.brushes.choose(next(each for each in SWATCHES if swatch_tile(each, canvas.brush.letter) == tile))
        pointer = yield from canvas.next_cell(pointer)
