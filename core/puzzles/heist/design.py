"""The data behind a heist's design views, its replay and its table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from lootpath.core.base.arrays import I32, frozen
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import (
    CODE_LIMIT,
    DOCUMENT,
    DOOR_CODES,
    GIVES,
    KEY_CODES,
    LETTERED,
    key_letters,
    look_up,
)
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.puzzles.solving import Rows, yes_or_no
from lootpath.core.search.grid.flood import Contents
from lootpath.core.search.grid.key_ledger import KeyLedger, single_use_tiles
from lootpath.core.search.grid.route_events import RouteEvents as RouteEvents
from lootpath.core.search.grid.route_events import events_along
from lootpath.core.search.grid.stages import NEVER as NEVER
from lootpath.core.search.grid.stages import Stages as Stages
from lootpath.core.search.grid.stages import find_stages, reach_from, reach_is_proven
from lootpath.core.search.grid.walk import pickups_among

MAX_TABLE_ROWS = 1_000_000


def stages(result: HeistResult, job: Job) -> Stages:
    thief = result.puzzle.thief
    start = thief.at if thief else None
    return find_stages(result.puzzle, start, job, within=reach_from(result.dungeon, start))


def flood_stages(result: HeistResult, job: Job) -> Stages:
    """The stages, for replaying them as the search that found the answer."""
    if result.dungeon:
        raise LootpathError(
            tr(
                "With single-use keys or arrows the order of moves matters, so the answer comes from trying orders "
                "of doors, and there is no flood to replay. Replay the heist instead."
            )
        )
    return stages(result, job)


def route_events(result: HeistResult) -> RouteEvents:
    """What happens along `result.route`. Nothing does in a result that has no route yet."""
    return events_along(result.puzzle, result.route)


def door_counts(puzzle: MapPuzzle, job: Job) -> dict[str, int]:
    """By capital letter, the keys that it would take to open every door: one, or one a cell if they are single-use."""
    return {
        key.upper(): int(np.count_nonzero(puzzle.tiles == DOOR_CODES[key])) if key in puzzle.single_use else 1
        for key in key_letters(Contents.of(puzzle, job).doors)
    }


@dataclass(frozen=True)
class RouteTally:
    """What the route itself does, by letter. One that lasts counts once, and a single-use one for each cell."""

    keys: dict[str, int]
    """Those picked up."""
    opened: dict[str, int]
    shut: dict[str, int]
    stood_on: frozenset[Cell]
    """Of the cells that were asked about."""


def route_tally(result: HeistResult, cells: Sequence[Cell], job: Job) -> RouteTally:
    """`cells` are keys, doors and documents."""
    assert result.route is not None
    puzzle, walked, stride = result.puzzle, result.route.flat(), result.route.stride
    tiles = np.pad(puzzle.tiles, 1).reshape(-1)
    items = np.unique(walked[look_up(LETTERED, under := tiles[walked]) | (under == DOCUMENT)])
    met = np.bincount(tiles[items], minlength=CODE_LIMIT).tolist()

    def counted(letter: str, tile: int) -> int:
        return int(met[tile] if letter in puzzle.single_use else met[tile] > 0)

    doors = door_counts(puzzle, job)
    opened = {door: counted(door.lower(), DOOR_CODES[door.lower()]) for door in doors}
    stood_on = np.isin([(row + 1) * stride + column + 1 for row, column in cells], items)
    return RouteTally(
        {letter: count for letter, tile in KEY_CODES.items() if (count := counted(letter, tile))},
        {door: count for door, count in opened.items() if count},
        {door: count - opened[door] for door, count in doors.items() if count > opened[door]},
        frozenset(compress(cells, stood_on)),
    )


def flood_events(puzzle: MapPuzzle, order: I32) -> RouteEvents:
    """The same for the flood, whose steps are the waves in `Stages.order`."""
    reached = order >= 0
    lettered = reached & (look_up(LETTERED, puzzle.tiles))
    waves = order[lettered]
    in_turn = np.argsort(waves, kind="stable")
    keys = pickups_among(waves[in_turn], puzzle.tiles[lettered][in_turn], puzzle.keys)
    documents = np.sort(order[reached & (puzzle.tiles == DOCUMENT)])
    rows, columns = np.nonzero(lettered & look_up(single_use_tiles(puzzle), puzzle.tiles))
    in_turn = np.argsort(waves := order[rows, columns], kind="stable")
    ledger = KeyLedger.among(puzzle, waves[in_turn], ((rows + 1) * (puzzle.width + 2) + columns + 1)[in_turn])
    return RouteEvents(order, tuple((key.step, key.letter) for key in keys), frozen(documents, np.int32), ledger)


def result_rows(result: HeistResult, job: Job) -> Rows:
    tiles = result.puzzle.tiles
    listed = (tiles == DOCUMENT) | look_up(GIVES != 0, tiles)
    if (count := int(np.count_nonzero(listed))) > MAX_TABLE_ROWS:
        raise LootpathError(
            tr(
                "This map has {count:,} documents and keys; a table holds at most {most:,}.",
                count=count,
                most=MAX_TABLE_ROWS,
            )
        )
    first_visit = route_events(result if result.route else result.with_walks(job)).first_visit
    thief = result.puzzle.thief
    proven = reach_is_proven(result.dungeon, thief.at if thief else None)
    staged = stages(result, job).stage[listed] if proven else np.full(count, NEVER)
    columns = np.stack([tiles[listed], *np.nonzero(listed), staged, first_visit[listed], result.reachable[listed]], 1)
    # Only where choices matter can the route leave a document that is within reach.
    taken = [tr("taken")] if result.dungeon else []
    yield tr("item"), tr("row"), tr("column"), tr("reached"), tr("stage"), tr("step"), *taken
    # In pieces, since making a million lists in one call would hold the GIL.
    for piece in job.pieces(count, 4096):
        for tile, row, column, stage, step, possible in columns[piece].tolist():
            item = tr("document") if tile == DOCUMENT else tr("key {key}", key=chr(tile))
            reached = yes_or_no(bool(possible)) if proven or step >= 0 or not possible else None
            cells = item, row, column, reached, stage + 1 if stage != NEVER else None, step if step >= 0 else None
            yield (*cells, yes_or_no(step >= 0)) if taken else cells
