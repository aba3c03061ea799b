"""The ground that the heist's flood runs over."""

from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, TILES, WALL, Tile

CORNER_OUTSIDE = (-1, -1)


def tile_at(puzzle: MapPuzzle, cell: Cell) -> Tile:
    """A thief who comes from outside has a ring of floor around the map. Beyond that everything is wall."""
    if puzzle.contains(cell):
        return TILES[int(puzzle.tiles[cell])]
    on_ring = -1 <= cell[0] <= puzzle.height and -1 <= cell[1] <= puzzle.width
    return TILES[FLOOR if on_ring and not puzzle.thief else WALL]
