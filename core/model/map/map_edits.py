"""Changes to what is on a map. Each returns a new puzzle and keeps the rule that markers stand on floor."""

from collections.abc import Callable
from dataclasses import replace

from lootpath.core.base.arrays import U8
from lootpath.core.base.limits import MAX_LABEL_LENGTH, MAX_LABELS, require_within
from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Area, Box, covers, write
from lootpath.core.model.map.puzzle import OUTSIDE, Boss, Cell, Label, MapPuzzle, Player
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
    return paint(move_contents(puzzle, lambda cell: None if covers(area, cell) else cell), area, FLOOR)


def move_contents(puzzle: MapPuzzle, destination: Callable[[Cell], Cell | None]) -> MapPuzzle:
    """Send all that is tied to a cell to a new one, or remove it where that is None. The caller sees to the tiles."""
    return move_annotations(move_markers(puzzle, destination), destination)


def move_annotations(puzzle: MapPuzzle, destination: Callable[[Cell], Cell | None]) -> MapPuzzle:
    labels = tuple(Label(at, label.text) for label in puzzle.labels if (at := destination(label.at)))
    moved = ((finding, finding.at and destination(finding.at)) for finding in puzzle.intended)
    intended = tuple(replace(finding, at=at) for finding, at in moved if at or not finding.at)
    return replace(puzzle, labels=labels, intended=intended)


def move_markers(puzzle: MapPuzzle, destination: Callable[[Cell], Cell | None]) -> MapPuzzle:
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
    """Move a key, door or document. It swaps with an item, replaces any other tile, and cannot go under a marker."""
    if target in puzzle.marker_cells:
        return puzzle
    tiles = puzzle.tiles.copy()
    tiles[source] = puzzle.tiles[target] if is_item(int(puzzle.tiles[target])) else FLOOR
    tiles[target] = puzzle.tiles[source]
    return with_tiles(puzzle, tiles)


def set_label(puzzle: MapPuzzle, cell: Cell, text: str) -> MapPuzzle:
    """Give a cell a label, in place of any that it has. Blank text removes it."""
    labels = [label for label in puzzle.labels if label.at != cell]
    if text := text.strip():
        require_within(tr("the length of the label"), len(text), 1, MAX_LABEL_LENGTH)
        labels.append(Label(cell, text))
    require_within(tr("the number of labels"), len(labels), 0, MAX_LABELS)
    return replace(puzzle, labels=tuple(labels))


def set_single_use(puzzle: MapPuzzle, letter: str, single_use: bool) -> MapPuzzle:
    return replace(puzzle, single_use=puzzle.single_use.replace(letter, "") + letter * single_use)


def markers_at(puzzle: MapPuzzle, cell: Cell) -> list[Marker]:
    return [marker for marker in (puzzle.boss, *puzzle.players) if marker and marker.at == cell]


def free_player_ids(puzzle: MapPuzzle) -> list[str]:
    return [letter for letter in LETTERS if not puzzle.player(letter)]
