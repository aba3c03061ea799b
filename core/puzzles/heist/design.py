"""The data behind a heist's design views, its replay and its table."""

from dataclasses import dataclass

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, frozen
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import ReadI32, cancelled, kernel, report, unsigned
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, GIVES, LETTERED, key_bits, key_letters, look_up
from lootpath.core.puzzles.heist.solver import HeistResult
from lootpath.core.puzzles.solving import Rows, yes_or_no
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.key_ledger import KeyLedger, single_use_tiles
from lootpath.core.search.grid.route_events import RouteEvents as RouteEvents
from lootpath.core.search.grid.route_events import events_along
from lootpath.core.search.grid.tile_lookups import FLOODED, key_for, key_on, neighbours, walkable
from lootpath.core.search.grid.walk import pickups_among

MAX_TABLE_ROWS = 1_000_000
NEVER = 255
MAX_STAGES = 27
"""Every stage but the first needs a new key."""
FROM_START = 1 << 26
"""A flag beside key bits, for what lies behind no door."""


@dataclass(frozen=True, eq=False)
class Stages:
    """A stage is all that the keys of the earlier stages open. They count from 0 here, and from 1 for the user."""

    stage: U8
    """For each cell, or `NEVER`."""
    opened: tuple[str, ...]
    """The capital letters of the doors that open each stage, and none for the first."""
    found: tuple[str, ...]
    """The new keys in each stage."""
    order: I32
    """For each cell, the flood's wave, counted on through the stages, or -1. From outside, wave 0 is on the border."""
    starts: tuple[int, ...]
    """Each stage's first wave."""
    leads_to: tuple[tuple[str, str], ...]
    """A key, or "" for the start, and a key or "$" that the flood got to through its door in that door's stage."""


def stages(result: HeistResult, job: Job) -> Stages:
    puzzle, board, thief = result.puzzle, Board.of(result.puzzle), result.puzzle.thief
    job.begin(tr("Working out the stages"), puzzle.tiles.size)
    seeds = np.array([board.index(thief.at)], np.int32) if thief else board.ring()
    stage = np.full(board.size, NEVER, np.uint8)
    order = np.full(board.size, -1, np.int32)
    starts, opened, found = np.zeros((3, MAX_STAGES), np.int64)
    needs = np.zeros(FLOODED, np.int64)
    count = flood_in_stages.prepare(job, board.size)(
        board.ground(puzzle.tiles, open_ring=thief is None), board.stride, seeds, 0 if thief else -1,
        key_bits(puzzle.keys), stage, order, starts, opened, found, needs,
        board.queue(), board.queue(), board.queue(), job.signals,
    )  # fmt: skip
    found_keys = tuple(map(key_letters, found[:count].tolist()))
    leads_to: list[tuple[str, str]] = []
    for prize in "".join(found_keys) + "$":
        doors = int(needs[ord(prize)])
        leads_to += [("", prize)] if doors & FROM_START else []
        leads_to += [(key, prize) for key in key_letters(doors)]
    return Stages(
        stage=frozen(board.inside(stage), np.uint8),
        opened=tuple(key_letters(doors).upper() for doors in opened[:count].tolist()),
        found=found_keys,
        order=frozen(board.inside(order), np.int32),
        starts=tuple(starts[:count].tolist()),
        leads_to=tuple(leads_to),
    )


def route_events(result: HeistResult) -> RouteEvents:
    """What happens along `result.route`. Nothing does in a result that has no route yet."""
    return events_along(result.puzzle, result.route)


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
    columns = np.stack([tiles[listed], *np.nonzero(listed), stages(result, job).stage[listed], first_visit[listed]], 1)
    yield tr("item"), tr("row"), tr("column"), tr("reached"), tr("stage"), tr("step")
    # In pieces, since making a million lists in one call would hold the GIL.
    for piece in job.pieces(count, 4096):
        for tile, row, column, stage, step in columns[piece].tolist():
            item = tr("document") if tile == DOCUMENT else tr("key {key}", key=chr(tile))
            reached = stage != NEVER
            yield item, row, column, yes_or_no(reached), stage + 1 if reached else None, step if step >= 0 else None


@kernel
def flood_in_stages(
    ground: U8,
    stride: int,
    seeds: ReadI32,
    wave: int,
    held: int,
    stages: U8,
    waves: I32,
    starts: I64,
    opened: I64,
    found: I64,
    needs: I64,
    behind: I32,
    queue: I32,
    waiting: I32,
    signals: I64,
) -> int:
    """Number the cells by stage and by wave, from `wave` at the seeds. Returns the number of stages.

    A key opens its doors only when the stage in which it was found is over.
    `behind` is, for a place in the queue, the doors that the flood has passed since its stage began. `needs` gathers
    that by tile, for every document and the first key of each letter.
    """
    tail = len(seeds)
    for position in range(tail):
        ground[seeds[position]] += FLOODED
        queue[position], behind[position] = seeds[position], FROM_START
    keys = held
    head = stage = locked = 0
    while head < tail and not cancelled(signals):
        wave_end = tail
        for position in range(head, wave_end):
            cell, passed = queue[unsigned(position)], behind[unsigned(position)]
            stages[unsigned(cell)], waves[unsigned(cell)] = stage, wave
            tile = ground[unsigned(cell)] - FLOODED
            if tile != FLOOR:
                passed |= key_for(tile) & ~held
                if tile == DOCUMENT or key_on(tile) & ~(keys | found[stage]):
                    found[stage] |= key_on(tile)
                    needs[tile] |= passed
            for neighbour in neighbours(cell, stride):
                tile = ground[unsigned(neighbour)]
                if walkable(tile):
                    ground[unsigned(neighbour)] = tile + FLOODED
                    if key_for(tile) & ~keys:
                        waiting[locked] = neighbour
                        locked += 1
                    else:
                        queue[unsigned(tail)], behind[unsigned(tail)] = neighbour, passed
                        tail += 1
        head = wave_end
        wave += 1
        report(signals, head)
        if head == tail:
            keys |= found[stage]
            still_locked = 0
            for position in range(locked):
                cell = waiting[position]
                door = key_for(ground[cell] - FLOODED)
                if keys & door:
                    opened[stage + 1] |= door
                    queue[tail], behind[tail] = cell, 0
                    tail += 1
                else:
                    waiting[still_locked] = cell
                    still_locked += 1
            locked = still_locked
            if head < tail:
                stage += 1
                starts[stage] = wave
    return stage + 1
