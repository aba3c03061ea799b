"""What a puzzle still lacks, and where it lies outside the judge's limits. None of it stops a save."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lootpath.core.base.arrays import I64, Mask
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, sentence, tr, trn
from lootpath.core.model import judge_limits as judge
from lootpath.core.model.judge_limits import Bounds
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, LETTERS, WALL
from lootpath.core.model.network.lengths import UNIT, format_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.core.model.puzzle import Puzzle, Subject
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import ALL_KEYS, flood
from lootpath.core.search.grid.flood_kernels import FLOODED

MOST_OF_A_KIND = 20
"""How many regions or roads with the same fault are listed before the rest are only counted."""


@dataclass(frozen=True)
class Problem:
    kind: Literal["missing", "judge"]
    message: str
    subject: Subject | None = None
    field: str = ""
    """The name of the value to change, such as `map_rows`, `boss_hp`, `dps_a` or `range`."""


def find_problems(puzzles: Sequence[Puzzle], index: int = 0, job: Job | None = None) -> list[Problem]:
    """The problems of one puzzle of a file, with what is missing first."""
    puzzle, job = puzzles[index], job or Job()
    if isinstance(puzzle, DropPuzzle):
        found = list(_drop(puzzle))
    else:
        letters = puzzle.tiles.tobytes()
        own = _raid(puzzle, job) if puzzle.kind == "raid" else _heist(puzzle, letters, puzzles)
        found = [*own, *_doors_without_keys(puzzle, letters, job)]
    return sorted(found, key=lambda problem: problem.kind != "missing")


def _outside(what: str, value: int, bounds: Bounds, field: str = "", subject: Subject | None = None) -> list[Problem]:
    fault = bounds.fault(what, value)
    return [Problem("judge", sentence(fault), subject, field)] if fault else []


def _sides(puzzle: MapPuzzle, bounds: Bounds) -> Iterator[Problem]:
    yield from _outside(tr("The number of rows"), puzzle.height, bounds, "map_rows")
    yield from _outside(tr("The number of columns"), puzzle.width, bounds, "map_columns")


def _doors_without_keys(puzzle: MapPuzzle, letters: bytes, job: Job) -> Iterator[Problem]:
    for key in LETTERS:
        job.check()
        door = letters.find(key.upper().encode())
        if door >= 0 and key not in puzzle.keys and key.encode() not in letters:
            message = tr("Door {door} has no key: {key} is neither on the map nor held.", door=key.upper(), key=key)
            yield Problem("missing", message, divmod(door, puzzle.width))


def _raid(puzzle: MapPuzzle, job: Job) -> Iterator[Problem]:
    if not puzzle.boss:
        yield Problem("missing", tr("There is no boss. Choose Boss in the palette and click the map."))
    if not puzzle.players:
        yield Problem("missing", tr("There are no players. Choose Player in the palette and click the map."))
    yield from _sides(puzzle, judge.RAID_SIDE)
    for player in puzzle.players:
        what = tr("The dps of player {id}", id=player.id)
        yield from _outside(what, player.dps, judge.RAID_DPS, f"dps_{player.id}", player.id)
    if puzzle.boss:
        yield from _outside(tr("The boss's HP"), puzzle.boss.hp, judge.RAID_HP, "boss_hp", puzzle.boss.at)
        if puzzle.players and _walled_off(puzzle, puzzle.boss.at, job):
            message = tr("Walls cut every player off from the boss; the judge needs someone to reach it.")
            yield Problem("judge", message, puzzle.boss.at)
    extra = (puzzle.tiles != FLOOR) & (puzzle.tiles != WALL)
    if extra.any():
        message = tr("The judge's raids have no keys, doors or documents.")
        yield Problem("judge", message, divmod(int(extra.argmax()), puzzle.width))
    cells = puzzle.marker_cells
    for cell in sorted({cell for cell in cells if cells.count(cell) > 1}):
        message = tr(
            "Several markers share row {row}, column {column}; the judge allows one a cell.",
            row=cell[0],
            column=cell[1],
        )
        yield Problem("judge", message, cell)


def _walled_off(puzzle: MapPuzzle, boss: Cell, job: Job) -> bool:
    """Doors count as open: a raid that has any is outside the judge's limits already."""
    board = Board.of(puzzle)
    ground = flood(board, board.ground(puzzle.tiles), board.index(boss), ALL_KEYS, job).ground
    return all(ground[board.index(player.at)] < FLOODED for player in puzzle.players)


def _heist(puzzle: MapPuzzle, letters: bytes, puzzles: Sequence[Puzzle]) -> Iterator[Problem]:
    if puzzle.collect == "keys":
        if not any(key.encode() in letters for key in LETTERS if key not in puzzle.keys):
            yield Problem("missing", tr("There are no keys to collect that are not held already."), field="keys_held")
        yield Problem("judge", tr("The judge's thief collects documents, not keys."), field="collect")
    elif DOCUMENT not in letters:
        yield Problem("missing", tr("There are no documents. Choose Document in the palette and click the map."))
    if puzzle.thief:
        yield Problem("judge", tr("The judge's thief starts outside the map."), puzzle.thief.id, "thief_start")
    yield from _sides(puzzle, judge.HEIST_SIDE)
    cases = sum(each.kind == "heist" for each in puzzles)
    yield from _outside(tr("The number of heists in this file"), cases, judge.HEIST_CASES)


def _drop(puzzle: DropPuzzle) -> Iterator[Problem]:
    def items(region: int) -> Problem:
        what = tr("The number of items in {name}", name=quote(puzzle.names[region]))
        return _outside(what, int(puzzle.items[region]), judge.DROP_ITEMS, subject=region)[0]

    def length(road: int) -> Problem:
        first, second = (quote(puzzle.names[end]) for end in puzzle.ends[road])
        what = tr("The length of the road from {first} to {second}", first=first, second=second)
        return Problem("judge", _length_message(what, int(puzzle.lengths[road])), int(puzzle.ends[road, 0]))

    def loop(road: int) -> Problem:
        region = int(puzzle.ends[road, 0])
        message = tr("A road leads from {name} to itself; the judge allows none.", name=quote(puzzle.names[region]))
        return Problem("judge", message, region)

    if puzzle.region_count:
        yield from _outside(tr("The number of regions"), puzzle.region_count, judge.DROP_REGIONS)
        yield from _outside(tr("The number of roads"), puzzle.road_count, judge.DROP_ROADS)
    else:
        yield Problem("missing", tr("There are no regions. Add one on the canvas."))
    if _odd_lengths(np.array([puzzle.range]))[0]:
        yield Problem("judge", _length_message(tr("The range"), puzzle.range), field="range")
    yield from _each((puzzle.items < judge.DROP_ITEMS.least) | (puzzle.items > judge.DROP_ITEMS.most), items)
    yield from _each(_odd_lengths(puzzle.lengths), length)
    yield from _each(puzzle.ends[:, 0] == puzzle.ends[:, 1], loop)


def _odd_lengths(lengths: I64) -> Mask:
    whole, millionths = np.divmod(lengths, UNIT)
    odd: Mask = (millionths != 0) | (whole < judge.DROP_LENGTH.least) | (whole > judge.DROP_LENGTH.most)
    return odd


def _length_message(what: str, length: int) -> str:
    return tr(
        "{what} is {value}; the judge allows whole numbers from {least} to {most}.",
        what=what,
        value=format_length(length),
        least=judge.DROP_LENGTH.least,
        most=judge.DROP_LENGTH.most,
    )


def _each(faulty: Mask, describe: Callable[[int], Problem]) -> Iterator[Problem]:
    indices = np.flatnonzero(faulty)
    yield from map(describe, indices[:MOST_OF_A_KIND].tolist())
    if len(rest := indices[MOST_OF_A_KIND:]):
        message = trn("…and 1 more like it.", "…and {count} more like it.", len(rest))
        yield Problem("judge", message, describe(int(rest[0])).subject)
