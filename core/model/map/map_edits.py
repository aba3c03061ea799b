"""Changes to what is on a map. Each returns a new puzzle and keeps the rule that markers stand on floor."""

from collections.abc import Callable
from dataclasses import replace

from lootpath.core.base.arrays import U8
from lootpath.core.model.map.areas import Area, Box, covers, write
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, Cell, MapPuzzle, Player
from lootpath.core.model.map.tiles import FLOOR, LETTERS, is_item

Marker = Player | Boss


def with_tiles(puzzle: MapPuzzle, tiles: U8) -> MapPuzzle:
    """Take over a writable array as the map's tiles, clearing the cells that hold markers."""
    for cell in puzzle.marker_cells:
        tiles[cell] = FLOOR
    return replace(puzzle, tiles=tiles)


def paint(puzzle: MapPuzzle, area: Area, tile: int) -> MapPuzzle:
    tiles = puzzle.tiles.copy()
    write(tiles, area, tile)
    return with_tiles(puzzle, tiles)


def erase(puzzle: MapPuzzle, area: Area) -> MapPuzzle:
    return paint(move_markers(puzzle, lambda cell: None if covers(area, cell) else cell), area, FLOOR)


def move_markers(puzzle: MapPuzzle, destination: Callable[[Cell], Cell | None]) -> MapPuzzle:
    """Send each marker to a new cell, or remove it where that is None. The caller sees to the tiles."""
    players = [replace(player, at=at) for player in puzzle.players if (at := destination(player.at))]
    boss = replace(puzzle.boss, at=at) if puzzle.boss and (at := destination(puzzle.boss.at)) else None
    return _with_players(replace(puzzle, boss=boss), players)


def _with_players(puzzle: MapPuzzle, players: list[Player]) -> MapPuzzle:
    start_stands = puzzle.start == OUTSIDE or any(player.id == puzzle.start for player in players)
    return replace(puzzle, players=tuple(players), start=puzzle.start if start_stands else None)


def place(puzzle: MapPuzzle, marker: Marker) -> MapPuzzle:
    """Put a marker on the map, in place of the boss or of the player with its id."""
    if isinstance(marker, Boss):
        puzzle = replace(puzzle, boss=marker)
    else:
        puzzle = replace(puzzle, players=(*(other for other in puzzle.players if other.id != marker.id), marker))
    return puzzle if puzzle.tiles[marker.at] == FLOOR else paint(puzzle, [Box(*marker.at)], FLOOR)


def move_item(puzzle: MapPuzzle, source: Cell, target: Cell) -> MapPuzzle:
    """Move a key, door or document. It replaces a wall, swaps with another item, and cannot go under a marker."""
    if target in puzzle.marker_cells:
        return puzzle
    tiles = puzzle.tiles.copy()
    tiles[source] = puzzle.tiles[target] if is_item(int(puzzle.tiles[target])) else FLOOR
    tiles[target] = puzzle.tiles[source]
    return with_tiles(puzzle, tiles)


def markers_at(puzzle: MapPuzzle, cell: Cell) -> list[Marker]:
    return [marker for marker in (puzzle.boss, *puzzle.players) if marker and marker.at == cell]


def free_player_ids(puzzle: MapPuzzle) -> list[str]:
    return [letter for letter in LETTERS if not puzzle.player(letter)]
