"""Gestures on things that are on the map: placing and dragging markers and items, and picking up a swatch."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map import map_edits
from lootpath.core.model.map.map_edits import Marker
from lootpath.core.model.map.puzzle import Boss, Cell, MapPuzzle, Player
from lootpath.core.model.map.tiles import TILES
from lootpath.gui.canvas.tool import Gesture, Pointer
from lootpath.gui.map_editor.brush import SWATCHES, tile_name
from lootpath.gui.map_editor.paint.geometry import cell_at, clamped, marker_rect
from lootpath.gui.map_editor.paint.scene import paint_marker
from lootpath.gui.map_editor.tools.base import MapSurface, MapTool, follow_cells, marker_at, next_cell
from lootpath.gui.widgets.painting import saved

_NEW_PLAYER_DPS = 10


def _next_marker(canvas: MapSurface, cell: Cell) -> Marker | None:
    """What a click with the boss or player swatch puts down. One that is already on the map keeps its numbers."""
    puzzle, brush = canvas.puzzle, canvas.brush
    if brush.swatch == "boss":
        return Boss(cell, puzzle.boss.hp if puzzle.boss else brush.boss_hp)
    player_id = brush.player_id or next(iter(map_edits.free_player_ids(puzzle)), None)
    if player_id is None:
        return None
    return replace(puzzle.player(player_id) or Player(player_id, cell, _NEW_PLAYER_DPS), at=cell)


def _drag(canvas: MapSurface, pointer: Pointer, text: str, put: Callable[[MapPuzzle, Cell], MapPuzzle]) -> Gesture:
    # Each position starts again from the first puzzle, so that the walls passed over are not cleared.
    before = canvas.puzzle
    with canvas.document.draft(text) as show:
        yield from follow_cells(pointer, lambda cell: show(put(before, clamped(before, cell))))


def _carry(canvas: MapSurface, pointer: Pointer, marker: Marker, text: str) -> Gesture:
    return _drag(canvas, pointer, text, lambda puzzle, cell: map_edits.place(puzzle, replace(marker, at=cell)))


def place_marker(canvas: MapSurface, pointer: Pointer) -> Gesture:
    cell = cell_at(pointer.world)
    if not canvas.puzzle.contains(cell):
        return
    marker = _next_marker(canvas, cell)
    if marker is None:
        canvas.document.refused.emit(tr("All 26 players are on the map. Drag one to move it, or erase one."))
        return
    yield from _carry(canvas, pointer, marker, tr("Place boss") if isinstance(marker, Boss) else tr("Place player"))
    canvas.brushes.change(player_id=None)


def drag_marker(canvas: MapSurface, pointer: Pointer, marker: Marker) -> Gesture:
    """A drag moves the marker. A click asks about it or, with a marker swatch, puts another in the same cell."""
    pointer = yield from next_cell(pointer)
    if not pointer.released:
        yield from _carry(canvas, pointer, marker, tr("Move boss") if isinstance(marker, Boss) else tr("Move player"))
    elif canvas.brush.tool == "brush" and canvas.brush.tile is None:
        yield from place_marker(canvas, pointer)
    else:
        canvas.pick(marker.id if isinstance(marker, Player) else marker.at)


def paint_marker_preview(canvas: MapSurface, painter: QPainter, cell: Cell) -> None:
    if canvas.puzzle.contains(cell) and (marker := _next_marker(canvas, cell)):
        with saved(painter, 0.55):
            paint_marker(painter, canvas.view, marker, marker_rect(canvas.view, *cell))


def drag_item(canvas: MapSurface, pointer: Pointer, tool: MapTool) -> Gesture:
    """A drag moves the item. A click is left to the tool, as on any other cell."""
    source = cell_at(pointer.world)
    text = tr("Move {thing}", thing=tile_name(int(canvas.puzzle.tiles[source])))
    pointer = yield from next_cell(pointer)
    if cell_at(pointer.world) == source:
        yield from tool.gesture(canvas, pointer)
    else:
        yield from _drag(canvas, pointer, text, lambda puzzle, cell: map_edits.move_item(puzzle, source, cell))


def pick_swatch(canvas: MapSurface, pointer: Pointer) -> Gesture:
    """Alt+click, with any tool: take up the tile or marker under the pointer."""
    while not pointer.released:
        cell = cell_at(pointer.world)
        if marker := marker_at(canvas, pointer):
            canvas.brushes.choose("boss" if isinstance(marker, Boss) else "player")
        elif canvas.puzzle.contains(cell):
            tile = int(canvas.puzzle.tiles[cell])
            if letter := TILES[tile].gives or TILES[tile].needs:
                canvas.brushes.change(letter=letter)
            if direction := TILES[tile].points:
                canvas.brushes.change(direction=direction)
            canvas.brushes.choose(next(each for each in SWATCHES if replace(canvas.brush, swatch=each).tile == tile))
        pointer = yield from next_cell(pointer)
