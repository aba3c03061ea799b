"""The tiles that a map's drawing hides, under a marker or a label or by being too small, put into words."""

import math
from collections import defaultdict

import numpy as np

from lootpath.core.base.arrays import Indices
from lootpath.core.base.translation import tr
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, TILES, WALL
from lootpath.gui.canvas.scene import MOST_LEFT_OUT
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE
from lootpath.gui.map_editor.paint.labels import label_spots, lay_out

_WALL_SHOWING = 4
"""A wall can still be seen if its cell is this many pixels taller than the label on it."""


def hidden_cells(puzzle: MapPuzzle, view: Viewport) -> Indices:
    """The cells that are not floor, and whose tile cannot be made out, as indices of the flattened map."""
    hidden = puzzle.tiles != WALL if view.scale < DETAIL_SCALE else np.zeros(puzzle.tiles.shape, bool)
    for cell in puzzle.marker_cells:
        hidden[cell] = True
    for tag in lay_out(view, whole(puzzle), label_spots(puzzle, view)) if view.scale >= DETAIL_SCALE else ():
        first, last = view.to_world(tag.rect.topLeft()), view.to_world(tag.rect.bottomRight())
        covered = _centres_between(first.y(), last.y()), _centres_between(first.x(), last.x())
        hidden[covered] |= (puzzle.tiles[covered] != WALL) | (view.scale < tag.rect.height() + _WALL_SHOWING)
    return np.flatnonzero(hidden & (puzzle.tiles != FLOOR))


def _centres_between(low: float, high: float) -> slice:
    return slice(max(0, math.ceil(low - 0.5)), max(0, math.floor(high + 0.5)))


def left_out(puzzle: MapPuzzle, view: Viewport) -> list[str]:
    hidden = hidden_cells(puzzle, view)
    if not len(hidden):
        return []
    if len(hidden) > MOST_LEFT_OUT:
        return [tr("The drawing leaves out too much to list (tiles: {tiles:,}).", tiles=len(hidden))]
    places = defaultdict(list)
    for row, column in (divmod(cell, puzzle.width) for cell in hidden.tolist()):
        places[puzzle.tiles.item(row, column)].append(f"({row}, {column})")
    each = "; ".join(f"{_name(tile, puzzle.single_use)} {', '.join(cells)}" for tile, cells in sorted(places.items()))
    return [tr("Tiles that are not clear in the drawing, at (row, column) counted from 0: {each}.", each=each)]


def _name(tile: int, single_use: str) -> str:
    about = TILES[tile]
    if letter := about.gives or about.needs:
        name = tr("key {key}", key=letter) if about.gives else tr("door {door}", door=about.symbol)
        return tr("single-use {thing}", thing=name) if letter in single_use else name
    if about.points:
        return tr("arrow {arrow}", arrow=about.symbol)
    return tr("wall") if tile == WALL else tr("document")
