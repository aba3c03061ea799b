"""What a raid still lacks, and the judge's limits on it."""

from collections.abc import Iterator, Sequence

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, LETTERED, look_up
from lootpath.core.model.puzzle import Puzzle
from lootpath.core.puzzles.advice import Bounds, Problem, beyond_the_judge, outside, sides_outside
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import ALL_KEYS, flood
from lootpath.core.search.grid.tile_lookups import FLOODED

RAID_SIDE = Bounds(6, 1000)
RAID_DPS = Bounds(1, 10_000)
RAID_HP = Bounds(10, 1_000_000)


def advice(puzzle: MapPuzzle, in_file: Sequence[Puzzle], job: Job) -> Iterator[Problem]:
    if not puzzle.boss:
        yield Problem("missing", tr("There is no boss. Choose Boss in the palette and click the map."))
    if not puzzle.players:
        yield Problem("missing", tr("There are no players. Choose Player in the palette and click the map."))
    yield from sides_outside(puzzle, RAID_SIDE)
    for player in puzzle.players:
        what = tr("The dps of player {id}", id=player.id)
        yield from outside(what, player.dps, RAID_DPS, f"dps_{player.id}", player.id)
    if puzzle.boss:
        yield from outside(tr("The boss's HP"), puzzle.boss.hp, RAID_HP, "boss_hp", puzzle.boss.at)
        if puzzle.players and _walled_off(puzzle, puzzle.boss.at, job):
            message = tr("Walls cut every player off from the boss; the judge needs someone to reach it.")
            yield Problem("judge", message, puzzle.boss.at)
    extra = look_up(LETTERED, puzzle.tiles) | (puzzle.tiles == DOCUMENT)
    if extra.any():
        message = tr("The judge's raids have no keys, doors or documents.")
        yield Problem("judge", message, divmod(int(extra.argmax()), puzzle.width))
    cells = puzzle.marker_cells
    for row, column in sorted({cell for cell in cells if cells.count(cell) > 1}):
        where = {"row": row, "column": column}
        message = tr("Several markers share row {row}, column {column}; the judge allows one a cell.", **where)
        yield Problem("judge", message, (row, column))
    yield from beyond_the_judge(puzzle, job)


def _walled_off(puzzle: MapPuzzle, boss: Cell, job: Job) -> bool:
    """Whether walls part every player from the boss. Doors count as open, since the judge allows none anyway."""
    board = Board.of(puzzle)
    ground = flood(board, board.ground(puzzle.tiles), board.index(boss), ALL_KEYS, job).ground
    return all(ground[board.index(player.at)] < FLOODED for player in puzzle.players)
