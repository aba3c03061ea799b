"""Changes to the size and orientation of a map. Markers and labels go with their cells, and arrows turn."""

from collections.abc import Callable

import numpy as np

from lootpath.core.base.arrays import U8, Mask
from lootpath.core.base.limits import MAX_SIDE, require_within
from lootpath.core.base.translation import tr, trn
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.arrows import turned
from lootpath.core.model.map.map_edits import move_contents, with_tiles
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, GIVES, IS_TILE, NEEDS, POINTS, WALKABLE, look_up


def whole(puzzle: MapPuzzle) -> Box:
    return Box(0, 0, puzzle.height, puzzle.width)


def _require_size(height: int, width: int) -> None:
    require_within(tr("the number of rows"), height, 1, MAX_SIDE)
    require_within(tr("the number of columns"), width, 1, MAX_SIDE)


def reframe(puzzle: MapPuzzle, frame: Box) -> MapPuzzle:
    """The map as seen through `frame`: what lies outside it is cut off, and what it adds is floor."""
    _require_size(frame.height, frame.width)
    tiles = np.full((frame.height, frame.width), FLOOR, np.uint8)
    if kept := frame & whole(puzzle):
        inside = Box(kept.top - frame.top, kept.left - frame.left, kept.height, kept.width)
        tiles[inside.slices] = puzzle.tiles[kept.slices]
    moved = move_contents(puzzle, lambda cell: (cell[0] - frame.top, cell[1] - frame.left) if cell in frame else None)
    return with_tiles(moved, tiles)


def anchored(puzzle: MapPuzzle, height: int, width: int, anchor: Cell) -> Box:
    """The frame of a new size. Each part of `anchor` is 0 to keep the top or left, 1 the middle, or 2 the far side."""
    return Box((puzzle.height - height) * anchor[0] // 2, (puzzle.width - width) * anchor[1] // 2, height, width)


def cut_off(puzzle: MapPuzzle, frame: Box, within: bool = False) -> str:
    """A list in words of all but floor that lies outside the frame, or else `within` it. Empty if nothing does."""
    framed = puzzle.tiles[frame.slices]

    def lost(column: Mask) -> int:
        everywhere, inside = (int(np.count_nonzero(look_up(column, each))) for each in (puzzle.tiles, framed))
        return inside if within else everywhere - inside

    parts = [tr("the boss")] if puzzle.boss and (puzzle.boss.at in frame) == within else []
    parts += [tr("player {id}", id=player.id) for player in puzzle.players if (player.at in frame) == within]
    if count := lost(np.arange(256) == DOCUMENT):
        parts.append(trn("1 document", "{count} documents", count))
    if count := lost(GIVES != 0):
        parts.append(trn("1 key", "{count} keys", count))
    if count := lost(NEEDS != 0):
        parts.append(trn("1 door", "{count} doors", count))
    if count := lost(POINTS >= 0):
        parts.append(trn("1 arrow", "{count} arrows", count))
    if count := sum((label.at in frame) == within for label in puzzle.labels):
        parts.append(trn("1 label", "{count} labels", count))
    if count := lost(IS_TILE & ~WALKABLE):
        parts.append(trn("1 wall", "{count} walls", count))
    return ", ".join(parts)


def splice_lines(puzzle: MapPuzzle, axis: int, index: int, removed: int, added: int) -> MapPuzzle:
    """Remove rows (axis 0) or columns (axis 1) from `index` on, and put in lines of floor there."""
    shape = list(puzzle.tiles.shape)
    shape[axis] += added - removed
    _require_size(*shape)
    shape[axis] = added
    before, _, after = np.split(puzzle.tiles, [index, index + removed], axis)
    tiles = np.concatenate([before, np.full(shape, FLOOR, np.uint8), after], axis)

    def destination(cell: Cell) -> Cell | None:
        if index <= cell[axis] < index + removed:
            return None
        shift = added - removed if cell[axis] >= index else 0
        return (cell[0], cell[1] + shift) if axis else (cell[0] + shift, cell[1])

    return with_tiles(move_contents(puzzle, destination), tiles)


def _reoriented(puzzle: MapPuzzle, tiles: U8, destination: Callable[[Cell], Cell]) -> MapPuzzle:
    return with_tiles(move_contents(puzzle, destination), turned(tiles, destination))


def flip_horizontally(puzzle: MapPuzzle) -> MapPuzzle:
    return _reoriented(puzzle, puzzle.tiles[:, ::-1], lambda cell: (cell[0], puzzle.width - 1 - cell[1]))


def flip_vertically(puzzle: MapPuzzle) -> MapPuzzle:
    return _reoriented(puzzle, puzzle.tiles[::-1], lambda cell: (puzzle.height - 1 - cell[0], cell[1]))


def rotate_right(puzzle: MapPuzzle) -> MapPuzzle:
    return _reoriented(puzzle, np.rot90(puzzle.tiles, -1), lambda cell: (cell[1], puzzle.height - 1 - cell[0]))


def rotate_left(puzzle: MapPuzzle) -> MapPuzzle:
    return _reoriented(puzzle, np.rot90(puzzle.tiles), lambda cell: (puzzle.width - 1 - cell[1], cell[0]))
