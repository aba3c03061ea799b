"""A map in stages: what one walker gets to with no key, then with the keys found there, and so on.

While keys last and steps can be taken back, this is exact. Otherwise the flood keeps to the arrows and to the cells
that some walk stands on, but it never spends a key or asks for a way back from one. A stage is then the earliest in
which a cell could be reached.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lootpath.core.base.arrays import I32, I64, U8, Mask, frozen
from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.jit.kernel import ReadI32, cancelled, kernel, report, unsigned
from lootpath.core.model.map.puzzle import Cell, MapPuzzle
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR, WALL, key_bits, key_letters
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.tile_lookups import FLOODED, key_for, key_on, neighbours, points, walkable

if TYPE_CHECKING:
    from lootpath.core.search.choices.dungeon import Dungeon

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
    """A key, or "" for the start, and a key or "$" that the flood got to through its door in that door's stage.

    "$" is a document, or the goal if there is one.
    """


def reach_is_proven(dungeon: "Dungeon | None", start: Cell | None) -> bool:
    survey = dungeon.surveys.get(start) if dungeon else None
    return dungeon is None or (survey is not None and survey.reached == survey.at_most)


def reach_from(dungeon: "Dungeon | None", start: Cell | None) -> Mask | None:
    """The cells that some walk from `start` stands on, or None on a plain map, where the flood itself finds them."""
    if not reach_is_proven(dungeon, start):
        raise LootpathError(
            tr("There are too many orders of doors to prove what can be reached, so the stages cannot be shown.")
        )
    return dungeon.graph.cells_in(dungeon.surveys[start].reached) if dungeon and dungeon.graph else None


def find_stages(
    puzzle: MapPuzzle, start: Cell | None, job: Job, goal: Cell | None = None, within: Mask | None = None
) -> Stages:
    """`start` is None for the outside. A `goal` takes the documents' place, and no walk goes on from it."""
    board = Board.of(puzzle)
    job.begin(tr("Working out the stages"), puzzle.tiles.size)
    seeds = np.array([board.index(start)], np.int32) if start else board.ring()
    tiles = puzzle.tiles if within is None else np.where(within, puzzle.tiles, np.uint8(WALL))
    stage = np.full(board.size, NEVER, np.uint8)
    order = np.full(board.size, -1, np.int32)
    starts, opened, found = np.zeros((3, MAX_STAGES), np.int64)
    needs = np.zeros(FLOODED, np.int64)
    count = flood_in_stages.prepare(job, board.size)(
        board.ground(tiles, open_ring=start is None), board.stride, seeds, 0 if start else -1,
        board.index(goal) if goal else -1, key_bits(puzzle.keys), stage, order, starts, opened, found, needs,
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


@kernel
def flood_in_stages(
    ground: U8,
    stride: int,
    seeds: ReadI32,
    wave: int,
    goal: int,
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
    that by tile, for every document and the first key of each letter. A `goal` other than -1 is the only document.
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
                if (tile == DOCUMENT and goal < 0) or key_on(tile) & ~(keys | found[stage]):
                    found[stage] |= key_on(tile)
                    needs[tile] |= passed
            if cell == goal:
                needs[DOCUMENT] |= passed
                continue
            way = points(tile)
            for move, neighbour in enumerate(neighbours(cell, stride)):
                tile = ground[unsigned(neighbour)]
                if walkable(tile) and (way < 0 or way == move) and points(tile) != 3 - move:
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
